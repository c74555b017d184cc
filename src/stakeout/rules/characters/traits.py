"""Powers, weaknesses, own attacks and a monster's nature: as commands give them, and as a character keeps them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import to_jsonable_python

from stakeout.rules.characters.library import find_entry
from stakeout.rules.condition.damage import harm_key
from stakeout.rules.kernel.character import Character, Monster, Power, Weakness, WeaknessKind
from stakeout.rules.kernel.command import Difficulty, Fields, Modifier, Name, OptionalName, Points, Text
from stakeout.rules.kernel.names import find_name, name_key
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.combat import Weapon
from stakeout.rulesets.steps import BRANCHES, Json, Lasts, Steps, Susceptibility

Few = Field(max_length=40)


class PowerFields(Fields):
    name: Name
    text: Text = ""
    cost: Points = 0
    pool: OptionalName = ""
    per_target: bool = False
    modifier: Modifier = 0
    defense: bool = True
    lasts: Lasts = "round"
    does: Steps = []


class BaneFields(Fields):
    damage: Points = 0
    text: Text = ""
    does: Steps = []
    ongoing: bool = False


class WeaknessFields(BaneFields):
    name: Name
    kind: WeaknessKind
    difficulty: Difficulty = 6


class OwnAttack(Weapon):
    """`bonus` is added to the die."""

    name: Name
    ability: OptionalName = ""
    bonus: Modifier = 0
    on_hit: Steps = []


class NatureFields(Fields):
    drops_at: Annotated[int, Field(ge=-99, le=99)] = 0
    harms: Annotated[dict[Name, Susceptibility], Few] = {}
    regeneration: Points = 0
    attacks: Annotated[int, Field(ge=1, le=9)] = 1
    stability_loss: Points = 0


class MonsterFields(NatureFields):
    banes: Annotated[dict[Name, Points | BaneFields], Few] = {}
    powers: Annotated[list[Name | PowerFields], Few] = []
    weaknesses: Annotated[list[Name | WeaknessFields], Few] = []


def checked_steps(sight: Sight, steps: Iterable[Json]) -> tuple[Json, ...]:
    """With abilities under their printed names."""
    checked = []
    for step in steps:
        step = step | {key: sight.ability(step[key]) for key in ("ability", "into") if step.get(key)}
        step |= {"test": sight.general_ability(step["test"])} if "test" in step else {}
        for ability in (step.get("into"), step.get("ability") if "refresh" in step else None):
            require(ability not in sight.rules.refresh.never, f"{ability} never refreshes.", "invalid")
        checked.append(step | {key: list(checked_steps(sight, step[key])) for key in BRANCHES if key in step})
    return tuple(checked)


def power_from(sight: Sight, given: str | PowerFields) -> Power:
    if isinstance(given, str):
        entry = find_entry(sight, "power", given)
        given = PowerFields(name=entry.name, **entry.fields)
    pool = given.pool and sight.ability(given.pool)
    return replace(Power(**dict(given)), pool=pool, does=checked_steps(sight, given.does))


def weakness_from(sight: Sight, given: str | WeaknessFields) -> tuple[Weakness, int]:
    """With its extra damage, if it is a bane."""
    if isinstance(given, str):
        entry = find_entry(sight, "weakness", given)
        given = WeaknessFields(name=entry.name, **entry.fields)
    does = checked_steps(sight, given.does)
    return Weakness(given.name, given.kind, given.text, given.difficulty, does, given.ongoing), given.damage


def attack_from(sight: Sight, given: OwnAttack) -> Json:
    combat = sight.rules.combat
    reach = find_name(given.reach, combat.ranges, "range")
    usual = combat.abilities[0] if combat.abilities and reach != "point_blank" else combat.weapons["fist"].ability
    require(sight.rules.stun or not given.stun, f"{sight.rules.words.title} has no stunning.")
    on_hit = list(checked_steps(sight, given.on_hit))
    exact = {"ability": sight.general_ability(given.ability or usual), "reach": reach, "on_hit": on_hit}
    return given.model_copy(update=exact).model_dump(exclude_defaults=True)


def monster_from(sight: Sight, fields: MonsterFields) -> Monster:
    banes = [
        WeaknessFields(name=name, kind="bane", **({"damage": bane} if isinstance(bane, int) else dict(bane)))
        for name, bane in fields.banes.items()
    ]
    given: list[str | WeaknessFields] = [*banes, *fields.weaknesses]
    weaknesses = [weakness_from(sight, each) for each in given]
    return Monster(
        **{name: getattr(fields, name) for name in NatureFields.model_fields.keys() - {"harms"}},
        harms={harm_key(kind): effect for kind, effect in fields.harms.items()},
        banes={harm_key(each.name): damage for each, damage in weaknesses if each.kind == "bane"},
        powers=tuple(power_from(sight, each) for each in fields.powers),
        weaknesses=tuple(each for each, _ in weaknesses),
    )


def without_a_nature(monster: Monster | None) -> Monster | None:
    """What anyone may have, monster or not."""
    anyones = ("banes", "powers", "weaknesses", "stability_loss")
    kept = monster and Monster(**{name: getattr(monster, name) for name in anyones})
    return None if kept == Monster() else kept


def weaknesses_of(who: Character) -> list[Weakness]:
    """Banes too, even one that is only extra damage."""
    monster = who.monster or Monster()
    described = {harm_key(each.name) for each in monster.weaknesses if each.kind == "bane"}
    return [*(Weakness(key, "bane") for key in monster.banes if key not in described), *monster.weaknesses]


def weakness_fields(monster: Monster, weakness: Weakness) -> Json:
    damage = monster.banes.get(harm_key(weakness.name), 0) if weakness.kind == "bane" else 0
    return dict(to_jsonable_python(weakness), damage=damage)


def monster_fields(monster: Monster) -> Json:
    """As `character.edit` would take it back."""
    banes: dict[str, Any] = dict(monster.banes)
    for bane in monster.weaknesses:
        if bane.kind == "bane" and (bane.text or bane.does or bane.ongoing):
            damage = banes.pop(harm_key(bane.name), 0)
            banes[bane.name] = {"damage": damage, "text": bane.text, "does": list(bane.does), "ongoing": bane.ongoing}
    others = tuple(each for each in monster.weaknesses if each.kind != "bane")
    return dict(to_jsonable_python(replace(monster, weaknesses=others)), banes=banes)


def arms(sight: Sight, who: Character | None) -> Mapping[str, Weapon]:
    """Every weapon that this character could name: their own attacks, and the game's."""
    weapons = sight.rules.combat.weapons
    if not (who and who.own_attacks):
        return weapons
    own = {each["name"]: OwnAttack.model_validate(each) for each in who.own_attacks}
    taken = set(map(name_key, own))
    return {**own, **{key: each for key, each in weapons.items() if key == "fist" or name_key(key) not in taken}} | own
