"""A limit on how fast one seat may ask: a bucket of requests that refills steadily."""

import time

from starlette.exceptions import HTTPException

# (requests in a burst, requests a second after that)
DIRECTORS_PACE = (20_000, 5_000)
PLAYERS_PACE = (600, 100)


class Pace:
    def __init__(self) -> None:
        self._buckets: dict[str, tuple[float, float]] = {}

    def count(self, token: str, role: str) -> None:
        burst, each_second = DIRECTORS_PACE if role == "director" else PLAYERS_PACE
        now = time.monotonic()
        left, then = self._buckets.get(token, (burst, now))
        left = min(burst, left + (now - then) * each_second)
        if left < 1:
            raise HTTPException(429, f"Too many requests: this seat may send {each_second} a second. Try again.")
        self._buckets[token] = (left - 1, now)
