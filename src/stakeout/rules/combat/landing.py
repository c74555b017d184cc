"""What follows from an attack's die: its blows, and the riders that options have attached to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from stakeout.rules.combat.fight import TurnSoFar
from stakeout.rules.harm.damage import deal
from stakeout.rules.moments import roll_amended
from stakeout.rules.play import Play
from stakeout.rules.rolls.roll import Blow, Roll
from stakeout.rules.rolls.settling import Settling, settles


@dataclass(slots=True)
class Landing:
    settling: Settling
    blows: list[Blow]


Rider = Callable[[Landing, dict[str, Any]], None]
_BEFORE: dict[str, Rider] = {}
_AFTER: dict[str, Rider] = {}


def rider(name: str, *, before_damage: bool = False) -> Callable[[Rider], Rider]:
    """Register what a rider does on a hit: before damage, when it may change the blows, or after it."""

    def register(function: Rider) -> Rider:
        (_BEFORE if before_damage else _AFTER)[name] = function
        return function

    return register


@settles("attack")
def _land(settling: Settling) -> None:
    roll = settling.roll
    hit = bool(roll.attempt.success)
    landing = Landing(settling, [blow for blow in roll.blows if blow.when == ("hit" if hit else "miss")])
    riders = roll.stakes["riders"] if hit else {}
    for name in (name for name in _BEFORE if name in riders):
        _BEFORE[name](landing, riders[name])
    deal(settling, landing.blows)
    for name in (name for name in _AFTER if name in riders):
        _AFTER[name](landing, riders[name])


@roll_amended
def _hit_after_all(play: Play, _was: Roll, roll: Roll) -> None:
    for so_far in play.all(TurnSoFar):
        if so_far.last_roll == roll.id:
            play.update(so_far, last_hit=bool(roll.attempt.success))
