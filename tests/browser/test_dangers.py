"""Hazards, calls, Flashbacks, disorders, cherries and the quick builder, with the clicks that each takes."""

import pytest

RATINGS = {"Athletics": 10, "Health": 14, "Stability": 6, "Preparedness": 8, "Hand-to-Hand": 8, "Shooting": 8}
CAST = [
    {"do": "agent.add", "name": "Mara", "ratings": RATINGS, "weapons": ["pistol"]},
    {"do": "agent.add", "name": "Doc", "ratings": {"Health": 8, "Stability": 8, "Shrink": 6}},
    {"do": "npc.add", "name": "Guard", "ratings": {"Health": 20}, "weapons": ["smg"], "alertness": 2, "stealth": 1},
    {"do": "npc.stage", "who": "Guard"},
]


def tap(screen, *names):
    for name in names:
        screen.tap(name)
    return screen.count_taps()


def look(screen, name):
    screen.screenshot(f"dangers-{name}")
    screen.check_accessible()


def sheet(table, who="Mara"):
    return table.do("show", who=who)


@pytest.mark.parametrize(
    ("game", "backgrounds"), [("nba", ["Commando", "Sapper"]), ("timewatch", ["Inventor", "Court spy"])]
)
def test_a_player_has_a_legal_agent_in_six_taps(open_table, game, backgrounds):
    table = open_table(game, [{"do": "team.plan", "players": 4}, {"do": "guest.invite", "name": "Sam"}])
    phone = table.phone_with(table.do("seat.invite", who="Sam", role="guest")["token"])
    phone.tap(phone.page.get_by_label("Agent's name"))
    phone.fill("Agent's name", "Ada")
    taps = tap(phone, *backgrounds, "Finish for me")
    look(phone, f"builder-{game}")
    assert taps + tap(phone, "Send") == 5
    agent = table.do("guest.accept", who="Sam")
    budget = table.do("build.show", ratings=agent["ratings"])
    assert (budget["warnings"], budget["general_spent"]) == ([], budget["general_points"])
    assert budget["investigative_spent"] == budget["investigative_points"]
    assert ", ".join(backgrounds) in agent["details"].values()


def test_a_background_leaves_typed_ratings_alone_and_a_cherry_is_made_in_the_editor(open_table):
    table = open_table("nba", CAST)
    director, phone = table.director(), table.phone("Mara")
    tap(director, "House rules", "Edit Cherries", "Add")
    director.fill("Name", "Second wind")
    director.fill("Cost", 2)
    director.fill("Add a step", "Heal")
    look(director, "cherry-editor")
    tap(director, "Save", "Change Codebreaker")
    director.fill("Name", "Cipher clerk")
    tap(director, "Save", "Close", "Edit Backgrounds", "Change Commando")
    director.fill("Hand-to-Hand", "")
    look(director, "background-editor")
    tap(director, "Save", "Close", "Team", "Build an agent")
    director.sees("Cipher clerk (1 Cryptography free)")
    assert "Codebreaker" not in director.dialog.inner_text()
    director.fill("Gambling", 3)
    tap(director, "Sapper", "Commando", "Sapper")
    look(director, "builder")
    shown = ("Gambling", "Shooting", "Hand-to-Hand", "Explosive Devices")
    assert [director.dialog.get_by_label(name, exact=True).input_value() for name in shown] == ["3", "8", "0", "0"]

    table.do("harm", who="Mara", amount=3)
    tap(phone, "Second wind", phone.region("cherries").locator("summary"))
    phone.sees("Costs 2 Athletics")
    phone.screenshot("dangers-cherries", full_page=True)
    assert [sheet(table)["pools"][name] for name in ("Health", "Athletics")] == [12, 8]


def test_hazards_and_a_grenade(open_table):
    table = open_table("nba", CAST)
    director, phone = table.director(), table.phone("Mara")
    tap(director, "Harm")
    look(director, "harm")
    assert tap(director, "Mara", "Minor fire") == 2
    assert sheet(table)["conditions"] == ["minor_fire"]
    tap(phone, "Get free: test Athletics at Difficulty 4", "Spend 3", "Roll")
    assert sheet(table)["conditions"] == []

    tap(director, "Harm", "Your own")
    director.fill("Name", "Acid")
    director.fill("Add a step", "Fixed harm")
    director.tap("If it goes on")
    director.fill("Add a step for each turn", "Rolled damage")
    director.fill("Armor", "whatever the armor")
    look(director, "hazard-editor")
    tap(director, "Save", "Doc", "Acid")
    assert (sheet(table, "Doc")["pools"]["Health"], sheet(table, "Doc")["conditions"]) == (7, ["Acid"])
    row = table.do("house_rules.show")["rules"]["conditions"]["value"]["Acid"]
    assert row["each_turn"] == [{"harm": {"ignores_armor": True}}]
    tap(director, "Harm", "With a delay or a test…", "Doc", "Toxin", "Weak −2")
    director.fill("Delay, minutes", 30)
    look(director, "hazard")
    tap(director, "Deal the harm")
    director.tap(director.control("Doc").first)
    director.sees("It strikes in 30 minutes")
    look(director, "tags")
    tap(director, "End Toxin", "End Acid", "Close")
    assert sheet(table, "Doc")["conditions"] == []

    table.do("fight.start", order=["Mara", "Guard", "Doc"])
    phone.catch_up()
    assert tap(phone, "Throw a grenade", "Spend 2", "Roll") == 3
    director.tap("Say who is how near")
    director.fill("Guard", "Beside it (+6)")
    look(director, "blast")
    director.tap("It goes off")
    assert 8 <= sheet(table, "Guard")["pools"]["Health"] <= 13


def test_calls_losses_and_a_disorder(open_table):
    table = open_table("nba", CAST)
    director, phone, doc = table.director(), table.phone("Mara"), table.phone("Doc")
    tap(director, "Call for a test", "Guard Stealth +1", "It is an ambush: whoever fails is surprised")
    look(director, "call-spot")
    tap(director, "Call", "Call for a test", "Mara", "Guard Alertness +2", "Call")
    tap(director, "Call for a test", "Mara", "Stability", "A creature, up close 4")
    look(director, "call-incident")
    director.tap("Call")
    owed = [(each["ability"], each["difficulty"], each.get("loss")) for each in sheet(table)["owed"]]
    assert owed == [("Sense Trouble", 5, None), ("Infiltration", 6, None), ("Stability", 4, 4)]
    table.do("scene.end")

    table.do("pool.set", who="Mara", ability="Stability", to=1)
    table.do("test", who="Mara", ability="Stability", dice=[1], **{"as": "Mara"})
    director.catch_up()
    director.fill("Incident", "Seeing them killed (7)")
    look(director, "verdict")
    tap(director, "4 Normal", "Name Mara’s disorder", "Paranoia")
    phone.sees("Paranoia")
    tap(doc, "Treat Mara", "A lucid scene, for 2 Shrink")
    phone.sees("Lucid in this scene")
    table.do("operation.end")
    doc.catch_up()
    tap(doc, "Treat Mara", "Spend 3")
    look(doc, "treat")
    doc.tap("Roll")
    phone.sees("Cure: 1 of 3")
    look(phone, "disorder")


def test_a_flashback_brings_a_rifle_and_undoes_a_death(open_table):
    table = open_table("nba", [*CAST, {"do": "harm", "who": "Doc", "amount": 25}])
    director, phone = table.director(), table.phone("Mara")
    phone.tap("Flashback")
    phone.fill("What was arranged earlier", "I loaded his gun with blanks")
    phone.fill("And it left to hand", "Rifle")
    look(phone, "flashback")
    assert tap(phone, "Spend 3", "Roll") == 3
    director.sees("I loaded his gun with blanks")
    director.tap("4 Normal")
    director.sees("Doc's death")
    look(director, "flashback-undo")
    tap(director, "Doc's loss of 25 Health (harm)", "Done")
    assert (sheet(table, "Doc")["pools"]["Health"], sheet(table)["weapons"]) == (8, ["pistol", "rifle"])


def test_a_grab_and_a_disarm_and_what_each_fights_with(open_table):
    table = open_table("nba", [*CAST, {"do": "character.edit", "who": "Guard", "ratings": {"Weapons": 12}}])
    director, phone = table.director(), table.phone("Mara")
    tap(director, "Fight", "What each fights with")
    director.fill("Guard uses", "Weapons")
    look(director, "using")
    director.tap("Start the fight")
    assert table.do("fight.show")["turn"] == "Guard"
    table.do("attack", who="Guard", target="Mara", move="grab", dice=[4])
    table.do("turn.next")
    phone.catch_up()
    tap(phone, "Break free", "Spend 3", "Roll")
    assert sheet(table)["conditions"] == []
    table.do("stance", who="Guard", weapon="smg")
    for _ in range(3):
        table.do("turn.next")
    phone.catch_up()
    tap(phone, "Disarm", "Spend 5", "Roll")
    table.do("turn.next")
    table.do("turn.next")
    director.catch_up()
    look(director, "disarmed")
    director.tap("Get the weapon back")
    assert sheet(table, "Guard")["conditions"] == []


def test_a_campaign_in_two_modes(open_table):
    home = open_table("nba").home()
    card = home.page.get_by_role("form", name="Night's Black Agents")
    home.fill("Name", "Both", card)
    for mode in ("Dust", "Mirror"):
        home.tap(card.get_by_role("checkbox", name=mode))
    home.tap("Create", card)
    home.page.wait_for_url("**/s/**")
    home.settle()
    home.tap("House rules")
    home.sees("5 house rules in force")
