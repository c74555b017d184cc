"""A thriller chase before a round, as bare numbers: all that its odds are worked out from."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Contender:
    """One side. An `edge` is all that it adds to its die, less its Difficulty before any Raise."""

    pool: int
    edge: int
    bids: int | Literal["best"] | tuple[int, ...] = "best"
    """The same spend every round, or the best one, or what a pattern will pay in each round until it pays nothing."""
    speed: int = 0
    """The part of the edge that a Swerve cancels."""
    help: int = 0
    """Added in the coming round alone."""
    swerves: bool = False
    refresh: int = 0
    """What Gear Devil or Parkour gives, up to the `rating`, unless the side has `refreshed` already."""
    rating: int = 0
    refreshed: bool = False


@dataclass(frozen=True)
class SuddenEscape:
    """It follows a round that began at this `lead` or more. `spare` is the most that another pool could pay."""

    lead: int
    edge: int
    spare: int = 0


@dataclass(frozen=True)
class Standing:
    """`raised`, `swerved` and `hazard`, which is extra Difficulty, hold for the coming round alone."""

    lead: int
    goal: int
    runner: Contender
    pursuer: Contender
    may_raise: bool = False
    raises: int = 0
    raised: bool = False
    swerve_cost: int = 3
    swerve_multiplier: int = 2
    swerve_wait: int = 0
    """The rounds that must still be rolled before anyone can Swerve."""
    swerved: bool = False
    hazard: int = 0
    escape: SuddenEscape | None = None
    opening: int | None = None
    """The edge of a Sudden Escape that can be tried now."""

    @property
    def sides(self) -> tuple[Contender, Contender]:
        return self.runner, self.pursuer
