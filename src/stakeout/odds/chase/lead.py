"""How the Lead of a thriller chase moves, as chances. What a side *adds* is its spend and its edge."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from stakeout.rules.kernel.arithmetic import FACES, lead_change, margin, succeeds

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Marks = NDArray[np.bool_]

STEPS = np.array(sorted({lead_change(one, other) for one in range(-2, 2) for other in range(-2, 2)}))
"""Every way that a round can move the Lead."""


@cache
def _ways(runner: int, pursuer: int) -> tuple[list[int], list[int]]:
    owns = [margin(die, runner, 0) for die in FACES]
    steps = [step for own in owns for step in _steps(own, pursuer)]
    won = [step for own in filter(succeeds, owns) for step in _steps(own, pursuer) if step > 0]
    return list(map(steps.count, STEPS.tolist())), list(map(won.count, STEPS.tolist()))


@cache
def _steps(runners_margin: int, pursuer: int) -> list[int]:
    return [lead_change(runners_margin, margin(die, pursuer, 0)) for die in FACES]


def step_chances(runner_adds: Iterable[int], pursuer_adds: Iterable[int]) -> tuple[Floats, Floats]:
    """The chance of each step, and of each gain in which the runner succeeds, by [step, runner, pursuer]."""
    others = list(pursuer_adds)
    ways = np.array([[_ways(one, other) for other in others] for one in runner_adds]).transpose(2, 3, 0, 1)
    return ways[0] / len(FACES) ** 2, ways[1] / len(FACES) ** 2


def leads_after(goal: int, multiplier: int = 1) -> Ints:
    """Where each step takes a Lead from 1 to just short of the goal, by [step, Lead before - 1]."""
    return np.asarray((np.arange(1, goal) + STEPS[:, None] * multiplier).clip(0, goal), dtype=np.intp)


def run_out(goal: int, lead: int, edges: tuple[int, int], spends: list[tuple[int, int]]) -> tuple[float, float]:
    """The chance of escape and the mean length, when both pay these spends and after that nothing."""
    moves = np.zeros((len(STEPS), goal + 1, goal + 1))
    moves[:, 1:-1] = leads_after(goal)[:, :, None] == np.arange(goal + 1)
    moves[:, 0, 0] = moves[:, -1, -1] = 1
    flat = moves.reshape(len(STEPS), -1) / len(FACES) ** 2
    rounds = {
        (one, other): (_ways(one + edges[0], other + edges[1])[0] @ flat).reshape(goal + 1, -1)
        for one, other in {(0, 0), *spends}
    }
    leads = np.zeros((len(spends) + 1, goal + 1))
    leads[0, lead] = 1.0
    for played, paid in enumerate(spends):
        np.dot(leads[played], rounds[paid], out=leads[played + 1])
    dry = rounds[0, 0][1:-1]
    visits = np.linalg.solve(np.eye(goal - 1) - dry[:, 1:-1].T, leads[-1, 1:-1])
    return min(1.0, float(leads[-1, -1] + visits @ dry[:, -1])), float(leads[:-1, 1:-1].sum() + visits.sum())
