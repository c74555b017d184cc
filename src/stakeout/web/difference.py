"""A region's HTML, told as its difference from what the screen was last sent. scripts/live.js puts it together.

A difference is a list: text stands for itself, and `[start, count]` for a run of the old text, in code points. It is
made from the two texts alone, so it tells a seat nothing that they do not.
"""

from functools import lru_cache

Difference = list[str | tuple[int, int]]
SHORTEST_RUN = 36
MOST_MISSES = 400
"""A search that finds nothing has read the whole of the old text. After so many, the rest is sent as it is."""


@lru_cache(maxsize=32)
def difference(old: str, new: str) -> Difference:
    """Seats that see a region alike share the result: do not change it."""
    old, new = str(old), str(new)  # Markup would make each slice anew.
    told: Difference = []
    at = untold = expected = misses = 0
    while 0 <= at <= len(new) - SHORTEST_RUN and misses < MOST_MISSES:
        sought = new[at : at + SHORTEST_RUN]
        if (start := old.find(sought, expected)) < 0 and (start := old.find(sought, 0, expected + SHORTEST_RUN)) < 0:
            # A run is sought from each tag, and less often the longer it has been since the last.
            at, misses = new.find("<", at + 1 + (at - untold) // 2), misses + 1
            continue
        length = _run(old, start, new, at)
        told += [new[untold:at], (start, length)] if untold < at else [(start, length)]
        untold, expected = at + length, start + length
        at = new.find("<", untold)
    return [*told, new[untold:]] if untold < len(new) else told


def _run(old: str, start: int, new: str, at: int) -> int:
    """How far the two agree from there on, to within a few letters."""
    length, step = SHORTEST_RUN, 256
    while (piece := new[at + length : at + length + step]) and old.startswith(piece, start + length):
        length, step = length + len(piece), 2 * step
    while (step := step // 2) > 8:
        if old.startswith(piece := new[at + length : at + length + step], start + length):
            length += len(piece)
    return length
