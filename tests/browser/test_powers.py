"""A vampire from the bestiary to the stake: her stat block, the editor, the hunt, and a mob in the log."""

import re

AGENTS = [
    {"do": "agent.add", "name": name, "ratings": {"Athletics": 8, "Health": 12, "Stability": 8}}
    for name in ("Mara", "Doc")
]
COUNTESS = {"do": "npc.reuse", "saved": "Gothic vampire", "name": "Countess"}
EVERY_STEP = [
    {"harm": 2, "on": "user"},
    {"harm": {"dice": 2, "modifier": -1, "kind": "fire"}},
    {"test": "Health", "loss": 1, "fail": [{"condition": "Hexed", "lasts": 14}], "pass": [{"cure": "reeling"}]},
    {"drain": 2, "into": "Aberrance"},
    {"lose": 1, "ability": "Law", "otherwise": [{"skip": 2}]},
    {"heal": 3, "on": "target"},
    {"refresh": 2},
    {"harms": {"all": "half", "moonlight": "full"}, "lasts": "scene"},
    {"attacks": 2},
    {"act_now": True},
    {"summon": "Rat", "count": 4},
]


def tap(screen, *names):
    for name in names:
        screen.tap(name)


def test_a_vampire_is_made_run_and_hunted(open_table):
    table = open_table("nba", AGENTS)
    director, phone = table.director(), table.phone("Mara")
    director.tap("Bestiary")
    director.fill("Find in the bestiary", "vamp")
    director.tap("Gothic vampire")
    director.sees("Mist Form", director.dialog)
    director.fill("Name", "Countess")
    director.screenshot("powers-bestiary")
    director.check_accessible()
    tap(director, "Add", "Countess", "Add a power", "Shriek", "Call Vermin")
    director.screenshot("powers-editor-new")
    director.check_accessible()
    tap(director, "Done", "Add a weakness", "Garlic", "Done")
    assert director.count_taps() == 11
    powers = [each["name"] for each in table.do("show", who="Countess")["monster"]["powers"]]
    assert powers == ["Vampiric Speed", "Mesmerism", "Mist Form", "Regenerate", "Shriek"]

    tap(director, "In play", "Sunlight", "Run a turn", "Mist Form")
    director.sees("ends with the scene, or in a fight", director.dialog)
    assert table.do("show", who="Countess")["pools"]["Health"] == 12 - 3 - 3
    director.screenshot("powers-card")
    director.check_accessible()
    tap(director, "End Sunlight", "End Mist Form", "Holy symbols", "Spend 5", "Roll")
    director.sees("Success", director.dialog)

    table.do("fight.start", order=["Countess", "Mara", "Doc"])
    director.tap("Close")
    director.count_taps()
    tap(director, "Vampiric Speed", "Mesmerism", "Mara", "Use")
    assert director.count_taps() == 4
    director.screenshot("powers-tracker")
    table.do("test", who="Mara", ability="Stability", dice=[1])
    phone.sees("Cannot act")
    phone.screenshot("powers-phone-spellbound")
    phone.check_accessible()
    phone.tap("Get free: pay 2 Health")
    assert table.do("show", who="Mara")["conditions"] == []
    for secret in ("Mesmerism", "Vampiric Speed", "Mist Form", "Sunlight", "Holy symbols"):
        phone.never_got(secret)

    tap(director, re.compile("Stat block"), "Tell the players of Sunlight")
    director.fill("A line for the players’ file", "Cats. She cannot abide them.")
    director.tap("Tell them")
    phone.sees("For the file on Countess: Cats.")
    told = ["Sunlight. It smokes, and then it burns.", "Cats. She cannot abide them."]
    assert table.do("show", who="Countess")["file"] == told
    director.screenshot("powers-file")
    tap(director, "Attack with claws", "Roll")
    assert "Countess attacks Mara (claws)" in table.do("log.show", limit=1)["entries"][0]["text"]


def test_the_editor_stacks_steps_and_loses_nothing_that_it_was_given(open_table):
    gift = {"name": "Gift", "cost": 3, "pool": "Health", "lasts": 12, "defense": False, "does": EVERY_STEP}
    table = open_table("nba", [*AGENTS, COUNTESS, {"do": "monster.edit", "who": "Countess", "powers": [gift]}])
    before, director = table.do("show", who="Countess"), table.director()
    tap(director, "Countess", "Change Gift")
    director.screenshot("powers-editor-every-step")
    director.check_accessible()
    tap(director, "Save", "Change Sunlight", "Save", "Change Thresholds", "Save", "Change fangs", "Save")
    tap(
        director,
        "Monster’s nature",
        "Save",
        "Countess",
        "Edit or rename",
        "Weapons, armor and bonuses",
        "Pistol",
        "Save",
    )
    after = table.do("show", who="Countess")
    assert (after["monster"], after["own_attacks"]) == (before["monster"], before["own_attacks"])
    assert after["weapons"] == ["fangs", "claws", "pistol"]

    tap(director, "Countess", "Add a power")
    director.fill("Name", "Hex")
    director.fill("Add a step", "Call for a test")
    director.fill("Add a step on a failure", "Add a condition")
    director.fill("Condition", "Hexed")
    director.fill("How long", "for 2 turns")
    director.fill("Add a step", "Act now")
    director.fill("Add a step", "Heal")
    director.tap(director.control("Move this step up").last)
    director.tap(director.control("Remove this step").last)
    director.tap("Save")
    hex_ = table.do("show", who="Countess")["monster"]["powers"][-1]
    assert hex_["does"] == [{"test": "Stability", "fail": [{"condition": "Hexed", "lasts": 2}]}, {"heal": 1}]
    director.sees("(on a failure, the target becomes Hexed for 2 turns); it regains 1 Health.")


def test_conditions_of_ones_own_and_an_agents_powers(open_table):
    gifted = {"do": "character.edit", "who": "Mara", "ratings": {"Tempus": 6}, "monster": {"powers": ["Distortion"]}}
    table = open_table("timewatch", [{"do": "agent.add", "name": "Mara", "ratings": {"Health": 8}}, gifted])
    director, phone = table.director(), table.phone("Mara")
    director.tap(director.page.get_by_role("button", name="Mara", exact=True).first)
    director.fill("A condition of your own", "Déjà vu")
    tap(director, "Put it on", "Design one…", "Venom-sick")
    director.fill("Name", "Fever")
    director.tap("By the game clock")
    director.fill("After", 2)
    director.fill("After: unit", "hours")
    director.fill("Add a step by the clock", "Fixed harm")
    director.screenshot("powers-condition")
    director.check_accessible()
    tap(director, "Save", "Fever", "Run a turn")
    director.screenshot("powers-agent")
    table.do("time.pass", hours=2)
    mara = table.do("show", who="Mara")
    assert (mara["conditions"], mara["pools"]["Health"]) == (["Déjà vu", "Fever"], 8 - 1 - 1)

    phone.tap("Distortion")
    phone.sees("threshold +2")
    phone.screenshot("powers-phone", full_page=True)
    phone.check_accessible()
    tap(phone, "End Distortion", "Get free: test Health at Difficulty 4", "Spend 3", "Roll")
    mara = table.do("show", who="Mara")
    assert (mara["conditions"], mara["pools"]["Tempus"]) == (["Déjà vu"], 4)


def test_a_response_offers_its_creature_and_a_mob_attacks_in_one_entry(open_table):
    militia = [{"do": "npc.reuse", "saved": "Militia"}, {"do": "npc.copy", "who": "Militia", "count": 5}]
    table = open_table("nba", [*AGENTS, *militia, {"do": "fight.start", "order": ["Militia", "Mara", "Doc"]}])
    table.do("fight.join", who=[f"Militia {number}" for number in range(2, 7)])
    director = table.director()
    director.tap("The mob attacks everyone")
    log = director.region("log")
    director.sees("Militia, 6 attacks: ", log)
    assert not log.get_by_text("Militia 4 attacks").is_visible()
    director.screenshot("powers-mob")
    director.tap("Each roll", log)
    director.sees("Militia 4 attacks", log)

    table.do("node.add", name="Bank", level=2)
    table.do("node.take_down", name="Bank")
    tap(director, "Choose a response", "Probing Attack", "Fire, and bring in its creature: Strix")
    director.sees("A screech owl", director.dialog)
    director.tap("Add")
    assert table.do("show", who="Strix")["presence"] == "waiting"
