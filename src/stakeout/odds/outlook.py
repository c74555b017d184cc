"""A running chase, if both sides bid their best from here. The coming round may be on terms of its own."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from stakeout.odds import limits
from stakeout.odds.chase_side import ChaseSide, Mix
from stakeout.odds.worker import Worker

if TYPE_CHECKING:
    from stakeout.odds.solver import SolvedChase

Pair = tuple[int, int]

_solving = Worker(idle_seconds=1800, most_waiting=24)


@dataclass(frozen=True)
class Outlook:
    """Each pair is the runner's, then the pursuer's."""

    escape: float
    rounds: float
    mixes: tuple[Mix, Mix]
    escape_by_spend: tuple[list[float], list[float]]
    """The chance of escape after each spend that a side could make, against the other's best mix."""


@lru_cache(maxsize=512)
def outlook(lead: int, goal: int, pools: Pair, edges: Pair, later_edges: Pair, multiplier: int) -> Outlook:
    """An edge is all that a side adds to its die, less its Difficulty. This waits for another process."""
    limits.within("a pool in a solved chase", max(pools), 0, limits.SOLVED_POOL)
    limits.within("the goal of a solved chase", goal, 2, limits.SOLVED_GOAL)
    return _solving.call(work_out, lead, goal, pools, edges, later_edges, multiplier)


def work_out(lead: int, goal: int, pools: Pair, edges: Pair, later_edges: Pair, multiplier: int) -> Outlook:
    import numpy as np

    from stakeout.odds.lead import Course
    from stakeout.odds.sealed_bids import solve_games
    from stakeout.odds.solver import as_mix

    mine, theirs = pools
    later = _solved(goal, later_edges, _room_for(max(pools)))
    steps, chances = Course(goal, 0, *edges).changes(list(range(mine + 1)), list(range(theirs + 1)))
    after = (slice(mine, None, -1), slice(theirs, None, -1), (lead + steps * multiplier).clip(0, goal))
    game, lengths = ((chances * values[after]).sum(axis=2) for values in (later.escape, later.rounds))
    rows, columns = (np.ones((1, pool + 1), dtype=np.bool_) for pool in pools)
    runner, pursuer = (mix[0] for mix in solve_games(game[None], rows, columns))
    return Outlook(
        float((runner @ game @ pursuer).clip(0, 1)),
        float(1 + runner @ lengths @ pursuer),
        (as_mix(runner), as_mix(pursuer)),
        ((game @ pursuer).clip(0, 1).tolist(), (runner @ game).clip(0, 1).tolist()),
    )


def _room_for(pool: int) -> int:
    """A few standard sizes, so that one solution serves many rounds, and the answer never depends on what is cached."""
    return next(size for size in (14, 22, 32, limits.SOLVED_POOL) if pool <= size)


@lru_cache(maxsize=8)
def _solved(goal: int, edges: Pair, pool: int) -> "SolvedChase":
    from stakeout.odds.lead import Course
    from stakeout.odds.solver import solve

    return solve(Course(goal, 0, *edges), ChaseSide(pool, "best"), ChaseSide(pool, "best"))
