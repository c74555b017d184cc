"""Effects: modifiers and conditions that last a while, and know when they end."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deposit import redeem
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

Until = Literal["turn_begins", "turn_ends", "fight", "time", "scene", "operation"]
Occasion = Literal["attack", "test", "action", "any"]
"""An action is an attack, or a test that is not owed."""


@dataclass(frozen=True)
class Effect(Record, stored_as="effect"):
    """It is listed under `holder`, and applies to rolls by `roller` against `target`; "" there means anyone.

    One that lasts by turns ends as `whose` turn begins or ends, once `turns` of them have begun.
    """

    kind: str
    label: str
    holder: str
    roller: str = ""
    target: str = ""
    occasion: Occasion = "attack"
    ability: str = ""
    difficulty: int = 0
    bonus: int = 0
    condition: str = ""
    once: bool = False
    secret: bool = False
    """Players are not told its size."""
    unseen: bool = False
    """Players are not told of it at all."""
    until: Until = "scene"
    whose: str = ""
    turns: int = 1
    data: dict[str, Any] = field(default_factory=dict)


def add_effect(play: Play, kind: str, label: str, holder: Character, **fields: Any) -> Effect:
    return play.put(Effect(play.new_id("effect"), kind, label, holder.id, **fields))


def held_by(sight: Sight, holder: Character, kind: str) -> list[Effect]:
    return [effect for effect in sight.all(Effect) if effect.holder == holder.id and effect.kind == kind]


def bearing_on(sight: Sight, roller: Character, ability: str, target: Character | None = None) -> Iterator[Effect]:
    """The effects on a test, or with a target on an attack."""
    for effect in sight.all(Effect):
        if (
            (effect.difficulty or effect.bonus or effect.once)
            and effect.occasion in ("any", "action", "attack" if target else "test")
            and effect.roller in ("", roller.id)
            and effect.ability in ("", ability)
            and effect.target in ("", target.id if target else "")
        ):
            yield effect


def use_up(play: Play, *records: Record) -> None:
    play.remove(*records)
    redeem(play, *(each.id for each in records))


def draw_on(play: Play, effects: list[Effect]) -> tuple[list[Part], list[Part]]:
    """What these add to the Difficulty and to the die. Those that work once are used up."""
    use_up(play, *(effect for effect in effects if effect.once))
    return (
        [Part(effect.label, effect.difficulty, effect.secret) for effect in effects if effect.difficulty],
        [Part(effect.label, effect.bonus, effect.secret) for effect in effects if effect.bonus],
    )


def conditions(sight: Sight, character: Character) -> list[str]:
    held = list(character.conditions)
    for effect in sight.all(Effect):
        if effect.holder == character.id and effect.condition and effect.condition not in held:
            held.append(effect.condition)
    return held
