"""CSV, TSV and pasted cells."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from itertools import islice

from stakeout.exchange.sheets.grid import TOO_MANY_CELLS, Grid, grid_of
from stakeout.rules.kernel.refusal import require

SEPARATORS = "\t,;|"
_SAMPLE = 20_000
_MOST_LINES = 100_000
"""Far more than the rows allowed, since empty rows and the line breaks inside cells count here."""
_SEPARATOR_LINE = re.compile(r'"?sep=.?"?\n', re.IGNORECASE)
_TABLE_RULE = re.compile(r"^[ |:]*+-{3}[ |:-]*+$", re.MULTILINE)
_FORMULA = re.compile(r"'*[=+\-@]")


def read_delimited(text: str, is_label: Callable[[str], bool]) -> Grid:
    """The separator is the one that brings out the most labels, so commas in a title or a name cannot mislead."""
    if line := _SEPARATOR_LINE.match(text):
        text = text[line.end() :]

    def labels_with(separator: str) -> int:
        cells = re.split(f"[\n{separator}]", text[:_SAMPLE])
        return sum(map(is_label, islice((bare for cell in cells if (bare := cell.strip(' "'))), 2000)))

    separator = max(
        SEPARATORS, key=lambda each: (labels := labels_with(each), 0 if labels else text.count(each, 0, _SAMPLE))
    )
    rows = _rows(_TABLE_RULE.sub("", text) if separator == "|" else text, separator)
    return grid_of([cell and _unguarded(cell) for cell in row] for row in rows)


def _rows(text: str, separator: str) -> list[list[str]]:
    """A spreadsheet copies "Doc" Holt to the clipboard as it is, so a row that is not strict CSV keeps its quotes."""
    require(text.count("\n") <= _MOST_LINES, TOO_MANY_CELLS, "invalid")
    lines = [*text.split("\n"), ""]  # With a line to spare, a quote that never ends always runs past its own.
    rows: list[list[str]] = []
    feed = (f"{line}\n" for line in lines)
    reader = csv.reader(feed, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        start = reader.line_num
        try:
            rows.append(next(reader))
        except StopIteration:
            return rows
        except csv.Error:
            size = sum(len(line) + 1 for line in lines[start : reader.line_num])
            require(size <= csv.field_size_limit(), f"Line {start + 1} has a cell that is far too long.", "invalid")
            require(reader.line_num == start + 1, f'Line {start + 1} opens a quote (") that never ends.', "invalid")
            rows.append(_loosely(lines[start], separator))


def _loosely(line: str, separator: str) -> list[str]:
    cells = re.findall(rf'(?: *+"((?:[^"]|"")*+)" *+|([^{separator}]*+))[{separator}]', line + separator)
    return [inside.replace('""', '"') or bare for inside, bare in cells]


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_delimited(rows: Sequence[Sequence[str | int]], separator: str) -> bytes:
    """An apostrophe keeps a spreadsheet from running text as a formula, and the byte-order mark tells Excel UTF-8."""
    out = io.StringIO()
    guarded = ([f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(out, delimiter=separator).writerows(guarded)
    return out.getvalue().encode("utf-8-sig", errors="replace")
