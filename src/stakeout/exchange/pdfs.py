"""A PDF's text in the order in which it is read, whether a page has one column or two."""

import ctypes
import io
import re
import threading
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import median
from typing import Any

from stakeout.exchange.campaigns.large import Content
from stakeout.exchange.limits import LARGEST_FILE, LARGEST_PDF, MOST_PAGES, require_size
from stakeout.exchange.stat_blocks.finding import Finder, IsAbility
from stakeout.exchange.stat_blocks.lines import Line, escaped, labelled, plain_line
from stakeout.exchange.stat_blocks.reading import NO_NAME
from stakeout.rules.kernel.refusal import Refusal, require

_PDFIUM = threading.Lock()
"""It may not be called from two threads at once."""
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_MOST_LETTERS = 100_000
_MARGIN = 0.08
_MOST_PROSE = 30


@dataclass(slots=True)
class _Run:
    """Words that follow one another along a line."""

    text: str
    left: float
    right: float
    middle: float
    height: float


class _Stream(io.RawIOBase):
    """So that a large file is read from disk a piece at a time."""

    def __init__(self, content: Content) -> None:
        self._content, self._at = content, 0

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = offset + (0, self._at, len(self._content))[whence]
        return self._at

    def readinto(self, buffer: Any) -> int:
        piece = self._content[self._at : self._at + len(buffer)]
        memoryview(buffer).cast("B")[: len(piece)] = piece
        self._at += len(piece)
        return len(piece)


def read_pages(content: Content) -> Iterator[tuple[list[str], int]]:
    """Each page's lines, with how many pages there are. A line in large type is marked as a heading."""
    import pypdfium2

    require_size(len(content), LARGEST_PDF, "The PDF")
    letters = 0
    try:
        with _PDFIUM:
            document = pypdfium2.PdfDocument(_Stream(content))
            count = len(document)
        try:
            require(count <= MOST_PAGES, f"The PDF has more than {MOST_PAGES} pages, which is the limit.", "invalid")
            for index in range(count):
                with _PDFIUM, closing(document[index]) as page, closing(page.get_textpage()) as text:
                    runs, box = _runs(text), page.get_bbox()
                letters += sum(len(run.text) for run in runs)
                require_size(letters, LARGEST_FILE, "The PDF's text")
                yield _in_order(runs, *box), count
        finally:
            with _PDFIUM:
                document.close()
    except pypdfium2.PdfiumError as error:
        cause = "has a password" if "password" in str(error).lower() else "is damaged"
        raise Refusal("invalid", f"The PDF {cause}. Open it, copy the stat blocks, and paste them.") from None
    require(letters, "The PDF is a scan: it has pictures of pages, and no text. Type or paste the text.", "invalid")


def stat_blocks_of(pages: list[list[str]], is_ability: IsAbility) -> str:
    """The stat blocks as text, each with its page and the few lines that follow it there."""
    starts = list(accumulate(map(len, pages), initial=1))

    def page_of(line: Line) -> int:
        return bisect_right(starts, line.numbers[0])

    text = []
    for block in Finder(is_ability).blocks([line for page in pages for line in page]):
        last = page_of(block.entries[-1])
        after = block.after[:_MOST_PROSE]
        after = after[: next((at for at, it in enumerate(after) if it.heading or page_of(it) > last), None)]
        text += [f"### {escaped(block.name.text if block.name else NO_NAME)}"]
        text += [f"{it.label or 'Abilities'}: " + escaped(it.text).replace("\n", "\n- ") for it in block.entries]
        text.append(f"Found on: page {page_of(block.name or block.entries[0])}")
        if prose := " ".join(it.whole for it in (*block.within, *after) if not it.blank):
            text.append(f"Notes: {escaped(prose)}")
        text.append("")
    how = "To bring in anything else, copy its text and paste it."
    require(text, f"No stat block was found in the PDF. {how}", "invalid")
    return "\n".join(text)


def _runs(page: Any) -> list[_Run]:
    from pypdfium2 import raw

    count = page.count_chars()
    require(count <= _MOST_LETTERS, f"A page of the PDF has more than {_MOST_LETTERS:,} letters.", "invalid")
    text = page.get_text_range() if count > 0 else ""
    if len(text) != count:
        text = "".join(chr(min(raw.FPDFText_GetUnicode(page.raw, index), 0x10FFFF) or 32) for index in range(count))
    runs: list[_Run] = []
    first, last = raw.FS_RECTF(), raw.FS_RECTF()
    for word in _WORD.finditer(text):
        raw.FPDFText_GetLooseCharBox(page.raw, word.start(), ctypes.byref(first))
        raw.FPDFText_GetLooseCharBox(page.raw, word.end() - 1, ctypes.byref(last))
        middle, height = (first.top + first.bottom) / 2, max(first.top - first.bottom, 1)
        letters, run = re.sub("[\x02\ufffe]", "-", word[0]), runs[-1] if runs else None
        if run and abs(run.middle - middle) < height / 2 and -height < first.left - run.right < height * 0.9:
            run.text, run.right = f"{run.text} {letters}", last.right
        else:
            runs.append(_Run(letters, first.left, last.right, middle, height))
    return runs


def _in_order(runs: list[_Run], left: float, bottom: float, right: float, top: float) -> list[str]:
    """A line that crosses the gutter ends both columns above it."""
    if not runs:
        return []
    usual = median(run.height for run in runs)
    rows = _without_running_heads(_rows(runs), usual, bottom, top)
    gutter = _gutter([run for row in rows for run in row], left, right)
    lines: list[str] = []
    columns: tuple[list[list[_Run]], list[list[_Run]]] = ([], [])
    for row in rows:
        if any(run.left < gutter < run.right for run in row) and columns[1]:
            lines += [*_lines(columns[0], usual), *_lines(columns[1], usual), ""]
            columns = ([], [])
        crosses = any(run.left < gutter < run.right for run in row)
        for side, column in enumerate(columns):
            if part := [run for run in row if (run.left >= gutter and not crosses) == side]:
                column.append(part)
    return [*lines, *_lines(columns[0], usual), *_lines(columns[1], usual)]


def _rows(runs: list[_Run]) -> list[list[_Run]]:
    rows: list[list[_Run]] = []
    for run in sorted(runs, key=lambda run: -run.middle):
        if rows and rows[-1][0].middle - run.middle < min(run.height, rows[-1][0].height) * 0.4:
            rows[-1].append(run)
        else:
            rows.append([run])
    return [sorted(row, key=lambda run: run.left) for row in rows]


def _without_running_heads(rows: list[list[_Run]], usual: float, bottom: float, top: float) -> list[list[_Run]]:
    def is_running(row: list[_Run], neighbour: list[_Run]) -> bool:
        run = row[0]
        in_margin = min(top - run.middle, run.middle - bottom) < (top - bottom) * _MARGIN
        apart = abs(run.middle - neighbour[0].middle) > usual * 1.8 and run.height < usual * 1.15
        return in_margin and apart and not labelled(plain_line(run.text)).key

    if len(rows) < 3:
        return rows
    return rows[is_running(rows[0], rows[1]) : len(rows) - is_running(rows[-1], rows[-2])]


def _gutter(runs: list[_Run], left: float, right: float) -> float:
    """Where a second column starts; or, on a page of one, beyond its edge."""
    starts = {round(run.left) - 2 for run in runs if 0.36 < (run.left - left) / (right - left or 1) < 0.68}

    def merit(at: float) -> int:
        before = [run for run in runs if run.right <= at]
        are_labels = sum(run.text.endswith(":") for run in before) * 2 > len(before)
        aligned = sum(0 <= run.left - at < 20 for run in runs)
        crossing = sum(run.left < at < run.right for run in runs)
        return 0 if are_labels or min(len(before), aligned) < 2 else aligned * 2 - crossing

    best = max(sorted(starts), key=merit, default=None)
    return best if best is not None and merit(best) > 0 else float("inf")


def _lines(rows: list[list[_Run]], usual: float) -> Iterator[str]:
    steps = [above[0].middle - row[0].middle for above, row in pairwise(rows)]
    leading = median(steps) if steps else usual
    for row, step in zip(rows, [0, *steps], strict=False):
        if step > leading * 1.4:
            yield ""
        yield "# " * (min(run.height for run in row) > usual * 1.15) + " ".join(run.text for run in row)
