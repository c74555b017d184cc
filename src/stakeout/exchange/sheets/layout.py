"""Finding the table in a sheet: where its labels are, which way it runs, and what is only a title or a total."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from stakeout.exchange.sheets.grid import Cell, Grid
from stakeout.exchange.sheets.labels import NAMES, Labels, Meaning
from stakeout.exchange.text import quoted
from stakeout.rules.names import name_key
from stakeout.rules.refusal import Refusal, require

_CORNERS = {"", "ability", "abilities", "skill", "skills", "stat", "stats"}
_SUMS = {"total", "totals", "sum", "average", "teamtotal", "grandtotal", "pointsspent", "totalpoints"}
_NAMES_COUNT = 10
_NUMBER = re.compile(r"\W?\d")


@dataclass(frozen=True, slots=True)
class Layout:
    """Each record has a cell for each label, whether it was a row or a column. `named` is the place of its name."""

    labels: list[Cell]
    meanings: list[Meaning]
    named: int
    records: Grid


def find_layout(grid: Grid, labels: Labels, remarks: list[str]) -> Layout | None:
    """None if no row or column holds labels. The one that holds the most of them is the header."""
    turned = [list(column) for column in zip(*grid, strict=True)]
    lines = [(lines, index) for lines in (grid, turned) for index in range(len(lines))]
    scores = [_score(each[index], labels) for each, index in lines]
    if not any(scores):
        return None
    records, index = lines[scores.index(max(scores))]
    header, before, after = records[index], records[:index], records[index + 1 :]
    meanings = [labels.meaning(cell.text) for cell in header]
    if records is grid:
        _leave_out(before, "above the table", remarks)
        before = []
    named = _place_of_names(header, meanings, [*before, *after])
    start = 0 if records is grid else _first_of_table(header, meanings, named, [*before, *after])
    _leave_out(grid[:start], "above the table", remarks)
    header, meanings, named = header[start:], meanings[start:], named - start
    sifted = _characters(Layout(header, meanings, named, [each[start:] for each in (*before, *after)]), remarks)
    return Layout(header, meanings, named, sifted)


def _score(line: list[Cell], labels: Labels) -> int:
    """A label for the names counts for a lot, so that a column of MOS, all abilities, is not taken for the header."""
    known = {meaning for cell in line if cell.text and (meaning := labels.meaning(cell.text)).known}
    return 0 if len(known) < 2 else len(known) + _NAMES_COUNT * any(meaning.key in NAMES for meaning in known)


def _place_of_names(header: list[Cell], meanings: list[Meaning], records: Grid) -> int:
    for key in NAMES:
        if Meaning("field", key) in meanings:
            return meanings.index(Meaning("field", key))
    first = next(index for index, meaning in enumerate(meanings) if meaning.known)
    for index in reversed(range(first)):
        texts = [record[index].text for record in records]
        if name_key(header[index].text) in _CORNERS and any(texts) and not any(map(_NUMBER.match, texts)):
            return index
    found = f"Labels such as {quoted(header[first].text)} ({header[first].place}) are there"
    raise Refusal("invalid", f"{found}, but none says who is who. Label the characters' names “Agent” or “Name”.")


def _first_of_table(header: list[Cell], meanings: list[Meaning], named: int, records: Grid) -> int:
    """With a column for each character, the table starts at its first known label, or at full rows touching that."""
    start = min(named, next(index for index, meaning in enumerate(meanings) if meaning.known))
    characters = [record for record in records if record[named].text]
    while (
        start
        and header[start - 1].text
        and header[start - 1].row == header[start].row - 1
        and all(record[start - 1].text for record in characters)
    ):
        start -= 1
    return start


def _characters(table: Layout, remarks: list[str]) -> Grid:
    labels = [name_key(cell.text) for cell in table.labels]
    written = [record for record in table.records if _filled(record) and [name_key(c.text) for c in record] != labels]
    characters: Grid = []
    for record in written:
        name, filled = record[table.named], _filled(record)
        abilities = (cell for cell, means in zip(record, table.meanings, strict=True) if means.topic == "ability")
        scores = [bool(_NUMBER.match(cell.text)) for cell in _filled(abilities)]
        is_words = len(scores) > 1 and not any(scores)
        if is_words or (len(filled) == 1 and name.text and any(len(_filled(each)) > 1 for each in written)):
            _leave_out([record], "since it has no ratings", remarks)
        elif characters and _is_sum(filled[0], name, scores):
            _leave_out([record], "as a total", remarks)
        elif not name.text and not any(scores) and not characters:
            _leave_out([record], "since it has no name", remarks)
        else:
            stray = f"{filled[0].place} holds {quoted(filled[0].text)}, but {name.place} gives no name to go with it."
            require(name.text, f"{stray} Add the name; or, if a comma has split a cell, put it in quotes.", "invalid")
            characters.append(record)
    return characters


def _is_sum(first: Cell, name: Cell, scores: list[bool]) -> bool:
    return name_key(name.text or first.text) in _SUMS and any(scores)


def _filled(cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.text]


def _leave_out(lines: Grid, why: str, remarks: list[str]) -> None:
    for line in lines:
        if filled := _filled(line):
            span = filled[0].place + (f" to {filled[-1].place}" if filled[1:] else "")
            remarks.append(f"{span} ({quoted(', '.join(cell.text for cell in filled[:9]))}) is left out, {why}.")
