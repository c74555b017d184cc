"""Bringing what an older Stakeout stored up to the present format. Files, backups and exports all pass through here.

Only this package knows an old shape. A module for each released format turns its JSON into that of the next.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from stakeout.store.migrations import format_1
from stakeout.store.migrations.format_1_conditions import move_conditions_in

Json = dict[str, Any]

FROM_FORMAT: dict[int, Callable[[Iterable[Json]], Iterator[Json]]] = {1: format_1.lines}


def upgraded(lines: Iterable[Json], version: int) -> Iterable[Json]:
    """The lines of a whole log, oldest first, in the present format. They may be changed in place."""
    for older, migration in FROM_FORMAT.items():
        if version <= older:
            lines = migration(lines)
    return lines


def upgraded_state(state: Json, version: int) -> Json:
    """The records that an export lists beside its log, in the present format."""
    return move_conditions_in(state) if version <= 1 else state
