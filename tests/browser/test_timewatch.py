"""TimeWatch at the table: the demo mission with a GM and two phones, and the screens that it does not reach."""

import re

from playwright.sync_api import expect

from tests.browser.harness import SMALL_LAPTOP

MIND = "Chronal Stability"
CREW = [
    {"do": "agent.add", "name": "Ada", "ratings": {"Shooting": 8, "Timecraft": 2, "Paradox Prevention": 2}},
    {"do": "agent.add", "name": "Bram", "ratings": {"Reality Anchor": 6, "Medic": 4}},
    {"do": "npc.add", "name": "Warlord", "ratings": {"Health": 12}},
]


def sheet(table, who):
    return table.do("show", who=who)


def taps(screen, *controls, within=None):
    for control in controls:
        screen.tap(control, within)


def roll_real(screen, face, within=None):
    taps(screen, "Enter a real die", f"Die: {face}", "Roll", within=within)


def test_the_demo_mission(open_table):
    table = open_table(demo="timewatch")
    gm, ada, batu = table.director(), table.phone("Ada Quill"), table.phone("Batu")
    gm.screenshot("gm-opening")
    ada.screenshot("phone-opening")

    # Ada fails against a secret Difficulty, and Batu's Teamwork after the die saves her.
    roll_real(ada, 3)
    ada.sees("Failure")
    batu.sees("Ada Quill failed with 3")
    batu.screenshot("phone-teamwork")
    batu.tap("Teamwork for Ada Quill")
    batu.sees("It may not be enough")
    batu.fill("How you help", "starting a brawl")
    batu.check_accessible()
    batu.tap("Spend 2 Stitches")
    ada.sees("starting a brawl")
    gm.sees("Teamwork from Batu = 4 against 4. Success.")
    batu.never_got("Teamwork from Batu = 4 against")

    # An award takes two taps, and the table sees it.
    ada.count_taps()
    ada.tap("Stitches")
    ada.screenshot("phone-stitches")
    ada.check_accessible()
    ada.tap("Award Batu a Stitch")
    assert ada.count_taps() == 2
    for screen in (gm, batu):
        screen.sees("Ada Quill awards Batu a Stitch")
    assert sheet(table, "Batu")["stitches"] == 1

    # One step sends the team to 70 BCE. Ada rolls, Batu pays, and the GM rolls for Juniper.
    table.do("scene.begin", name="The quay at Rhodes", who=[])
    gm.tap("Time travel")
    gm.fill("Year", 70)
    gm.tap("BCE")
    gm.fill("Where", "Rhodes")
    gm.screenshot("gm-trip")
    gm.check_accessible()
    gm.tap("Clock out")
    ada.sees("Rhodes, 70 BCE")
    ada.screenshot("phone-travel")
    roll_real(ada, 1)
    batu.tap("Pay a Stitch, and skip the test")
    gm.tap("Roll for Juniper Nine")
    roll_real(gm, 6)
    assert (sheet(table, "Ada Quill")["pools"][MIND], sheet(table, "Batu")["stitches"]) == (7, 0)
    ada.tap("Timeline")
    expect(
        ada.page.get_by_role("img", name=re.compile("Rhodes 70 BCE; Portsmouth 1761; Greenwich 1884"))
    ).to_be_visible()
    ada.screenshot("phone-timeline")
    ada.check_accessible()
    ada.tap("Sheet")

    # Tock stuns Batu, who spends Health and still drops. Ada wakes him, and passes him the turn.
    table.do("fight.start", order=["First mate Tock", "Ada Quill", "Batu", "Juniper Nine"])
    table.do("attack", who="First mate Tock", target="Batu", weapon="neural_disruptor", dice=[5])
    stun = batu.page.get_by_role("region", name="Stun test")
    batu.tap("Health 2", stun)
    batu.screenshot("phone-stun")
    batu.check_accessible()
    roll_real(batu, 1, stun)
    batu.sees("You are stunned for")
    assert sheet(table, "Batu")["pools"]["Health"] == 10
    gm.screenshot("gm-stunned")
    gm.tap("Ada Quill is next")
    ada.tap("Wake Batu")
    roll_real(ada, 5)
    ada.tap("Batu is next")
    batu.sees("Your turn")

    # A wound that would have hurt Ada is reduced, and its Consciousness roll goes with it.
    table.do("attack", who="First mate Tock", target="Ada Quill", weapon="beam", dice=[5, 6])
    owed = ada.page.get_by_role("region", name="Consciousness roll")
    expect(owed).to_be_visible()
    ada.screenshot("phone-reduce")
    ada.check_accessible()
    ada.tap("Reduce by 1")
    expect(owed).to_have_count(0)
    assert (sheet(table, "Ada Quill")["wound"], sheet(table, "Ada Quill")["stitches"]) == ("unhurt", 0)

    # The end of the mission says what it will refresh, and the timeline is kept.
    gm.tap("Timeline")
    gm.screenshot("gm-timeline")
    gm.check_accessible()
    gm.tap("End the mission")
    gm.sees(re.compile("Ada Quill regains .*7 Health"), gm.dialog)
    gm.screenshot("gm-end")
    gm.tap("End it")
    gm.sees("No trips yet")
    gm.tap("Mission 1")
    gm.sees("Rhodes, 70 BCE", gm.region("timeline"))
    assert sheet(table, "Ada Quill")["pools"] == sheet(table, "Ada Quill")["ratings"]


def test_boosting_refreshing_and_teamwork_before_the_die(open_table):
    table = open_table("timewatch", [*CREW, *[{"do": "stitch.give", "target": "Ada"}] * 2])
    ada = table.phone("Ada")
    table.do("attack", who="Ada", target="Warlord", weapon="pistol", spend=6, dice=[3, 2])
    ada.sees("Your hands are full")
    ada.screenshot("phone-boost")
    ada.tap("Boost by 1")
    assert sheet(table, "Warlord")["pools"]["Health"] == 8

    taps(ada, "Stitches", "Teamwork on a roll to come", "Offer 2 Stitches")
    assert table.do("test", who="Bram", ability="Medic", dice=[3])["total"] == 4

    table.do("stitch.give", target="Ada")
    ada.sees("Running low")
    taps(ada, "Shooting", re.compile("Refresh 2 with a Stitch"))
    ada.sees("4 of 8 left")


def test_a_paradox_fading_an_anchor_a_death_reversed_and_rest(open_table):
    table = open_table("timewatch", CREW)
    gm, ada, bram = table.director(SMALL_LAPTOP), table.phone("Ada"), table.phone("Bram")

    taps(gm, "Paradox", re.compile("Helping yourself, openly"), "Ada")
    gm.fill("Further overlaps (+2/+2 each)", 1)
    gm.sees("Ada spends 1 Paradox Prevention", gm.dialog)
    gm.screenshot("gm-paradox")
    gm.check_accessible()
    gm.tap("Call")
    ada.sees("Difficulty 6")
    roll_real(ada, 2)
    ada.sees("You are fading, at −2")

    taps(ada, "Timecraft", "Strain 1")
    ada.screenshot("phone-fading")
    taps(ada, "Enter a real die", "Die: 1", "Spend")
    assert [sheet(table, "Ada")["pools"][ability] for ability in ("Timecraft", MIND)] == [1, -3]

    taps(bram, "Anchor Ada", "2", "Treat")
    assert sheet(table, "Ada")["mind"] == "steady"

    table.do("harm", who="Bram", amount=30)
    gm.tap("Bring Bram back")
    gm.fill("Health", 3)
    gm.tap("Bring back, and call a Paradox test")
    gm.sees("What has happened")
    gm.tap("Close")

    table.do("spend", who="Ada", ability="Shooting", points=5)
    taps(gm, "Timeline", "Rest")
    gm.sees("Ada regains 5 Shooting", gm.dialog)
    gm.sees("Bram regains 2 Health", gm.dialog)
    gm.tap("Rest")
    assert sheet(table, "Ada")["pools"]["Shooting"] == 8


def test_six_agents_and_a_long_journey_fit_every_screen(open_table):
    names = [
        f"{first} Featherstonehaugh-Cholmondeley" for first in ("Anastasia", "Bartholomew", "Cleo", "D", "Eu", "<b>Fi")
    ]
    stops = [(1969, "Sea of Tranquility"), (-66_000_000, "Yucatán"), (-44, "<i>Rome</i>"), (1969, "Woodstock")]
    stops += [(-44, "<i>Rome</i>"), (802_701, "Llanfairpwllgwyngyllgogerych"), (79, "")]
    commands = [{"do": "agent.add", "name": name} for name in names]
    commands += [{"do": "trip.start", "year": year, "where": where, "who": names[:1]} for year, where in stops]
    table = open_table("timewatch", commands)
    gm, phone, display = table.director(SMALL_LAPTOP), table.phone(names[1]), table.display()
    for title, screen in {"gm": gm, "phone": phone, "display": display}.items():
        if screen is not display:
            screen.tap("Timeline")
        screen.screenshot(f"six-{title}")
        screen.sees("<i>Rome</i>")
        screen.check_accessible()
        if screen is phone:
            screen.tap("Sheet")
            screen.check_accessible()
        expect(screen.page.get_by_role("img", name="12 in the bowl")).to_be_visible()
