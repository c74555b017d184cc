"""Each screen fits whoever holds it: a newcomer's phone, a player's laptop and the Director's tablet."""

import re

from playwright.sync_api import expect

from tests.browser.harness import LAPTOP

TABLET = (820, 1180)
LARGEST_TEXT = """() => [...document.querySelectorAll("body *")]
  .filter((each) => each.checkVisibility() && !each.children.length && each.textContent.trim())
  .sort((a, b) => parseFloat(getComputedStyle(b).fontSize) - parseFloat(getComputedStyle(a).fontSize))[0]
  .closest(".my-roll") !== null"""
GUNFIGHT = [
    {"do": "agent.add", "name": "Mara", "ratings": {"Shooting": 12, "Athletics": 8}, "weapons": ["pistol"]},
    {"do": "npc.add", "name": "Thug", "kind": "mook", "count": 2, "ratings": {"Health": 20}},
    {"do": "fight.start", "order": ["Mara", "Thug 1", "Thug 2"]},
]


def test_a_roll_is_answered_from_any_tab_and_its_result_is_the_biggest_thing(open_table):
    table = open_table(demo="nba")
    mara = table.phone("Mara Voss")
    for tab, region in (("Team", "team-vitals"), ("Life", "lives"), ("Case", "casebook")):
        mara.tap(tab)
        expect(mara.region(region).locator("h2").first).to_be_in_viewport()
    mara.tap(re.compile("Infiltration test: slipping"))
    mara.tap("Roll")
    expect(mara.region("my-roll").locator("section")).to_be_in_viewport(ratio=1)
    assert mara.page.evaluate(LARGEST_TEXT)
    mara.check_accessible()
    mara.tap("Back to Case")
    expect(mara.page.locator("#summons")).to_be_hidden()

    mara.tap("Sheet")
    mara.tap("Put this result away")
    mara.page.reload()
    expect(mara.region("my-roll").locator("section")).to_be_hidden()
    mara.tap("Weapons")
    mara.tap("Roll")
    expect(mara.region("my-roll").get_by_text("Weapons test")).to_be_in_viewport()


def test_a_pistol_starts_at_close_after_a_punch_at_someone_else_and_says_what_it_is_for(open_table):
    table = open_table("nba", GUNFIGHT)
    table.do("attack", who="Mara", target="Thug 1", weapon="fist")
    for _ in range(3):
        table.do("turn.next")
    mara = table.phone("Mara")
    mara.tap("Attack Thug 1")
    mara.tap("Pistol")
    expect(mara.control("Point-Blank")).to_be_checked()
    mara.fill("Target", "Thug 2")
    expect(mara.dialog.get_by_role("radio", name="Close")).to_be_checked()
    mara.fill("What for", "to cover Ilya")
    mara.tap("Roll")
    mara.sees("to cover Ilya", mara.region("my-roll"))


def test_passengers_and_contestants_have_things_to_do_and_nothing_useless_is_offered(open_table):
    table = open_table(demo="nba")
    table.do("scene.end")
    table.do("chase.launch", name="The coast road")
    mara = table.phone("Mara Voss")
    mara.sees("Ilya Brandt’s Driving")
    mara.tap("Help Ilya Brandt")
    mara.tap("Offer")
    mara.tap("Something else")
    mara.tap("Athletics")
    mara.tap("Roll")
    mara.sees("Athletics test", mara.region("my-roll"))

    table.do("scene.end")
    table.do("contest.start", quarries=["Mara Voss"], pursuers=["Watchman 1"], ability="Athletics")
    mara.tap("Attack")
    mara.tap("Roll")
    mara.sees("on Watchman 1", mara.region("my-roll"))
    expect(mara.control("Attack")).to_have_count(0)

    table.do("pool.set", who="Mara Voss", ability="Health", to=-1)
    mara.tap("Tradecraft")
    mara.sees("cannot make Investigative spends")
    expect(mara.control("Spend")).to_have_count(0)


def test_a_newcomer_is_told_how_to_play_on_one_screen(open_table):
    ada = open_table(demo="timewatch").phone("Ada Quill")
    ada.tap("Explain my abilities")
    ada.sees("Run, climb, jump")
    ada.tap("How to play", ada.region("sheet-help"))
    ada.sees("Use Stitches")
    for end in ("h2", "p.small"):
        expect(ada.dialog.locator(end)).to_be_in_viewport(ratio=1)
    ada.check_accessible()


def test_a_laptop_has_everything_together_and_a_tablet_shows_what_is_waiting(open_table):
    table = open_table(demo="nba")
    mara = table.screen(f"{table.server.url}/join#{table.server.invite('Mara Voss')}", LAPTOP)
    mara.page.wait_for_url(re.compile("/table$"))
    for part in ("#region-general section", "#region-owed section", ".corkboard", "#region-log section"):
        expect(mara.page.locator(part)).to_be_in_viewport()
    mara.settle()
    mara.check_accessible()
    mara.page.set_viewport_size({"width": 800, "height": 900})
    mara.page.wait_for_url(re.compile("/sheet$"))

    director = table.screen(table.server.ready["director_url"], TABLET, touch=True)
    for distance in (0, 600):
        director.page.evaluate("(y) => scrollTo(0, y)", distance)
        expect(director.control("Roll for Tomas Reyl")).to_be_in_viewport(ratio=1)
    expect(director.page.locator("kbd:visible")).to_have_count(0)
    director.check_accessible()
