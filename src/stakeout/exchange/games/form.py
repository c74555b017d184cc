"""The form that describes a game, filled in from a game file's settings and read back into them."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, Field

from stakeout import rulesets
from stakeout.exchange.games.lists import GENERAL, UNGROUPED, Lists, names_in, suggested_for
from stakeout.exchange.house_rule_files import Settings, checked_game
from stakeout.exchange.text import plain_digits, quoted
from stakeout.rules.kernel.names import listed, name_key
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rulesets import Game, Ruleset
from stakeout.rulesets.casting import NEVER_ROLLED
from stakeout.rulesets.deriving import has
from stakeout.rulesets.roles import Roles
from stakeout.rulesets.subsystems import SUBSYSTEMS

Text = Annotated[str, Field(max_length=20_000)]
Few = Field(max_length=250)
BUDGETS = ("general_points", "investigative_points", "points_per_session")
WORDS = ("director", "agent", "agents", "operation", "operations")
_STATE = re.compile(r"(.*?\S)(?: at |\s*[=:]\s*|\s+)(-?\d{1,3})")


class FreeRow(BaseModel):
    ability: str = ""
    points: int = 0


class TrackRow(BaseModel):
    ability: str = ""
    refreshes: bool = True
    states: Annotated[str, Field(max_length=1000)] = ""


class WeaponRow(BaseModel):
    name: str = ""
    ability: str = ""
    damage: int = 0
    reach: str = "point_blank"
    harm: str = "blunt"


class GameForm(BaseModel):
    """Rows are numbered, and blank ones count for nothing.

    `carried`, `damage` and `reach` change the weapons of the base. `rules` are the house rules that no field shows.
    """

    replaces: str = ""
    game: Game = "gumshoe"
    name: str = ""
    look: str = "plain"
    accent: str = "usual"
    words: dict[str, str] = {}
    subsystems: Annotated[list[str], Few] = []
    general: Text = ""
    investigative: Text = ""
    details: Text = ""
    roles: dict[str, str] = {}
    free: Annotated[dict[int, FreeRow], Few] = {}
    general_points: int = 0
    investigative_points: dict[str, int] = {}
    points_per_session: int = 0
    order: str = "rating"
    first: Annotated[list[str], Few] = []
    tracks: Annotated[dict[int, TrackRow], Few] = {}
    carried: dict[str, bool] = {}
    damage: dict[str, int] = {}
    reach: dict[str, str] = {}
    weapons: Annotated[dict[int, WeaponRow], Few] = {}
    rules: dict[str, Any] = {}
    about_use: dict[str, str] = {}
    about_spend: dict[str, str] = {}

    @property
    def groups(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        group = UNGROUPED
        for line in self.investigative.split("\n"):
            heading, colon, names = line.rpartition(":")
            group = heading.strip() if colon else group
            groups.setdefault(group, []).extend(names_in(names))
        return {group: names for group, names in groups.items() if names}

    def abilities_for(self, role: str = "paradox") -> list[str]:
        investigative = [name for names in self.groups.values() for name in names] if role in NEVER_ROLLED else []
        return [*names_in(self.general), *investigative]


def _lines(groups: dict[str, list[str]]) -> str:
    return "\n".join(f"{group}: {', '.join(names)}" for group, names in groups.items())


def _subsystems(key: str) -> list[str]:
    return [name for name, subsystem in SUBSYSTEMS.items() if has(rulesets.data_of(key), subsystem)]


def _order(rules: Ruleset) -> str:
    return "rating" if rules.combat.order == "rating" else "passed"


def form_of(settings: Settings) -> GameForm:
    rules, others = rulesets.load(settings), dict(settings.get("house_rules", {}))
    inherited, weapons = inherited_weapons(settings), rules.combat.weapons
    shown, about = WeaponRow.model_fields.keys(), rulesets.data_of(rules.key).get("about", {})
    others["weapons"] = {
        key: {
            name: value
            for name, value in row.items()
            if name not in ({"damage", "reach"} if key in inherited else shown)
        }
        for key, row in others.get("weapons", {}).items()
        if row is not False
    }
    own = [
        WeaponRow(name=key, **row.model_dump(include=set(shown)))
        for key, row in weapons.items()
        if key not in inherited
    ]
    tracks = [
        TrackRow(
            ability=it.ability, refreshes=it.refreshes, states=", ".join(f"{k} {at}" for k, at in it.states.items())
        )
        for it in rules.tracks
    ]
    return GameForm.model_validate(
        {
            "game": rules.game,
            "name": settings.get("name", ""),
            "look": rules.look.style,
            "accent": rules.look.accent,
            "words": rules.words.model_dump(include=set(WORDS)),
            "subsystems": _subsystems(rules.key),
            "general": ", ".join(rules.abilities.all_general),
            "investigative": _lines(rules.abilities.groups),
            "details": ", ".join(rules.build.details.values()),
            "roles": rules.roles.model_dump(),
            "free": dict(enumerate(FreeRow(ability=name, points=it) for name, it in rules.build.free.items())),
            **{key: rules.value_of(key) for key in BUDGETS},
            "order": _order(rules),
            "first": rules.combat.first,
            "tracks": dict(enumerate(tracks)),
            "carried": {key: key in weapons for key in inherited},
            "damage": {key: row.damage for key, row in weapons.items() if key in inherited},
            "reach": {key: row.reach for key, row in weapons.items() if key in inherited},
            "weapons": dict(enumerate(own)),
            "about_use": {name: row.get("use", "") for name, row in about.items()},
            "about_spend": {name: row.get("spend", "") for name, row in about.items()},
            "rules": {key: value for key, value in others.items() if key not in (*BUDGETS, "details", "abilities")},
        }
    )


def inherited_weapons(settings: Settings) -> dict[str, Any]:
    """Those of the base that the game's abilities can use."""
    return rulesets.load(settings | {"house_rules": {}}).combat.weapons


def with_lists(form: GameForm, lists: Lists) -> GameForm:
    """A kind of ability that the lists say nothing of stays as it was. Every role is suggested afresh."""
    groups = {group: names for group, names in lists.groups.items() if group != GENERAL}
    general = lists.groups.get(GENERAL) or names_in(form.general)
    if not suggested_for("health", general) and GENERAL in lists.groups and not lists.tracks:
        general = [*general, "Health"]
        lists.remarks.append("Health was added, to take wounds. If another ability does, give it that role.")
    taken = set(map(name_key, [name for names in lists.groups.values() for name in names]))
    if not groups:
        groups = {group: [it for it in names if name_key(it) not in taken] for group, names in form.groups.items()}
    elif GENERAL not in lists.groups:
        general = [name for name in general if name_key(name) not in taken]
    roles = {"powers": form.roles.get("powers", "")} if GENERAL in lists.groups else form.roles
    form = form.model_copy(update={"general": ", ".join(general), "investigative": _lines(groups), "roles": roles})
    form = following_its_lists(form)
    held = [*form.roles.values(), *(row.ability for row in form.tracks.values())]
    rows = [*form.tracks.values(), *(TrackRow(ability=name) for name in lists.tracks if name not in held)]
    return form.model_copy(update={"tracks": dict(enumerate(row for row in rows if row.ability))})


def following_its_lists(form: GameForm) -> GameForm:
    """A role whose ability has left the lists gets a suggestion, and what was free in it moves with the role."""
    roles, every = dict(form.roles), form.abilities_for()
    for role in Roles.model_fields.keys() - {"powers"}:
        if roles.get(role) not in ("", *form.abilities_for(role)):
            roles[role] = suggested_for(role, form.abilities_for(role))
    base = rulesets.load(form.game).roles.model_dump()
    moved = {was: roles[role] for role, was in (*base.items(), *form.roles.items()) if role in roles and was}

    def now(ability: str) -> str:
        return ability if ability in every else moved.get(ability, "")

    rows = {
        name: {at: row.model_copy(update={"ability": now(row.ability)}) for at, row in getattr(form, name).items()}
        for name in ("free", "tracks", "weapons")
    }
    for name in ("free", "tracks"):
        rows[name] = {at: row for at, row in rows[name].items() if row.ability or not getattr(form, name)[at].ability}
    return form.model_copy(update={"roles": roles, "first": [it for it in map(now, form.first) if it], **rows})


def settings_of(form: GameForm) -> Settings:
    """Only what differs from the base. Raises Refusal."""
    base = rulesets.load(form.game)
    had, words = _subsystems(form.game), base.words.model_dump()
    general, details = names_in(form.general), names_in(form.details)
    differences = {
        "name": form.name.strip(),
        "game": form.game,
        "borrow": [each for each in form.subsystems if each not in had],
        "without": [each for each in had if each not in form.subsystems],
        "look": form.look != base.look.style and form.look,
        "accent": form.accent != base.look.accent and form.accent,
        "words": {key: word.strip() for key, word in form.words.items() if word.strip() not in ("", words.get(key))},
        "roles": _changed_roles(form, base),
        "turns": ({"order": form.order} if form.order != _order(base) else {})
        | ({"first": form.first} if form.first and form.order == "rating" else {}),
        "tracks": [_track(row) for row in form.tracks.values() if row.ability],
        "about": _own_lines(form),
    }
    settings: Settings = {key: value for key, value in differences.items() if value}
    settings |= {"general": general} if general != base.abilities.general else {}
    settings |= {"investigative": form.groups} if form.groups != base.abilities.investigative else {}
    settings |= {"details": details} if details != list(base.build.details.values()) else {}
    so_far = rulesets.load(checked_game(settings))
    free = {name: 0 for name in so_far.build.free if name in form.abilities_for()}
    free |= {row.ability: row.points for row in form.free.values() if row.ability}
    free = {name: points for name, points in free.items() if points != so_far.build.free.get(name, 0)}
    rules = {key: value for key, value in form.rules.items() if key != "weapons"}
    rules |= {key: getattr(form, key) for key in BUDGETS if getattr(form, key) != so_far.value_of(key)}
    rules |= {"weapons": weapons} if (weapons := _changed_weapons(form, so_far)) else {}
    return checked_game(settings | ({"free": free} if free else {}) | {"house_rules": rules})


def _own_lines(form: GameForm) -> Settings:
    """Those of an ability that has left the lists go with it."""
    columns = {"use": form.about_use, "spend": form.about_spend}
    given = {
        name: {key: line for key, lines in columns.items() if (line := lines.get(name, "").strip())}
        for name in form.abilities_for()
    }
    return {name: row for name, row in given.items() if row}


def _changed_roles(form: GameForm, base: Ruleset) -> dict[str, str]:
    """A role that is left empty is written only where the file would otherwise fill it."""
    changed = {}
    for role in (each for each in Roles.model_fields if each in form.roles):
        usual = {getattr(rulesets.load(game).roles, role) for game in rulesets.GAMES}
        ability = form.roles[role].strip()
        if ability != getattr(base.roles, role) if ability else usual & set(form.abilities_for(role)):
            changed[role] = ability
    return changed


def _track(row: TrackRow) -> Settings:
    states = {}
    for state in names_in(plain_digits(row.states)):
        if not (found := _STATE.fullmatch(state)):
            advice = "Give each state with the pool at which it begins, such as: haunted 2, lost 0."
            raise Refusal("invalid", f"In the states of {row.ability}, {quoted(state)} has no number. {advice}")
        states[found[1]] = int(found[2])
    return {"ability": row.ability, "refreshes": row.refreshes, "states": states}


def _changed_weapons(form: GameForm, rules: Ruleset) -> Settings:
    inherited, more = rules.combat.weapons, form.rules.get("weapons", {})
    require(isinstance(more, dict) and all(isinstance(it, dict) for it in more.values()), "Reload the page.", "invalid")
    rows: Settings = {}
    for key, weapon in inherited.items():
        given = {"damage": form.damage.get(key, weapon.damage), "reach": form.reach.get(key, weapon.reach)}
        row = more.get(key, {}) | {name: value for name, value in given.items() if value != getattr(weapon, name)}
        rows |= {key: False} if not form.carried.get(key, True) else {key: row} if row else {}
    for own in (each for each in form.weapons.values() if each.name.strip()):
        name = own.name.strip()
        require(own.ability, f"Choose the ability that {quoted(name)} is used with.", "invalid")
        taken = name_key(name) in map(name_key, [*inherited, *rows])
        require(not taken, f"There is already a weapon called {quoted(name)}. Change that one instead.", "invalid")
        nature = {"traits": ["firearm"]} if own.harm == "bullet" else {}
        rows[name] = nature | more.get(name, {}) | own.model_dump(exclude={"name"})
    return rows


def remarks_on(settings: Settings) -> list[str]:
    """What the game goes without, for want of an ability in some role."""
    rules = rulesets.load(settings)
    lost = rulesets.load(rules.game).combat.weapons.keys() - inherited_weapons(settings).keys()
    wanted = {
        "unarmed": f"Nothing fights with bare hands, so they use {rules.combat.weapons['fist'].ability}.",
        "athletics": "Nothing dodges or runs, so nobody can flee a fight.",
        "stability": "Nothing is shaken by horrors, so there are no Stability tests.",
        "heal": "Nothing treats wounds, so only time and hospital heal them.",
        "contacts": "Nothing pays for contacts, so there are none." * bool(rules.conspiracy),
        "covers": "Nothing pays for cover identities, so there are none." * bool(rules.conspiracy),
    }
    remarks = [remark for role, remark in wanted.items() if remark and not getattr(rules.roles, role)]
    if "general" not in settings or "investigative" not in settings:
        listed_by_it = [*settings.get("general", ()), *rulesets.load(rules.game).abilities.every]
        brought = rules.roles.filled(*(role for key in _subsystems(rules.key) for role in SUBSYSTEMS[key].roles))
        brought = [
            name for name in brought if name not in listed_by_it and name not in settings.get("roles", {}).values()
        ]
        remarks += [f"What it borrows brings {listed(brought)}."] * bool(brought)
    dropped = listed(sorted(key.replace("_", " ") for key in lost))
    return remarks + [f"Left out, since the game has no ability or rule for them: {dropped}."] * bool(lost)
