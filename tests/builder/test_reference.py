"""The rules lookup says what the ruleset in force says."""

import pytest

from stakeout import rulesets
from tests.playing import Game


def best(game, search, **fields):
    return game("rules.show", search=search, **fields)["rules"][0]


@pytest.mark.parametrize(
    ("game", "search", "title"),
    [
        ("nba", "feint", "Feint"),
        ("nba", "DARK", "Darkness"),
        ("nba", "pitch black", "Darkness"),
        ("nba", "throat", "Called shots"),
        ("nba", "initiative", "Rounds and turns"),
        ("nba", "conciousness", "Consciousness roll"),
        ("nba", "swer", "Swerve"),
        ("nba", "machete", "Weapons"),
        ("timewatch", "stitch", "Stitches"),
        ("timewatch", "fading", "Chronal Stability"),
        ("timewatch", "travel", "Paradox and Travel tests"),
    ],
)
def test_a_word_finds_its_rule(game, search, title):
    assert best(Game(game), search)["title"] == title


@pytest.mark.parametrize("game", rulesets.GAMES)
def test_every_rule_is_found_first_by_its_own_title(game):
    game = Game(game)
    titles = [article["title"] for article in game("rules.show")["rules"]]
    assert [best(game, title)["title"] for title in titles] == titles


def test_each_game_has_only_its_own_rules():
    assert Game("timewatch")("rules.show", search="feint")["rules"] == []
    assert Game("nba")("rules.show", search="stitches")["rules"] == []


@pytest.mark.parametrize("game", rulesets.GAMES)
def test_every_ruling_and_combat_option_has_a_place(game):
    rules, articles = rulesets.load(game), Game(game)("rules.show")["rules"]
    assert {text for each in articles for text in each["rulings"]} == {ruling.text for ruling in rules.rulings}
    told = " ".join(article["text"] for article in articles)
    untold = [key for key, option in rules.combat.options.items() if option.explanation not in told]
    assert set(untold) <= {"flee", "called_shot"}


def test_a_house_rule_changes_the_table_and_takes_the_rulings_place():
    game = Game()
    assert any("head adds 2" in ruling for ruling in best(game, "head")["rulings"])
    game("house_rules.set", rules={"head_shot": 3})
    shots = best(game, "called shots")
    assert ["Head", "+3", "+2 damage armed"] in shots["table"]
    assert shots["house_rules"] == ["Head shot: 3 (normally 2)."]
    assert not any("head adds 2" in ruling for ruling in shots["rulings"])


def test_a_weapon_of_the_tables_own_is_found_and_a_dropped_option_says_so():
    game = Game(weapons={"stake": {"ability": "Weapons", "damage": 2, "bane": "wood"}}, thriller_options=False)
    assert ["Stake (wood)", "Weapons", "+2", "Point-Blank"] in best(game, "stake wood")["table"]
    assert best(game, "feint")["text"] == "Not used at this table."


def other_values(setting):
    if setting["kind"] == "table":
        rows = [
            name for name in setting["default"] if name not in ("fist", "unconscious", "surprised", "impaired", "held")
        ]
        return [dict.fromkeys(rows, False) if rows else {"Stargazing": {"label": "Stargazing"}}]
    if setting["kind"] == "switch":
        return [not setting["default"]]
    return [value for value in (setting["min"], setting["max"]) if value != setting["default"]]


@pytest.mark.parametrize("name", rulesets.GAMES)
def test_whatever_house_rule_is_set_the_reference_names_it(name):
    for key, setting in Game(name)("house_rules.show")["rules"].items():
        rows = {"abilities": [{"Cooking": {}}], "cherries": [{"Iron jaw": {"ability": "Health"}}]}
        for value in rows.get(key) or other_values(setting):
            first = Game(name, **{key: value})("rules.show")["rules"][0]
            assert [note.partition(": ")[0] for note in first["house_rules"]] == [setting["label"].partition(": ")[0]]


def test_the_pyramids_are_the_directors_to_look_up():
    game = Game()
    game.agent("Mara")
    assert best(game, "vampyramid")["title"] == "Vampyramid"
    for_mara = str(game("rules.show", as_="Mara"))
    assert "Feint" in for_mara
    assert "pyramid" not in for_mara
    assert "Strix" not in for_mara
