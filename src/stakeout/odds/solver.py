"""The thriller chase as a game over (runner's pool, pursuer's pool, Lead), solved from empty pools upward.

A round only ever lowers the pools, so every pair of pools with the same sum can be solved together once the smaller
sums are known. The exception is a round in which both spend 0: it ties the Leads of one pair to each other. That one
cell of each game is settled by Newton's method, which here means solving for the chances that the present mixes give.
"""

from dataclasses import dataclass

import numpy as np

from stakeout.odds.chase_side import ChaseSide, Mix
from stakeout.odds.lead import Course, Floats, Ints
from stakeout.odds.sealed_bids import GAP, Marks, solve_games

_NEWTON_STEPS = 12
_TOO_RARE = 1e-9


@dataclass(frozen=True)
class SolvedChase:
    """Every array is by [runner's pool, pursuer's pool, Lead]; a mix adds [spend]."""

    escape: Floats
    rounds: Floats
    mixes: dict[str, Floats]
    """For each side that plays its best."""

    def advice(self, runner_pool: int, pursuer_pool: int, lead: int) -> dict[str, Mix]:
        return {side: as_mix(mix[runner_pool, pursuer_pool, lead]) for side, mix in self.mixes.items()}


def as_mix(shares: Floats) -> Mix:
    return {spend: share for spend, share in enumerate(shares.tolist()) if share > _TOO_RARE}


def solve(course: Course, runner: ChaseSide, pursuer: ChaseSide) -> SolvedChase:
    """Solve every position with pools up to these."""
    shape = (runner.pool + 1, pursuer.pool + 1, course.goal + 1)
    escape, rounds = np.zeros(shape), np.zeros(shape)
    escape[:, :, -1] = 1
    sides = {"runner": runner, "pursuer": pursuer}
    mixes = {name: np.zeros((*shape, side.pool + 1)) for name, side in sides.items() if side.spend == "best"}
    steps, chances = course.changes(list(range(shape[0])), list(range(shape[1])))
    onward = course.moves(steps)[:, 1:-1]
    idle = np.tensordot(chances[0, 0], onward, 1)

    for total in range(runner.pool + pursuer.pool + 1):
        mine = np.arange(max(0, total - pursuer.pool), min(total, runner.pool) + 1)
        theirs = total - mine
        (my_spends, rows), (their_spends, columns) = _choices(runner, mine), _choices(pursuer, theirs)
        after = ((mine[:, None] - my_spends)[:, :, None], (theirs[:, None] - their_spends)[:, None, :])
        odds = chances[my_spends[:, :, None], their_spends[:, None, :]]
        loops = (my_spends[:, 0] == 0) & (their_spends[:, 0] == 0)

        escape[mine, theirs] = escape[np.maximum(mine - 1, 0), np.maximum(theirs - 1, 0)]  # a first guess
        games = _looking_ahead(escape[after], odds, onward)
        escape[mine, theirs], my_mix, their_mix = _settle(games, rows, columns, loops, idle, escape[mine, theirs])

        # These pools' own lengths are still 0, so the round in which both spend 0 is left out here and solved for.
        high, wide = _used(my_mix), _used(their_mix)
        later = rounds[after[0][:, :high], after[1][:, :, :wide]]
        ahead = _looking_ahead(later, odds[:, :high, :wide], onward)
        length = 1 + _played(ahead, my_mix[..., :high], their_mix[..., :wide])
        rounds[mine, theirs, 1:-1] = _with_loops(length, my_mix[..., 0] * their_mix[..., 0] * loops[:, None], idle)
        for name, mix in (("runner", my_mix), ("pursuer", their_mix)):
            if name in mixes:
                mixes[name][mine, theirs, 1:-1, : mix.shape[-1]] = mix
    return SolvedChase(escape.clip(0, 1), rounds, mixes)


def _choices(side: ChaseSide, pools: Ints) -> tuple[Ints, Marks]:
    """The spends open to a side, by [pool, choice], and which of those choices are real."""
    if side.spend != "best":
        return np.minimum(pools, side.spend)[:, None], np.ones((len(pools), 1), dtype=np.bool_)
    spends = np.arange(pools.max() + 1)
    return np.minimum(spends, pools[:, None]), spends <= pools[:, None]


def _used(mixes: Floats) -> int:
    return int(np.flatnonzero(mixes.any(axis=(0, 1)))[-1]) + 1


def _looking_ahead(later: Floats, odds: Floats, onward: Floats) -> Floats:
    """The mean of what comes `later`, by [pools, Lead, runner's choice, pursuer's choice]."""
    by_lead = np.ascontiguousarray(later.transpose(0, 3, 1, 2))
    by_step = np.ascontiguousarray(odds.transpose(3, 0, 1, 2))
    mean = np.zeros((len(later), onward.shape[1], *later.shape[1:3]))
    for chance, leads in zip(by_step, onward.argmax(axis=2), strict=True):
        mean += chance[:, None] * by_lead[:, leads]
    return mean


def _played(games: Floats, runner: Floats, pursuer: Floats) -> Floats:
    return (runner[..., None, :] @ games @ pursuer[..., None])[..., 0, 0]


def _with_loops(once: Floats, both_idle: Floats, idle: Floats) -> Floats:
    """Solve x = once + both_idle * (idle @ x) over the Leads of each pair of pools."""
    system = np.eye(len(idle)) - both_idle[:, :, None] * idle[:, 1:-1]
    return np.asarray(np.linalg.solve(system, once[:, :, None])[:, :, 0], dtype=np.float64)


def _settle(
    games: Floats, rows: Marks, columns: Marks, loops: Marks, idle: Floats, escape: Floats
) -> tuple[Floats, Floats, Floats]:
    """Improve a guess at the chances of escape until each is the value of its own game."""
    count, leads, height, width = games.shape
    runner, pursuer = np.zeros((count, leads, height)), np.zeros((count, leads, width))
    stale = np.ones((count, leads), dtype=np.bool_)
    step = 0
    while stale.any():
        pools = stale.nonzero()[0]
        runner[stale], pursuer[stale] = solve_games(games[stale], rows[pools], columns[pools])
        error = _played(games, runner, pursuer) - escape[:, 1:-1]
        # Newton's method can circle on a game. Plain iteration is slower, but always arrives.
        both_idle = runner[..., 0] * pursuer[..., 0] * loops[:, None] * (step < _NEWTON_STEPS)
        escape[:, 1:-1] += _with_loops(error, both_idle, idle)
        games[loops, :, 0, 0] = escape[loops] @ idle.T
        held = np.where(columns[:, None], (runner[..., None, :] @ games)[..., 0, :], np.inf).min(axis=2)
        allowed = np.where(rows[:, None], (games @ pursuer[..., None])[..., 0], -np.inf).max(axis=2)
        stale = np.maximum(allowed - escape[:, 1:-1], escape[:, 1:-1] - held) > 2 * GAP
        step += 1
    return escape, runner, pursuer
