"""The odds of one roll, found by counting the faces of the die."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from stakeout.odds import limits
from stakeout.rules.kernel.arithmetic import FACES, instance_damage, is_critical, margin, succeeds
from stakeout.rules.kernel.refusal import require

SIDES = len(FACES)


@dataclass(frozen=True)
class AttackOdds:
    hit: float
    critical: float
    mean_damage: float
    damage: dict[int, float]
    """The chance of each amount of damage. A miss counts as 0."""
    drop: float | None
    """The chance that the damage is at least the target's Health, if that was given."""


@dataclass(frozen=True)
class SpendOption:
    spend: int
    success: float
    mean_cost: float
    """The spend, and the loss times the chance of failing."""


@dataclass(frozen=True)
class SpendOdds:
    cheapest: int
    certain: int | None
    """The least spend that cannot fail, if it can be paid."""
    options: list[SpendOption]


@lru_cache(maxsize=1024)
def winning_faces(added: int, difficulty: int) -> int:
    return sum(succeeds(margin(die, added, difficulty)) for die in FACES)


def success_chance(added: int, difficulty: int) -> float:
    return winning_faces(added, difficulty) / SIDES


def damage_chances(spend: int, hit_threshold: int, damage: int, armor: int, criticals: bool) -> dict[int, float]:
    ways: Counter[int] = Counter()  # out of every way that three dice can fall
    for die in FACES:
        over = margin(die, spend, hit_threshold)
        if not succeeds(over):
            ways[0] += SIDES**2
        elif criticals and is_critical(die, over):
            ways.update(instance_damage(first + second, damage, armor) for first in FACES for second in FACES)
        else:
            for face in FACES:
                ways[instance_damage(face, damage, armor)] += SIDES
    return {amount: count / SIDES**3 for amount, count in sorted(ways.items())}


def roll_odds(spend: int = 0, difficulty: int = 4) -> float:
    """The chance that a test succeeds."""
    limits.points("the spend", spend)
    limits.modifier("the Difficulty", difficulty)
    return success_chance(spend, difficulty)


def attack_odds(
    spend: int = 0,
    hit_threshold: int = 3,
    damage: int = 0,
    armor: int = 0,
    *,
    criticals: bool = False,
    health: int | None = None,
) -> AttackOdds:
    """One attack. `damage` is the weapon's modifier; `armor` and `health` are the target's."""
    limits.points("the spend", spend)
    limits.modifier("the Hit Threshold", hit_threshold)
    limits.modifier("the damage modifier", damage)
    limits.within("armor", armor, 0, limits.MODIFIER)
    if health is not None:
        limits.within("Health", health, 1, limits.HEALTH)
    chances = damage_chances(spend, hit_threshold, damage, armor, criticals)
    critical_faces = sum(is_critical(die, margin(die, spend, hit_threshold)) for die in FACES) if criticals else 0
    return AttackOdds(
        hit=success_chance(spend, hit_threshold),
        critical=critical_faces / SIDES,
        mean_damage=sum(amount * chance for amount, chance in chances.items()),
        damage=chances,
        drop=None if health is None else min(1.0, sum((p for dealt, p in chances.items() if dealt >= health), 0.0)),
    )


def spend_odds(
    difficulty: int = 4, *, loss: int | None = None, chance: float = 1.0, most: int = limits.POOL
) -> SpendOdds:
    """The cheapest spend, up to `most`, on a test that is paid for with the very points it protects.

    With a `loss` (Stability, Paradox) that is the spend that costs least on average, the safer of two that tie.
    Without one (Consciousness, Stun) it is the least that gives the wanted `chance`, or comes nearest to it.
    """
    limits.modifier("the Difficulty", difficulty)
    limits.points("the most that can be spent", most)
    if loss is not None:
        limits.within("the loss", loss, 0, limits.HEALTH)
    require(0 <= chance <= 1, f"The wanted chance must be from 0 to 1, not {chance!r}.", "invalid")
    options = []
    for spend in range(most + 1):
        faces = winning_faces(spend, difficulty)
        options.append(SpendOption(spend, faces / SIDES, (spend * SIDES + (loss or 0) * (SIDES - faces)) / SIDES))
        if faces == SIDES:
            break
    if loss is None:
        cheapest = max(options, key=lambda option: min(option.success, chance))
    else:
        cheapest = min(options, key=lambda option: (option.mean_cost, -option.success))
    return SpendOdds(cheapest.spend, options[-1].spend if options[-1].success == 1 else None, options)
