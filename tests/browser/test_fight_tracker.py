"""The Director's side of a fight: preparing it, arranging it, and shaping a monster."""

from tests.browser.cast import CAST
from tests.browser.harness import SMALL_LAPTOP

VAMPIRE = {"do": "npc.add", "name": "Countess", "kind": "monster", "ratings": {"Health": 20}, "hit_threshold": 7}


def tap(screen, *names):
    for name in names:
        screen.tap(name)


def test_an_encounter_is_prepared_started_in_a_click_and_arranged(open_table):
    table = open_table("nba", [*CAST, VAMPIRE])
    director, display = table.director(SMALL_LAPTOP), table.display()
    tap(
        director,
        "Fight",
        "Prepare an encounter for later",
        "Count Orsk",
        "Hidden until they strike",
        "Hidden: Countess",
    )
    director.fill("Name", "The crypt")
    director.fill("Light", "Dark")
    director.check_accessible()
    tap(director, "Save the encounter", "Start The crypt", "Latecomers", "Add the mob")
    assert table.do("fight.show")["order"] == [
        "Mara",
        "Ilya",
        "Count Orsk",
        "Countess",
        *(f"Thug {n}" for n in range(1, 7)),
    ]
    display.sees("The tall man")
    display.never_got("Countess")

    tap(director, "Arrange", "Move Ilya later", "Take out Thug 6", "Thug 5 changes sides")
    director.check_accessible()
    director.press("Escape")
    director.fill("Count Orsk's cover", "Full")
    director.fill("Light", "Pitch black")
    fight = table.do("fight.show")
    assert (fight["order"][:3], fight["order"][-1]) == (["Mara", "Count Orsk", "Ilya"], "Thug 5")
    assert fight["combatants"][-1]["with_the_agents"]
    assert table.do("threshold", who="Mara", target="Count Orsk", weapon="pistol")["hit_threshold"] == 6
    director.tap("Hidden: reveal Countess to the players")
    display.sees("Countess")


def test_a_monster_is_shaped_and_run(open_table):
    table = open_table("nba", [*CAST, VAMPIRE, {"do": "fight.start", "order": ["Countess", "Mara"]}])
    director, phone = table.director(), table.phone("Mara")
    director.tap("Countess", director.region("fight-tracker"))
    director.tap("Monster’s nature")
    for label, value in {"Attacks a turn": 2, "Stability loss on sight": 4, "Bullet": "1 point"}.items():
        director.fill(label, value)
    director.check_accessible()
    tap(director, "Save", "Add a weakness", "Silver", "Done", "Add a power")
    for label, value in {"Name": "Blur", "Cost": 2, "Modifier": 1}.items():
        director.fill(label, value)
    director.tap("Save")
    director.fill("Aberrance rating", 5)
    director.press("Enter")
    tap(director, "Close", "Blur", "The agents see it")
    phone.sees("Stability test")
    monster = table.do("show", who="Countess")["monster"]
    assert (monster["harms"]["bullet"], list(monster["banes"]), len(monster["powers"])) == ("one", ["Silver"], 1)

    director.tap("Mara", director.region("fight-tracker"))
    tap(director, "Weapons, armor and gear", "Pistol")
    director.fill("Blade", 1)
    director.check_accessible()
    tap(director, "Save", "Arrange", "Rebalance", "Close", "Attack with Mara", "For this attack only")
    director.fill("Bane", "Silver")
    director.fill("Named modifier", "candlelight")
    director.fill("Adds", 1)
    director.sees("= 7 own Hit Threshold, −1 rebalanced, +1 candlelight, +1 Blur")
    director.screenshot("fight-directors-attack")
    tap(director, "Spend 7", "Roll")
    assert "+2 bane" in table.do("log.show", limit=1)["entries"][0]["text"]
    assert table.do("show", who="Mara")["armor"] == {"blade": 1}


def test_two_fights_with_long_names_fit_and_each_phone_follows_its_own(open_table):
    names = [f"Maximiliane Oyelaran-Castellanos {number}" for number in range(1, 7)]
    foe = "Lieutenant of the Hollow Regiment"
    table = open_table(
        "nba",
        [
            *({"do": "agent.add", "name": name, "ratings": {"Athletics": 8, "Health": 12}} for name in names),
            {"do": "mob.add", "name": foe, "count": 3},
            {"do": "fight.start", "order": [f"{foe} 1", f"{foe} 2", *names[:5]]},
            {"do": "fight.start", "order": [f"{foe} 3", names[5]]},
            {"do": "evade", "who": names[0], "steps": 2},
        ],
    )
    director, phone = table.director(SMALL_LAPTOP), table.phone(names[5])
    director.press("Shift+N")
    phone.sees("Your turn")
    assert [fight["turn"] for fight in table.do("table.show")["fights"]] == [f"{foe} 1", names[5]]
    assert f"{foe} 1" not in phone.region("fight-turn").inner_text()
    for name, screen in (("director", director), ("phone", phone), ("display", table.display())):
        screen.screenshot(f"fight-long-names-{name}")
        screen.check_accessible()
