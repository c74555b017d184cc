"""What a seat knows of a roll that lies ahead. Its odds are worked out from this and nothing else."""

from dataclasses import dataclass, replace

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Attempt, Blow, Die, Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import settle_and_tell
from stakeout.views.rolls.roll import sees_difficulty


def sees_odds(sight: Sight) -> bool:
    return sight.seat.directs or sight.rules.table.player_odds


@dataclass(frozen=True, slots=True)
class Stakes:
    """`added` is without the spend. A `base` that the seat does not know is None, and `harder` goes on top of it."""

    kind: str
    added: int
    base: int | None
    harder: int
    automatic: bool = False
    loss: int | None = None
    blows: tuple[Blow, ...] = ()
    armor_known: bool = False
    critical_margin: int | None = None
    to_drop: int | None = None
    best_of: int = 1


def _known(sight: Sight, parts: tuple[Part, ...]) -> tuple[Part, ...]:
    return tuple(part for part in parts if sight.seat.directs or not part.secret)


def known_sum(sight: Sight, parts: tuple[Part, ...]) -> int:
    return sum(part.value for part in _known(sight, parts))


def sees_sheet(sight: Sight, who: Character) -> bool:
    return sight.seat.directs or who.is_agent


def stakes_of(trial: Play, roll: Roll, attempt: Attempt) -> Stakes:
    """For one attempt of a rehearsed roll."""
    known = sees_difficulty(trial, attempt)
    base = attempt.base if known else None
    stakes = Stakes(
        roll.kind, known_sum(trial, attempt.bonuses), base, known_sum(trial, attempt.modifiers), attempt.automatic
    )
    stakes = replace(stakes, best_of=attempt.best_of)
    if known and "loss" in roll.stakes:
        stakes = replace(stakes, loss=_cost_of_failing(trial, roll))
    return _with_blows(trial, roll, stakes) if roll.kind == "attack" else stakes


def _cost_of_failing(trial: Play, roll: Roll) -> int:
    """Found by failing, since earlier failures in the scene can make it less than the loss at stake."""
    failed = replace(roll.attempt, die=Die(1), automatic=False, base=roll.attempt.added + 100)
    return int(settle_and_tell(Play.rehearsal(trial), replace(roll, attempts=(failed,)), "roll").results.get("lost", 0))


def _with_blows(sight: Sight, roll: Roll, stakes: Stakes) -> Stakes:
    target = sight.by_id(roll.target)
    blows = tuple(blow for blow in roll.blows if blow.target == target.id and blow.when == "hit")
    stakes = replace(stakes, critical_margin=roll.stakes["riders"].get("critical_hit", {}).get("margin"))
    if not sees_sheet(sight, target):
        return replace(stakes, blows=tuple(Blow("", blow.dice, _known(sight, blow.parts)) for blow in blows))
    to_drop = target.health - (target.monster.drops_at if target.monster else 0)
    blows = tuple(replace(blow, parts=_known(sight, blow.parts)) for blow in blows)
    return replace(stakes, blows=blows, armor_known=True, to_drop=to_drop if to_drop > 0 else None)
