"""Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from stakeout.exchange.limits import LARGEST_UNPACKED, MOST_WORKSHEETS, require_size
from stakeout.exchange.sheets.grid import TOO_MANY_CELLS, Grid, grid_of
from stakeout.rules.kernel.refusal import Refusal, require

MOST_PARTS = 1000
MOST_CELLS_WALKED = 1_200_000
"""Empty cells count too, since a workbook of a few bytes can claim a million rows."""


def read_workbook(content: bytes, remarks: list[str]) -> dict[str, Grid]:
    """Each worksheet that is not hidden, by its name."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _worksheets(_unpacked(content, remarks), remarks)
    except Refusal:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each fail in many ways of their own.
        raise Refusal("invalid", "The workbook is damaged. Open it in a spreadsheet and save it again.") from None


def _unpacked(content: bytes, remarks: list[str]) -> io.BytesIO:
    """A copy with nothing compressed. No part is inflated past the size that it declares."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        require_size(sum(part.file_size for part in parts), LARGEST_UNPACKED, "Unpacked, the workbook")
        require(len(parts) <= MOST_PARTS, f"The workbook has more than {MOST_PARTS:,} parts.", "invalid")
        is_xlsx = "xl/workbook.xml" in packed.namelist()
        is_xlsx &= all(part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts)
        require(is_xlsx, "This is not an xlsx workbook. Save it as xlsx or CSV, or paste its cells.", "invalid")
        for part in parts:
            with packed.open(part) as stream:
                plain.writestr(part.filename, stream.read(part.file_size))
        if any(part.filename.startswith("xl/comments") for part in parts):
            remarks.append("The comments attached to cells are not imported.")
    return copy


def _worksheets(archive: io.BytesIO, remarks: list[str]) -> dict[str, Grid]:
    from openpyxl import load_workbook

    results, formulas = (load_workbook(archive, read_only=True, data_only=only) for only in (True, False))
    too_many = f"The workbook has more than {MOST_WORKSHEETS} worksheets, which is the limit."
    require(len(results.worksheets) <= MOST_WORKSHEETS, too_many, "invalid")
    allowance = [MOST_CELLS_WALKED]
    grids = {}
    for sheet, as_typed in zip(results.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            name = sheet.title if len(results.worksheets) > 1 else ""
            grids[sheet.title] = grid_of(_rows(sheet, as_typed, allowance), name)
        else:
            remarks.append(f"The hidden worksheet “{sheet.title}” is left out.")
    return grids


def _rows(sheet: Any, as_typed: Any, allowance: list[int]) -> Iterator[Sequence[str]]:
    """A formula that was saved without its result is given as it was typed, so that it is not taken for a blank."""
    sheet.reset_dimensions()
    as_typed.reset_dimensions()
    for row, typed in zip(sheet.iter_rows(), as_typed.iter_rows(values_only=True), strict=True):
        allowance[0] -= len(row) + 1
        if allowance[0] < 0:
            raise Refusal("invalid", TOO_MANY_CELLS)
        yield row and [
            _text(formula if cell.value is None and cell.data_type == "n" else cell.value)
            for cell, formula in zip(row, typed, strict=True)
        ]


def _text(value: object) -> str:
    if isinstance(value, datetime | date):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def write_workbook(rows: Sequence[Sequence[str | int]], title: str, stamp: str = "") -> bytes:
    """The first row and column stay in view, and a row with only a label is a heading. `stamp` heads each page."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    sheet.HeaderFooter.oddHeader.center.text = stamp or None  # type: ignore[union-attr]
    for number, row in enumerate(rows, 1):
        for column, value in enumerate([*row, *[""] * (len(rows[0]) - len(row))], 1):
            cell = sheet.cell(number, column, None if value == "" else value)
            if value and isinstance(value, str):
                cell.data_type = "s"
            # As text, so that typing 8/10 later does not make a date, nor editing a name a formula.
            cell.number_format = "@"
            cell.alignment = Alignment("left" if column == 1 else "center", "top", wrap_text=True)
            cell.font = Font(name="Calibri", size=11, bold=number == 1 or len(row) == 1)
            if number == 1 or len(row) == 1:
                cell.fill = PatternFill("solid", fgColor="E4E0D6")
            sheet.column_dimensions[cell.column_letter].width = 26
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
