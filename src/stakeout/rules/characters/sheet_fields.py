"""The fields of a sheet as commands give them, and how each is written onto a character."""

from typing import Annotated, Any, Literal

from pydantic import Field

from stakeout.rules.condition.damage import harm_key
from stakeout.rules.condition.pools import moved_pool, require_above_floor
from stakeout.rules.kernel.character import Character, Monster, Power, Susceptibility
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
from stakeout.rules.kernel.names import find, find_name
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight

PoolValue = Annotated[int, Field(ge=-999, le=999)]
Few = Field(max_length=40)


class NamedModifier(Fields):
    reason: Name
    value: Modifier


class PowerFields(Fields):
    name: Name
    text: Line = ""
    cost: Points = 0
    modifier: Modifier = 0
    defense: bool = True
    lasts: Literal["round", "scene"] = "round"


class MonsterFields(Fields):
    drops_at: Annotated[int, Field(ge=-99, le=99)] = 0
    harms: Annotated[dict[Name, Susceptibility], Few] = {}
    banes: Annotated[dict[Name, Points], Few] = {}
    regeneration: Points = 0
    attacks: Annotated[int, Field(ge=1, le=9)] = 1
    stability_loss: Points = 0
    powers: Annotated[list[PowerFields], Few] = []


class SheetFields(Command):
    ratings: dict[Name, Points] = {}
    pools: dict[Name, PoolValue] = {}
    specialities: dict[Name, Names] = {}
    notes: Text = ""
    hit_threshold: Difficulty | None = None
    armor: Points | Name | Annotated[dict[Name, Points], Few] = 0
    modifiers: Annotated[list[NamedModifier], Few] = []
    weapons: Names = []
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
    monster: MonsterFields | None = None


_AS_GIVEN = ("notes", "hit_threshold", "player", "build_points", "alertness", "stealth", "attack_bonus", "damage_bonus")


def find_weapon(sight: Sight, name: str) -> str:
    weapons = sight.rules.combat.weapons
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
    monstrous = play.rules.abilities.monstrous
    require(not (who.is_agent and ratings.get(monstrous)), f"Only opponents have {monstrous}.")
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
        changes["weapons"] = tuple(dict.fromkeys(find_weapon(play, name) for name in order.weapons))
    if "details" in given:
        changes["details"] = who.details | {_detail(play, name): text for name, text in given["details"].items()}
    if "mos" in given:
        require(not given["mos"] or play.rules.conspiracy, f"{play.rules.words.title} has no MOS.")
        changes["mos"] = play.general_ability(given["mos"]) if given["mos"] else ""
    if given.get("monster"):
        require(who.kind == "monster", "Only a monster can have a monster's traits.", "invalid", field="monster")
        changes["monster"] = _monster(given["monster"])
    return who.but(**changes)


def _detail(play: Play, name: str) -> str:
    return find_name(name, play.rules.build.details, "personal detail")


def _armor(play: Play, armor: int | str | dict[str, int]) -> dict[str, int]:
    if isinstance(armor, int):
        return {"all": armor} if armor else {}
    if isinstance(armor, str):
        return dict(find(armor, play.rules.harm.armors.items(), "armor"))
    return {harm_key(kind): points for kind, points in armor.items()}


def _monster(fields: MonsterFields) -> Monster:
    return Monster(
        drops_at=fields.drops_at,
        harms={harm_key(kind): effect for kind, effect in fields.harms.items()},
        banes={harm_key(kind): extra for kind, extra in fields.banes.items()},
        regeneration=fields.regeneration,
        attacks=fields.attacks,
        stability_loss=fields.stability_loss,
        powers=tuple(Power(**power.model_dump()) for power in fields.powers),
    )
