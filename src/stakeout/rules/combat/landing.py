"""What follows from an attack's die: its blows, and the riders that options have attached to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from stakeout.rules.combat.fight import TurnSoFar
from stakeout.rules.condition.damage import deal
from stakeout.rules.kernel.moments import roll_amended
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.roll import Blow, Roll
from stakeout.rules.order import RIDERS_AFTER_DAMAGE, RIDERS_BEFORE_DAMAGE
from stakeout.rules.rolls.settling import Settling, settles


@dataclass(slots=True)
class Landing:
    settling: Settling
    blows: list[Blow]


Rider = Callable[[Landing, dict[str, Any]], None]
_BEFORE: Register[Rider] = Register("rider before damage")
_AFTER: Register[Rider] = Register("rider after damage")


def rider(name: str, *, before_damage: bool = False) -> Callable[[Rider], Rider]:
    """Register what a rider does on a hit: before damage, when it may change the blows, or after it."""
    if name not in (RIDERS_BEFORE_DAMAGE if before_damage else RIDERS_AFTER_DAMAGE):
        raise LookupError(f'Give the rider "{name}" its place in rules/order.py.')
    return (_BEFORE if before_damage else _AFTER).adds(name)


@settles("attack")
def _land(settling: Settling) -> None:
    roll = settling.roll
    hit = bool(roll.attempt.success)
    landing = Landing(settling, [blow for blow in roll.blows if blow.when == ("hit" if hit else "miss")])
    riders = roll.stakes["riders"] if hit else {}
    for name in (name for name in RIDERS_BEFORE_DAMAGE if name in riders):
        _BEFORE[name](landing, riders[name])
    deal(settling, landing.blows)
    for name in (name for name in RIDERS_AFTER_DAMAGE if name in riders):
        _AFTER[name](landing, riders[name])


@roll_amended
def _hit_after_all(play: Play, _was: Roll, roll: Roll) -> None:
    for so_far in play.all(TurnSoFar):
        if so_far.last_roll == roll.id:
            play.update(so_far, last_hit=bool(roll.attempt.success))
