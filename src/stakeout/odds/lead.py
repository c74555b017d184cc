"""How the Lead of a thriller chase moves, as chances."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from stakeout.rules.kernel.arithmetic import FACES, lead_change, margin

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


@dataclass(frozen=True)
class Course:
    """What stays the same from round to round."""

    goal: int
    difficulty: int
    runner_bonus: int
    pursuer_bonus: int

    def changes(self, runner_spends: list[int], pursuer_spends: list[int]) -> tuple[Ints, Floats]:
        """The steps that the Lead can take, and their chances by [runner's spend, pursuer's spend, step]."""
        runner_margins, runner_counts = self._margins(runner_spends, self.runner_bonus)
        pursuer_margins, pursuer_counts = self._margins(pursuer_spends, self.pursuer_bonus)
        table = [[lead_change(one, other) for other in pursuer_margins] for one in runner_margins]
        steps = np.array(sorted({step for row in table for step in row}))
        ways = runner_counts @ (np.array(table) == steps[:, None, None]) @ pursuer_counts.T
        return steps, ways.transpose(1, 2, 0) / len(FACES) ** 2

    def _margins(self, spends: list[int], bonus: int) -> tuple[list[int], Floats]:
        """Every margin that can be rolled, and how many faces give each, by [spend, margin]."""
        rolled = [[margin(die, spend + bonus, self.difficulty) for die in FACES] for spend in spends]
        margins = sorted({each for row in rolled for each in row})
        return margins, np.array([[row.count(each) for each in margins] for row in rolled], dtype=np.float64)

    def moves(self, steps: Ints) -> Floats:
        """1 where a step takes one Lead to another, by [step, Lead before, Lead after]. A chase once over stays so."""
        leads = np.arange(self.goal + 1)
        after = np.minimum(np.maximum(leads + steps[:, None], 0), self.goal)
        after[:, 0], after[:, -1] = 0, self.goal
        return np.asarray(after[:, :, None] == leads, dtype=np.float64)

    def rounds(self, runner_spends: list[int], pursuer_spends: list[int]) -> Floats:
        """One round's chances, by [runner's spend, pursuer's spend, Lead before, Lead after]."""
        steps, chances = self.changes(runner_spends, pursuer_spends)
        flat = chances @ self.moves(steps).reshape(len(steps), -1)
        return flat.reshape(*chances.shape[:2], self.goal + 1, self.goal + 1)


def run_out(course: Course, lead: int, spends: list[tuple[int, int]]) -> tuple[float, float]:
    """The chance of escape and the mean length, when both pay these spends and after that nothing."""
    runner_spends = sorted({0, *(one for one, _ in spends)})
    pursuer_spends = sorted({0, *(other for _, other in spends)})
    rounds = course.rounds(runner_spends, pursuer_spends)
    leads = np.zeros((len(spends) + 1, course.goal + 1))
    leads[0, lead] = 1.0
    for played, (one, other) in enumerate(spends):
        np.dot(leads[played], rounds[runner_spends.index(one), pursuer_spends.index(other)], out=leads[played + 1])
    dry = rounds[0, 0, 1:-1]
    visits = np.linalg.solve(np.eye(course.goal - 1) - dry[:, 1:-1].T, leads[-1, 1:-1])
    return min(1.0, float(leads[-1, -1] + visits @ dry[:, -1])), float(leads[:-1, 1:-1].sum() + visits.sum())
