"""Laying out a pyramid: six bands of cards, and the curves between cards. It knows only what it is handed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

Card = dict[str, Any]
GAP = 8
BETWEEN_ROWS = 16


@dataclass(frozen=True)
class Shape:
    """In SVG units. `base` is the width along the top of the lowest band, and each band above is `step` narrower."""

    width: int
    base: int
    step: int
    narrowest_card: int
    widest_card: int
    card_height: int
    margin: int
    """Above and below the cards of a band."""
    empty_band: int
    roof: int = 0


WIDE = Shape(1140, 900, 128, 118, 184, card_height=60, margin=23, empty_band=106, roof=64)
RESPONSES = Shape(1140, 990, 158, 150, 157, card_height=90, margin=11, empty_band=112, roof=46)


def lay_out(levels: Sequence[Sequence[Mapping[str, Any]]], shape: Shape) -> dict[str, Any]:
    """`levels` are the cards of each level, lowest first. A level with more than fit across takes more rows."""
    middle, y = shape.width // 2, shape.roof + 4
    bands, cards = [], []
    for index, items in reversed(list(enumerate(levels))):
        across = shape.base - index * shape.step
        rows = _rows(items, max(1, across // (shape.narrowest_card + GAP)))
        pitch = shape.card_height + BETWEEN_ROWS
        height = len(rows) * pitch - BETWEEN_ROWS + 2 * shape.margin if rows else shape.empty_band
        for number, row in enumerate(rows):
            slot = min(across // len(rows[0]), shape.widest_card + 6 * GAP)
            width, top = min(slot - GAP, shape.widest_card), y + shape.margin + number * pitch
            for place, item in enumerate(row):
                x = middle + round((place - (len(row) - 1) / 2) * slot - width / 2)
                cards.append({**item, "x": x, "y": top, "width": width, "height": shape.card_height})
        top_half, foot_half = across // 2, (across + shape.step - GAP) // 2
        corners = f"{middle - top_half},{y} {middle + top_half},{y} "
        corners += f"{middle + foot_half},{y + height} {middle - foot_half},{y + height}"
        bands.append({"level": index + 1, "y": y, "height": height, "corners": corners, "foot": middle + foot_half})
        y += height + 5
    summit = (shape.base - (len(levels) - 1) * shape.step - GAP) // 2
    roof = f"{middle - summit},{shape.roof - 1} {middle},2 {middle + summit},{shape.roof - 1}" if shape.roof else ""
    return {"width": shape.width, "height": y, "roof": roof, "eye": shape.roof * 0.62, "bands": bands, "cards": cards}


def _rows(items: Sequence[Mapping[str, Any]], most: int) -> list[Sequence[Mapping[str, Any]]]:
    if not items:
        return []
    length = ceil(len(items) / ceil(len(items) / most))
    return [items[start : start + length] for start in range(0, len(items), length)]


def curve(source: Card, target: Card, aside: int = 0) -> str:
    """An SVG path between the facing edges of two cards, or over the top of two in one row."""
    x1, x2 = (card["x"] + card["width"] // 2 + aside for card in (source, target))
    y1, y2 = source["y"], target["y"]
    if y1 == y2:
        inward = 24 if x1 < x2 else -24
        return f"M{x1 + inward - aside} {y1}C{x1 + inward} {y1 - 24} {x2 - inward} {y2 - 24} {x2 - inward - aside} {y2}"
    y1, y2 = (y1, y2 + target["height"]) if y1 > y2 else (y1 + source["height"], y2)
    pull = (y2 - y1) * 6 // 10
    return f"M{x1} {y1}C{x1} {y1 + pull} {x2} {y2 - pull} {x2} {y2}"
