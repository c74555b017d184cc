"""Limits on one seat: a bucket of requests that refills steadily, and how many screens it may have open."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from starlette.exceptions import HTTPException

# (requests in a burst, requests a second after that)
DIRECTORS_PACE = (20_000, 5_000)
PLAYERS_PACE = (600, 100)
MOST_SCREENS = 24


class OpenScreen(Protocol):
    last_heard: float

    def make_way(self) -> None: ...


class Pace:
    def __init__(self) -> None:
        self._buckets: dict[str, tuple[float, float]] = {}
        self._screens: defaultdict[str, set[OpenScreen]] = defaultdict(set)

    def count(self, token: str, role: str) -> None:
        burst, each_second = DIRECTORS_PACE if role == "director" else PLAYERS_PACE
        now = time.monotonic()
        left, then = self._buckets.get(token, (burst, now))
        left = min(burst, left + (now - then) * each_second)
        if left < 1:
            raise HTTPException(429, f"Too many requests: this seat may send {each_second} a second. Try again.")
        self._buckets[token] = (left - 1, now)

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
