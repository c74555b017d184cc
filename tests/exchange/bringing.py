"""A short way to import in tests."""

import io
from pathlib import Path

import openpyxl
import pytest

from stakeout import Refusal
from stakeout.exchange.files import read_file
from stakeout.exchange.importing import bring_in
from tests.playing import Game

FILES = Path(__file__).with_name("files")
IN_COLUMNS = (FILES / "team-in-columns.csv").read_text(encoding="utf-8")
IN_ROWS = (FILES / "team-in-rows.csv").read_text(encoding="utf-8")


class Imported(Game):
    """A new campaign, into which a file has been imported."""

    def __init__(self, content, game="nba", **house_rules):
        super().__init__(game, **house_rules)
        report = bring(self, content)
        self.remarks = "\n".join(
            [
                *report["remarks"],
                *(line for it in report["characters"] + report["operations"] for line in it["remarks"]),
            ]
        )

    def points(self, who, ability):
        sheet = self.show(who)
        return sheet["pools"][ability], sheet["ratings"][ability]


def bring(game, content):
    content = content.encode() if isinstance(content, str) else content
    return bring_in(game.table, read_file(game.table.sight(), content))


def sheets(game):
    """Everyone's sheet by name, without the ids that depend on the order of arrival."""
    table = game("table.show")
    return {who["name"]: who | {"id": None} for who in table["agents"] + table["opponents"]}


def refusal_of(content, game=None):
    """Check that the file is refused and changes nothing. Returns the message."""
    game = game or Game()
    before = game.table.log.length
    with pytest.raises(Refusal) as refusal:
        bring(game, content)
    assert game.table.log.length == before
    return refusal.value.message


def workbook(**worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title.startswith("Hidden") else "visible"
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
