"""A running chase, if each side bids its best or keeps to its pattern. The coming round may be on terms of its own."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from stakeout.odds import limits
from stakeout.odds.chase_side import ChaseSide, Mix
from stakeout.odds.worker import Worker

if TYPE_CHECKING:
    from stakeout.odds.solver import SolvedChase

Pair = tuple[int, int]
Bids = tuple[tuple[int, ...] | None, tuple[int, ...] | None]
"""For a side that keeps to a pattern, what it pays in each round until it pays nothing."""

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
def outlook(lead: int, goal: int, pools: Pair, edges: Pair, later_edges: Pair, multiplier: int, bids: Bids) -> Outlook:
    """An edge is all that a side adds to its die, less its Difficulty. This waits for another process."""
    limits.within("a pool in a solved chase", max(pools), 0, limits.SOLVED_POOL)
    limits.within("the goal of a solved chase", goal, 2, limits.SOLVED_GOAL)
    if bids != (None, None):
        return _solving.call(against_a_pattern, lead, goal, pools, edges, later_edges, multiplier, bids)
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


def against_a_pattern(
    lead: int, goal: int, pools: Pair, edges: Pair, later_edges: Pair, multiplier: int, bids: Bids
) -> Outlook:
    """A side that is free makes its best reply. It is found backwards, from the round in which the patterns run dry."""
    import numpy as np

    from stakeout.odds.lead import Course
    from stakeout.odds.solver import solve

    later = Course(goal, 0, *later_edges)
    free = [pool if paid is None else 0 for pool, paid in zip(pools, bids, strict=True)]
    dry = solve(later, *(ChaseSide(pool, "best") if pool else ChaseSide() for pool in free))
    values = np.stack([dry.escape, dry.rounds]).reshape(2, -1, goal + 1)  # by [figure, the free side's pool, Lead]
    spends = np.arange(max(free) + 1)
    left = spends[:, None] - spends
    for played in reversed(range(max(len(paid or ()) for paid in bids))):
        course, times = (later, 1) if played else (Course(goal, 0, *edges), multiplier)
        runner, pursuer = (spends.tolist() if paid is None else [sum(paid[played : played + 1])] for paid in bids)
        steps, chances = course.changes(runner, pursuer)
        moves = np.tensordot(chances.reshape(len(spends), -1), course.moves(steps * times), 1)
        options = np.einsum("sba,fpa->fpsb", moves, values)[:, left.clip(0), spends]  # by [figure, pool, spend, Lead]
        worth = np.where(left[..., None] >= 0, options[0] if bids[0] is None else -options[0], -np.inf)
        best = (worth >= worth.max(axis=1, keepdims=True) - 1e-12).argmax(axis=1)
        values = np.take_along_axis(options, best[None, :, None, :], axis=2)[:, :, 0]
        values[1, :, 1:-1] += 1
    mixes = [{int(best[-1, lead]) if paid is None else paid[0]: 1.0} for paid in bids]
    by_spend: list[list[float]] = [options[0, -1, :, lead].clip(0, 1).tolist() if paid is None else [] for paid in bids]
    escape, rounds = values[:, -1, lead].tolist()
    return Outlook(min(escape, 1.0), rounds, (mixes[0], mixes[1]), (by_spend[0], by_spend[1]))


def _room_for(pool: int) -> int:
    """A few standard sizes, so that one solution serves many rounds, and the answer never depends on what is cached."""
    return next(size for size in (14, 22, 32, limits.SOLVED_POOL) if pool <= size)


@lru_cache(maxsize=8)
def _solved(goal: int, edges: Pair, pool: int) -> "SolvedChase":
    from stakeout.odds.lead import Course
    from stakeout.odds.solver import solve

    return solve(Course(goal, 0, *edges), ChaseSide(pool, "best"), ChaseSide(pool, "best"))
