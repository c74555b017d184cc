"""The Director is told when the file or its backups are in trouble, and can tell a copy from its original."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from stakeout.store import backups, peek
from tests.browser.cast import CAST


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move an open file")
def test_troubles_are_shown_until_they_are_over(open_table):
    table = open_table("nba", CAST)
    director = table.director()
    path = table.server.folder / "campaign.stakeout"
    folder = backups.folder_of(path)
    shutil.rmtree(folder)
    folder.write_text("in the way")
    table.do("session.end")
    director.sees("The backup of campaign.stakeout could not be written")
    path.rename(table.server.home / "campaigns" / "night copy.stakeout")
    director.sees("It has been written anew")
    expect(director.page.get_by_role("link", name="Save a copy")).to_be_visible()
    director.screenshot("troubles")

    folder.unlink()
    director.tap("Try now")
    director.tap("Dismiss")
    expect(director.page.locator("#region-safety > *")).to_have_count(0)
    assert peek(backups.backups_of(path)[0].path).lines == peek(path).lines

    home = table.home()
    home.sees("A copy of campaign.stakeout")
    home.screenshot("a copy")
