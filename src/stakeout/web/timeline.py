"""Laying out a mission's trips along a line of time.

Stops are evenly spaced, in order of date, because a mission may take in both last week and the Cretaceous.
"""

from itertools import pairwise

from stakeout.views import View
from stakeout.views.timewatch.years import number_of_years
from stakeout.web.panel import Data

STEP, LOWEST_ARC, ARC_RISE, UNDER_THE_LINE = 120, 34, 22, 62
LETTERS = 17

Stop = tuple[int, str]


def years_between(earlier: int, later: int) -> int:
    """There is no year 0."""
    return later - earlier - (earlier < 0 < later)


def lay_out(trips: list[View]) -> Data:
    """The line is at y = 0, with the trips as numbered arcs above it and the stops named below."""
    dates: dict[Stop, str] = {(trip["year"], trip["where"]): trip["date"] for trip in trips}
    places = {stop: STEP * index + STEP // 2 for index, stop in enumerate(sorted(dates, key=lambda stop: stop[0]))}
    arcs: list[Data] = []
    whereabouts: dict[str, int] = {}
    for number, trip in enumerate(trips, 1):
        end = places[trip["year"], trip["where"]]
        start = next((whereabouts[name] for name in trip["who"] if name in whereabouts), end)
        arcs.append({"number": number, "start": start, "end": end, "rise": _clear_of(arcs, start, end)})
        whereabouts |= dict.fromkeys(trip["who"], end)
    top = max((arc["rise"] for arc in arcs), default=0) + 14
    return {
        "width": STEP * len(places),
        "top": top,
        "height": top + UNDER_THE_LINE,
        "arcs": arcs,
        "stops": [
            {"x": x, "date": dates[stop], "where": _clipped(stop[1]), "here": x in whereabouts.values()}
            for stop, x in places.items()
        ],
        "gaps": [
            {"x": (places[left] + places[right]) // 2, "text": _span(years_between(left[0], right[0]))}
            for left, right in pairwise(places)
        ],
    }


def _clear_of(arcs: list[Data], start: int, end: int) -> int:
    """How high an arc must rise for its number, which is at its middle, to miss the numbers of the others."""
    rise = LOWEST_ARC + ARC_RISE * min(3, max(0, abs(end - start) // STEP - 1))
    taken = {arc["rise"] for arc in arcs if arc["start"] + arc["end"] == start + end}
    while rise in taken:
        rise += ARC_RISE
    return rise


def _clipped(place: str) -> str:
    return place if len(place) <= LETTERS else f"{place[: LETTERS - 1].rstrip()}…"


def _span(years: int) -> str:
    for size, word in ((10**9, "billion"), (10**6, "million")):
        if years >= size:
            return f"{years / size:.3g} {word} years"
    return f"{number_of_years(years)} year{'s' * (years > 1)}" if years else ""
