"""The thriller chase as a game over (Raises, Lead, both sides' states), solved from empty pools upward.

A round only ever lowers the states, so all positions with the same sum can be solved together once the smaller sums
are known. The exception is a round in which both spend 0: it ties the Leads and Raises of one position to each other.
That one cell of each game is settled by Newton's method, which here means solving for the chances that the present
mixes and declarations give. Raises are counted only until nobody can succeed, since more of them change nothing.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from stakeout.odds import limits
from stakeout.odds.chase.bidding import Bidding, Course, Mixes, Terms, worth
from stakeout.odds.chase.declaring import DECLARATIONS, RAISE, after_swerves, chosen, declare
from stakeout.odds.chase.lead import Floats, Ints, Marks
from stakeout.odds.chase.sealed_bids import GAP
from stakeout.rules.kernel.arithmetic import FACES

_NEWTON_STEPS = 12


@dataclass(frozen=True)
class SolvedChase:
    figures: Floats
    """The chance of escape and the mean length, by [which, Raises, Lead, position], before anything is declared."""
    declared: Ints
    """By [Raises, Lead - 1, position]."""
    mixes: Mixes
    """By [swerved, Raises, Lead - 1, position, choice]."""


@lru_cache(maxsize=3)
def solve(course: Course) -> SolvedChase:
    """Every position, with Swerves allowed."""
    return _Solving(course).solved()


def a_round_earlier(course: Course, later: Floats, layers: int) -> Floats:
    """The figures before a round in which nobody can Swerve yet. Only the first `layers` numbers of Raises are kept."""
    count = min(layers + 1, later.shape[1])
    terms, figures = Terms(course, np.arange(count)), later[:, :count].copy()
    for positions in _by_sum(course):
        options = _no_options(count, course.goal, positions)
        options[:, 0] = terms.at(positions, count).played(later[:, :count])[0]
        options[:, RAISE, :-1] = options[:, 0, 1:]
        figures[:, :, 1:-1, positions] = [chosen(each, declare(options[0])) for each in options]
    return figures[:, :layers]


def _by_sum(course: Course) -> list[Ints]:
    sums = np.add(*course.states(np.arange(course.positions)))
    return [np.flatnonzero(sums == total) for total in range(sums.max() + 1)]


def _no_options(layers: int, goal: int, positions: Ints) -> Floats:
    return np.full((2, DECLARATIONS, layers, goal - 1, len(positions)), np.nan)


class _Solving:
    def __init__(self, course: Course) -> None:
        self.course = course
        layers = self._layers(np.array([course.positions - 1]))
        shape = (layers, course.goal - 1, course.positions)
        self.figures = np.zeros((2, layers, course.goal + 1, course.positions))
        self.figures[0, :, -1] = 1
        self.swerves = any(purse.after_swerve.max() >= 0 for purse in course.purses)
        self.plain, self.swerved = np.zeros((2, *shape)), np.full((2, *shape), np.nan)
        self.declared = np.zeros(shape, dtype=np.intp)
        runner, pursuer = (np.zeros((1 + self.swerves, *shape, purse.spends.shape[1])) for purse in course.purses)
        self.mixes = (runner, pursuer)
        self.terms = [Terms(course, np.arange(layers), swerved=swerved) for swerved in (False, True)]

    def solved(self) -> SolvedChase:
        paid = np.concatenate(after_swerves(self.course, np.arange(self.course.positions)))
        for positions in _by_sum(self.course):
            layers = self._layers(positions)
            self._settle(positions, layers)
            if len(swerved := np.intersect1d(positions, paid)):
                figures, mixes = self.terms[True].at(swerved, layers).played(self.figures[:, :layers])
                self._keep(self.swerved, figures, mixes, swerved, swerved=True)
        self.figures[0].clip(0, 1, out=self.figures[0])
        return SolvedChase(self.figures, self.declared, self.mixes)

    def _layers(self, positions: Ints) -> int:
        """How many numbers of Raises differ, here or later in the chase."""
        course = self.course
        sides = zip(course.purses, course.states(positions), course.edges, strict=True)
        best = max(int(purse.spends[: states.max() + 1].max()) + edge for purse, states, edge in sides) + FACES[-1]
        return 1 + min(max(best + 1, 0), limits.RAISES) * course.may_raise

    def _every_layer(self, layers: int) -> Ints:
        return np.minimum(np.arange(self.figures.shape[1]), layers - 1)

    def _keep(self, table: Floats, figures: Floats, mixes: Mixes, positions: Ints, *, swerved: bool) -> None:
        every = self._every_layer(figures.shape[1])
        table[..., positions] = figures[:, every]
        for kept, mix in zip(self.mixes, mixes, strict=True):
            kept[int(swerved)][:, :, positions, : mix.shape[-1]] = mix[every]

    def _swerve_options(self, positions: Ints, layers: int) -> Floats:
        options = _no_options(layers, self.course.goal, positions)
        for side, paid in enumerate(after_swerves(self.course, positions), 1):
            options[:, 2 * side] = np.where(paid < 0, np.nan, self.swerved[:, :layers, :, paid])
            options[:, 2 * side + RAISE, :-1] = options[:, 2 * side, 1:]
        return options

    def _write(self, which: int, options: Floats, plain: Floats, positions: Ints, declared: Ints | None = None) -> Ints:
        """Set one figure of these positions, given what it is when nothing is declared."""
        options[which, 0], options[which, RAISE, :-1] = plain, plain[1:]
        declared = declare(options[0]) if declared is None else declared
        self.figures[which][: len(plain), 1:-1, positions] = chosen(options[which], declared)
        return declared

    def _settle(self, positions: Ints, layers: int) -> None:
        """Improve a guess at the chances of escape until each is the value of its own game."""
        bidding, options = self.terms[False].at(positions, layers), self._swerve_options(positions, layers)
        idle, loops = bidding.cheapest(), bidding.after[:, 0, 0] == positions
        escape, rounds = self.figures[:, :layers]
        mine, theirs = self.course.states(positions)
        guess = self.plain[0][:layers, :, (mine - 1).clip(0) * len(self.course.purses[1]) + (theirs - 1).clip(0)]
        declared = self._write(0, options, guess, positions)
        games = bidding.games(escape)
        mixes = bidding.solve(games)
        for step in range(10**6):
            # Newton's method can circle on a game. Plain iteration is slower, but always arrives.
            both_idle = mixes[0][..., 0] * mixes[1][..., 0] * loops * (step < _NEWTON_STEPS)
            guess += _with_loops(worth(games, mixes) - guess, both_idle, idle, escape, declared)
            declared = self._write(0, options, guess, positions)
            games[..., :1, :1] = idle.games(escape)
            if not (stale := _beaten(bidding, games, mixes, guess)).any():
                break
            mixes = bidding.solve(games, stale, mixes)

        self._write(1, options, np.zeros_like(guess), positions, declared)
        both_idle = mixes[0][..., 0] * mixes[1][..., 0] * loops
        length = _with_loops(bidding.lengths(escape, rounds, mixes), both_idle, idle, escape, declared)
        self._write(1, options, length, positions, declared)
        self._keep(self.plain, np.stack([guess, length]), mixes, positions, swerved=False)
        self.figures[:, layers:, :, positions] = self.figures[:, layers - 1 : layers, :, positions]
        self.declared[..., positions] = declared[self._every_layer(layers)]


def _beaten(bidding: Bidding, games: Floats, mixes: Mixes, guess: Floats) -> Marks:
    """Where either side could do better than the guess against the other's mix."""
    held = np.where(bidding.columns, (mixes[0][..., None, :] @ games)[..., 0, :], np.inf).min(axis=-1)
    allowed = np.where(bidding.rows, (games @ mixes[1][..., None])[..., 0], -np.inf).max(axis=-1)
    return np.asarray(np.maximum(allowed - guess, guess - held) > 2 * GAP, dtype=np.bool_)


def _with_loops(once: Floats, both_idle: Floats, idle: Bidding, escape: Floats, declared: Ints) -> Floats:
    """Solve x = once + both_idle * (the mean x of the next round, if it is bid with nothing paid first)."""
    layers, leads, count = once.shape
    cells = np.indices((*once.shape, 1, 1)).reshape(5, -1)
    chances = idle.going_on(escape, tuple(cells)).reshape(-1, *once.shape) * both_idle
    moves = idle.terms.leads[:, :, None] == np.arange(1, leads + 1)
    onward = np.einsum("sklp,sln->kpln", chances, moves.astype(np.float64))
    then = declared.transpose(0, 2, 1)[:, :, None, :]
    inverse, raised = np.linalg.inv(np.eye(leads) - onward * (then == 0)), onward * (then == RAISE)
    answer = np.zeros((layers + 1, count, leads, 1))
    for layer in reversed(range(layers)):
        answer[layer] = inverse[layer] @ (once[layer].T[..., None] + raised[layer] @ answer[layer + 1])
    return answer[:-1, ..., 0].transpose(0, 2, 1)
