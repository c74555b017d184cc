"""What a player can do from a phone, and what a phone does for them."""

import re

from playwright.sync_api import expect

from tests.browser.cast import CAST, pool


def test_helping_healing_and_asking_for_a_refresh(open_table):
    table = open_table("nba", [*CAST, {"do": "harm", "who": "Mara", "amount": 5}])
    director, mara, ilya = table.director(), table.phone("Mara"), table.phone("Ilya")

    table.do("test.call", who="Mara", ability="Athletics")
    for control in ("Help", "Spend 3", "Offer"):
        ilya.tap(control)
    mara.sees("Ilya is assisting")
    mara.tap("Roll")
    director.sees("+2 help from Ilya")

    ilya.tap("Heal")
    ilya.tap(re.compile("^Mara"))
    ilya.tap("2")
    ilya.sees("This costs 2 Medic")
    ilya.check_accessible()
    ilya.tap("Treat")
    assert pool(table, "Mara", "Health") == 7

    for control in ("Ask for a refresh", "A safe haven", "Athletics", "Medic", "Ask"):
        ilya.tap(control)
    director.sees("asks to refresh Athletics, Medic")
    director.tap("Grant")
    assert (pool(table, "Ilya", "Athletics"), pool(table, "Ilya", "Medic")) == (6, 6)

    mara.tap("Notes and gear")
    mara.fill("Notes", "I do not trust Ilya")
    mara.tap("Save")
    mara.sees("I do not trust Ilya")
    ilya.tap("Team")
    ilya.tap("Sheet", ilya.region("team-vitals"))
    ilya.sees("Shooting", ilya.dialog)
    ilya.never_got("do not trust")


def test_tolls_challenges_contests_and_real_dice(open_table):
    table = open_table("nba", CAST)
    director, mara = table.director(), table.phone("Mara")

    for control in ("Menu", "I roll real dice"):
        director.tap(control)
    for control in ("Call for a test", "Toll", "Mara", "Athletics", "Roll the toll", "Roll for Mara", "Die: 2"):
        director.tap(control)
    mara.tap("Pay 4 and succeed")
    assert pool(table, "Mara", "Athletics") == 4

    for control in ("Call for a test", "Challenge", "Infiltration"):
        director.tap(control)
    director.fill("Obstacle", "The vault")
    director.fill("Its pool", 9)
    director.tap("Set the challenge")
    for control in ("Menu", "I roll real dice", "Have a go", "Spend 4", "Die: 5", "Roll"):
        mara.tap(control)
    director.sees("Overcome")
    director.tap("Clear it away")

    for control in ("Call for a test", "Zero-sum", "Athletics", "Ask for bids"):
        director.tap(control)
    for control in ("Bid 1", "Die: 6", "Seal the bid"):
        mara.tap(control)
    for control in ("Roll for Ilya", "Bid 2", "Die: 1", "Seal the bid"):
        director.tap(control)
    mara.sees("real die 6, +1 spent = 7")


def test_a_double_tap_a_lost_reply_and_a_stale_tap(open_table):
    table = open_table("nba", CAST)
    mara = table.phone("Mara")

    mara.tap("Shooting")
    mara.tap("Spend 2")
    mara.control("Roll").dblclick()
    mara.settle()
    assert pool(table, "Mara", "Shooting") == 8
    expect(mara.dialog).to_have_count(0)

    # The command arrives and its reply does not, so the phone sends it again.
    sent = []

    def lose_the_first_reply(route):
        sent.append(route.request.post_data_json)
        if len(sent) == 1:
            table.server.post(sent[0], table.server.invite("Mara"))
            route.abort("connectionreset")
        else:
            route.continue_()

    mara.page.route("**/commands", lose_the_first_reply)
    for control in ("Shooting", "Spend 3", "Roll"):
        mara.tap(control)
    assert len(sent) == 2
    assert pool(table, "Mara", "Shooting") == 5
    mara.page.unroute("**/commands")

    # The Director swaps the call for another while the tap is on its way.
    def swap_the_call(route):
        table.do("test.withdraw", who="Mara")
        table.do("test.call", who="Mara", ability="Shooting", difficulty=8)
        route.continue_()

    table.do("test.call", who="Mara", ability="Shooting")
    mara.page.route("**/commands", swap_the_call)
    mara.tap("Spend 4")
    mara.tap("Roll")
    mara.sees("has passed")
    assert pool(table, "Mara", "Shooting") == 5
    expect(mara.control("Spend 0")).to_be_checked()


def test_a_phone_is_light_and_readable_and_its_link_can_be_revoked(open_table):
    table = open_table(demo="nba")
    mara = table.phone("Mara Voss")
    tools = mara.context.new_cdp_session(mara.page)
    tools.send("Network.clearBrowserCache")
    mara.page.goto(mara.page.url)
    mara.settle()
    sizes = "performance.getEntries().map((entry) => entry.transferSize ?? 0)"
    assert 10_000 < sum(mara.page.evaluate(sizes)) < 150_000
    mara.check_accessible()
    small = (
        "(all) => all.filter((each) => each.checkVisibility() && each.offsetHeight < 44).map((each) => each.outerHTML)"
    )
    assert mara.page.locator("button, summary, nav a, .choice").evaluate_all(small) == []

    mara.tap("Roll")
    expect(mara.page.locator("#announcer")).to_contain_text("Mara Voss, Infiltration test")
    for tab in ("Team", re.compile("^More"), "Log"):
        mara.tap(tab)
        mara.check_accessible()

    table.do("seat.revoke", who="Mara Voss")
    mara.sees("Ask for a new one")
    assert "Trieste" not in mara.page.content()
