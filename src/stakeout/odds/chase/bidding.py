"""One round's sealed bids as matrix games, for many positions at once, given what every later position is worth.

A *figure* is an array by [Raises, Lead, position], where a position is the runner's state times the number of the
pursuer's, plus the pursuer's. Games and their answers leave out the two Leads at which the chase is over.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from stakeout.odds.chase.lead import STEPS, Floats, Ints, Marks, leads_after, step_chances
from stakeout.odds.chase.purse import Purse
from stakeout.odds.chase.sealed_bids import solve_games
from stakeout.rules.chase.standing import SuddenEscape
from stakeout.rules.kernel.arithmetic import FACES, margin, succeeds

Pair = tuple[int, int]
Mixes = tuple[Floats, Floats]
"""The runner's and the pursuer's, by [Raises, Lead, position, choice]."""

_GAINS = np.flatnonzero(STEPS > 0).tolist()


@dataclass(frozen=True)
class Course:
    """What stays the same from round to round. Each pair is the runner's, then the pursuer's."""

    goal: int
    purses: tuple[Purse, Purse]
    edges: Pair
    speeds: Pair = (0, 0)
    may_raise: bool = False
    swerve_multiplier: int = 2
    escape: SuddenEscape | None = None

    @property
    def positions(self) -> int:
        return len(self.purses[0]) * len(self.purses[1])

    def states(self, positions: Ints) -> tuple[Ints, Ints]:
        return np.divmod(positions, len(self.purses[1]))

    def chance_to_slip_away(self, edges: Ints) -> Floats:
        """A Sudden Escape with all that the runner can pay, by [edge, the runner's state]."""
        most = np.maximum(self.purses[0].at_hand, self.escape.spare if self.escape else 0)
        adds, back = np.unique(edges[:, None] + most, return_inverse=True)
        chances = np.array([sum(succeeds(margin(die, add, 0)) for die in FACES) / len(FACES) for add in adds.tolist()])
        return np.asarray(chances[back].reshape(len(edges), -1), dtype=np.float64)


class Terms:
    """The chances of a round after each of these numbers of Raises."""

    def __init__(self, course: Course, raises: Ints, *, swerved: bool = False, help: Pair = (0, 0), hazard: int = 0):
        self.course, top = course, int(raises.max())
        adds = []
        for purse, edge, speed, extra in zip(course.purses, course.edges, course.speeds, help, strict=True):
            least = edge + extra - hazard - speed * swerved - top
            adds.append(range(least, least + top + int(purse.spends.max()) + 1))
        self.chances, self.openings = step_chances(*adds)
        self.offsets = top - raises
        self.leads = leads_after(course.goal, course.swerve_multiplier if swerved else 1)
        self.first_open = max(course.escape.lead - 1, 0) if course.escape else course.goal
        self.away = course.chance_to_slip_away((course.escape.edge if course.escape else 0) - hazard - raises)

    def at(self, positions: Ints, layers: int) -> "Bidding":
        """Only the first so many numbers of Raises."""
        (mine, theirs), (runner, pursuer) = self.course.states(positions), self.course.purses
        high, wide = int(runner.real[mine].sum(axis=1).max()), int(pursuer.real[theirs].sum(axis=1).max())
        offsets = self.offsets[:layers, None, None, None]
        cells = (offsets + runner.spends[mine, :high, None]) * self.chances.shape[2]
        cells = cells + offsets + pursuer.spends[theirs, None, :wide]
        left = runner.after[mine, :high, None]
        return Bidding(
            self,
            runner.real[mine, :high],
            pursuer.real[theirs, :wide],
            left * len(pursuer) + pursuer.after[theirs, None, :wide],
            self.chances.reshape(len(STEPS), -1).take(cells, axis=1),
            self.openings.reshape(len(STEPS), -1).take(cells, axis=1),
            self.away[:layers, left],
        )


@dataclass(frozen=True)
class Bidding:
    """The games of some positions. Arrays end in [position, runner's choice, pursuer's choice]."""

    terms: Terms
    rows: Marks
    columns: Marks
    after: Ints
    chances: Floats
    """By [step, Raises, …], as are the `openings`: that part of them after which a Sudden Escape can be tried."""
    openings: Floats
    away: Floats

    def cheapest(self) -> Self:
        """Only the cell in which both make their first choice."""
        chances, openings, away = (each[..., :1, :1] for each in (self.chances, self.openings, self.away))
        return replace(self, after=self.after[:, :1, :1], chances=chances, openings=openings, away=away)

    def games(self, escape: Floats) -> Floats:
        """The chance of escape after each pair of choices, by [Raises, Lead, position, …]."""
        later, leads, first = escape.take(self.after, axis=2), self.terms.leads, self.terms.first_open
        games = np.zeros((len(later), leads.shape[1], *later.shape[2:]))
        for step, (chances, onward) in enumerate(zip(self.chances, leads, strict=True)):
            reached = later.take(onward, axis=1)
            if step in _GAINS:
                gain = np.maximum(self.away[:, None] - reached[:, first:], 0)
                games[:, first:] += self.openings[step, :, None] * gain
            reached *= chances[:, None]
            games += reached
        return games

    def going_on(self, escape: Floats, cells: tuple[Ints, ...]) -> Floats:
        """The chance of each step with no Sudden Escape after it, by [step, cell]. A cell indexes `games`."""
        raises, lead, position, row, column = cells
        reached = escape[raises, self.terms.leads[:, lead], self.after[position, row, column]]
        tried = (lead >= self.terms.first_open) & (self.away[raises, position, row, 0] > reached)
        cell = (slice(None), raises, position, row, column)
        return np.asarray(self.chances[cell] - self.openings[cell] * tried, dtype=np.float64)

    def lengths(self, escape: Floats, rounds: Floats, mixes: Mixes) -> Floats:
        """The mean number of rounds from here, this one included."""
        runner, pursuer = mixes
        raises, lead, position, row, column = cells = ((runner > 0)[..., None] & (pursuer > 0)[..., None, :]).nonzero()
        later = rounds[raises, self.terms.leads[:, lead], self.after[position, row, column]]
        often = runner[raises, lead, position, row] * pursuer[raises, lead, position, column]
        shape = runner.shape[:3]
        mean = often * (self.going_on(escape, cells) * later).sum(axis=0)
        return 1 + np.bincount(np.ravel_multi_index(cells[:3], shape), mean).reshape(shape).astype(np.float64)

    def solve(self, games: Floats, stale: Marks | None = None, mixes: Mixes | None = None) -> Mixes:
        """Given `stale` and earlier `mixes`, only those games are solved again."""
        runner, pursuer = mixes or (np.zeros(games.shape[:4]), np.zeros((*games.shape[:3], games.shape[4])))
        stale = np.ones(games.shape[:3], dtype=np.bool_) if stale is None else stale
        positions = stale.nonzero()[2]
        runner[stale], pursuer[stale] = solve_games(games[stale], self.rows[positions], self.columns[positions])
        return runner, pursuer

    def played(self, later: Floats) -> tuple[Floats, Mixes]:
        """The chance of escape and the length, stacked as in `later`, when both bid their best."""
        games = self.games(later[0])
        mixes = self.solve(games)
        return np.stack([worth(games, mixes), self.lengths(later[0], later[1], mixes)]), mixes


def worth(games: Floats, mixes: Mixes) -> Floats:
    return (mixes[0][..., None, :] @ games @ mixes[1][..., None])[..., 0, 0]
