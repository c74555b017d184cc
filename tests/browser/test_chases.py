import json
import re

from playwright.sync_api import expect

from tests.browser.harness import SMALL_LAPTOP

DRIVERS = [
    {"do": "agent.add", "name": "Mara", "ratings": {"Driving": 16, "Disguise": 4, "Health": 12}},
    {"do": "agent.add", "name": "Ilya", "ratings": {"Shooting": 6}, "weapons": ["pistol"]},
    {"do": "npc.add", "name": "Voss", "ratings": {"Driving": 12, "Health": 30}},
]
CAR_CHASE = {
    "do": "chase.start",
    "runner": {"who": "Mara", "vehicle": "Sedan", "passengers": ["Ilya"]},
    "pursuer": {"who": "Voss", "vehicle": "Sedan"},
}


def side(director, role):
    return director.front.get_by_role("group", name=f"The {role}")


def enter_die(screen, face, within=None):
    scope = within or screen.front
    if not scope.locator(".dice").first.is_visible():
        screen.tap("Enter a real die", scope)
    screen.tap(scope.get_by_role("radio", name=f"Die: {face}"))


def bid(screen, spend, die=None):
    screen.catch_up()
    form = screen.page.locator(".chase-bid").filter(visible=True)
    screen.tap(f"Bid {spend}", form)
    if die:
        enter_die(screen, die, form)
    screen.tap(re.compile("(Seal|Change) the bid"), form)


def shows_lead(lead, *screens):
    for screen in screens:
        expect(screen.page.get_by_role("img", name=re.compile(f"^Lead {lead} of 10"))).to_be_visible()


def sent_during(phone, act):
    """The regions that the phone is sent while something happens."""
    phone.catch_up()
    already = len(phone.received)
    act()
    phone.catch_up()
    return {name: html for frame in phone.received[already:] for name, html in json.loads(frame)["regions"].items()}


def test_nothing_sent_to_the_phone_differs_with_the_directors_sealed_bid(open_table):
    table = open_table("nba", [*DRIVERS, CAR_CHASE])
    director, phone = table.director(), table.phone("Mara")
    odds = phone.page.locator(".chase-bid .chance").first
    expect(odds).not_to_be_empty()

    def seen_after(spend, die):
        sent = sent_during(phone, lambda: bid(director, spend, die))
        expect(odds).not_to_be_empty()
        return sent, phone.page.locator("main").inner_text()

    after_a_low_bid = seen_after(0, 1)
    assert "Voss has sealed a bid" in after_a_low_bid[0]["chases-in-hand"]
    table.do("undo")
    assert seen_after(9, 6) == after_a_low_bid
    assert seen_after(4, 2) == ({}, after_a_low_bid[1])


def test_a_whole_thriller_chase(open_table):
    table = open_table("nba", DRIVERS)
    director = table.director(SMALL_LAPTOP)
    director.tap("Chase")
    director.fill("Vehicle", "Sedan (+0, +0)", side(director, "runner"))
    director.fill("Vehicle", "Patrol car (+1, +0)", side(director, "pursuer"))
    director.tap("Ilya", side(director, "runner"))
    director.sees("Voss has 12 Driving and rolls at +1 (faster)")
    director.check_accessible()
    director.tap("Start the chase")
    mara, ilya = table.phone("Mara"), table.phone("Ilya")

    bid(mara, 4)
    assert mara.count_taps() == 2
    director.sees("Bid sealed", side(director, "runner"))
    bid(director, 0, die=1)
    shows_lead(7, mara, ilya, director)
    mara.sees("Only the runner succeeds.")

    ilya.tap("Attack")
    enter_die(ilya, 6)
    ilya.tap("Roll")
    ilya.sees("You have had your action this round.")
    assert table.do("show", who="Voss")["pools"]["Health"] < 30

    mara.tap("Menu")
    mara.tap(re.compile("real dice"))
    bid(director, 5, die=1)
    mara.tap("Raise")
    director.sees("No bid yet", side(director, "pursuer"))
    expect(mara.control("Swerve")).to_have_count(0)
    bid(mara, 0, die=4)
    bid(director, 1, die=3)
    shows_lead(5, mara)

    mara.tap("Swerve")
    expect(mara.control("Ram")).to_have_count(0)
    bid(director, 0, die=5)
    bid(mara, 1, die=1)
    shows_lead(1, mara, director)
    mara.screenshot("chase-phone")
    director.screenshot("chase-director")
    mara.check_accessible()
    director.check_accessible()

    mara.tap("Ram")
    mara.tap("Spend 1")
    enter_die(mara, 3)
    mara.tap("Ram")
    shows_lead(2, director)
    director.tap("Ram", side(director, "pursuer"))
    mara.sees("You are being rammed.")
    enter_die(mara, 3)
    mara.tap("Roll")
    bid(mara, 0, die=1)
    bid(director, 0, die=6)
    mara.sees("Mara is run to ground.")

    director.tap("Fight it out")
    assert sorted(table.do("fight.show")["order"]) == ["Ilya", "Mara", "Voss"]


def test_a_fight_turns_into_a_chase_that_ends_in_a_sudden_escape(open_table):
    flight = [{"do": "fight.start", "order": ["Mara", "Voss"]}, {"do": "flee", "who": "Mara", "dice": [6]}]
    table = open_table("nba", [*DRIVERS, *flight])
    director = table.director()
    director.screenshot("chase-fled")
    director.tap("Give chase")
    director.tap("Terrain, hazard, vehicles…")
    director.fill("Vehicle", "Motorcycle (+2, +2)", side(director, "runner"))
    director.fill("Hazard: Difficulty for round 1", 9)
    director.tap("More company, ratings and a bidding pattern")
    director.fill(re.compile("Bids by itself"), "0")
    director.tap("Change the chase")
    director.sees("Hazard 9")

    phone, display = table.phone("Mara"), table.display()
    bid(phone, 6)
    shows_lead(7, display)
    phone.tap("Gear Devil")
    phone.fill("How do you do it?", "Through the fish market")
    phone.tap("Refresh 3")
    bid(phone, 5)
    phone.tap("Sudden Escape")
    phone.fill("Ability", "Disguise (4)")
    phone.tap("Spend 4")
    phone.screenshot("chase-escape")
    phone.tap("Roll")
    display.sees("Mara gets away.")
    display.screenshot("chase-display")
    display.check_accessible()


def test_a_simple_chase_in_timewatch(open_table):
    cast = [
        {"do": "agent.add", "name": "Ada", "ratings": {"Athletics": 9}},
        {"do": "npc.add", "name": "Legionary", "kind": "mook", "count": 2, "ratings": {"Athletics": 3}},
    ]
    table = open_table("timewatch", cast)
    director, phone = table.director(), table.phone("Ada")
    director.tap("Chase")
    director.tap("Ada", director.dialog.get_by_role("group", name="Quarries"))
    for name in ("Legionary 1", "Legionary 2"):
        director.tap(name, director.dialog.get_by_role("group", name="Pursuers"))
    director.tap("Someone has an edge, or another ability")
    director.fill("Difficulty for Legionary 2", 7)
    director.screenshot("contest-start")
    director.check_accessible()
    director.tap("Start the contest")

    phone.sees("Your roll in round 1")
    phone.check_accessible()
    phone.tap("Spend 3")
    phone.tap("Roll")
    assert phone.count_taps() == 2
    expect(phone.control("Roll")).to_have_count(0)
    director.tap("Roll for Legionary 1")
    director.tap("Spend 3")
    director.tap("Roll")
    director.check_accessible()
    director.tap("Roll for the opponents")

    phone.sees("Pursuers: 1 of 2 still in")
    phone.tap("Do something else too (+2 on both)")
    phone.tap("Spend 5")
    phone.tap("Roll")
    director.tap("Roll for Legionary 1")
    enter_die(director, 2)
    director.tap("Roll")
    phone.sees("No pursuer is left.")
    director.tap("End the contest")
    expect(phone.region("contests")).to_be_empty()
