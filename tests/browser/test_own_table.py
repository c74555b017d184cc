"""Bringing your own table: building agents, house rules and the rules lookup, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.cast import CAST
from tests.browser.harness import SMALL_LAPTOP


def sheet(table, who):
    return table.do("show", who=who)


def test_a_guests_draft_survives_a_reload_and_being_sent_back(open_table):
    table = open_table("timewatch", [{"do": "guest.invite", "name": "Sam"}])
    director = table.director(SMALL_LAPTOP)
    phone = table.phone_with(table.do("seat.invite", who="Sam", role="guest")["token"])
    phone.fill("Agent's name", "<i>Ada</i>")
    phone.fill("Tinkering", 60)
    phone.tap("Sword")
    phone.page.reload()
    phone.settle()
    phone.sees("10 over")
    phone.tap("Send")

    director.tap("Send back")
    director.fill("What should change", "Less Tinkering, please")
    director.tap("Send back")
    phone.sees("Less Tinkering, please")
    phone.fill("Tinkering", 12)
    phone.tap("Send again")

    director.tap("Look it over")
    director.tap("Raise Science!")
    director.screenshot("proposal")
    director.tap("Accept")
    ada = sheet(table, "<i>Ada</i>")
    assert (ada["ratings"]["Tinkering"], ada["ratings"]["Science!"], ada["weapons"][0]) == (12, 1, "sword")


def test_the_director_builds_by_keyboard_with_an_ability_of_their_own(open_table):
    table = open_table("nba", CAST)
    director = table.director()
    director.tap("Team")
    director.sees("37 that nobody has")
    director.tap("Build an agent")
    director.page.keyboard.type("Vera\nKim\n9\n")
    director.press("Escape")
    director.tap("Build an agent")
    director.fill("Players at the table", 4)
    director.sees("The budget for 4 players")
    director.tap("Add an ability of your own")
    director.fill("New ability", "Cooking")
    director.tap("Add the ability")
    director.tap("Raise Cooking")
    director.fill("Add a speciality to", "Cooking")
    director.fill("Cooking: which", "pastry, poisons")
    director.check_accessible()
    director.press("Control+Enter")
    vera = sheet(table, "Vera")
    assert (vera["player"], vera["ratings"]["Athletics"], vera["ratings"]["Cooking"]) == ("Kim", 9, 1)
    assert vera["specialities"] == {"Cooking": ["pastry", "poisons"]}
    director.check_accessible()


def test_editing_one_rating_leaves_the_rest_of_the_sheet_as_play_has_left_it(open_table):
    table = open_table("nba", CAST)
    more = {"armor": {"fire": 2}, "hit_threshold": 12, "notes": "Two\nlines", "gear": ["Rope"], "mos": "Shooting"}
    table.do("character.edit", who="Mara", build_points=1, weapons=["fist", "pistol"], **more)
    director = table.director()
    director.tap("Team")
    director.tap("Edit Mara")
    director.tap("Raise Law")
    table.do("harm", who="Mara", amount=10)
    before = sheet(table, "Mara")
    director.tap("Save")
    assert sheet(table, "Mara") == before | {key: before[key] | {"Law": 1} for key in ("ratings", "pools")}


def test_a_player_spends_build_points_on_the_phone(open_table):
    table = open_table("nba", [*CAST, {"do": "character.edit", "who": "Ilya", "build_points": 2}])
    phone = table.phone("Ilya")
    phone.tap("Raise a rating")
    phone.tap("Raise Athletics")
    phone.screenshot("advancement")
    phone.check_accessible()
    phone.tap("Raise Law")
    expect(phone.control("Raise Law")).to_be_disabled()
    ratings = sheet(table, "Ilya")["ratings"]
    assert (ratings["Athletics"], ratings["Law"], phone.count_taps()) == (7, 1, 3)


def test_an_opponent_is_saved_copied_and_used_again(open_table):
    table = open_table("nba", CAST)
    director = table.director()
    director.tap(director.page.locator("[data-open=character][data-args*='Count Orsk']").first)
    director.tap("Save for later")
    director.screenshot("copy")
    director.tap("Add copies")
    director.tap("Saved opponents")
    director.fill("How many of Count Orsk", 2)
    director.screenshot("saved")
    director.check_accessible()
    director.tap("Add Count Orsk")
    assert sheet(table, "Count Orsk 4")["notes"] == "Fears salt"


def test_house_rules_are_set_shown_to_players_and_shared(open_table, tmp_path):
    table = open_table("nba", CAST)
    director, phone = table.director(SMALL_LAPTOP), table.phone("Mara")
    director.tap("House rules")
    director.fill("Head shot", 3)
    director.press("Tab")
    director.tap("Feint")
    director.tap("Edit Weapons")
    director.tap("Add")
    director.fill("Name", "Silver <b>stake</b>")
    director.fill("Ability", "Weapons")
    director.fill(re.compile("^Damage"), 2)
    director.tap("Cutting")
    director.check_accessible()
    director.tap("Save")
    director.tap("Remove sword")
    director.screenshot("weapons")
    director.check_accessible()
    director.press("Escape")
    director.sees("3 house rules in force")
    director.check_accessible()

    phone.tap("Find or do anything")
    phone.fill("What to find or do", "stake silver")
    phone.sees("Silver <b>stake</b>")
    phone.fill("What to find or do", "head")
    phone.sees("Head shot: 3 (normally 2)")
    phone.check_accessible()

    chosen = table.do("house_rules.show")
    with director.page.expect_download() as download:
        director.tap("Save as a file")
    download.value.save_as(tmp_path / "ours.toml")
    director.tap("Reset all")
    director.sees("Playing it as published")
    director.tap("Load a file")
    director.dialog.locator("[type=file]").set_input_files(tmp_path / "ours.toml")
    director.tap("Import")
    assert table.do("house_rules.show") == chosen


def test_slash_looks_up_a_rule_without_closing_the_dialog_under_it(open_table):
    table = open_table("nba", CAST)
    director = table.director()
    director.tap(re.compile("^Call for a test"))
    under = director.page.locator("#dialog")
    under.get_by_role("button", name="Close").focus()
    director.press("/")
    director.page.keyboard.type("dark")
    director.sees("Pitch black", director.page.locator("#lookup"))
    director.press("Escape")
    expect(director.page.locator("#lookup")).to_be_hidden()
    expect(under).to_be_visible()

    display = table.display()
    display.press("/")
    display.tap("Feint")
    display.sees("Instead of attacking")
