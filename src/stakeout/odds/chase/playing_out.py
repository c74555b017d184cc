"""A chase too large to solve, estimated by playing it many times.

Each side does what is best in the largest solved chase, at the position whose pools are in the same proportion.
"""

import numpy as np

from stakeout.odds import limits
from stakeout.odds.chase.bidding import Course, Terms
from stakeout.odds.chase.declaring import PURSUER_SWERVES, RAISE, RUNNER_SWERVES
from stakeout.odds.chase.lead import STEPS, Floats, Ints, Marks
from stakeout.odds.chase.purse import state_of
from stakeout.odds.chase.solver import SolvedChase
from stakeout.rules.chase.standing import Standing


def scaled_down(whole: Course, solved: Course, mine: Ints, theirs: Ints) -> tuple[Ints, Ints]:
    """A side whose state is not a pool to bid from keeps its place, or the nearest that is solved."""
    sides = list(zip((mine, theirs), whole.purses, solved.purses, strict=True))
    over = np.maximum.reduce([np.maximum(states / max(len(small) - 1, 1), 1) for states, _, small in sides])
    runner, pursuer = (
        np.minimum(np.rint(states / over).astype(np.intp) if purse.spends.shape[1] > 1 else states, len(small) - 1)
        for states, purse, small in sides
    )
    return runner, pursuer


def play_out(standing: Standing, whole: Course, small: Course, solved: SolvedChase) -> tuple[float, float]:
    """The share of escapes and the mean length. The dice are seeded, so the same standing gives the same figures."""
    dice, top, count = np.random.default_rng(0), len(solved.declared) - 1, limits.CHASES_PLAYED
    starts = (*map(state_of, standing.sides), standing.lead, standing.raises)
    mine, theirs, lead, raises = (np.full(count, each) for each in starts)
    runner, pursuer = whole.purses
    every = np.arange(max(standing.raises + 1, top) + 1)
    usual = [Terms(whole, every, swerved=swerved) for swerved in (False, True)]
    help = (standing.runner.help, standing.pursuer.help)
    terms = [Terms(whole, every, swerved=swerved, help=help, hazard=standing.hazard) for swerved in (False, True)]
    away = np.zeros(count)
    if standing.opening is not None:
        away += whole.chance_to_slip_away(np.array([standing.opening]))[0, mine]

    def place() -> Ints:
        one, other = scaled_down(whole, small, mine, theirs)
        return one * len(small.purses[1]) + other

    def draw(shares: Floats) -> Ints:
        sums = shares.cumsum(axis=1)
        return np.asarray((sums <= dice.random((len(sums), 1)) * sums[:, -1:]).sum(axis=1), dtype=np.intp)

    escapes, rounds, played = 0.0, 0, 0
    while True:
        tried = (lead < whole.goal) & (away > solved.figures[0, raises.clip(0, top), lead, place()])
        escapes += float((lead == whole.goal).sum() + away[tried].sum())
        going = (lead > 0) & (lead < whole.goal) & ~tried
        mine, theirs, lead, raises = mine[going], theirs[going], lead[going], raises[going]
        if not going.any():
            return escapes / count, rounds / count
        declared = solved.declared[raises.clip(0, top), lead - 1, place()]
        raises = raises + (declared & RAISE) * (played > 0 or not standing.raised)
        declared = declared * (played >= standing.swerve_wait and (played > 0 or not standing.swerved))
        mine = np.where(declared & RUNNER_SWERVES, runner.after_swerve[mine], mine)
        theirs = np.where(declared & PURSUER_SWERVES, pursuer.after_swerve[theirs], theirs)
        swerved = (declared >= RUNNER_SWERVES) | (played == 0 and standing.swerved)
        where = (raises.clip(0, top), lead - 1, place())
        row, column = (draw(_choices(mixes, swerved, where)) for mixes in solved.mixes)
        offsets = terms[0].offsets[raises]
        cell = (slice(None), offsets + runner.spends[mine, row], offsets + pursuer.spends[theirs, column])
        chances, openings = (
            np.where(swerved, getattr(terms[1], name)[cell], getattr(terms[0], name)[cell]).T
            for name in ("chances", "openings")
        )
        opened, step = np.divmod(draw(np.hstack([(chances - openings).clip(0), openings])), len(STEPS))
        mine, theirs = runner.after[mine, row], pursuer.after[theirs, column]
        away = terms[0].away[raises, mine] * opened * (lead > terms[0].first_open)
        lead = np.where(swerved, terms[1].leads[step, lead - 1], terms[0].leads[step, lead - 1])
        rounds, played, terms = rounds + len(lead), played + 1, usual


def _choices(mixes: Floats, swerved: Marks, where: tuple[Ints, Ints, Ints]) -> Floats:
    """The mix for a swerved round, where that was solved, and else the usual one."""
    special = mixes[(-1, *where)]
    shares: Floats = np.where((swerved & special.any(axis=1))[:, None], special, mixes[(0, *where)])
    return shares
