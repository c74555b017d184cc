"""How a chase will go, if each side plays its best or keeps to its spend or pattern."""

from dataclasses import dataclass
from functools import lru_cache

from stakeout.odds import limits
from stakeout.odds.chase.side import Mix
from stakeout.odds.worker import Worker
from stakeout.rules.chase.standing import Standing

_solving = Worker(idle_seconds=1800, most_waiting=24)


@dataclass(frozen=True)
class BestPlay:
    """What one side should do now. The `mix` is for its bid, once it has made its moves."""

    mix: Mix
    refreshes: bool = False
    raises: bool = False
    swerves: bool = False
    escapes: bool = False


@dataclass(frozen=True)
class Outlook:
    """Each pair is the runner's, then the pursuer's."""

    escape: float
    rounds: float
    plays: tuple[BestPlay, BestPlay]
    escape_by_spend: tuple[list[float], list[float]]
    """The chance of escape after each spend that a side could make now, against the other's best mix."""
    if_raised: float | None
    """The chance of escape with a Raise before this round, if one can be made, and `unless_raised` without."""
    unless_raised: float | None
    exact: bool = True


@lru_cache(maxsize=512)
def outlook(standing: Standing) -> Outlook:
    """This waits for another process."""
    limits.within("a pool in a solved chase", max(side.pool for side in standing.sides), 0, limits.SOLVED_POOL)
    limits.within("the goal of a solved chase", standing.goal, 2, limits.SOLVED_GOAL)
    return _solving.call(outlook_here, standing)


def outlook_here(standing: Standing) -> Outlook:
    from stakeout.odds.chase.coming_round import work_out

    return work_out(standing)
