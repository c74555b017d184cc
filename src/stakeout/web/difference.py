"""A region's HTML, told as its difference from what the screen was last sent. scripts/live.js puts it together.

Both are cut into pieces at every `<`. A difference is a list: text stands for itself, and `[start, count]` for a run of
the old pieces. It is made from the two texts alone, so it tells a seat nothing that they do not.
"""

from functools import lru_cache
from itertools import compress, count
from operator import ne

Difference = list[str | tuple[int, int]]
SHORTEST_RUN = 16
"""Fewer letters than this are cheaper to send again than to point to."""
_STRIDE, _MARGIN = 128, 16


@lru_cache(maxsize=32)
def difference(old: str, new: str) -> Difference:
    """Seats that see a region alike share the result: do not change it."""
    # As plain text, since Markup would make each piece anew.
    was, now = str.split(old, "<"), str.split(new, "<")
    # Only what lies between the like beginnings and the like ends is worth looking up, with a little of the end.
    head, tail = _run(was, 0, now, 0), _run(was[::-1], 0, now[::-1], 0)
    places = range(min(len(was), max(head, len(was) - tail) + _MARGIN) - 1, head - 1, -1)
    first = dict(zip(map(was.__getitem__, places), places, strict=True))
    told: Difference = []
    at = expected = untold = 0
    while at < len(now):
        starts = {first.get(now[at], expected), expected, max(0, at + len(was) - len(now))}
        runs = ((_run(was, each, now, at), each) for each in starts if was[each : each + 1] == now[at : at + 1])
        length, start = max(runs, default=(0, 0))
        if length > SHORTEST_RUN or sum(map(len, now[at : at + length])) + length >= SHORTEST_RUN:
            told += ["<".join(now[untold:at])] * (untold < at)
            told.append((start, length))
            untold = at = at + length
            expected = start + length
        else:
            at, expected = at + 1, expected + 1
    return told + ["<".join(now[untold:])] * (untold < at)


def _run(was: list[str], start: int, now: list[str], at: int) -> int:
    """How many pieces agree from there on."""
    length = 0
    while True:
        old, new = was[start + length : start + length + _STRIDE], now[at + length : at + length + _STRIDE]
        if len(old) < _STRIDE or old != new:
            return length + next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
        length += _STRIDE
