"""A game that the code has never heard of, from its file to the end of a session; and one made in the forms."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from stakeout.exchange.house_rule_files import read_game_file
from tests.browser.harness import PHONE

DEEP_SURVEY = Path(__file__).parents[1] / "games" / "deep-survey.toml"
OURS = re.compile(r"\b(agents?|Director|operation|Health|Stability|Athletics|Shooting|Medic|Heat)\b", re.IGNORECASE)


def speaks_its_own_words(*screens):
    for screen in screens:
        screen.catch_up()
        assert OURS.findall(screen.page.locator("body").inner_text()) == []


def test_a_whole_session(open_table):
    table = open_table()
    warden = table.home()
    warden.tap("New game…")
    warden.page.locator("#chosen").set_input_files(DEEP_SURVEY)
    warden.sees("Read as a game file.")
    warden.tap("Save the game")
    card = warden.page.get_by_role("form", name="Deep Survey")
    warden.fill("Name", "The Marigold", card)
    warden.screenshot("another-home", full_page=True)
    warden.tap("Create", card)
    (table.server.home / "library" / "games" / "deep-survey.toml").unlink()
    table.server.token = next(
        each["value"] for each in warden.context.cookies(warden.page.url) if each["path"].startswith("/s/")
    )

    def show(who="Wren"):
        return table.do("show", who=who)

    warden.tap("Team")
    warden.tap("Build a diver")
    for label, value in {"Diver's name": "Wren", "Spearing": 12, "Vigor": 9, "Patching": 4, "Charts": 2}.items():
        warden.fill(label, value)
    warden.fill("Home port", "Lerwick")
    warden.tap("Harpoon")
    warden.screenshot("another-builder")
    speaks_its_own_words(warden)
    warden.press("Control+Enter")
    assert (show()["details"]["home_port"], show()["pools"]["Air"], show()["stitches"]) == ("Lerwick", 6, 1)
    table.do("npc.add", name="Eel", kind="monster", ratings={"Vigor": 3, "Grappling": 4}, weapons=["fist"])
    warden.tap("Table")
    phone = table.phone("Wren")

    phone.tap(re.compile("^Charts"))
    phone.tap("Spend")
    warden.tap(re.compile("^Call"))
    warden.tap("Dread")
    warden.fill("Loss on a failure", 4)
    warden.tap(warden.dialog.locator("input[name=difficulty][value='8']"))
    warden.tap("Call")
    phone.catch_up()
    phone.tap("Roll")
    phone.sees("Marked")
    assert (show()["tracks"], show()["pools"]["Charts"]) == ({"Dread": "marked"}, 1)
    phone.screenshot("another-phone")
    phone.check_accessible()

    warden.tap("Fight")
    warden.tap("Eel")
    warden.tap("Start the fight")
    table.do("attack", who="Eel", target="Wren", dice=[6, 6])
    warden.catch_up()
    warden.screenshot("another-fight")
    warden.check_accessible()
    speaks_its_own_words(warden, phone)
    phone.tap("Attack Eel")
    phone.tap("Spend 4")
    phone.tap("Roll")
    assert show("Eel")["wound"] == "out"
    warden.catch_up()
    warden.tap(re.compile("^End (the )?fight"))
    phone.catch_up()
    phone.tap("Heal")
    phone.tap("Wren 5 of 9")
    phone.tap("Treat")
    assert show()["pools"]["Vigor"] == 6

    warden.tap(re.compile("^End"))
    warden.tap("Descent")
    speaks_its_own_words(warden)
    warden.tap(warden.dialog.locator("button.primary"))
    assert (show()["pools"]["Vigor"], show()["pools"]["Dread"], show()["build_points"]) == (9, 1, 2)
    speaks_its_own_words(warden, phone, table.display())
    warden.page.goto(warden.page.url.rpartition("/")[0] + "/print/agent")
    warden.sees("drowning")
    warden.screenshot("another-print", full_page=True)


def test_a_game_is_made_from_a_pasted_list_and_changed_from_an_actor(open_table, tmp_path):
    table = open_table()
    home = table.home()

    def saved():
        return read_game_file((table.server.home / "library" / "games" / "gaslight.toml").read_bytes())[0]

    def change(label, value):
        home.fill(label, value)
        home.page.evaluate("document.activeElement.blur()")
        home.settle()

    home.tap("New game…")
    home.tap("Paste a list of abilities, or bring a Foundry actor or a game file")
    listed = "General Abilities\n- Firearms\n- First Aid\n- Health\n- Sanity\n- Scuffling\nLearned: Folklore, Law"
    home.fill("Abilities, as your book lists them", listed)
    home.tap("Use these")
    home.sees("Abilities read: 5 General, 2 Learned.")
    change("Name", "Gaslight")
    change("Who runs it", "Keeper")
    change("Accent", "Amber")
    change("Add a track", "Sanity")
    change("States of Sanity", "haunted")
    home.sees("“haunted” has no number")
    change("States of Sanity", "haunted 2, lost 0")
    change("Goes before the rest", "Firearms")
    home.tap("SMG")
    change("Add a weapon", "Swordstick")
    change("Ability of Swordstick", "Scuffling")
    home.tap(re.compile("^Thriller chases"))
    home.screenshot("new-game", full_page=True)
    home.check_accessible()
    home.tap("Save the game")
    game = saved()
    assert (game["roles"], game["borrow"]) == ({"firearms": "Firearms", "heal": "First Aid"}, ["thriller_chases"])
    assert (game["tracks"][0]["states"], game["turns"]) == ({"haunted": 2, "lost": 0}, {"first": ["Firearms"]})
    assert game["house_rules"]["weapons"]["smg"] is False

    home.tap("Edit", home.page.get_by_role("form", name="Gaslight"))
    expect(home.page.get_by_label("Ability of Swordstick")).to_have_value("Scuffling")
    items = [{"name": "Riddles", "type": "investigativeAbility", "system": {"categoryId": "Parlor"}}]
    (actor := tmp_path / "actor.json").write_text(json.dumps({"name": "Ada", "type": "pc", "items": items}))
    home.page.locator("#chosen").set_input_files(actor)
    home.sees("Abilities read: 1 Parlor.")
    home.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    home.check_accessible()
    home.tap("Save the game")
    assert saved() == game | {"investigative": {"Parlor": ["Riddles"]}}
    home.tap("Remove", home.page.get_by_role("form", name="Gaslight"))
    expect(home.page.get_by_role("form", name="Gaslight")).to_have_count(0)


def test_the_plain_demo_takes_a_personal_detail_of_its_own(open_table):
    table = open_table(demo="gumshoe")
    director = table.director()
    director.screenshot("plain-demo")
    director.check_accessible()
    director.tap("Team")
    director.tap("Edit Ines Calder")
    director.tap("Add a personal detail")
    director.fill("New detail", "Familiar cities")
    director.tap("Add the detail")
    director.fill("Familiar cities", "Oslo, Cork")
    director.tap("Save")
    table.phone("Ines Calder").sees("Oslo, Cork")
    director.tap("House rules")
    director.tap("Edit Personal details")
    director.screenshot("details")
    director.sees("Familiar cities", director.dialog)
