"""Finding the table in a sheet: where its labels are, which way it runs, and what is only a title or a total."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from stakeout.exchange.sheets.grid import Cell, Grid
from stakeout.exchange.sheets.headings import heading_of, kind_headed
from stakeout.exchange.sheets.labels import LISTS, NAMES, PARTS, Labels, Meaning
from stakeout.exchange.text import quoted
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.refusal import Refusal, require

CORNERS = {"", "ability", "abilities", "skill", "skills", "stat", "stats"}
_SUMS = {"total", "totals", "sum", "average", "teamtotal", "grandtotal", "pointsspent", "totalpoints"}
_NAMES_COUNT = 1000
_NUMBER = re.compile(r"\W?\d")


@dataclass(frozen=True, slots=True)
class Layout:
    """Each record has a cell for each label, whether it was a row or a column. `named` is the place of its name."""

    labels: list[Cell]
    meanings: list[Meaning]
    named: int
    records: Grid
    kinds: dict[str, str] = field(default_factory=dict)
    """By the place of a cell, the kind of character that a heading before it announced."""


def find_layouts(grid: Grid, labels: Labels, remarks: list[str]) -> list[Layout]:
    """The row or column with the most labels shows which way the sheet runs. Each row of labels starts a table."""
    columns = [list(column) for column in zip(*grid, strict=True)]
    across, down = ([_score(line, labels) for line in lines] for lines in (grid, columns))
    if not any(across + down):
        return []
    if max(down) > max(across):
        if cut := _second_table(grid, labels):
            return find_layouts(grid[:cut], labels, remarks) + find_layouts(grid[cut:], labels, remarks)
        return [_in_columns(grid, columns, down.index(max(down)), labels, remarks)]
    starts = [index for index, score in enumerate(across) if score > _NAMES_COUNT] or [across.index(max(across))]
    _leave_out(grid[: starts[0]], "above the table", remarks)
    tables = (grid[start:end] for start, end in pairwise([*starts, len(grid)]))
    kinds = _kinds(grid, map(heading_of, grid))
    return [_in_rows(header, records, kinds, labels, remarks) for header, *records in tables]


def unknown_labels(grid: Grid, labels: Labels) -> str:
    """A sentence for a refusal. Labels stand over or before numbers."""
    across = grid[0] if len(grid) > 1 and sum(bool(_NUMBER.match(cell.text)) for cell in grid[1]) > 0 else []
    down = [row[0] for row in grid if any(_NUMBER.match(cell.text) for cell in row[1:])]
    texts = (
        cell.text
        for cell in (down if len(down) > len(across) else across)
        if cell.text and not _NUMBER.match(cell.text)
    )
    strange = [quoted(text) for text in dict.fromkeys(texts) if not labels.is_label(text)]
    return f" These are not labels that it knows: {', '.join(strange[:12])}." * bool(strange)


def _second_table(grid: Grid, labels: Labels) -> int:
    """With a column for each character: the row of a heading that has a table above it and fresh names below, or 0."""
    below_a_table = False
    for index, (row, following) in enumerate(pairwise(grid)):
        if below_a_table and heading_of(row) and len(_filled(following)) > (following[0].text != ""):
            label = following[0].text
            if name_key(label) in CORNERS or labels.meaning(label).key in NAMES:
                return index
        below_a_table = below_a_table or any(_NUMBER.match(cell.text) for cell in row[1:])
    return 0


def _kinds(lines: Grid, headings: Iterable[str | None]) -> dict[str, str]:
    kinds: dict[str, str] = {}
    current = None
    for line, heading in zip(lines, headings, strict=True):
        if current := heading or current:
            kinds |= {cell.place: current for cell in _filled(line)}
    return kinds


def _in_rows(header: list[Cell], records: Grid, kinds: dict[str, str], labels: Labels, remarks: list[str]) -> Layout:
    meanings = _meanings(header, labels)
    last = max(index for index, cell in enumerate(header) if cell.text or meanings[index].known)
    for stray in _filled(cell for record in records for cell in record[last + 1 :]):
        found = f"{stray.place} holds {quoted(stray.text)}, past the last label."
        raise Refusal("invalid", f"{found} Label that column; or, if a comma has split a cell, put it in quotes.")
    return _sifted(Layout(header, meanings, _place_of_names(header, meanings, records), records, kinds), remarks)


def _in_columns(grid: Grid, columns: Grid, index: int, labels: Labels, remarks: list[str]) -> Layout:
    header, records = columns[index], columns[:index] + columns[index + 1 :]
    meanings = _meanings(header, labels)
    named = _place_of_names(header, meanings, records)
    start = _first_of_table(header, meanings, named, records)
    _leave_out(grid[:start], "above the table", remarks)
    above = named if named and heading_of(grid[named - 1]) else start
    kinds = _kinds(columns, (heading_of(column) or heading_of(_filled(column[:above])[-1:]) for column in columns))
    table = Layout(header[start:], meanings[start:], named - start, [record[start:] for record in records], kinds)
    return _sifted(_halves_joined(table), remarks)


def _meanings(header: list[Cell], labels: Labels) -> list[Meaning]:
    """A list such as Contacts runs on under blank labels, as it does when one merged cell labels them all."""
    meanings: list[Meaning] = []
    for cell in header:
        runs_on = not cell.text and meanings and meanings[-1].key in LISTS
        meanings.append(meanings[-1] if runs_on else labels.meaning(cell.text))
    return meanings


def _halves_joined(table: Layout) -> Layout:
    """Where each name spans two columns, headed Rating and Pool, make them one."""
    below = table.named + 1
    parts = [PARTS.get(name_key(record[below].text)) for record in table.records if below < len(record)]
    if (
        len(parts) % 2
        or not parts
        or any({*pair} != {"pool", "rating"} for pair in zip(parts[::2], parts[1::2], strict=True))
    ):
        return table
    records = []
    for first, second, part in zip(table.records[::2], table.records[1::2], parts[::2], strict=True):
        halves = zip(*((first, second) if part == "pool" else (second, first)), strict=True)
        record = [_joined(pool, rating) for pool, rating in halves]
        record[below] = replace(record[below], text="")
        records.append(record)
    return replace(table, records=records)


def _joined(pool: Cell, rating: Cell) -> Cell:
    if pool.text and rating.text and pool.text != rating.text:
        return replace(pool, text=f"{pool.text}/{rating.text}")
    return pool if pool.text else rating


def _score(line: list[Cell], labels: Labels) -> int:
    """A label for the names counts for a lot, so that a column of MOS, all abilities, is not taken for the header."""
    known = {meaning for cell in line if cell.text and (meaning := labels.meaning(cell.text)).known}
    others = {meaning for meaning in known if meaning.key not in NAMES}
    if others and others != known and not any(cell.text.isdecimal() for cell in line):
        return len(others) + _NAMES_COUNT
    return len(known) if len(known) > 1 else 0


def _place_of_names(header: list[Cell], meanings: list[Meaning], records: Grid) -> int:
    labelled = [meanings.index(Meaning("field", key)) for key in NAMES if Meaning("field", key) in meanings]
    if labelled:  # An empty one, such as "NPCs", may be only a heading.
        return next((index for index in labelled if any(record[index].text for record in records)), labelled[0])
    first = next(index for index, meaning in enumerate(meanings) if meaning.known)
    for index in reversed(range(first)):
        texts = [record[index].text for record in records]
        if name_key(header[index].text) in CORNERS and any(texts) and not any(map(_NUMBER.match, texts)):
            return index
    found = f"Labels such as {quoted(header[first].text)} ({header[first].place}) are there"
    strange = [quoted(it.text) for it, means in zip(header, meanings, strict=True) if it.text and not means.known]
    advice = f"It does not know {', '.join(strange[:12])}. " * bool(strange)
    raise Refusal(
        "invalid", f"{found}, but none says who is who. {advice}Label the characters' names “Agent” or “Name”."
    )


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


def _sifted(table: Layout, remarks: list[str]) -> Layout:
    """With only the records that are characters."""
    labels = [name_key(cell.text) for cell in table.labels]
    written = [record for record in table.records if _filled(record) and [name_key(c.text) for c in record] != labels]
    characters: Grid = []
    kinds, heading = dict(table.kinds), None
    for record in written:
        name, filled = record[table.named], _filled(record)
        abilities = (cell for cell, means in zip(record, table.meanings, strict=True) if means.topic == "ability")
        scores = [bool(_NUMBER.match(cell.text)) for cell in _filled(abilities)]
        players = [cell for cell, means in zip(record, table.meanings, strict=True) if means.key == "player"]
        is_words = len(scores) > 1 and not any(scores)
        # A heading in the place of a name may have a remark beside it, but no ratings.
        if announced := heading_of(record) or (None if any(scores) else kind_headed(name.text)):
            heading = announced
            _leave_out([record], "as a heading", remarks)
        elif is_words or (len(filled) == 1 and name.text and any(len(_filled(each)) > 1 for each in written)):
            _leave_out([record], "since it has no ratings", remarks)
        elif characters and _is_sum(filled[0], name, scores):
            _leave_out([record], "as a total", remarks)
        elif not name.text and not any(scores) and (not characters or filled == players):
            _leave_out([record], "since it has no name", remarks)
        else:
            stray = f"{filled[0].place} holds {quoted(filled[0].text)}, but {name.place} gives no name to go with it."
            require(name.text, f"{stray} Add the name; or, if a comma has split a cell, put it in quotes.", "invalid")
            characters.append(record)
            kinds |= {name.place: heading} if heading else {}
    return replace(table, records=characters, kinds=kinds)


def _is_sum(first: Cell, name: Cell, scores: list[bool]) -> bool:
    return name_key(name.text or first.text) in _SUMS and any(scores)


def _filled(cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.text]


def _leave_out(lines: Grid, why: str, remarks: list[str]) -> None:
    for line in lines:
        if filled := _filled(line):
            span = filled[0].place + (f" to {filled[-1].place}" if filled[1:] else "")
            remarks.append(f"{span} ({quoted(', '.join(cell.text for cell in filled[:9]))}) is left out, {why}.")
