"""One side of a thriller chase, as the odds and the solver take it."""

from dataclasses import dataclass
from typing import Literal

from stakeout.odds import limits

Mix = dict[int, float]
"""How often to choose each spend."""


@dataclass(frozen=True)
class ChaseSide:
    """A spend of "best" plays to win. A penalty is a negative `bonus`."""

    pool: int = 0
    spend: int | Literal["best"] = 0
    bonus: int = 0

    def __post_init__(self) -> None:
        limits.points("a pool", self.pool)
        if self.spend != "best":
            limits.points('a spend other than "best"', self.spend)
        limits.modifier("a bonus", self.bonus)
