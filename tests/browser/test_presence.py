"""Who is here, and when: the TimeWatch demo across three eras, with a split team and an absent player."""

from playwright.sync_api import expect

from tests.browser.harness import SMALL_LAPTOP

TEAM = ("Ada Quill", "Batu", "Juniper Nine")


def taps(screen, *controls, within=None):
    for control in controls:
        screen.tap(control, within)


def years(table):
    return [table.do("show", who=who)["year"] for who in TEAM]


def test_three_eras_with_a_split_team_an_absent_player_and_no_year_typed(open_table):
    table = open_table(demo="timewatch")
    gm, display = table.director(SMALL_LAPTOP), table.display()
    ada, juniper = table.phone("Ada Quill"), table.phone("Juniper Nine")
    for screen in (gm, display, ada):
        screen.sees("Portsmouth", screen.region("when"))

    # Juniper's player cannot come: two clicks.
    taps(gm, "Juniper Nine", "Mark as away")
    assert gm.count_taps() == 2
    juniper.sees("You are marked as away")
    assert table.do("show", who="Juniper Nine")["pending"] == []

    # The scene in Rhodes makes its own trip. Ada buys a second die for the Travel test.
    taps(gm, "Mission", gm.page.get_by_role("button", name="The quay at Rhodes").first)
    gm.count_taps()
    gm.tap("Begin this scene")
    assert (gm.count_taps(), years(table)) == (1, [-70, -70, 1761])
    ada.sees("70 BCE", ada.region("when"))
    ada.screenshot("phone-timecraft")
    taps(ada, "Two dice, keep the better: 1 Timecraft", "Spend 3", "Roll")
    ada.sees("the better of")
    table.do("travel", who="Batu", dice=[6])
    table.do("clue.give", name="A doomed cargo")

    # Ada proposes to go ahead alone, and the team is split.
    taps(ada, "Timeline", "Propose a jump", "Greenwich, 1884", "I go alone")
    ada.check_accessible()
    ada.tap("Propose")
    gm.tap("Table")
    gm.tap("Grant Ada Quill's proposal")
    assert years(table) == [1884, -70, 1761]
    table.do("travel", who="Ada Quill", dice=[6])
    gm.sees("In 1884")
    display.sees("Greenwich · Ada Quill")
    gm.screenshot("gm-split")
    gm.check_accessible()
    gm.press("t")
    expect(gm.dialog.get_by_role("checkbox", name="Batu")).to_be_checked()
    expect(gm.dialog.get_by_role("checkbox", name="Ada Quill")).not_to_be_checked()
    gm.press("Escape")
    gm.tap(gm.region("when").get_by_role("button"))
    gm.screenshot("gm-whereabouts")
    gm.check_accessible()
    gm.tap("Cut to 1884")

    # Her future self leaves her a beam weapon, which she can fire.
    ada.tap("Help from my future self")
    ada.fill("And left for you", "Beam weapon")
    ada.screenshot("phone-aid")
    ada.tap("Ask")
    gm.tap("Grant Ada Quill's proposal")
    table.do("paradox", who="Ada Quill", dice=[6])
    table.do("trip.start", year=2310, who=["Captain Meridian"], free=True)
    table.do("fight.start", order=["Ada Quill", "Captain Meridian"])
    gm.tap("Bring them to 1884")
    assert table.do("attack", who="Ada Quill", target="The harbour master", weapon="beam", **{"as": "Ada Quill"})
    table.do("fight.end")

    # Meridian runs through time, and each jump is one click.
    table.do("contest.start", quarries=["Captain Meridian"], pursuers=["Ada Quill"], ability="Vehicles")
    gm.catch_up()
    gm.screenshot("gm-chase")
    gm.tap("Rhodes, 70 BCE", gm.region("time-jumps"))
    meridian = table.do("show", who="Captain Meridian")
    assert (years(table), meridian["year"], meridian["pending"]) == ([-70, -70, 1761], -70, [])
    table.do("travel", who="Ada Quill", dice=[6])

    # History is revealed and put right.
    display.never_got("Divers raise")
    taps(gm, "Timeline", "Reveal Divers raise two machines", "Put right Divers raise two machines")
    table.do("contest.end")
    display.sees("Put right", display.region("timeline-display"))
    gm.screenshot("gm-history")
    gm.check_accessible()
    display.screenshot("display-history")

    # Next time Juniper is back. One dialog seats her, deals afresh, and tells her what she missed.
    table.do("session.end")
    gm.tap("Start the evening")
    gm.tap("Juniper Nine")
    gm.screenshot("gm-evening")
    gm.check_accessible()
    gm.tap("Start")
    missed = juniper.page.get_by_role("region", name="What you missed")
    juniper.sees("Sponge divers", missed)
    juniper.screenshot("phone-missed")
    juniper.check_accessible()
    juniper.tap("I am caught up")
    expect(missed).to_have_count(0)
    table.do("operation.end")
    sheets = [table.do("show", who=who) for who in TEAM]
    assert [(it["year"], it["stitches"], it["build_points"]) for it in sheets] == [
        (-70, 1, 2),
        (-70, 1, 2),
        (-70, 1, 0),
    ]


def test_counters_gear_by_preparedness_and_a_bleeding_friend(open_table):
    agents = [
        {"do": "agent.add", "name": "Mara", "ratings": {"Preparedness": 6, "Medic": 4}, "weapons": ["knife"]},
        {"do": "agent.add", "name": "Ivo"},
    ]
    table = open_table("nba", agents)
    gm, mara = table.director(), table.phone("Mara")

    taps(gm, "Menu", "New counter")
    gm.fill("Name", "Funds")
    gm.fill("Or a ladder: its words from the lowest, with commas", "Broke, Steady, Flush")
    taps(gm, "Players can see it", "Add", "Raise Funds")
    mara.sees("Funds: Steady (was Broke).")
    gm.tap(gm.region("counters").get_by_role("button").first)
    gm.fill("Stands at", "Flush")
    gm.check_accessible()
    gm.tap("Save")
    mara.sees("Funds: Flush (was Steady).")

    mara.tap(mara.page.get_by_role("button", name="Preparedness").first)
    mara.fill("To have with you", "Scoped rifle")
    taps(mara, "Spend 3", "Roll")
    gm.sees("on a success has: scoped rifle")
    gm.tap("4 Normal")
    assert table.do("show", who="Mara")["weapons"] == ["knife", "scoped_rifle"]

    table.do("harm", who="Ivo", amount=11)
    mara.tap("Stabilize Ivo")
    assert not table.do("show", who="Ivo")["bleeding"]


def test_the_standard_issue_a_pacifist_in_a_scuffle_and_a_burst(open_table):
    mooks = {"do": "npc.add", "name": "Thug", "kind": "mook", "count": 2, "ratings": {"Health": 9}}
    table = open_table("timewatch", [mooks])
    gm = table.director()
    gm.tap("Add an agent")
    gm.fill("Agent's name", "Ada")
    gm.fill("Scuffling", 8)
    gm.fill("Shooting", 5)
    taps(gm, "SMG", "Add the agent")
    sheet = table.do("show", who="Ada")
    assert (sheet["weapons"], sheet["armor"]) == (["smg", "pacifist", "autochron"], {"all": 1})

    ada = table.phone("Ada")
    table.do("fight.start", order=["Ada", "Thug 1", "Thug 2"])
    taps(ada, "Attack Thug 1", "PaciFist", "Point-Blank", "Spend 2")
    ada.sees("8 of 8 Scuffling left")
    ada.screenshot("phone-pacifist")
    ada.tap("Roll")
    assert table.do("show", who="Ada")["pools"]["Scuffling"] == 6

    table.do("attack", who="Ada", target="Thug 1", weapon="smg", autofire=["Thug 2"], dice=[6, 1, 2])
    ada.sees("3 damage rolled on Thug 2", ada.region("my-roll"))
    ada.screenshot("phone-burst")
    ada.tap("Boost by 1", ada.page.get_by_role("region", name="Boost the damage on Thug 2"))
    assert table.do("show", who="Thug 2")["pools"]["Health"] == 5
