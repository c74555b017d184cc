"""Every combat option can be reached, on a phone and by the Director."""

import pytest

from tests.combat.arena import MARA, NOVICE, ORSK

NOVICE = {ability: rating for ability, rating in NOVICE.items() if ability != "Scuffling"}
SCENE = [
    {"do": "agent.add", "name": "Mara", "ratings": MARA, "build_points": 6, "mos": "Shooting"},
    {"do": "agent.add", "name": "Ilya", "ratings": NOVICE},
    {"do": "npc.add", "name": "Orsk", "ratings": ORSK, "pools": {"Health": 0}},
    {"do": "npc.add", "name": "Thug", "kind": "mook", "ratings": NOVICE},
    {"do": "fight.start", "order": ["Mara", "Orsk", "Thug", "Ilya"]},
]
HIT = {"do": "attack", "who": "Mara", "target": "Orsk", "dice": [6, 1]}
TO_MARAS_NEXT_TURN = [{"do": "turn.next"}] * 4

WITH_THE_DANGERS = {"Disarm", "Throw a grenade"}
"""These have tests of their own, in test_dangers.py."""
# The option, what must happen first, and what the log then says.
OPTIONS = [
    ("Called shot", [], "(fist, head)"),
    ("Evasive maneuvers", [], "takes evasive maneuvers"),
    ("Two-fisted firearms", [], "two-fisted shot"),
    ("Feint", [], "feints at Orsk"),
    ("Martial arts", [], "Martial arts: “Like so”"),
    ("Technothriller monologue", [], "monologue: “Like so”"),
    ("Mook shield", [], "attacks Thug (fist, grab)"),
    ("Reckless attack", [], "recklessly"),
    ("Smash", [], "(fist, smash)"),
    ("Throw", [], "(fist, throw)"),
    ("Throw at a window", [], "+2 at a window"),
    ("Grab", [], "grab"),
    ("Sniping", [], "takes aim at Orsk"),
    ("Extended range", [], "(assault rifle)"),
    ("Special weapons training", [], "special training"),
    ("Support move", [], "support move"),
    ("Suppressive fire", [], "suppressive fire"),
    ("Flee", [], "leaves the fight"),
    ("Autofire", [HIT | {"weapon": "smg"}], "holds the trigger"),
    ("Extra attack, Shooting", [HIT | {"weapon": "smg"}], "(SMG, Extra Attack)"),
    ("Extra attack, melee", [HIT | {"weapon": "knife"}], "(knife, Extra Attack)"),
    ("Finish", [HIT | {"weapon": "knife", "called_shot": "gut"}], "presses the attack home"),
    ("Jumping in", [{"do": "fight.end"}, {"do": "fight.start", "order": ["Orsk", "Thug", "Mara"]}], "jumps in"),
    (
        "Cross Orsk's line of fire",
        [{"do": "suppress", "who": "Orsk", "weapon": "smg", "dice": [6]}],
        "crossing the line",
    ),
    ("Drop the shield", [{"do": "mook_shield", "who": "Mara", "target": "Thug", "dice": [6]}], "lets go of Thug"),
    (
        "Reload",
        [{"do": "suppress", "who": "Mara", "weapon": "machine_pistol", "dice": [6]}, *TO_MARAS_NEXT_TURN * 2],
        "reloads",
    ),
]


@pytest.mark.parametrize("seat", ["player", "director"])
def test_every_option_is_used_through_the_screens(open_table, seat):
    table = open_table("nba", SCENE)
    screen = table.phone("Mara") if seat == "player" else table.director()
    offered = {each["label"] for each in table.do("options", who="Mara")["options"] if not each["passive"]}
    assert offered <= {label for label, _, _ in OPTIONS} | WITH_THE_DANGERS
    for label, beforehand, told in OPTIONS:
        if beforehand:
            table.do("batch", commands=beforehand)
        screen.catch_up()
        if seat == "director":
            screen.tap("Options for Mara")
        screen.tap(label)
        if "Like so" in told:
            screen.fill("Describe it", "Like so")
        if screen.dialog.count():
            screen.tap(screen.dialog.locator(".fight-go .primary"))
        assert told in table.do("log.show", limit=1)["entries"][0]["text"], label
        for _ in range(1 + bool(beforehand)):
            table.do("undo")


def test_the_attack_form_follows_the_weapon_and_remembers_the_range(open_table):
    table = open_table("nba", SCENE)
    table.do("character.edit", who="Mara", weapons=["rifle", "knife"])
    table.do("scene.darkness", darkness="dark")
    phone = table.phone("Mara")
    for tap in ("Attack Thug", "Extended", "Spend 3"):
        phone.tap(tap)
    phone.sees("+2 dark at Extended")
    phone.sees("5 Shooting", phone.dialog)
    phone.tap("Knife")
    phone.sees("No modifiers")
    phone.sees("3 Weapons", phone.dialog)
    for tap in ("Rifle", "Near", "Spend 0", "Hit with the MOS"):
        phone.tap(tap)
    phone.sees("damage rolled on Thug")
    phone.screenshot("fight-hit")
    phone.tap("Extra attack, Shooting")
    assert phone.control("Near").is_checked()
    assert table.do("show", who="Mara")["pools"]["Shooting"] == MARA["Shooting"]
