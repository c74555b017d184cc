"""The line of JSON in which a written stat block keeps what its labels cannot say, such as a power's steps."""

from typing import Any

from stakeout.exchange.arrivals import Arrival
from stakeout.exchange.json_text import read_json
from stakeout.rules.characters.roster import AddOpponent
from stakeout.rules.characters.sheet_fields import OpponentFields, written
from stakeout.rules.characters.stage import person
from stakeout.rules.characters.traits import OwnAttack, monster_fields, weakness_fields, weaknesses_of
from stakeout.rules.kernel.character import Character, Monster
from stakeout.rules.kernel.command import Command
from stakeout.rules.kernel.dispatch import read
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight

Sheet = dict[str, Any]
_PLAIN = ("kind", "alias", "notes", "hit_threshold", "armor", "alertness", "stealth", "attack_bonus", "damage_bonus")
_FIELDS = OpponentFields.model_fields.keys() - Command.model_fields.keys() | {"kind"}
_LISTS = ("weapons", "powers", "weaknesses")


def sheet_of(sight: Sight, who: Character) -> Sheet:
    """All that an opponent is, and nothing of what has happened to it, as `npc.add` takes it."""
    monster, own = who.monster or Monster(), {each["name"]: each for each in who.own_attacks}
    nature = {key: value for key, value in monster_fields(monster).items() if key != "banes"}
    nature["weaknesses"] = [weakness_fields(monster, each) for each in weaknesses_of(who)]
    free = {name: sight.rules.build.free.get(name) for name in sight.rules.vitals[1:]}
    rated = [(name, who.rating(name)) for name in sorted(sight.rules.abilities.every)]
    return {key: getattr(who, key) for key in _PLAIN} | {
        "ratings": {it: n for it, n in rated if n != free.get(it, 0) or it == sight.rules.roles.health},
        "specialities": {name: list(each) for name, each in who.specialities.items()},
        "role": person(sight, who).role,
        "modifiers": [{"reason": each.reason, "value": each.value} for each in who.modifiers],
        "gear": list(who.gear),
        "attack_pattern": list(who.attack_pattern),
        "weapons": [OwnAttack.model_validate(own[key]).model_dump() if key in own else key for key in who.weapons],
        "monster": nature,
    }


def sheet_to_be(sight: Sight, who: Arrival) -> Sheet:
    """The sheet that it would have. Raises the Refusal that adding it would get."""
    _, order = read(who.command(), sight.seat)
    assert isinstance(order, AddOpponent)
    free = {name: sight.rules.build.free[name] for name in sight.rules.vitals}
    blank = Character("", who.name, order.kind, free, dict(free), alias=order.alias)
    return sheet_of(sight, written(Play.rehearsal(sight), blank, order)) | {"role": order.role}


def _name(row: Any) -> str:
    return str(row["name"] if isinstance(row, dict) else row)


def difference(wanted: Sheet, understood: Sheet) -> Sheet:
    """What `lay_over` needs. Attacks, powers and weaknesses differ one by one, so the labels still rule the rest."""
    patch: Sheet = {}
    for key, value in wanted.items():
        held: Any = understood.get(key)
        if value == held:
            continue
        if key == "monster":
            patch[key] = difference(value, held)
        elif key in _LISTS and _are_the_same_things(value, held):
            pairs = zip(value, held, strict=True)
            patch[key] = {
                _name(was): it if isinstance(it, str) else difference(it, was) for it, was in pairs if it != was
            }
        else:
            patch[key] = value
    return patch


def _are_the_same_things(wanted: list[Any], understood: list[Any]) -> bool:
    names = [name_key(_name(each)) for each in understood]
    return len(set(names)) == len(names) == len(wanted)


def _patched(fields: Sheet, patch: Sheet) -> Sheet:
    fields = dict(fields)
    for key, value in patch.items():
        if key == "monster":
            fields[key] = _patched(fields.get(key, {}), value)
        elif key in _LISTS and isinstance(value, dict):
            changes = ((row, value.get(_name(row), {})) for row in fields.get(key, ()))
            fields[key] = [change if isinstance(change, str) else row | change for row, change in changes]
        else:
            fields[key] = value
    return fields


def lay_over(who: Arrival, text: str) -> bool:
    """False if the text is not what `difference` gives."""
    try:
        patch = read_json(text, "The line")
        if not patch.keys() <= _FIELDS | {"name", "count"}:
            return False
        fields = _patched(who.fields, patch)
    except (Refusal, AttributeError, TypeError, KeyError):
        return False
    name, kind, notes = (fields.pop(key, None) for key in ("name", "kind", "notes"))
    ratings = fields.pop("ratings", who.ratings)
    who.count = count if (count := fields.pop("count", None)) in range(1, 101) and type(count) is int else who.count
    if not isinstance(ratings, dict) or kind not in (None, "named", "mook", "monster"):
        return False
    who.name, who.kind, who.ratings, who.fields = str(name or who.name), kind or who.kind, ratings, fields
    who.notes = who.notes if notes is None else [str(notes)]
    return True
