import pytest

from stakeout import Refusal, rulesets
from stakeout.exchange.house_rule_files import read_house_rules, write_house_rules
from tests.exchange.bringing import Imported
from tests.playing import Game

RULES = {"head_shot": 3, "mos": False, "weapons": {"Épée": {"ability": "Weapons", "damage": 1}, "baton": False}}
CLEAN = """game = "nba"
[house_rules]
head_shot = 3
mos = false
[house_rules.weapons]
"Épée" = { ability = "Weapons", damage = 1 }
baton = false
"""


def test_house_rules_come_back_as_they_were_written():
    written = write_house_rules(Game(**RULES).table.sight().campaign)
    assert read_house_rules(written.encode(), "nba") == RULES


@pytest.mark.parametrize("game", rulesets.GAMES)
def test_every_number_and_switch_can_be_shared(game):
    published = rulesets.load(game)
    rules = {key: value for key in published.house_rules if isinstance(value := published.value_of(key), int)}
    written = write_house_rules(Game(game, **rules).table.sight().campaign)
    assert read_house_rules(written.encode(), game) == rules


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(" = ", "\xa0= ").encode(),
        CLEAN.replace("3", '"3"').replace("1", "1.0").replace("mos = false", 'mos = "off"').encode(),
        CLEAN.replace("head_shot", "Head-Shot").replace('"nba"', '"NBA"').encode(),
        CLEAN.replace("[house_rules]\n", "").replace("house_rules.", "").encode(),
        f"```toml\n{CLEAN}```".encode(),
    ],
    ids=["mark", "UTF-16", "Windows", "no-break spaces", "numbers", "letter case", "no heading", "code fence"],
)
def test_a_file_as_people_save_it_reads_the_same(content):
    assert read_house_rules(content, "nba") == RULES


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"),
        ('game = "timewatch"', "are for TimeWatch"),
        ("head_shoot = 3", "Did you mean head_shot?"),
        ("head_shot = 2.5", "whole number"),
        ("head_shot = 2026-08-10", "date"),
        ("head_shot = 3\nHEAD_SHOT = 2", "twice"),
        ("mos = true\nhead_shot: 3", "line 2"),
        ("game = “nba”", "straight quotes"),
        ('[weapons.whip]\nability = "Charm"', "not a General ability"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(text, said):
    with pytest.raises(Refusal) as refusal:
        read_house_rules(text.encode(), "nba")
    assert said in refusal.value.message


def test_importing_the_file_sets_the_rules():
    assert Imported(CLEAN).table.sight().campaign.house_rules == RULES
