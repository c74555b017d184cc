"""From a standing to its outlook: the coming round on its own terms, and the solved chase after it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from stakeout.odds import limits
from stakeout.odds.chase.bidding import Course, Terms
from stakeout.odds.chase.declaring import DECLARATIONS, PURSUER_SWERVES, RAISE, RUNNER_SWERVES, after_swerves, declare
from stakeout.odds.chase.lead import Floats, Ints
from stakeout.odds.chase.outlook import BestPlay, Outlook
from stakeout.odds.chase.playing_out import play_out, scaled_down
from stakeout.odds.chase.purse import purse_of, state_of, unused_refresh
from stakeout.odds.chase.side import Mix
from stakeout.odds.chase.solver import a_round_earlier, solve
from stakeout.rules.chase.standing import Contender, Standing

_TOO_RARE = 1e-9


def work_out(standing: Standing) -> Outlook:
    if not standing.may_raise and standing.raises:
        standing = _with_raises_for_good(standing)
    if not standing.may_raise and not any(side.swerves for side in standing.sides):
        return _exactly(standing, course_of(standing, limits.SOLVED_POOL))
    most = limits.POOL_WITH_MOVES
    course = course_of(standing, most)
    if all(state_of(side) < len(purse) for side, purse in zip(standing.sides, course.purses, strict=True)):
        return _exactly(standing, course)
    whole = course_of(standing, limits.POOL)
    escape, rounds = play_out(standing, whole, course, solve(course))
    smaller = _exactly(standing, course, scaled_down(whole, course, *map(np.array, map(state_of, standing.sides))))
    return replace(
        smaller, escape=escape, rounds=rounds, escape_by_spend=([], []), if_raised=None, unless_raised=None, exact=False
    )


def course_of(standing: Standing, most: int) -> Course:
    runner, pursuer = standing.sides
    return Course(
        standing.goal,
        (purse_of(runner, most, standing.swerve_cost), purse_of(pursuer, most, standing.swerve_cost)),
        (runner.edge, pursuer.edge),
        (runner.speed, pursuer.speed),
        standing.may_raise,
        standing.swerve_multiplier,
        standing.escape,
    )


def _with_raises_for_good(standing: Standing) -> Standing:
    runner, pursuer = (replace(side, edge=side.edge - standing.raises) for side in standing.sides)
    escape = standing.escape and replace(standing.escape, edge=standing.escape.edge - standing.raises)
    return replace(standing, runner=runner, pursuer=pursuer, escape=escape, raises=0)


@lru_cache(maxsize=8)
def _later(course: Course, wait: int, layers: int) -> Floats:
    """The figures when a Swerve is so many rounds away."""
    return a_round_earlier(course, _later(course, wait - 1, layers + 1), layers) if wait else solve(course).figures


@dataclass
class _Options:
    """The coming round after each declaration."""

    figures: Floats
    """By [which, declaration], and NaN for one that cannot be made."""
    mixes: dict[int, tuple[Mix, Mix]] = field(default_factory=dict)
    by_spend: tuple[list[float], list[float]] = ([], [])

    def best(self, *allowed: int) -> int:
        return int(declare(np.where(np.isin(np.arange(DECLARATIONS), allowed), self.figures[0], np.nan)[:, None])[0])


def _options(standing: Standing, course: Course, here: Ints) -> _Options:
    raises = standing.raises + np.arange(1 + (standing.may_raise and not standing.raised))
    wait = standing.swerve_wait if any(side.swerves for side in standing.sides) else 0
    later = _later(course, max(wait - 1, 0), standing.raises + 2 if wait > 1 else 0)
    later = later[:, np.minimum(raises, later.shape[1] - 1)]
    options, lead = _Options(np.full((2, DECLARATIONS), np.nan)), standing.lead - 1
    help = (standing.runner.help, standing.pursuer.help)
    places = (here, *after_swerves(course, here)) if not wait and not standing.swerved else (here,)
    for swerve, place in zip((0, RUNNER_SWERVES, PURSUER_SWERVES), places, strict=False):
        if place[0] < 0:
            continue
        terms = Terms(course, raises, swerved=standing.swerved or bool(swerve), help=help, hazard=standing.hazard)
        bidding = terms.at(place, len(raises))
        figures, mixes = bidding.played(later)
        options.figures[:, swerve : swerve + len(raises)] = figures[:, :, lead, 0]
        spends = [purse.spends[state[0]] for purse, state in zip(course.purses, course.states(place), strict=True)]
        runner, pursuer = (mix[:, lead, 0] for mix in mixes)
        for up in range(len(raises)):
            options.mixes[swerve + up] = (_as_mix(spends[0], runner[up]), _as_mix(spends[1], pursuer[up]))
        if not swerve:
            game = bidding.games(later[0])[0, lead, 0]
            options.by_spend = ((game @ pursuer[0]).clip(0, 1).tolist(), (runner[0] @ game).clip(0, 1).tolist())
    return options


def _exactly(standing: Standing, course: Course, scaled: tuple[Ints, Ints] | None = None) -> Outlook:
    mine, theirs = (int(each) for each in scaled) if scaled else map(state_of, standing.sides)
    options = _options(standing, course, np.array([mine * len(course.purses[1]) + theirs]))
    escapes, declared = options.figures[0], options.best(*range(DECLARATIONS))
    escape, rounds = options.figures[:, declared].tolist()
    once_raised = np.column_stack([escapes[RAISE::2], np.full(DECLARATIONS // 2, np.nan)]).ravel()
    if_raised = float(once_raised[declare(once_raised[:, None])[0]]) if RAISE in options.mixes else None
    unless_raised = float(escapes[options.best(0, RUNNER_SWERVES, PURSUER_SWERVES)])

    # Each side's own part, while the other has declared nothing. An answer to a Swerve is not yet to be made.
    pursuers = options.best(0, PURSUER_SWERVES, PURSUER_SWERVES + RAISE)
    runners = declared if declared < PURSUER_SWERVES else RAISE * (declared != pursuers)
    pursuers &= PURSUER_SWERVES
    runner = _play(standing.runner, options.mixes[runners][0], runners)
    if standing.opening is not None:
        away = float(course.chance_to_slip_away(np.array([standing.opening]))[0, mine])
        if away > escape:
            escape, rounds, runner = away, 0.0, replace(runner, raises=False, swerves=False, escapes=True)
    plays = (runner, _play(standing.pursuer, options.mixes[pursuers][1], pursuers))
    free = [row if side.bids == "best" else [] for side, row in zip(standing.sides, options.by_spend, strict=True)]
    return Outlook(min(max(escape, 0), 1), rounds, plays, (free[0], free[1]), if_raised, unless_raised)


def _play(side: Contender, mix: Mix, declared: int) -> BestPlay:
    refreshes = 0 < unused_refresh(side) <= side.rating - side.pool
    return BestPlay(mix, refreshes, raises=bool(declared & RAISE), swerves=declared >= RUNNER_SWERVES)


def _as_mix(spends: Ints, shares: Floats) -> Mix:
    return {spend: share for spend, share in zip(spends.tolist(), shares.tolist(), strict=False) if share > _TOO_RARE}
