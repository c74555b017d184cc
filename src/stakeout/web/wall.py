"""Laying out the team's board: the size and lines of each pin, and the curve of each string. It knows only its view.

A pin's `x` and `y` are its tack, at the middle of its top edge. The type is monospaced, so lines can be counted out.
"""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import atan2, cos, degrees, sin
from typing import Any
from unicodedata import east_asian_width
from zlib import crc32

Shape = dict[str, Any]
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Lettering:
    """A face is the letters in a line, and its height. The sizes that go with them are in styles/board.css."""

    bold: tuple[int, int]
    plain: tuple[int, int]
    label_letter: float
    small_print: bool


NEAR = Lettering((15, 19), (19, 16), 8.4, small_print=True)
FAR = Lettering((12, 23), (15, 19), 10.8, small_print=False)
WIDTH, PHOTO, LABEL_HEIGHT = 168, 112, 24
SAG = {"string": 0.1, "command": -0.06, "trail": 0.2}
"""How far a string hangs, for its length. They differ so that two between the same pins both show."""
ALONG = (0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.88, 0.12)
MARGIN, GRID = 40, 200


def _cells(text: str) -> int:
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


@lru_cache(maxsize=4096)
def _wrapped(text: str, letters: int, most: int) -> list[str]:
    text = " ".join(text[:400].split())
    width = letters if _cells(text) == len(text) else letters // 2
    return textwrap.wrap(text, width, max_lines=most, placeholder="…")


def _pin(pin: Mapping[str, Any], lettering: Lettering) -> Shape:
    kind, photo = pin["kind"], pin["kind"] == "person" or bool(pin["image"])
    name, text = pin["name"], pin["text"].replace("*", "").replace("#", "")
    if kind == "clue" and " ".join(text.split()).startswith(name.rstrip("…")):
        name = ""
    bold, plain = lettering.bold, lettering.plain
    text = "" if photo or (name and not lettering.small_print) else text
    short = kind != "card" or len(name) < 45
    parts = [
        ("name", name, bold, 2 if photo else 5) if short else ("words", name, plain, 8),
        ("words", text, plain, 3 if name else 7),
        ("caption", pin["caption"], plain, 2),
    ]
    y, rows = 14 + (PHOTO if photo else 18 if kind == "node" else 4), []
    for face, words, (letters, height), most in parts:
        for line in _wrapped(words, letters, most):
            y += height
            rows.append({"face": face, "y": y, "text": line})
    shown = {key: value for key, value in pin.items() if key != "text"}
    tilt = crc32(pin["id"].encode()) % 13 / 2 - 3
    return shown | {"photo": photo, "rows": rows, "height": max(y + 18, 84), "tilt": tilt}


class _Clutter:
    """What is on the board so far, for putting a label where it hides the least."""

    def __init__(self) -> None:
        self._near: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    @staticmethod
    def _squares(box: Box) -> Iterator[tuple[int, int]]:
        left, top, right, foot = (int(each // GRID) for each in box)
        return product(range(left, right + 1), range(top, foot + 1))

    def add(self, box: Box) -> None:
        for square in self._squares(box):
            self._near[square].append(box)

    def under(self, box: Box) -> float:
        others = {other for square in self._squares(box) for other in self._near[square][:12]}
        overlaps = ((min(box[2], it[2]) - max(box[0], it[0]), min(box[3], it[3]) - max(box[1], it[1])) for it in others)
        return sum(across * down for across, down in overlaps if across > 0 and down > 0)


def _string(string: Mapping[str, Any], start: Shape, end: Shape, clutter: _Clutter, lettering: Lettering) -> Shape:
    """scripts/board.js draws the same curve while a pin is in hand."""
    (x1, y1), (x2, y2), sag = (start["x"], start["y"]), (end["x"], end["y"]), SAG[string["kind"]]
    x, y = (x1 + x2) // 2, round((y1 + y2) / 2 + sag * abs(x2 - x1))
    words = " ".join(_wrapped(string["label"], 24, 1)) or string["label"][:12]
    text = words + ("?" if string["guess"] and not words.endswith("?") else "")
    text = f"✓ {text}".strip() if string["confirmed"] and string["kind"] == "string" else text
    half = round(_cells(text) * lettering.label_letter / 2) + 8 if text else 7

    def at(along: float) -> tuple[int, int]:
        a, b, c = (1 - along) ** 2, 2 * along * (1 - along), along**2
        return round(a * x1 + b * x + c * x2), round(a * y1 + b * y + c * y2)

    def box(along: float) -> Box:
        across, down = at(along)
        return across - half, down - LABEL_HEIGHT / 2, across + half, down + LABEL_HEIGHT / 2

    along = min(ALONG, key=lambda each: clutter.under(box(each)))
    clutter.add(box(along))
    shape = {"path": f"M{x1} {y1}Q{x} {y} {x2} {y2}", "sag": sag, "along": along, "at": at(along)}
    (x3, y3), (x4, y4) = at(along - 0.05), at(along + 0.05)
    heading = atan2(y4 - y3, x4 - x3)
    # Where an arrow that points along the string clears its label.
    reach = min(half / (abs(cos(heading)) or 1e-9), (LABEL_HEIGHT / 2) / (abs(sin(heading)) or 1e-9)) + 3
    shape |= {"heading": round(degrees(heading)), "reach": round(reach)}
    return {**string, **shape, "id": f"{string['pin']}-{string['kind']}-{string['to']}", "text": text, "half": half}


def lay_out(board: Mapping[str, Any], lettering: Lettering) -> Shape:
    pins, clutter = {pin["id"]: _pin(pin, lettering) for pin in board["pins"]}, _Clutter()
    for pin in pins.values():
        clutter.add((pin["x"] - WIDTH / 2, pin["y"] + 8, pin["x"] + WIDTH / 2, pin["y"] + pin["height"] - 10))
        clutter.add((pin["x"] - 14, pin["y"] - 14, pin["x"] + 14, pin["y"] + 14))
    strings = [_string(each, pins[each["pin"]], pins[each["to"]], clutter, lettering) for each in board["strings"]]
    return {"pins": list(pins.values()), "strings": strings}


def frame(wall: Shape) -> str:
    """A viewBox that holds it all, and in which a lone card is no poster."""
    pins = wall["pins"] or [{"x": 0, "y": 0, "height": 0}]
    left, right = (pick(pin["x"] for pin in pins) for pick in (min, max))
    top, foot = min(pin["y"] for pin in pins), max(pin["y"] + pin["height"] for pin in pins)
    foot = max([foot, *(each["at"][1] for each in wall["strings"])])
    width, height = max(right - left + WIDTH + 2 * MARGIN, 700), max(foot - top + 2 * MARGIN, 400)
    return f"{(left + right - width) // 2} {(top + foot - height) // 2} {width} {height}"
