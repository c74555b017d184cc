"""Changing one power, weakness or own attack, and leaving the rest as they are."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from pydantic_core import to_jsonable_python

from stakeout.rules.characters.roster import EditCharacter, edit_character
from stakeout.rules.characters.traits import (
    Few,
    MonsterFields,
    NatureFields,
    OwnAttack,
    PowerFields,
    WeaknessFields,
    power_from,
    weakness_fields,
    weakness_from,
    weaknesses_of,
)
from stakeout.rules.kernel.character import Character, Monster
from stakeout.rules.kernel.command import About, Name, OptionalName, command
from stakeout.rules.kernel.names import find_name, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require

T = TypeVar("T")


class EditTraits(About, NatureFields):
    powers: Annotated[list[Name | PowerFields], Few] = []
    weaknesses: Annotated[list[Name | WeaknessFields], Few] = []
    weapons: Annotated[list[OwnAttack], Few] = []
    drop_power: OptionalName = ""
    drop_weakness: OptionalName = ""
    drop_weapon: OptionalName = ""


def _swapped(held: Iterable[tuple[str, T]], drop: str, added: list[tuple[str, T]], noun: str) -> list[T]:
    """What is added takes the place of what is dropped."""
    rows = list(held)
    names = [name for name, _ in rows]
    place = names.index(find_name(drop, names, noun)) if drop else len(rows)
    rows[place : place + 1] = added
    for name, item in added:
        require_unused(name, (other for other, each in rows if each is not item))
    require(len(rows) <= 40, f"A character has room for 40 of these. Drop a {noun} first.", "invalid")
    return [item for _, item in rows]


@command("monster.edit")
def edit_traits(play: Play, order: EditTraits) -> Character:
    """Add `powers`, `weaknesses` and own attacks (`weapons`) to anyone, drop one of each, or change a monster's nature.

    What is left out stays as it is.
    """
    who = play.character(order.who)
    monster = who.monster or Monster()
    new_powers = [power_from(play, each) for each in order.powers]
    powers = _swapped(
        ((each.name, each) for each in monster.powers),
        order.drop_power,
        [(each.name, each) for each in new_powers],
        "power",
    )
    new_weaknesses = (weakness_from(play, each) for each in order.weaknesses)
    weaknesses = _swapped(
        ((each.name, weakness_fields(monster, each)) for each in weaknesses_of(who)),
        order.drop_weakness,
        [(each.name, weakness_fields(monster, each) | {"damage": damage}) for each, damage in new_weaknesses],
        "weakness",
    )
    new_weapons: list[tuple[str, str | OwnAttack]] = [(each.name, each) for each in order.weapons]
    weapons = _swapped(((key, key) for key in who.weapons), order.drop_weapon, new_weapons, "weapon")
    nature = {name: getattr(order if order.given(name) else monster, name) for name in NatureFields.model_fields}
    fields = MonsterFields.model_validate(nature | {"weaknesses": weaknesses, "powers": to_jsonable_python(powers)})
    return edit_character(play, EditCharacter(do="character.edit", who=who.name, monster=fields, weapons=weapons))
