"""The Director's desk in a browser: the pyramids, clues and handouts, Heat, and the agents' lives."""

import re
from base64 import b64decode

from playwright.sync_api import expect

from tests.browser.harness import SMALL_LAPTOP

TEAM = [
    {"do": "agent.add", "name": "Mara", "ratings": {"Accounting": 2, "Shooting": 8, "Network": 15, "Driving": 4}},
    {"do": "agent.add", "name": "Ilya", "ratings": {"Notice": 1, "Athletics": 4}},
]
A_SCENE = [{"do": "operation.add", "name": "Cold Cargo"}, {"do": "scene.add", "name": "The docks"}]
PNG = b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==")


def nodes(table):
    return {node["name"]: node for node in table.do("conspiracy.show")["nodes"]}


def stone(screen, name):
    return screen.page.locator(f'.stone[data-name="{name}"]')


def drag(screen, source, target, **position):
    source.drag_to(target, force=True, **position)
    screen.settle()


def test_a_conspiracy_is_built_and_played_and_a_phone_gets_only_what_is_revealed(open_table):
    table = open_table("nba", TEAM)
    director, phone = table.director(), table.phone("Mara")
    phone.tap("Case")

    director.tap("Conspyramid")
    director.tap("Add a node at level 4")
    director.fill("Name", "Bankhaus Orlau")
    director.tap("Add")
    director.tap("Add a node at level 1")
    director.fill("Name", "Dock gang")
    director.fill("Reports to", "Bankhaus Orlau")
    director.fill("Secret notes", "Paid in antique coin")
    director.tap("Add")
    director.sees("No clue leads to")

    director.tap("Operation")
    for button, name in (("New operation", "Cold Cargo"), ("Add a scene", "The counting house")):
        director.tap(button)
        director.fill("Name", name)
        director.tap("Add")
    for text, cost in (("The wages go to the docks", "1"), ("The manager casts no shadow", "Core")):
        director.tap("Add a clue")
        director.fill("What they learn", text)
        director.fill("Ability", "Accounting" if cost == "1" else "Vampirology (nobody has it)")
        director.tap(cost)
        director.fill("Leads to the node", "Dock gang")
        director.tap("Add")
    director.sees("This core clue cannot be found.")
    for unrevealed in ("wages", "Dock gang"):
        phone.never_got(unrevealed)

    director.count_taps()
    director.tap("Give to the table (Mara pays)")
    assert director.count_taps() == 1
    phone.sees("The wages go to the docks")
    assert table.do("show", who="Mara")["pools"]["Accounting"] == 1
    director.check_accessible()

    director.tap("Conspyramid")
    director.tap(stone(director, "Dock gang"))
    director.tap("Exposed")
    phone.sees("Dock gang")
    director.check_accessible()
    director.tap("Fight")
    director.tap("Start the fight")
    director.page.wait_for_url("**/table")
    for guard in ("Guard 1", "Guard 2"):
        assert table.do("attack", who="Mara", target=guard, weapon="pistol", spend=1, dice=[4, 4])["damage"] == 4
    table.do("fight.end")

    director.tap("Conspyramid")
    director.tap(stone(director, "Dock gang"))
    director.tap("Take down")
    director.tap("Frame Agent")
    director.fill("Against", "Mara's Solace")
    director.fill("By", "Bankhaus Orlau")
    director.check_accessible()
    director.tap("Fire")
    director.tap("Vampyramid")
    director.sees("against Mara's Solace, by Bankhaus Orlau")
    expect(stone(director, "Isolate Agent")).to_have_class(re.compile("next"))
    director.check_accessible()

    phone.sees("Taken down")
    phone.check_accessible()
    for tab in ("Recap", re.compile("^More"), "Log", "Life", "Sheet", "Case"):
        for unrevealed in ("Orlau", "antique", "no shadow", "Cold Cargo", "counting house", "Frame Agent"):
            phone.never_got(unrevealed)
        phone.tap(tab)


def test_the_pyramids_are_edited_by_mouse_and_by_keyboard(open_table):
    names = {"Gang": 1, "Pawnshop": 1, "Bank": 4}
    table = open_table("nba", [{"do": "node.add", "name": name, "level": level} for name, level in names.items()])
    director = table.director(SMALL_LAPTOP)
    director.tap("Conspyramid")

    drag(director, stone(director, "Pawnshop"), director.page.locator(".band-2"))
    drag(director, stone(director, "Gang").locator(".handle.trail"), stone(director, "Bank"))
    drag(director, stone(director, "Bank").locator(".handle.command"), stone(director, "Pawnshop"))
    assert nodes(table)["Pawnshop"]["level"] == 2
    links = [(each["source"], each["kind"], each["target"]) for each in table.do("conspiracy.show")["links"]]
    assert links == [("Gang", "trail", "Bank"), ("Pawnshop", "command", "Bank")]

    stone(director, "Gang").focus()
    for key in ("ArrowUp", "Shift+ArrowUp", "F2"):
        director.press(key)
    expect(director.page.locator("#stone-name")).to_be_focused()
    director.page.keyboard.type("<b>Clinic</b>")
    director.press("Enter")
    director.sees("<b>Clinic</b>")
    assert nodes(table)["<b>Clinic</b>"]["level"] == 3

    director.tap("Vampyramid")
    drag(director, stone(director, "Kill Agent"), stone(director, "Offer Payoff"))
    assert table.do("vampyramid.show")["suggested"][0] == "Kill Agent"
    director.tap(stone(director, "Yojimbo"))
    director.page.get_by_role("textbox", name="What it might mean").fill("Set the smugglers on them")
    director.press("Tab")
    director.sees("Set the smugglers on them", stone(director, "Yojimbo"))


def test_a_picture_is_sent_to_one_player_who_shows_the_others(open_table):
    table = open_table("timewatch", [{"do": "agent.add", "name": name} for name in ("Ada", "Batu")] + A_SCENE)
    director, ada, batu = table.director(), table.phone("Ada"), table.phone("Batu")
    director.tap("Mission")
    director.tap("Add a handout")
    director.fill("Title", "The tide table")
    director.dialog.get_by_label("Picture").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": PNG})
    expect(director.dialog.get_by_role("img", name="The picture")).to_be_visible()
    director.tap("Add")
    director.tap("Only to Ada")

    ada.tap(re.compile("The tide table"), ada.region("latest-finding"))
    ada.page.wait_for_function("() => document.querySelector('.finding img')?.naturalWidth === 1")
    batu.never_got("tide table")
    ada.tap("Show the others")
    batu.sees("The tide table")


def test_a_phone_makes_a_contact_burns_it_and_betrays_a_friend(open_table):
    table = open_table(
        "nba", [*TEAM, {"do": "trust.place", "who": "Ilya", "target": "Mara", "points": 2}], mode="mirror"
    )
    phone = table.phone("Mara")
    phone.tap("Life")
    phone.tap("New contact")
    phone.fill("Name", "Father Anton")
    phone.tap("Add")
    phone.tap("Father Anton")
    phone.tap("Spend 3")
    phone.check_accessible()
    phone.tap("Roll")
    phone.tap("Back to Life")
    phone.sees("burned", phone.region("lives"))

    table.do("test", who="Ilya", ability="Athletics", dice=[5])
    phone.tap("Use Ilya's Trust")
    phone.tap("The roll just made")
    phone.tap(re.compile("^Betray"))
    assert table.do("log.show")["entries"][-1]["rolls"][0]["total"] == 2
    phone.check_accessible()


def test_heat_rises_from_the_table_and_its_roll_goes_to_a_phone(open_table):
    table = open_table("nba", TEAM)
    director, phone = table.director(), table.phone("Mara")
    director.tap("Cities")
    director.tap("Add a city")
    director.fill("Name", "Trieste")
    director.tap("Add")
    director.tap("Move the team here")
    director.tap(re.compile("^An explosion"))
    director.check_accessible()
    director.tap("Heat 4 Roll due")
    director.fill("Ability", "Driving")
    director.tap("Call the Heat roll")
    phone.sees("Difficulty 4")
    phone.tap("Spend 3")
    phone.tap("Roll")
    expect(director.control("Heat 4")).to_be_visible()
    assert table.do("heat.show")["roll"] == "passed"
