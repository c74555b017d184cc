"""A Director with no phones at the table does it all from one screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cast import CAST, MARA, pool
from tests.browser.harness import SMALL_LAPTOP
from tests.serving import SECOND_LOOPBACK


def test_the_sheet_is_edited_in_place_and_a_live_update_disturbs_nothing(open_table):
    table = open_table("nba", CAST)
    director = table.director()
    director.fill("Mara, Athletics pool", 3)
    director.press("ArrowRight")
    director.press("ArrowRight")
    expect(director.page.get_by_label("Ilya, Athletics pool")).to_be_focused()
    assert pool(table, "Mara", "Athletics") == 3

    director.fill("Mara, Shooting pool", "lots")
    director.press("Enter")
    director.sees("The value must be")
    expect(director.page.get_by_label("Mara, Shooting pool")).to_have_value("10")

    director.tap("Personal details")
    drive = director.page.get_by_label("Mara, Drive")
    drive.press_sequentially("Reve")
    director.page.evaluate("scrollTo(0, 200)")
    table.do("agent.add", name="Noor")
    table.do("harm", who="Mara", amount=2)
    expect(director.page.get_by_label("Mara, Health pool")).to_have_value("6")
    expect(drive).to_be_focused()
    expect(drive).to_be_in_viewport()
    director.page.keyboard.type("nge")
    director.press("Enter")
    assert table.do("show", who="Mara")["details"]["drive"] == "Revenge"

    director.fill("Filter the sheet", "hand to")
    table.do("pool.set", who="Ilya", ability="Hand-to-Hand", to=2)
    expect(director.page.get_by_label("Ilya, Hand-to-Hand pool")).to_have_value("2")
    expect(director.page.locator("#tracking-sheet tbody th[scope=row]:visible")).to_have_text(["Hand-to-Hand"])


def test_a_roll_with_help_is_corrected_undone_and_redone(open_table):
    table = open_table("nba", CAST)
    director = table.director()
    for control in ("Mara, Athletics", "Spend 1", "5 Hard", "With help", "Ilya", "Enter a real die", "Die: 3"):
        director.tap(control)
    director.screenshot("director-test")
    director.check_accessible()
    director.tap("Roll")
    director.sees("= 4 against 5. Failure")
    assert pool(table, "Ilya", "Athletics") == 5

    director.tap("Correct this roll")
    director.fill("Spend", 2)
    director.sees("Mara now has 6 Athletics (was 7)")
    director.screenshot("director-correction")
    director.tap("Correct")
    director.sees("Corrected since")
    director.sees("= 5 against 5. Success")
    director.press("u")
    assert pool(table, "Mara", "Athletics") == 7
    director.press("Shift+U")
    assert pool(table, "Mara", "Athletics") == 6

    for control in ("Call for a test", "Ilya", "Stability", "8 Exceptionally Difficult"):
        director.tap(control)
    director.fill("Loss on a failure", 5)
    for control in ("Call", "Roll for Ilya", "Roll"):
        director.tap(control)
    assert pool(table, "Ilya", "Stability") == 1


def test_time_shows_what_it_will_do_before_it_passes(open_table):
    spent = {"do": "spend", "who": "Ilya", "ability": "Athletics", "points": 4}
    table = open_table("nba", [*CAST, spent, {"do": "harm", "who": "Mara", "amount": 16}])
    director = table.director()
    director.tap("Pass time")
    director.tap("A day")
    director.sees("Mara would die")
    director.sees(re.compile("Ilya.*Athletics"), director.dialog)
    director.screenshot("director-time")
    director.check_accessible()
    director.press("Escape")
    assert pool(table, "Mara", "Health") == -8

    for control in ("Mara", "Heal", "Treat", "Mara", "Admit to hospital"):
        director.tap(control)
    director.sees("In hospital", director.dialog)
    director.screenshot("director-character")
    director.check_accessible()
    for control in ("Close", "Pass time", "A day", "Let it pass"):
        director.tap(control)
    assert (pool(table, "Mara", "Health"), pool(table, "Ilya", "Athletics")) == (-8, 6)

    director.tap("Refresh")
    director.tap("Edit the presets")
    new = director.dialog.locator("form").last
    director.fill("Name", "Strong coffee", new)
    director.fill("Pools, with commas", "Medic", new)
    director.fill("Points", 1, new)
    director.screenshot("director-presets")
    for control in ("Add", "Back", "Ilya", "Strong coffee", "Grant"):
        director.tap(control)
    assert pool(table, "Ilya", "Medic") == 5

    director.tap("End scene")
    director.tap("Operation")
    director.sees(re.compile("Mara.*Health"), director.dialog)
    director.tap("End it")
    assert pool(table, "Mara", "Health") == 8


def test_opponents_are_added_revealed_unmasked_renamed_and_retired(open_table):
    table = open_table("nba", CAST)
    director, display = table.director(), table.display()
    director.press("o")
    for label, value in {"Name": "Thug", "Kind": "Mook", "How many": 3, "Health": 5}.items():
        director.fill(label, value)
    director.screenshot("director-opponent")
    director.check_accessible()
    director.tap("Add")
    display.never_got("Thug")
    director.tap("Reveal Thug")
    display.sees("Thug 3")

    director.tap("Count Orsk")
    director.tap("In play")
    display.sees("The tall man")
    display.never_got("Orsk")
    director.tap("Drop the alias")
    director.tap("Surprised")
    director.tap("Edit or rename")
    director.fill("Name", "<b>Orsk</b> & 'Co'")
    director.tap("Save")
    display.sees("<b>Orsk</b> & 'Co'", display.region("in-view"))
    display.sees("Surprised")
    display.check_accessible()
    assert display.page.locator("[data-command]").count() == 0

    for control in ("<b>Orsk</b> & 'Co'", "Remove", "Menu", "Retired characters", re.compile("^Bring back")):
        director.tap(control)
    assert table.do("show", who="<b>Orsk</b> & 'Co'")["notes"] == "Fears salt"


def test_opening_to_phones_shows_codes_and_links_can_be_replaced(open_table):
    table = open_table("nba", CAST)
    director = table.director()
    director.tap("Invite")
    codes = director.dialog.get_by_role("img", name="QR code")
    expect(codes).to_have_count(0)
    director.tap("Open to phones")
    expect(codes).to_have_count(1)
    expect(director.page.locator("main")).to_be_hidden()
    director.sees("No phone has got through yet")
    director.screenshot("director-invite")
    director.check_accessible()
    link = director.dialog.get_by_label("Link for Mara")
    assert SECOND_LOOPBACK in link.input_value()
    mara = table.screen(link.input_value())
    director.sees("A device has taken this seat")
    expect(director.dialog).not_to_contain_text("No phone has got through")
    director.tap("Revoke")
    mara.sees("Ask for a new one")

    director.tap("Replace the Director's link")
    director.sees("Tracking sheet")
    assert table.server.post({"do": "roll"}).status_code == 401


@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_six_agents_with_long_names_fit_a_small_laptop(open_table, game):
    names = [f"{first} Featherstonehaugh-Wolfeschlegel" for first in ("Alexandrina", "Bartholomew", "Cassiopeia")]
    names += ["Desdemona van der Westhuizen", "Ἀλέξανδρος Παπαδημητρόπουλος", "W" * 40]
    ratings = {ability: 14 for ability in MARA if ability not in ("Infiltration", "Stability")}
    commands = [{"do": "agent.add", "name": name, "player": name, "ratings": ratings} for name in names]
    commands += [{"do": "harm", "who": names[0], "amount": 24}, {"do": "test.call", "ability": "Athletics"}]
    table = open_table(game, commands, name="The Remarkably Long Affair of the Seven Carpathian Notaries")
    director = table.director(SMALL_LAPTOP)
    director.screenshot(f"six-{game}")
    director.check_accessible()
    for heading in director.page.locator("#tracking-sheet thead th").all():
        expect(heading).to_be_in_viewport(ratio=0.99)
    phone = table.phone(names[0])
    phone.screenshot(f"six-{game}-phone")
    phone.check_accessible()
