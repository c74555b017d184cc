"""An evening in the thirtieth game session of a campaign, with the clicks counted."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.campaign import campaign
from benchmarks.evenings import AGENTS
from stakeout import Table
from tests.browser.cast import pool
from tests.browser.harness import LiveTable
from tests.serving import Server

PETRA, OSEI = AGENTS[:2]


@pytest.fixture(scope="module")
def played():
    with Table.unbegun(seed=1) as table:
        for command in campaign():
            assert table.send(command)["ok"], command
        yield table


@pytest.fixture
def table(played, browser, tmp_path):
    played._database.save_as(tmp_path / "long.stakeout")
    table = LiveTable(browser, Server(tmp_path, "serve", tmp_path / "long.stakeout"))
    yield table
    table.close()


def scene_of(table):
    return next(each for each in table.do("operation.show")["scenes"] if each["progress"] == "playing")


def type_in_the_bar(screen, text):
    screen.press("/")
    screen.page.keyboard.type(text)
    screen.press("Enter")


def test_a_name_a_test_and_a_fight_take_as_few_clicks_as_on_the_first_evening(table):
    director, scene = table.director(), scene_of(table)
    assert len(director.page.content()) < 80_000
    director.screenshot("evening-table")
    director.check_accessible()

    type_in_the_bar(director, "kes")
    expect(director.dialog.get_by_role("heading", level=2)).to_contain_text("Kessler")
    director.sees("Last seen in game session")
    director.check_accessible()
    director.press("Escape")

    for control in ("Call for a test", "Sense Trouble", "Call"):
        director.tap(control)
    type_in_the_bar(director, "call petra drivng 5")
    assert director.count_taps() == 3
    director.tap(re.compile(r"^Difficulty \d .* test$"))
    director.tap("Call")
    assert director.count_taps() == 2
    owed = table.do("show", who=PETRA)["owed"]
    assert [(each["ability"], each["difficulty"]) for each in owed[:2]] == [("Sense Trouble", 4), ("Driving", 5)]
    assert owed[2]["ability"] in scene["notes"]

    director.tap("Fight")
    director.screenshot("evening-fight")
    director.check_accessible()
    director.tap("Start the fight")
    assert director.count_taps() == 2
    assert sorted(table.do("fight.show")["order"]) == sorted([*AGENTS, *scene["cast"]])

    # Anyone else is a filter away, and mooks who fall are swept up with the scene.
    table.do("npc.add", name="Thug", kind="mook", count=2)
    director.press("h")
    director.tap("Off stage")
    director.fill("Filter: Opponents", "kessl")
    expect(director.dialog.locator("details .choice:visible")).to_have_text([re.compile("Kessler")])
    director.fill("Filter: Opponents", "thug")
    director.press("Enter")
    director.fill("Another amount", 20)
    director.tap("Deal the harm")
    director.press("e")
    director.sees("Sweep away the fallen mook")
    director.tap("End it")
    assert table.do("show", who="Thug 1", retired=True)["retired"]
    expect(director.region("stage")).not_to_contain_text(scene["cast"][0])
    director.press("k")
    director.tap("Retired")
    director.fill("Filter the cast", "thug")
    director.press("Enter")
    director.sees("Retired.")


def test_talk_and_clues(table):
    director, scene = table.director(), scene_of(table)
    phone, display = table.phone(OSEI), table.display()
    clue, host = next(each for each in scene["clues"] if each["cost"] == 1), scene["cast"][0]

    # A spend, and the clue for it, paid once.
    before = pool(table, OSEI, clue["ability"])
    phone.tap(clue["ability"])
    phone.fill("What for", "who signed")
    phone.tap("Spend")
    director.sees("who signed", director.region("spends"))
    director.tap(f"Give {clue['name']} for {OSEI}'s spend")
    assert (director.count_taps(), pool(table, OSEI, clue["ability"])) == (1, before - 1)
    display.sees(clue["text"])

    # A verdict is one key, and a note one more.
    table.do("test", who=OSEI, ability="Athletics", reason="the wall", dice=[4], **{"as": OSEI})
    director.sees("the wall", director.region("waiting"))
    director.press("5")
    phone.sees("Failure")
    director.press("w")
    director.page.keyboard.type("The priest lied.")
    director.press("Enter")
    director.sees("The priest lied.", director.region("scene-notes"))
    phone.never_got("priest lied")

    # A link in the notes opens the person, whose face and file reach the table.
    director.tap(host, director.region("scene-in-play"))
    director.fill("Tell them, true or not", "Casts no shadow.")
    director.tap("Add to the file")
    director.tap("Role and portrait")
    Image.new("RGB", (900, 1200), "teal").save(picture := BytesIO(), "JPEG")
    director.page.set_input_files(
        "[type=file]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": picture.getvalue()}
    )
    director.settle()
    director.tap("Save")
    director.press("Escape")
    display.sees("Casts no shadow.", display.region("in-view"))
    expect(display.region("in-view").locator("img")).to_have_js_property("naturalHeight", 512)
    display.screenshot("evening-display")
    phone.tap("Find or do anything")
    phone.page.keyboard.type("shadow")
    phone.press("Enter")
    phone.sees("What you know")
    phone.check_accessible()

    # The sheet is a key away, and a lead that opens is one click.
    director.press("g")
    expect(director.page.get_by_label(f"{OSEI}, {clue['ability']} pool")).to_have_value(str(before - 1))
    director.press("g")
    lead = next(each for each in scene["clues"] if each["leads_to"])
    director.tap("Give to the table", director.page.get_by_role("listitem", name=lead["name"]))
    director.sees("open lead")
    director.tap(f"Begin {lead['leads_to']['name']}")
    assert scene_of(table)["id"] == lead["leads_to"]["id"]
    display.catch_up()
    expect(display.region("in-view")).not_to_contain_text(host)

    director.tap("Recap")
    director.tap("Put it on the display")
    display.sees(lead["text"], display.region("previously"))
    display.screenshot("evening-previously")
    director.screenshot("evening-recap")

    # The prompt after a take-down is for that node, though an older one still waits.
    older, newer = table.do("conspiracy.show")["nodes"][:2]
    table.do("node.take_down", name=older["name"])
    type_in_the_bar(director, newer["name"])
    director.page.wait_for_url(re.compile("conspyramid"))
    director.tap("Take down")
    director.sees(f"It has lost {newer['name']}")
    director.tap("Frame Agent")
    director.tap("Fire")
    assert table.do("vampyramid.show")["unanswered"] == [older["name"]]
