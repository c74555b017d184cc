"""A name for something that must not take the place of another."""

from collections.abc import Iterable

from stakeout.rules.kernel.names import name_key

LONGEST_STEM = 72


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or else the first such as "Guard (2)" that is not taken."""
    keys, free, number = set(map(name_key, taken)), name, 1
    while name_key(free) in keys:
        number += 1
        free = f"{name[:LONGEST_STEM]} ({number})"
    return free
