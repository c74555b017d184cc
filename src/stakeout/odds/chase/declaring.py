"""What is declared in the open before a round's bids: a Raise, a Swerve, or both.

The runner declares first and the pursuer second, and the runner may still answer a Swerve with a Raise. A
*declaration* is RAISE, or not, plus one of 0, RUNNER_SWERVES and PURSUER_SWERVES.
"""

from typing import Any

import numpy as np

from stakeout.odds.chase.bidding import Course
from stakeout.odds.chase.lead import Floats, Ints

RAISE, RUNNER_SWERVES, PURSUER_SWERVES = 1, 2, 4
DECLARATIONS = 6

_WORTH_IT = 1e-12
_Choice = tuple[Any, Floats]
"""Declarations, and the chance of escape after them."""


def after_swerves(course: Course, positions: Ints) -> tuple[Ints, Ints]:
    """The positions once the runner has paid for a Swerve, and once the pursuer has. -1 where that side cannot."""
    (mine, theirs), (runner, pursuer) = course.states(positions), course.purses
    paid, they_paid = runner.after_swerve[mine], pursuer.after_swerve[theirs]
    return (
        np.where(paid < 0, -1, paid * len(pursuer) + theirs),
        np.where(they_paid < 0, -1, mine * len(pursuer) + they_paid),
    )


def declare(escape: Floats) -> Ints:
    """The best declaration, from the chance of escape after each. That is NaN for one that cannot be made."""

    def either(first: _Choice, second: _Choice, sign: int) -> _Choice:
        better = sign * (second[1] - first[1]) > _WORTH_IT
        return np.where(better, second[0], first[0]), np.where(better, second[1], first[1])

    plain, raised, *swerves = zip(np.arange(DECLARATIONS), escape, strict=True)
    runners, pursuers = either(swerves[0], swerves[1], 1), either(swerves[2], swerves[3], 1)
    after_raise = either(raised, swerves[3], -1)
    return np.asarray(either(either(either(plain, pursuers, -1), after_raise, 1), runners, 1)[0], dtype=np.intp)


def chosen(options: Floats, declared: Ints) -> Floats:
    return np.take_along_axis(options, declared[None], axis=0).squeeze(0)
