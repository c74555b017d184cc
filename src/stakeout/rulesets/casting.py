"""A game file's abilities, and which of them fills each role."""

from collections.abc import Mapping

from stakeout.rulesets.fitting import Data, Skills
from stakeout.rulesets.game_file import GameFile, GameFileError, one_of, what_would_work
from stakeout.rulesets.names import name_key
from stakeout.rulesets.roles import Roles
from stakeout.rulesets.subsystems import SUBSYSTEMS

NEVER_ROLLED = ("timecraft", "paradox")
"""Roles that an Investigative ability may fill."""


def cast(file: GameFile, base: Data, sources: Mapping[str, Data]) -> tuple[Skills, dict[str, list[str]]]:
    """With the Investigative abilities under their headings."""
    powers = file.roles.get("powers", "").strip() or base["roles"]["powers"]
    general, groups = _lists(file, base, sources)
    general = [name for name in general if name_key(name) != name_key(powers)]
    investigative = [name for group in groups.values() for name in group]
    if clash := next((group for group in groups if name_key(group) == "general"), None):
        raise GameFileError(f"investigative.{clash}", "that heading is taken. Use another, or put these in general.")
    _require_each_once(general, groups, powers)
    roles = {"powers": powers}
    for role in (each for each in Roles.model_fields if each != "powers"):
        among = [*general, *investigative] if role in NEVER_ROLLED else general
        if role in file.roles:
            noun = "an ability of this game" if role in NEVER_ROLLED else "one of this game's General abilities"
            roles[role] = file.roles[role].strip() and one_of(f"roles.{role}", file.roles[role], among, noun)
        else:
            listed = {name_key(name): name for name in among}
            usual = (name_key(game["roles"].get(role, "")) for game in (base, *sources.values()))
            roles[role] = next((listed[key] for key in usual if key in listed), "")
    if not roles["health"]:
        advice = f"Add {base['roles']['health']} to general, or name another in roles.health."
        raise GameFileError("general", f"no ability takes wounds. {advice}")
    if roles["health"] == roles["stability"]:
        others = what_would_work("", [name for name in general if name != roles["health"]])
        raise GameFileError("roles.stability", f"{roles['health']} already takes wounds. {others}")
    return Skills({role: roles[role] for role in Roles.model_fields}, general, investigative), groups


def _lists(file: GameFile, base: Data, sources: Mapping[str, Data]) -> tuple[list[str], dict[str, list[str]]]:
    """A list that the file leaves out is the base's, with the abilities that a borrowed subsystem brings."""
    general = list(base["abilities"]["general"] if file.general is None else file.general)
    given = base["abilities"]["investigative"] if file.investigative is None else file.investigative
    groups = {group: list(names) for group, names in given.items() if names}
    if file.general is None or file.investigative is None:
        own = {name_key(name) for names in (file.general or (), *(file.investigative or {}).values()) for name in names}
        if file.general is None:
            general = [name for name in general if name_key(name) not in own]
        if file.investigative is None:
            groups = {group: [name for name in names if name_key(name) not in own] for group, names in groups.items()}
    held = {name_key(name) for names in (general, *groups.values()) for name in names}
    for subsystem in (SUBSYSTEMS[each] for each in file.borrow):
        source = sources[subsystem.source]
        for name in (source["roles"][role] for role in subsystem.roles if role not in file.roles):
            group = next((key for key, names in source["abilities"]["investigative"].items() if name in names), "")
            if name_key(name) not in held and (file.investigative if group else file.general) is None:
                held.add(name_key(name))
                (groups.setdefault(group, []) if group else general).append(name)
    return general, groups


def _require_each_once(general: list[str], groups: dict[str, list[str]], powers: str) -> None:
    seen = {name_key(powers): "roles.powers"}
    for key, names in {"general": general, **{f"investigative.{group}": it for group, it in groups.items()}}.items():
        for name in names:
            if name_key(name) in seen:
                raise GameFileError(key, f"{name} is already in {seen[name_key(name)]}. List each ability once.")
            seen[name_key(name)] = key
