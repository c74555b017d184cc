"""Rows of cells, each of which knows its address."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from stakeout.exchange.limits import MOST_COLUMNS, MOST_ROWS
from stakeout.exchange.markup import plain_text
from stakeout.rules.kernel.refusal import require

TOO_MANY_CELLS = f"The sheet goes past the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns."


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    row: int
    column: int
    worksheet: str = ""

    @property
    def place(self) -> str:
        return f"{self.worksheet}{'!' if self.worksheet else ''}{column_letters(self.column)}{self.row}"


Grid = list[list[Cell]]


def column_letters(number: int) -> str:
    before, last = divmod(number - 1, len(ascii_uppercase))
    return (column_letters(before) if before else "") + ascii_uppercase[last]


def grid_of(rows: Iterable[Sequence[str]], worksheet: str = "") -> Grid:
    """A rectangle of plain text, without the rows and columns that are empty."""
    filled: dict[int, dict[int, str]] = {}
    for number, row in enumerate(rows, 1):
        if any(row):
            written = {column: text for column, text in enumerate(row, 1) if text.strip()}
            require(not written or (number <= MOST_ROWS and max(written) <= MOST_COLUMNS), TOO_MANY_CELLS, "invalid")
            if texts := {column: plain for column, text in written.items() if (plain := plain_text(text))}:
                filled[number] = texts
    columns = sorted({column for texts in filled.values() for column in texts})
    return [
        [Cell(texts.get(column, ""), row, column, worksheet) for column in columns] for row, texts in filled.items()
    ]
