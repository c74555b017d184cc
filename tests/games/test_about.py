"""What each ability is for, and how to play, in every game."""

import pytest

from stakeout import rulesets
from stakeout.exchange.games.form import form_of, settings_of
from stakeout.exchange.house_rule_files import read_game_file
from stakeout.rules.kernel.refusal import Refusal
from stakeout.table import Table
from stakeout.views.reference.how_to_play import how_to_play_view

FILE = b"""
name = "Fog"
general = ["Health", "Firearms", "athletics", "Knitting", "Hypnosis"]
investigative = ["Law", "Gossip", "Disguise"]
[roles]
firearms = "Firearms"
[about]
gossip = "Know who said what."
Knitting = { use = "Make warm things.", spend = "Finish by morning." }
Law = { spend = "Know the magistrate." }
"""


@pytest.mark.parametrize("game", rulesets.GAMES)
def test_every_ability_says_what_it_is_for_and_looking_it_up_finds_that(game, tmp_path):
    rules, table = rulesets.load(game), Table.create(tmp_path / "game.stakeout", game=game)
    for name in (*rules.abilities.all_general, *rules.abilities.all_investigative):
        about = rules.about[name]
        assert about.use
        assert about.spend
        found = table.send({"do": "rules.show", "search": name})["result"]["rules"]
        assert any(about.use in each["text"] and about.spend in each["text"] for each in found[:3]), name
    table.close()


def test_a_game_file_gives_its_own_lines_and_inherits_the_rest_by_name_or_role():
    settings, _ = read_game_file(FILE)
    about, ours = rulesets.load(settings).about, rulesets.load("nba").about
    assert (about["Gossip"].use, about["Knitting"].spend) == ("Know who said what.", "Finish by morning.")
    assert (about["Law"].use, about["Law"].spend) == (ours["Law"].use, "Know the magistrate.")
    assert (about["athletics"], about["Firearms"]) == (ours["Athletics"], ours["Shooting"])
    assert (about["Disguise"].use, about["Disguise"].spend) == (ours["Disguise"].use, "")
    assert "Hypnosis" not in about
    assert rulesets.load(settings_of(form_of(settings))).about == about


@pytest.mark.parametrize(
    ("line", "said"),
    [(b'Lew = "x"', "Did you mean Law"), (b"Hypnosis = 3", "text in quotes"), (b'Hypnosis = { for = "x" }', "no such")],
)
def test_a_mistake_in_those_lines_is_named(line, said):
    with pytest.raises(Refusal, match=said):
        read_game_file(FILE + line)


def test_how_to_play_follows_the_game():
    told = {game: str(how_to_play_view(rulesets.load(game))) for game in rulesets.GAMES}
    assert [game for game in told if "Stitches" in told[game]] == ["timewatch"]
    assert [game for game in told if "Lead" in told[game]] == ["nba"]
    assert "mission ends" in told["timewatch"]
