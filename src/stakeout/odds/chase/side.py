"""One side of a thriller chase, as a question gives it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from stakeout.odds import limits
from stakeout.rules.kernel.refusal import require

Mix = dict[int, float]
"""How often to choose each spend."""

Move = Literal["raise", "swerve", "sudden_escape", "gear_devil", "parkour"]
REFRESHES = ("gear_devil", "parkour")


@dataclass(frozen=True)
class ChaseSide:
    """A spend of "best" plays to win. A penalty is a negative `bonus`. Its `moves` are always made when best.

    `speed` is a further bonus, which a Swerve cancels. A refresh fills the pool up to `rating`, which is at least the
    pool and 8. `spare` is what another pool could pay for a Sudden Escape.
    """

    pool: int = 0
    spend: int | Literal["best"] = 0
    bonus: int = 0
    moves: Sequence[Move] = ()
    speed: int = 0
    rating: int = 0
    spare: int = 0

    def __post_init__(self) -> None:
        for name, points in (("a pool", self.pool), ("a rating", self.rating), ("a spare pool", self.spare)):
            limits.points(name, points)
        if self.spend != "best":
            limits.points('a spend other than "best"', self.spend)
        limits.modifier("a bonus", self.bonus)
        limits.within("a Speed bonus", self.speed, 0, limits.MODIFIER)
        from stakeout.rules.kernel.names import listed  # Not at the top, since the solver's process would wait for it.

        known = get_args(Move)
        require(set(self.moves) <= set(known), f"A move is one of {listed(known, 'or')}.", "invalid")
