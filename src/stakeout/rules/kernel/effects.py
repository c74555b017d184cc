"""Effects: modifiers and conditions that last a while, and know when they end."""

from collections.abc import Iterator
from dataclasses import field
from typing import Any, Literal

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deposit import redeem
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rulesets.conditions import PLAIN_TAG, ConditionRow

Until = Literal["turn_begins", "turn_ends", "fight", "time", "scene", "operation", "removed"]
Occasion = Literal["attack", "test", "action", "any"]
"""An action is an attack, or a test that is not owed."""
CONDITION, EXPOSURE = "condition", "exposure"
UNCONSCIOUS, BEHEADED = "unconscious", "beheaded"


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
    """Hidden ones too. Those that stay until they are removed come first."""
    held = [each for each in sight.all(Effect) if each.holder == character.id and each.condition]
    if not held and not character.beheaded:
        return []
    lasting = [each.condition for each in held if each.until == "removed"] + [BEHEADED] * character.beheaded
    return list(dict.fromkeys([*lasting, *(each.condition for each in held)]))


def row_of(sight: Sight, condition: str) -> ConditionRow:
    return sight.rules.harm.conditions.get(condition, PLAIN_TAG)


def is_unseen(sight: Sight, effect: Effect) -> bool:
    """A condition that was hidden when it was put on stays so if its row is removed."""
    row = sight.rules.harm.conditions.get(effect.condition)
    return row.hidden if row else effect.unseen


def conditions_seen(sight: Sight, character: Character) -> list[str]:
    held = conditions(sight, character)
    if sight.seat.directs or not held:
        return held
    hidden = {each.condition for each in sight.all(Effect) if each.holder == character.id and is_unseen(sight, each)}
    return [name for name in held if name not in hidden]


def is_unconscious(sight: Sight, character: Character) -> bool:
    return any(each.condition == UNCONSCIOUS and each.holder == character.id for each in sight.all(Effect))


_OUTLASTS = {"removed": 3, "operation": 2, "scene": 1}


def hold(play: Play, who: Character, condition: str, until: Until = "removed", **ending: Any) -> None:
    """Put on a condition. If it is there already, the longer of the two stands."""
    unseen = row_of(play, condition).hidden
    new = Effect(f"{who.id}.is.{condition}", CONDITION, condition, who.id, condition=condition, unseen=unseen)
    new, old = new.but(until=until, **ending), play.get(Effect, new.id)
    if old is None or (_OUTLASTS.get(new.until, 0), new.turns) >= (_OUTLASTS.get(old.until, 0), old.turns):
        play.put(new.but(data=old.data) if old else new)


def release(play: Play, who: Character, condition: str) -> None:
    play.remove(*(each for each in play.all(Effect) if each.holder == who.id and each.condition == condition))
