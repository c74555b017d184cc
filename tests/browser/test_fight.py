"""Whole fights, played through the screens. Spends are large enough that no step depends on a die."""

from tests.browser.harness import SMALL_LAPTOP

STURDY = {"Health": 90, "Stability": 12, "Athletics": 12}
TEAM = [
    {"do": "agent.add", "name": "Mara", "ratings": STURDY | {"Shooting": 30}, "weapons": ["pistol"]},
    {"do": "agent.add", "name": "Ilya", "ratings": STURDY | {"Shooting": 20}, "weapons": ["smg"]},
    {"do": "agent.add", "name": "Noor", "ratings": STURDY | {"Hand-to-Hand": 18}, "weapons": ["fist"]},
    {"do": "agent.add", "name": "Tomas", "ratings": STURDY | {"Weapons": 16}, "weapons": ["knife"]},
    {"do": "npc.add", "name": "Kessler", "ratings": {"Health": 97, "Shooting": 10}, "weapons": ["pistol"]},
]


def play(screen, *taps):
    """Make these taps, and say how many there were."""
    screen.catch_up()
    for tap in taps:
        screen.tap(tap)
    return screen.count_taps()


def test_three_rounds_with_four_agents_against_six_mooks_and_a_named_foe(open_table):
    table = open_table("nba", TEAM)
    director = table.director(SMALL_LAPTOP)
    mara, ilya, noor, tomas = (table.phone(name) for name in ("Mara", "Ilya", "Noor", "Tomas"))

    def now():
        fight = table.do("fight.show")
        return fight["round"], fight["turn"]

    play(director, "Fight", "Add a mob of mooks")
    director.fill("Health", 1)
    play(director, "Add the mob", "All or none: Thug", "Kessler", "Start the fight")
    mara.sees("Your turn")
    ilya.sees("You are next")
    mara.check_accessible()

    plain_attack = play(mara, "Attack Thug 1", "Spend 2", "Roll", "End turn")
    assert (plain_attack, table.do("show", who="Thug 1")["wound"], now()) == (4, "out", (1, "Ilya"))
    taps = plain_attack + play(
        ilya, "Attack Kessler", "Spend 2", "Roll", "Autofire", "Target: Thug 2", "Roll", "End turn"
    )
    taps += play(noor, "Mook shield", "Target: Thug 3", "Spend 2", "Roll", "End turn")
    taps += play(tomas, "Feint", "Steps: 2", "Do it", "End turn")
    taps += play(director, "Attack Mara", "Next turn")
    mooks_turn = play(director, "Attack Ilya")
    assert (mooks_turn, now()) == (1, (1, "Thug 5"))
    taps += mooks_turn + play(director, "The mob attacks Tomas")
    assert now() == (2, "Mara")

    taps += play(tomas, "Jumping in", "Do it")
    taps += play(mara, "Evasive maneuvers", "Do it", "Attack Kessler", "Called shot")
    mara.tap(mara.dialog.locator("[data-spot=gut]"))
    mara.sees("+2 called shot: gut")
    mara.sees("+2 evasive maneuvers")
    mara.check_accessible()
    taps += play(mara, "Spend 4", "Roll", "End turn")
    assert now() == (2, "Tomas")
    taps += play(tomas, "Attack Kessler", "Roll", "Extra attack, melee")
    tomas.sees("2 Health + 3 Weapons", tomas.dialog)
    taps += play(tomas, "Roll", "End turn")
    taps += play(ilya, "Technothriller monologue")
    ilya.fill("Describe it", "Closed bolt, so the first round goes where I look")
    taps += play(ilya, "Do it", "Suppressive fire", "Spend 3", "Roll", "End turn")
    taps += play(noor, "Throw", "Something hard", "Spend 2", "Roll", "End turn")
    director.catch_up()
    director.check_accessible()
    director.screenshot("fight-round-2")
    thrown = table.do("fight.show")["order"][-1]
    assert thrown == "Kessler"
    taps += play(director, "The mob attacks Mara", "Cross Ilya's line of fire", "Roll", "Next turn")
    assert now() == (3, "Mara")

    taps += play(mara, "Two-fisted firearms", "First target: Thug 4", "Second target: Thug 5")
    taps += play(mara, "First spend 2", "Second spend 4", "Roll", "End turn")
    taps += play(tomas, "Reckless attack", "Steps: 2", "Do it", "Attack Kessler", "Roll", "End turn")
    taps += play(ilya, "Attack Thug 6", "Spend 2", "Roll", "End turn")
    taps += play(noor, "Support move", "Spend 3", "Roll", "End turn")
    director.catch_up()
    director.press("n")
    assert now() == (4, "Mara")
    director.press("Control+z")
    assert now() == (3, "Kessler")
    taps += play(director, "End the fight")

    wounds = [table.do("show", who=f"Thug {number}")["wound"] for number in range(1, 7)]
    assert wounds == ["out", "out", "unhurt", "out", "out", "out"]
    assert (taps, table.do("table.show")["fights"]) == (76, [])


def test_in_timewatch_a_turn_ends_by_picking_who_is_next(open_table):
    table = open_table(demo="timewatch")
    table.do("scene.end")
    director, ada, display = table.director(), table.phone("Ada Quill"), table.display()
    play(director, "Start Three centuries in a dry dock")
    ada.sees("Your turn")
    ada.screenshot("fight-timewatch-phone")
    assert play(ada, "Attack Legionary 1", "Spend 1", "Roll", "Bootlegger 1 is next") == 4
    assert play(director, "Attack Batu", "Salvage engine is next") == 2
    display.sees("Stand by")
    for screen in (ada, display):
        screen.never_got("Salvage engine")
        screen.never_got("The thing in the dry dock")
    play(director, "Stutter", "Attack Juniper Nine")
    director.sees("Attack 2 of 2")
    display.sees("The thing in the dry dock’s turn")
    display.never_got("Stutter")
    for name, screen in (("director", director), ("display", display)):
        screen.screenshot(f"fight-timewatch-{name}")
        screen.check_accessible()
