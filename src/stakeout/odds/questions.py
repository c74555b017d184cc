"""Contests and duels as questions: who takes part, the limits, and the shape of each answer."""

from dataclasses import dataclass

from stakeout.odds import limits
from stakeout.odds.rolls import damage_chances, success_chance
from stakeout.odds.spending import paired_spends
from stakeout.rules.kernel.refusal import require


@dataclass(frozen=True)
class Contestant:
    """`spend` is paid each round while the pool lasts, and then what is left."""

    pool: int = 0
    spend: int = 0
    difficulty: int = 4

    def __post_init__(self) -> None:
        limits.points("a pool", self.pool)
        limits.points("a spend", self.spend)
        limits.modifier("a Difficulty", self.difficulty)


@dataclass(frozen=True)
class Duelist:
    """`hit_threshold` and `armor` are this duelist's own; `damage` is the modifier of their weapon."""

    health: int
    pool: int = 0
    spend: int = 0
    hit_threshold: int = 3
    damage: int = 0
    armor: int = 0

    def __post_init__(self) -> None:
        limits.within("Health", self.health, 1, limits.HEALTH)
        limits.points("a pool", self.pool)
        limits.points("a spend", self.spend)
        limits.modifier("a Hit Threshold", self.hit_threshold)
        limits.modifier("a damage modifier", self.damage)
        limits.within("armor", self.armor, 0, limits.MODIFIER)


@dataclass(frozen=True)
class MatchOdds:
    first_wins: float
    second_wins: float
    stalemate: float
    """The chance that it never ends, as when the pools run dry and neither can hit without them."""


def contest_odds(first: Contestant, second: Contestant) -> MatchOdds:
    """They roll in turn, and whoever fails first loses."""
    going, first_wins, second_wins = 1.0, 0.0, 0.0
    for one, other in paired_spends(first.pool, first.spend, second.pool, second.spend):
        first_passes, second_passes = success_chance(one, first.difficulty), success_chance(other, second.difficulty)
        second_wins += going * (1 - first_passes)
        first_wins += going * first_passes * (1 - second_passes)
        going *= first_passes * second_passes
    first_passes, second_passes = success_chance(0, first.difficulty), success_chance(0, second.difficulty)
    ending = 1 - first_passes * second_passes
    require(ending > 0, "Neither side can fail, so this contest never ends. Raise a Difficulty.", "invalid")
    second_wins += going * (1 - first_passes) / ending
    first_wins += going * first_passes * (1 - second_passes) / ending
    return MatchOdds(first_wins, second_wins, 0.0)


def duel_odds(first: Duelist, second: Duelist) -> MatchOdds:
    """They attack in turn, with no critical hits, until one is at 0 Health."""
    from stakeout.odds.duel import fight_out

    def blow(attacker: Duelist, spend: int, target: Duelist) -> dict[int, float]:
        return damage_chances(spend, target.hit_threshold, attacker.damage, target.armor, criticals=False)

    spends = [*paired_spends(first.pool, first.spend, second.pool, second.spend), (0, 0)]
    by_first = {spend: blow(first, spend, second) for spend in {one for one, _ in spends}}
    by_second = {spend: blow(second, spend, first) for spend in {other for _, other in spends}}
    odds = MatchOdds(*fight_out(first.health, second.health, by_first, by_second, spends))
    require(
        odds.first_wins + odds.second_wins > 0,
        "Neither can bring the other down, so this duel never ends. Lower a Hit Threshold or armor, or spend more.",
        "invalid",
    )
    return odds
