"""What one side can pay, as numbered states that only ever go down.

A state is usually the pool. An unused refresh counts as points in it, since taking it as soon as it all fits is never
worse. For a side that bids by a pattern, a state is the number of rounds until the pattern runs dry.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from stakeout.odds.chase.lead import Ints, Marks
from stakeout.rules.chase.standing import Contender


@dataclass(frozen=True, eq=False)
class Purse:
    """`spends`, `after` and `real` are by [state, choice]. For a side that is free to bid, choice n is a spend of n."""

    spends: Ints
    after: Ints
    real: Marks
    at_hand: Ints
    """The most that each state can pay at once."""
    after_swerve: Ints
    """-1 where the side cannot Swerve."""

    def __len__(self) -> int:
        return len(self.spends)


def unused_refresh(side: Contender) -> int:
    return 0 if side.refreshed else side.refresh


def state_of(side: Contender) -> int:
    return len(side.bids) if isinstance(side.bids, tuple) else side.pool + unused_refresh(side)


def purse_of(side: Contender, most: int, swerve_cost: int) -> Purse:
    """It has room for a full pool, or `most`, so that the same one serves in every round of a chase."""
    if isinstance(side.bids, tuple):
        return _by_pattern(side.bids)
    refresh = 0 if side.refreshed and side.pool > side.rating else side.refresh
    size = min(max(side.pool, side.rating), most) + refresh
    return _by_pool(size, side.bids, refresh, side.rating, max(swerve_cost, 1) if side.swerves else None)


@lru_cache(maxsize=32)
def _by_pattern(paid: tuple[int, ...]) -> Purse:
    spends, states = np.array([0, *reversed(paid)]), np.arange(len(paid) + 1)
    real, never = np.ones((len(states), 1), dtype=np.bool_), np.full(len(states), -1)
    return Purse(spends[:, None], (states - 1).clip(0)[:, None], real, spends, never)


@lru_cache(maxsize=32)
def _by_pool(size: int, bids: int | Literal["best"], refresh: int, rating: int, swerve_cost: int | None) -> Purse:
    states = np.arange(size + 1)
    pools = np.where(states > rating, (states - refresh).clip(0), states)
    at_hand = np.maximum(pools, np.minimum(states, rating))
    wanted = np.arange(at_hand.max() + 1) if bids == "best" else np.array([bids])
    spends = np.minimum(wanted, at_hand[:, None])
    # A spend of more than the pool takes the refresh early, and wastes what does not fit.
    after = np.where(spends > pools[:, None], at_hand[:, None], states[:, None]) - spends
    real = (wanted <= at_hand[:, None]) | (bids != "best")
    swerved = np.full(size + 1, -1) if swerve_cost is None else np.where(pools >= swerve_cost, states - swerve_cost, -1)
    return Purse(spends, after, real, at_hand, swerved)
