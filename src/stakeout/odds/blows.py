"""The damage of an attack as the engine drafted it: every blow, against the target's armor and nature."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from stakeout.odds.rolls import SIDES
from stakeout.rules.condition.damage import blow_damage
from stakeout.rules.kernel.arithmetic import FACES, is_critical, margin, succeeds
from stakeout.rules.kernel.roll import Blow

Damage = dict[int, float]
"""The chance of each amount."""


def damage_of(blows: Iterable[Blow], *, critical: bool = False) -> Damage:
    """All these blows landing together. A critical hit gives the first one more die."""
    total: Damage = {0: 1.0}
    for index, blow in enumerate(blows):
        throws = list(product(FACES, repeat=len(blow.dice) + (critical and index == 0)))
        summed: Damage = defaultdict(float)
        for dealt in (blow_damage(blow, sum(dice)) for dice in throws):
            for so_far, chance in total.items():
                summed[so_far + dealt] += chance / len(throws)
        total = summed
    return total


def damage_by_the_die(added: int, threshold: int, plain: Damage, critical: Damage, needed: int | None) -> Damage:
    """A miss counts as 0. `needed` is the margin for a critical hit, or None if there are none."""
    total: Damage = defaultdict(float)
    for die in FACES:
        over = margin(die, added, threshold)
        landing = critical if needed is not None and is_critical(die, over, needed) else plain
        for amount, chance in (landing if succeeds(over) else {0: 1.0}).items():
            total[amount] += chance / SIDES
    return total


def mean_of(damage: Damage) -> float:
    return sum(amount * chance for amount, chance in damage.items())


def chance_of_at_least(damage: Damage, amount: int) -> float:
    return min(1.0, sum((chance for dealt, chance in damage.items() if dealt >= amount), 0.0))
