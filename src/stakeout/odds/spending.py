"""What a fixed spender pays, round by round."""

from itertools import zip_longest


def _spends(pool: int, spend: int) -> list[int]:
    return [min(spend, left) for left in range(pool, 0, -spend)] if spend else []


def paired_spends(pool: int, spend: int, other_pool: int, other_spend: int) -> list[tuple[int, int]]:
    """Both sides' spends in each round, until neither will ever pay again."""
    return list(zip_longest(_spends(pool, spend), _spends(other_pool, other_spend), fillvalue=0))
