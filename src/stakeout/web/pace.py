"""Limits on one seat: buckets of requests, notes and strokes that refill steadily, and its number of screens."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

from starlette.exceptions import HTTPException

# (requests in a burst, requests a second after that)
DIRECTORS_PACE = (20_000, 5_000)
PLAYERS_PACE = (600, 100)
MOST_SCREENS = 24
# What a player may write, all of which goes to disk and most of it to every screen: the same two figures.
NOTES, STROKES, PORTRAITS = "notes", "changes to the board", "portraits"
WRITING_PACE = {NOTES: (20, 0.5), STROKES: (60, 5), "marks": (60, 2), PORTRAITS: (6, 1 / 60)}
_WRITING = {"note.read": "marks", "note": NOTES, "notebook": NOTES, "board": STROKES}


class OpenScreen(Protocol):
    last_heard: float

    def make_way(self) -> None: ...


class Pace:
    def __init__(self) -> None:
        self._buckets: dict[tuple[str, str], tuple[float, float]] = {}
        self._screens: defaultdict[str, set[OpenScreen]] = defaultdict(set)

    def count(self, token: str, role: str) -> None:
        burst, each_second = DIRECTORS_PACE if role == "director" else PLAYERS_PACE
        if not self._take((token, "requests"), 1, burst, each_second):
            raise HTTPException(429, f"Too many requests: this seat may send {each_second} a second. Try again.")

    def count_writing(self, token: str, role: str, what: str, count: int = 1) -> None:
        if role != "director" and not self._take((token, what), count, *WRITING_PACE[what]):
            raise HTTPException(429, f"That is too many {what} at once. Wait a moment, and try again.")

    def count_command(self, token: str, role: str, command: Mapping[str, object]) -> None:
        """Before it is read, so that a flood never waits its turn at the table. A batch counts for all in it."""
        steps = command.get("commands")
        names = (str(it.get("do")) for it in [command, *(steps if isinstance(steps, list) else ())] if type(it) is dict)
        writes = (name for name in names if not name.endswith(".show"))
        for what, count in Counter(_WRITING.get(it) or _WRITING.get(it.partition(".")[0]) for it in writes).items():
            if what:
                self.count_writing(token, role, what, count)

    def _take(self, bucket: tuple[str, str], count: int, burst: float, each_second: float) -> bool:
        now = time.monotonic()
        left, then = self._buckets.get(bucket, (burst, now))
        left = min(burst, left + (now - then) * each_second)
        if left >= count:
            self._buckets[bucket] = (left - count, now)
        return left >= count

    @contextmanager
    def one_more_screen(self, token: str, screen: OpenScreen) -> Iterator[None]:
        """Every open screen is drawn after every command, so one seat with hundreds would slow the whole table.

        The one that has been silent longest makes way, since a sleeping phone leaves its socket open.
        """
        screens = self._screens[token]
        if len(screens) >= MOST_SCREENS:
            quietest = min(screens, key=lambda each: each.last_heard)
            screens.remove(quietest)
            quietest.make_way()
        screens.add(screen)
        try:
            yield
        finally:
            screens.discard(screen)
