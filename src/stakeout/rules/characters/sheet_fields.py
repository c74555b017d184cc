"""The fields of a sheet as commands give them, and how each is written onto a character."""

from typing import Annotated, Any

from pydantic import Field

from stakeout.rules.characters.traits import (
    Few,
    MonsterFields,
    OwnAttack,
    arms,
    attack_from,
    monster_from,
    without_a_nature,
)
from stakeout.rules.condition.damage import harm_key
from stakeout.rules.condition.pools import moved_pool, require_above_floor
from stakeout.rules.kernel.character import Character, Monster
from stakeout.rules.kernel.command import (
    Command,
    Difficulty,
    Fields,
    Line,
    Modifier,
    Name,
    Names,
    OptionalName,
    Picture,
    Points,
    Text,
)
from stakeout.rules.kernel.names import find, find_name, name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight

PoolValue = Annotated[int, Field(ge=-999, le=999)]


class NamedModifier(Fields):
    reason: Name
    value: Modifier


class SheetFields(Command):
    ratings: dict[Name, Points] = {}
    pools: dict[Name, PoolValue] = {}
    specialities: dict[Name, Names] = {}
    notes: Text = ""
    hit_threshold: Difficulty | None = None
    armor: Points | Name | Annotated[dict[Name, Points], Few] = 0
    modifiers: Annotated[list[NamedModifier], Few] = []
    weapons: Annotated[list[Name | OwnAttack], Field(max_length=100)] = []
    monster: MonsterFields | None = None
    gear: Annotated[list[Line], Field(max_length=100)] = []


class AgentFields(SheetFields):
    player: OptionalName = ""
    details: dict[Name, Line] = {}
    mos: OptionalName = ""
    build_points: Points = 0


class OpponentFields(SheetFields):
    alias: OptionalName = ""
    role: OptionalName = ""
    portrait: Picture = ""
    alertness: Modifier = 0
    stealth: Modifier = 0
    attack_bonus: Modifier = 0
    damage_bonus: Modifier = 0
    attack_pattern: Annotated[list[Points], Few] = []


_AS_GIVEN = ("notes", "hit_threshold", "player", "build_points", "alertness", "stealth", "attack_bonus", "damage_bonus")


def find_weapon(sight: Sight, name: str, who: Character | None = None) -> str:
    """Among the game's weapons, and that character's own attacks."""
    weapons = arms(sight, who)
    labels = [(weapon.label, key) for key, weapon in weapons.items() if weapon.label]
    return find(name, [*((key, key) for key in weapons), *labels], "weapon")


def by_ability(sight: Sight, values: dict[str, Any]) -> dict[str, Any]:
    found = {sight.ability(name): value for name, value in values.items()}
    require(len(found) == len(values), "An ability is listed twice.", "invalid")
    return found


def written(play: Play, who: Character, order: SheetFields) -> Character:
    """The character with the fields that the command gives. A pool moves with its rating, unless it is given too."""
    given = {name: getattr(order, name) for name in order.model_fields_set}
    changes = {name: given[name] for name in _AS_GIVEN if name in given}
    changes |= {name: tuple(given[name]) for name in ("gear", "attack_pattern") if name in given}
    ratings, pools = by_ability(play, order.ratings), by_ability(play, order.pools)
    for ability, pool in pools.items():
        require_above_floor(play, ability, pool)
    moved = {name: moved_pool(who.pool(name), rating - who.rating(name)) for name, rating in ratings.items()}
    changes |= {"ratings": who.ratings | ratings, "pools": who.pools | moved | pools}
    specialities = {name: tuple(names) for name, names in by_ability(play, order.specialities).items()}
    changes["specialities"] = {name: names for name, names in (who.specialities | specialities).items() if names}
    if "armor" in given:
        changes["armor"] = _armor(play, order.armor)
    if "modifiers" in given:
        changes["modifiers"] = tuple(Part(each.reason, each.value, not who.is_agent) for each in order.modifiers)
    if "weapons" in given:
        changes |= _weapons(play, who, order.weapons)
    if "details" in given:
        changes["details"] = who.details | {_detail(play, name): text for name, text in given["details"].items()}
    if "mos" in given:
        require(not given["mos"] or play.rules.conspiracy, f"{play.rules.words.title} has no MOS.")
        changes["mos"] = play.general_ability(given["mos"]) if given["mos"] else ""
    if given.get("monster"):
        monster = monster_from(play, given["monster"])
        natural = who.kind == "monster" or (without_a_nature(monster) or Monster()) == monster
        only = "Only a monster can have a monster's nature. Anyone may have powers and weaknesses."
        require(natural, only, "invalid", field="monster")
        changes["monster"] = monster if who.kind == "monster" else without_a_nature(monster)
    return who.but(**changes)


def _detail(play: Play, name: str) -> str:
    return find_name(name, play.rules.build.details, "personal detail")


def _armor(play: Play, armor: int | str | dict[str, int]) -> dict[str, int]:
    if isinstance(armor, int):
        return {"all": armor} if armor else {}
    if isinstance(armor, str):
        return dict(find(armor, play.rules.harm.armors.items(), "armor"))
    return {harm_key(kind): points for kind, points in armor.items()}


def _weapons(play: Play, who: Character, given: list[str | OwnAttack]) -> dict[str, Any]:
    """An own attack that the character already has may be given by its name."""
    new = {name_key(each.name): attack_from(play, each) for each in given if isinstance(each, OwnAttack)}
    require(len(new) == sum(isinstance(each, OwnAttack) for each in given), "An attack is listed twice.", "invalid")
    own = {name_key(each["name"]): each for each in who.own_attacks} | new
    armed = who.but(own_attacks=tuple(own.values()))
    keys = dict.fromkeys(find_weapon(play, each if isinstance(each, str) else each.name, armed) for each in given)
    return {"weapons": tuple(keys), "own_attacks": tuple(each for each in own.values() if each["name"] in keys)}
