"""Reading one cell: a number, a pool and its rating, or a list. A fault names the cell and its cause."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from stakeout.exchange.sheets.grid import Cell
from stakeout.exchange.text import one_line, plain_digits, quoted, whole_number
from stakeout.rules.kernel.refusal import Refusal

MOST_POINTS = 999
_NOTHING = {"", "-", "--", "."}
_POINTS = re.compile(r"([^/ (]+)(?: ?(?:/|of ) ?([^/ (]+))?(?: ?\((.*)\))?")
_MONTH = r"(?:jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[iy]|ju[nil]|aug|ao[uû]|ago|se[pt]|o[ckt]t|nov|d[eéi][cz])"
_DATE = re.compile(
    rf"\d{{1,4}}[-./]\d\d?[-./]\d{{0,4}}(?:[ T].*)?|\d\d?\W{{0,2}}{_MONTH}.*|{_MONTH}\w*\W{{1,2}}\d.*"
    r"|\d+[年月].*|0\d/\d+|\d+/0\d",
    re.IGNORECASE,
)
_DAY_AND_MONTH = re.compile(rf"\d\d?-{_MONTH}\w?|{_MONTH}\w?-\d\d?", re.IGNORECASE)
_SERIAL_DATES = range(30_000, 60_000)
_HOW = "Write one whole number, or pool and rating as “8 of 10”."
_HOW_WITH_SPECIALITIES = "Write the rating, then any specialities in brackets, as in “2 (Arabic, Greek)”."


@dataclass(frozen=True, slots=True)
class Points:
    """`rating` is None where the cell has only one number."""

    pool: int
    rating: int | None
    specialities: list[str]


def is_blank(cell: Cell) -> bool:
    return plain_digits(cell.text) in _NOTHING


def looks_like_points(cell: Cell) -> bool:
    """A day and a month with no year count, since that is what a spreadsheet makes of 8/10."""
    return _points(cell) is not None or bool(_DAY_AND_MONTH.fullmatch(cell.text))


def read_points(cell: Cell, whose: str) -> Points:
    """`8`, `8/10` or `8 of 10`, and after it any specialities in brackets."""
    if points := _points(cell):
        return points
    is_list = cell.text[0].isalpha() and "," in cell.text
    raise fault(cell, whose, f"{_cause(cell)}. {_HOW_WITH_SPECIALITIES if is_list else _HOW}")


def read_number(cell: Cell, whose: str) -> int:
    number = whole_number(cell.text)
    if number is None or abs(number) > MOST_POINTS:
        raise fault(cell, whose, f"{_cause(cell)}. Write one whole number.")
    return number


def fault(cell: Cell, whose: str, cause: str) -> Refusal:
    return Refusal("invalid", f"Cell {cell.place} ({whose}) holds {quoted(cell.text)}, {cause}")


def _points(cell: Cell) -> Points | None:
    text = one_line(cell.text)
    numbers, bracket, rest = text.partition("(")
    numbers = plain_digits(numbers).lower().removeprefix("'")
    match = len(numbers) < 40 and not _DATE.fullmatch(numbers) and _POINTS.fullmatch(numbers + bracket + rest)
    if not match:
        return None
    pool, rating = whole_number(match[1]), whole_number(match[2] or 0)
    if pool is None or rating is None or max(abs(pool), abs(rating)) > MOST_POINTS or rating < 0:
        return None
    if (match[3] or "").strip().isdecimal():
        return None
    return Points(pool, rating if match[2] else None, split_list(match[3] or ""))


def _cause(cell: Cell) -> str:
    text = plain_digits(one_line(cell.text))[:100]
    if _DATE.fullmatch(text) or (whole_number(text) or 0) in _SERIAL_DATES:
        return "which looks like a date: a spreadsheet makes one out of a pool and rating such as 8/10"
    if re.fullmatch(r"-?\d+[.,]\d+", text):
        return "which is not a whole number: a spreadsheet may have divided a pool by its rating"
    if text.startswith("="):
        return "a formula that was saved without its result"
    if text.startswith("#"):
        return "which is a spreadsheet's error"
    if re.fullmatch(r"-?\d+ ?\(-?\d+\)", text):
        return "which does not say which number is the pool"
    return "which is too large" if whole_number(text) is not None else "which is not a number"


def split_list(text: str) -> list[str]:
    """Items between commas or semicolons. One that holds either is in quotes."""
    items = re.findall(r' *+(?:"((?:[^"]|"")*+)" *+|([^,;]*+))[,;]', f"{one_line(text)},")
    return [item for inside, bare in items if (item := (inside.replace('""', '"') or bare).strip())]


def join_list(items: Iterable[str]) -> str:
    return ", ".join(
        '"{}"'.format(item.replace('"', '""')) if re.search(r'[,;"]|^[\d.]+$', item) else item for item in items
    )
