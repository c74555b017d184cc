import pytest

from stakeout.exchange.preparation import written
from stakeout.exchange.stat_blocks.exact import sheet_of
from tests.exchange.bringing import Imported, bring, refusal_of
from tests.exchange.layouts import SAVED, SEXTON
from tests.exchange.paper import pdf_of
from tests.playing import Game


def essence(who):
    monster = who["monster"] or {}
    return {
        "kind": who["kind"],
        "ratings": {name: rating for name, rating in who["ratings"].items() if rating and name != "Stability"},
        "numbers": (who["own_hit_threshold"], who["alertness"], who["stealth"], who["armor"]),
        "attacks": [
            (it["name"].lower(), it["ability"], it.get("damage", 0), it.get("reach")) for it in who["own_attacks"]
        ],
        "powers": [(it["name"], it["cost"], bool(it["does"])) for it in monster.get("powers", ())],
        "banes": len(monster.get("banes", ())),
    }


THE_SEXTON = {
    "kind": "monster",
    "ratings": {"Aberrance": 9, "Athletics": 6, "Hand-to-Hand": 8, "Health": 11, "Shooting": 4},
    "numbers": (4, 2, -1, {"bullet": 2, "all": 1}),
    "attacks": [("bite", "Hand-to-Hand", 1, None), ("revolver", "Shooting", 0, "near")],
    "powers": [("Mesmerism", 2, True), ("Grave Chill", 3, False)],
    "banes": 2,
}


@pytest.mark.parametrize("layout", SEXTON)
def test_a_stat_block_reads_the_same_however_it_is_laid_out_and_saved(layout):
    for save in (str.encode, *SAVED.values()):
        game = Imported(save(SEXTON[layout]))
        [who] = game("table.show")["opponents"]
        assert (who["name"].title(), who["presence"]) == ("The Sexton", "waiting")
        assert essence(game.show("The Sexton")) == THE_SEXTON


def test_prose_is_kept_with_its_own_block_and_reported_and_one_undo_takes_all_back():
    game = Imported(
        "Lookout (mook)\nAbilities: Health 2, Whistling 4, plus luck\nHit Threshold: 3 (4 in fog)\nHabit: smokes\n\n"
        "He runs at once.\n\nDr. Vey\nAbilities: First Aid 6, Health 5\nAlertness: +2/+0\nAttack Pattern: +2/+1\n"
        "Stability Loss: 2\nDamage Modifier: bite, swipe or claw +4, +1 (sabre; poisoned)\n"
    )
    lookout, vey = game.show("Lookout"), game.show("Dr. Vey")
    assert (lookout["kind"], lookout["hit_threshold"], vey["kind"]) == ("mook", 3, "named")
    for words in ("Whistling 4", "plus luck", "4 in fog", "Habit: smokes", "He runs at once."):
        assert words in lookout["notes"]
    assert (vey["ratings"]["Medic"], vey["attack_pattern"], vey["monster"]["stability_loss"]) == (6, [2, 1], 2)
    assert vey["weapons"] == ["bite, swipe or claw", "sabre"]
    assert "+2/+0" in vey["notes"] and "poisoned" in vey["notes"]
    assert "First Aid is read as Medic" in game.remarks and "Line 3: “Hit Threshold" in game.remarks
    assert "Whistling" not in lookout["ratings"]
    game("undo")
    assert game("table.show")["opponents"] == []


def test_timewatch_bonuses_go_to_the_attacks_of_their_ability():
    text = (
        "Chrono-Hound\nDefense: Hit Threshold 4, Armor 1, Health 10\n"
        "Offense: Scuffling +2, Shooting +1; Damage Modifier +1 (claws), +2 (beam pistol), Stun 5 (PaciFist)\n"
        "Abilities: Tempus 12\nFree Powers: Clock Out\n"
    )
    hound = Imported(text, "timewatch").show("Chrono-Hound")
    attacks = [(it["name"], it["ability"], it["bonus"], it.get("stun")) for it in hound["own_attacks"]]
    assert attacks == [
        ("claws", "Scuffling", 2, None),
        ("beam pistol", "Shooting", 1, None),
        ("PaciFist", "Shooting", 1, 5),
    ]
    assert (hound["ratings"]["Health"], hound["armor"], hound["monster"]["powers"][0]["cost"]) == (10, {"all": 1}, 0)


@pytest.mark.parametrize(
    "line", ["Abilities: Health 6/8", "Abilities: Health 4-6", "Armor: 2/1", "Attack: bite 3", "Hit Threshold: 5"]
)
def test_a_number_that_could_mean_two_things_is_refused_with_its_line(line):
    assert "Line 4: " in refusal_of(f"Ghoul\nGeneral Abilities: Athletics 4, Shooting 3\nHit Threshold: 3\n{line}\n")


@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_every_opponent_in_the_library_is_written_so_that_it_reads_back_the_same(game):
    home, away = Game(game), Game(game)
    for entry in home("library.show", kind="opponent")["entries"]:
        home("npc.reuse", saved=entry["name"])
    home.opponent("*Odd* [one] (2)", {"Health": 0}, notes="Armor: 3\n\n# `x`", gear=["a, b"], attack_bonus=2)
    for who in home.table.sight().known():
        bring(away, written(home.table, "opponent", who.name).text)
        there = away.table.sight()
        assert sheet_of(there, there.character(who.name)) == sheet_of(home.table.sight(), who)


def test_a_pdf_gives_the_blocks_in_both_its_columns_with_their_pages():
    wrapped = SEXTON["two columns of a PDF"].replace("ﬁ", "fi").replace("−", "-").strip().split("\n")
    porter = ["Porter", "General Abilities: Athletics 4, Health 3", "Hit Threshold: 3", "", "He is paid by the crate."]
    prose = ["The parish has kept no records", "since the fire, and wants none."] * 9
    game = Imported(pdf_of([[prose], [[*prose, "", *wrapped[:8]], [*wrapped[8:], "", *porter]]]))
    assert essence(game.show("The Sexton")) == THE_SEXTON
    assert game.show("Porter")["notes"] == "Found on: page 2\nHe is paid by the crate."
    assert "is a scan" in refusal_of(pdf_of([[[]]]))
    assert "No stat block" in refusal_of(pdf_of([[prose]]))
    assert "more than 600 pages" in refusal_of(pdf_of([[[]]] * 601))


def test_a_block_on_one_line_is_taken_apart():
    text = "1. Dock Rat (mook): Athletics 3, Health 2; Hit Threshold 3; Alertness +1; knife -1\n"
    game = Imported(text + "2. Pilot: Health 5, Shooting 3; Hit Threshold 4; Damage +1 (.45 pistol), +0 (MP5K)")
    assert essence(game.show("Dock Rat"))["numbers"] == (3, 1, 0, {})
    assert game.show("Dock Rat")["weapons"] == ["knife"]
    assert [it[:3] for it in essence(game.show("Pilot"))["attacks"]] == [
        (".45 pistol", "Shooting", 1),
        ("mp5k", "Shooting", 0),
    ]


@pytest.mark.parametrize(
    "powers", ["Vampiric Speed — 1 Aberrance; Grave Chill (3)", "Grave Chill (3), Vampiric Speed: 1 Aberrance"]
)
def test_a_cost_after_a_dash_in_a_list_and_a_thrown_attack(powers):
    text = f"Urchin\nAbilities: Aberrance 6, Health 4\nAttack: thrown stone -2\nOther Powers: {powers}"
    urchin = essence(Imported(text).show("Urchin"))
    assert sorted(urchin["powers"]) == [("Grave Chill", 3, False), ("Vampiric Speed", 1, True)]
    assert urchin["attacks"] == [("thrown stone", "Weapons", -2, "near")]
