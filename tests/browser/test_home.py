"""Campaigns are made, opened, renamed and restored with no terminal."""

from playwright.sync_api import expect

from tests.browser.cast import CAST


def test_the_life_of_a_campaign(open_table):
    table = open_table("nba", CAST)
    table.do("character.retire", who="Ilya")
    home = table.home()
    home.check_accessible()

    card = home.page.get_by_role("listitem", name="Night Work", exact=True)
    home.tap("Rename or restore", card)
    home.tap("Restore a copy", card)
    home.fill("New name", "Day Work", card)
    home.tap("Rename", card)
    assert table.do("table.show")["campaign"]["name"] == "Day Work"
    home.screenshot("home")
    home.tap("Open", home.page.get_by_role("listitem", name="Night Work (as of"))
    expect(home.page.get_by_label("Ilya, Health pool")).to_have_value("6")

    home.tap("Menu")
    home.tap("All campaigns")
    form = home.page.get_by_role("form", name="TimeWatch")
    home.fill("Name", "Yesterday's News", form)
    home.tap("Create", form)
    home.sees("No agents yet")
    home.sees("Mission 1")
    home.screenshot("empty")
    home.check_accessible()

    home.page.goto(table.server.url)
    home.tap("All campaigns")
    home.tap("Play the demo", home.page.get_by_role("form", name="Night's Black Agents"))
    home.sees("The Trieste Ledger")
