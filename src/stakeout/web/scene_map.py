"""Laying out a map of scenes in rows, so that leads run downward and pass between the cards."""

from collections import defaultdict
from itertools import pairwise
from textwrap import shorten, wrap
from typing import Any

Data = dict[str, Any]
WIDE, HIGH, BESIDE, BELOW, LANE, MARGIN = 172, 62, 22, 58, 26, 12
_LONGEST_DETOUR, _ACROSS = 8, 4


def _rows(scenes: list[str], onward: dict[str, list[str]]) -> dict[str, int]:
    """Each lies below all that lead to it, leaving aside the leads that go back."""
    finished: list[str] = []
    seen: set[str] = set()
    for first in scenes:
        path = [] if first in seen else [(first, iter(onward[first]))]
        seen.add(first)
        while path:
            if (following := next((each for each in path[-1][1] if each not in seen), None)) is None:
                finished.append(path.pop()[0])
            else:
                seen.add(following)
                path.append((following, iter(onward[following])))
    rank, rows = {scene: at for at, scene in enumerate(finished)}, dict.fromkeys(scenes, 0)
    for scene in reversed(finished):
        for other in onward[scene]:
            if rank[other] < rank[scene]:
                rows[other] = max(rows[other], rows[scene] + 1)
    return rows


def lay_out(view: Data) -> Data:
    """Takes `scene_map_view`. Scenes that no lead touches lie in rows of their own, at the foot."""
    scenes, leads = [each["id"] for each in view["scenes"]], view["leads"]
    onward: dict[str, list[str]] = defaultdict(list)
    for lead in leads:
        onward[lead["from"]].append(lead["to"])
    joined = {*scenes[:1], *(lead[end] for lead in leads for end in ("from", "to"))}
    row_of = _rows([each for each in scenes if each in joined], onward)
    foot = max(row_of.values(), default=-1) + 1
    row_of |= {each: foot + at // _ACROSS for at, each in enumerate(it for it in scenes if it not in joined)}
    above: dict[str, list[str]] = defaultdict(list)
    routes = []
    for at, lead in enumerate(leads):
        top, bottom = sorted((lead["from"], lead["to"]), key=row_of.__getitem__)
        between = range(row_of[top] + 1, row_of[bottom])
        lanes = {f"lane {at} {row}": row for row in between if len(between) <= _LONGEST_DETOUR}
        row_of |= lanes
        routes.append(route := [top, *lanes, bottom])
        for upper, lower in pairwise(route):
            above[lower].append(upper)
    rows: dict[int, list[str]] = defaultdict(list)
    for key, row in row_of.items():
        rows[row].append(key)
    cards, x = set(scenes), dict[str, float]()
    for row in sorted(rows):
        keys = sorted(rows[row], key=lambda key: sum(x[it] for it in above[key]) / len(above[key]) if above[key] else 0)
        widths = [WIDE + BESIDE if key in cards else LANE for key in keys]
        left = -sum(widths) / 2
        for key, width in zip(keys, widths, strict=True):
            x[key], left = left + width / 2, left + width
    half = max((abs(at) + (WIDE / 2 if key in cards else LANE) for key, at in x.items()), default=0) + MARGIN
    half = max(half, 2 * (WIDE + BESIDE))
    places = {key: (round(x[key] + half), MARGIN + row * (HIGH + BELOW)) for key, row in row_of.items()}
    return view | {
        "width": round(2 * half),
        "height": 2 * MARGIN + max(0, len(rows) * (HIGH + BELOW) - BELOW),
        "card": {"width": WIDE, "height": HIGH},
        "scenes": [_card(each, *places[each["id"]]) for each in view["scenes"]],
        "leads": [lead | _line(lead, route, places) for lead, route in zip(leads, routes, strict=True)],
    }


def _card(scene: Data, middle: int, top: int) -> Data:
    lines = wrap(f"{scene['number']}. {scene['name']}", 21, max_lines=2, placeholder="…")
    return scene | {"x": middle - WIDE // 2, "y": top, "lines": lines}


def _line(lead: Data, route: list[str], places: dict[str, tuple[int, int]]) -> Data:
    """It leaves and arrives on the side of a card that it is bound for, so that several do not meet in one point."""
    back, points = route[0] != lead["from"], [places[key] for key in route]

    def toward(point: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
        return point[0] + max(-50, min(50, (other[0] - point[0]) // 4)) + 30 * back, point[1]

    points[0], points[-1] = toward(points[0], points[1]), toward(points[-1], points[-2])
    path = f"M{points[0][0]} {points[0][1] + HIGH}"
    for at, ((x, y), (next_x, next_y)) in enumerate(pairwise(points)):
        path += (
            f"V{y + HIGH}" * bool(at) + f"C{x} {y + HIGH + BELOW // 2} {next_x} {next_y - BELOW // 2} {next_x} {next_y}"
        )
    label = shorten(", ".join(lead["abilities"]), 24, placeholder="…")
    middle = {"x": (points[0][0] + points[1][0]) // 2, "y": points[0][1] + HIGH + BELOW // 2 + (16 if back else 0)}
    return middle | {"path": path, "back": back, "label": f"✕ {label}" if lead["state"] == "lost" else label}
