"""From a game file and the game that it starts from, to the data of a whole game."""

import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from stakeout.rulesets.casting import cast
from stakeout.rulesets.fitting import Data, Fitting, Skills
from stakeout.rulesets.game_file import GameFile, GameFileError, one_of
from stakeout.rulesets.names import name_key
from stakeout.rulesets.subsystems import SUBSYSTEMS, Subsystem
from stakeout.rulesets.wording import ABILITIES, Wording, mentions, wording_of

ABSENT = object()
PLAIN_MIND = Subsystem("Stability", "", "nba", ("mind",), ("Disorders",))
ROLE_PATHS = {
    "abilities.monstrous": "powers",
    "tests.gear_ability": "preparedness",
    "harm.medic": "heal",
    "mind.ability": "stability",
    "mind.carer": "calm",
    "time_travel.craft_ability": "timecraft",
    "time_travel.prevention_ability": "paradox",
}
RULES_OF_ROLES = {
    "stability_cap": ("stability",),
    "medic_capped": ("heal",),
    "timecraft_cost": ("timecraft",),
    "flashbacks": ("preparedness",),
    **dict.fromkeys(["lucid_cost", "cure_tests"], ("stability", "calm")),
}
"""House rules that mean nothing without these roles."""


def at(data: Data, path: str) -> Any:
    held: Any = data
    for step in path.split("."):
        held = held.get(step, ABSENT) if isinstance(held, dict) else ABSENT
    return held


def _put(data: Data, path: str, value: Any) -> None:
    """Where the table above it is missing, nothing is put."""
    above, _, last = path.rpartition(".")
    holder = at(data, above) if above else data
    if isinstance(holder, dict):
        holder.pop(last, None) if value is ABSENT else holder.update({last: value})


def has(data: Data, subsystem: Subsystem) -> bool:
    return at(data, subsystem.paths[0]) is not ABSENT


def derived(file: GameFile, base: Data, sources: Mapping[str, Data]) -> Data:
    """`sources` are the games that subsystems come from. The file's house rules have still to be laid over it."""
    skills, groups = cast(file, base, sources)
    words = _words(file, base["words"])
    say = wording_of(words, skills.roles, skills.every)
    data = _fitted(base, skills, say)
    for key in file.without:
        _do_without(data, SUBSYSTEMS[key], sources[SUBSYSTEMS[key].source])
    for subsystem in (SUBSYSTEMS[key] for key in file.borrow if not has(data, SUBSYSTEMS[key])):
        _borrow(data, subsystem, _fitted(sources[subsystem.source], skills, say))
    if data["mind"]["lingers"] and not ("time_travel" in data and _is_chronal(skills, sources)):
        _borrow(data, PLAIN_MIND, _fitted(sources["nba"], skills, say))
    data |= {"words": words, "roles": dict(skills.roles), "wording": [list(pair) for pair in say.pairs]}
    data["look"] |= file.model_dump(include={"accent"}, exclude_none=True) | ({"style": file.look} if file.look else {})
    data["abilities"] |= {"general": list(skills.general), "investigative": groups, "custom": {}}
    data["combat"]["weapons"] = {"fist": deepcopy(base["combat"]["weapons"]["fist"])} | data["combat"]["weapons"]
    for step in (_follow_roles, _set_tracks, _set_free_points, _set_details, _set_turns):
        step(data, file, skills)
    if "calm" in file.roles or skills.roles["calm"] != base["roles"].get("calm"):
        data["mind"]["care_command"] = "shrink"
    return data


def _is_chronal(skills: Skills, sources: Mapping[str, Data]) -> bool:
    """A game that calls it plain Stability has the plain rules for it."""
    return bool(skills.roles["stability"] != sources["nba"]["roles"]["stability"])


def _words(file: GameFile, base: Data) -> Data:
    given = file.words.model_dump(exclude_none=True)
    kept = {key: word for key, word in base.items() if key.removesuffix("s") not in given}
    return {"agent": "agent"} | kept | given | {"title": file.name or base["title"]}


def _fitted(game: Data, skills: Skills, say: Wording) -> Data:
    fitting = Fitting(Skills.of(game), skills, say)
    tables = {rule["path"] for rule in game["house_rules"].values() if isinstance(at(game, rule["path"]), dict)}
    data: Data = fitting.section(game, {*tables, "combat.options"})
    lacking = [phrase for phrase, roles in ABILITIES.items() if not any(skills.roles[role] for role in roles)]
    lacking += [name for name in fitting.old.investigative if not fitting.becomes[name]]
    _keep_what_is_left_whole(data, game)
    data["rulings"] = [now for was, now in zip(game["rulings"], data["rulings"], strict=True) if _holds(was, lacking)]
    for rule in data["house_rules"].values():
        above, _, last = rule["path"].rpartition(".")
        rule["path"] = f"{above}.{next(iter(fitting.becomes.get(last, ())), last)}"
    return data


def _keep_what_is_left_whole(data: Data, game: Data) -> None:
    """A hazard that has lost its condition goes if it does nothing else, and a background if it has lost half."""
    harm, was = data["harm"], game["build"]["backgrounds"]
    harm["hazards"] = {key: row for key, row in harm["hazards"].items() if row.get("does") or key in harm["conditions"]}
    data["build"]["backgrounds"] = {
        name: row
        for name, row in data["build"]["backgrounds"].items()
        if name in was and 2 * len(row.get("ratings", ())) > len(was[name].get("ratings", ()))
    }


def _holds(ruling: Data, lacking: list[str]) -> bool:
    return not mentions(ruling["text"], lacking)


def _is_about(subsystem: Subsystem, ruling: Data) -> bool:
    return bool({ruling["topic"], ruling["file"]} & set(subsystem.rulings))


def _rules_under(data: Data, paths: list[str]) -> list[str]:
    below = tuple(f"{path}." for path in paths)
    return [key for key, rule in data["house_rules"].items() if f"{rule['path']}.".startswith(below)]


def _do_without(data: Data, subsystem: Subsystem, source: Data) -> None:
    if not has(data, subsystem):
        return
    paths = subsystem.paths_in(source)
    for path in paths:
        _put(data, path, subsystem.off.get(path, ABSENT))
    for key in _rules_under(data, paths):
        del data["house_rules"][key]
    data["rulings"] = [each for each in data["rulings"] if not _is_about(subsystem, each)]


def _borrow(data: Data, subsystem: Subsystem, source: Data) -> None:
    paths = subsystem.paths_in(source)
    paths += [f"build.free.{source['roles'][role]}" for role in subsystem.roles if source["roles"].get(role)]
    for path in paths:
        _put(data, path, at(source, path))
    data["house_rules"] |= {key: source["house_rules"][key] for key in _rules_under(source, paths)}
    data["rulings"] += [each for each in source["rulings"] if _is_about(subsystem, each)]


def _follow_roles(data: Data, file: GameFile, skills: Skills) -> None:
    roles = skills.roles

    def filled(*names: str) -> list[str]:
        return [roles[name] for name in names if roles[name]]

    for path, role in ROLE_PATHS.items():
        _put(data, path, roles[role])
    if "time_travel" in data and not roles["stability"]:
        advice = "Add Stability to general, name another in roles.stability, or put time_travel in without."
        raise GameFileError("borrow" if "time_travel" in file.borrow else "general", f"time travel risks it. {advice}")
    data["mind"]["carer"] = roles["stability"] and roles["calm"]
    if not roles["stability"]:
        data["mind"].pop("disorders", None)
        data["rulings"] = [each for each in data["rulings"] if each["topic"] != "Disorders"]
    if not (roles["stability"] or file.tracks):
        data["mind"].pop("incidents", None)
    data["combat"]["weapons"]["fist"]["ability"] = filled("unarmed", "melee", "athletics", "health")[0]
    fighting = filled("firearms", "unarmed", "melee")
    data["combat"]["abilities"] = list(dict.fromkeys(fighting))
    daily = [*data["refresh"]["daily"], *filled("athletics", "driving", "piloting"), *fighting]
    data["refresh"]["daily"] = [name for name in skills.general if name in daily]
    pays = {"contact": roles["contacts"], "cover": roles["covers"]} if "conspiracy" in data else {}
    data["abilities"]["paid_from"] = {kind: ability for kind, ability in pays.items() if ability}
    data["refresh"]["never"] = sorted(set(data["abilities"]["paid_from"].values()))
    for key in (key for key, needed in RULES_OF_ROLES.items() if not all(map(roles.get, needed))):
        data["house_rules"].pop(key, None)


def _set_tracks(data: Data, file: GameFile, skills: Skills) -> None:
    taken = {skills.roles["health"], skills.roles["stability"]}
    data["tracks"] = []
    for track in file.tracks or ():
        ability = one_of("tracks.ability", track.ability, skills.general, "one of this game's General abilities")
        if ability in taken:
            raise GameFileError("tracks.ability", f"{ability} is a track already. Name another, or leave this one out.")
        taken.add(ability)
        data["tracks"].append(track.model_dump() | {"ability": ability})


def _set_free_points(data: Data, file: GameFile, skills: Skills) -> None:
    rated = [*skills.general, *skills.investigative]
    given = {one_of(f"free.{name}", name, rated, "an ability of this game"): it for name, it in file.free.items()}
    vitals = [skills.roles["health"], skills.roles["stability"], *(track["ability"] for track in data["tracks"])]
    free = dict.fromkeys(filter(None, vitals), 0) | data["build"]["free"] | given
    data["build"]["free"] = {name: points for name, points in free.items() if points or name in vitals}


def _set_details(data: Data, file: GameFile, skills: Skills) -> None:
    if file.details is not None:
        keys = [re.sub(r"\W+", "_", label.casefold()).strip("_") or label for label in file.details]
        if len(set(map(name_key, keys))) < len(keys):
            raise GameFileError("details", "one of them is there twice. List each once.")
        data["build"]["details"] = dict(zip(keys, file.details, strict=True))
    if conspiracy := data.get("conspiracy"):
        kept = data["build"]["details"] if skills.roles["stability"] else ()
        for response in conspiracy["responses"]:
            response["name"] = Wording(tuple(map(tuple, data["wording"])))(response["name"])
        conspiracy["sources"] = [each for each in conspiracy["sources"] if each in kept]
    sources = ["", *data.get("conspiracy", {}).get("sources", ())]
    presets = data["refresh"]["presets"]
    data["refresh"]["presets"] = {key: row for key, row in presets.items() if row.get("source", "") in sources}


def _set_turns(data: Data, file: GameFile, skills: Skills) -> None:
    combat, turns = data["combat"], file.turns
    order = {"rating": "rating", "passed": "popcorn"}[turns.order] if turns.order else combat["order"]
    order = "rating" if turns.first and not turns.order else order
    if turns.first and order != "rating":
        raise GameFileError("turns.first", 'it needs order = "rating". Change the order, or leave this out.')
    if order != combat["order"] or turns.first:
        own = (each for each in data["rulings"] if each["topic"] != "Fights" or each["file"].startswith("common/"))
        data["rulings"] = list(own)
    noun = "one of this game's General abilities"
    first = [one_of("turns.first", name, skills.general, noun) for name in turns.first or ()]
    combat |= {"order": order, "first": first}
    combat["abilities"] = list(dict.fromkeys([*combat["abilities"], *first]))


def tidied(data: Data, changed: Mapping[str, Any]) -> Data:
    """Without what rests on something that the game has lost, or on a default that it has `changed`."""
    weapons = data["combat"]["weapons"]
    usable = {key: row for key, row in weapons.items() if "stun" in data or not row.get("stun")}
    data["combat"]["weapons"] = usable
    if issue := data["build"].get("standard_issue"):
        issue["weapons"] = [key for key in issue["weapons"] if key in usable]
    gone = [row.get("label", key) for key, row in weapons.items() if key not in usable]
    data["rulings"] = [each for each in data["rulings"] if _holds(each, gone)]
    rules = data["house_rules"] = {
        key: it for key, it in data["house_rules"].items() if at(data, it["path"]) is not ABSENT
    }
    data["rulings"] = [
        each for each in data["rulings"] if "house_rule" not in each or each["house_rule"] in rules.keys() - changed
    ]
    modes = data.get("modes", {})
    data["modes"] = {key: mode for key, mode in modes.items() if mode.get("rules", {}).keys() <= rules.keys()}
    return data
