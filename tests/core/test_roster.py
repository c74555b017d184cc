"""Characters, their names, and what players know of opponents."""

import json

import pytest

from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Zoë D'Arcy", {"hand to hand": 4})
    return game


@pytest.mark.parametrize("spelling", ["ZOË DARCY", "zoe\u0308 d’arcy", " Zoë  D-Arcy "])
def test_names_match_whatever_their_case_spacing_and_punctuation(game, spelling):
    assert game.show(spelling)["name"] == "Zoë D'Arcy"


def test_names_in_other_scripts_stay_distinct(game):
    for name in ("किरण", "करण", "李明", "🦇", "🕷"):
        assert game.agent(name)["name"] == name
    assert game.show("🦇")["name"] == "🦇"


def test_a_wrong_name_is_offered_the_nearest(game):
    assert "Did you mean Hand-to-Hand?" in game.refused("unknown_name", "spend", who="zoë darcy", ability="hand 2 hand")


def test_a_later_group_numbers_on(game):
    game.opponent("Thug", kind="mook", count=2)
    assert [each["name"] for each in game.opponent("thug", kind="mook", count=2)["characters"]] == ["thug 3", "thug 4"]


def test_the_log_follows_a_rename(game):
    game("test", who="Zoë D'Arcy", ability="Athletics")
    game("character.edit", who="Zoë D'Arcy", name="Wren")
    assert game.log()[-2].startswith("Wren, Athletics test")


def test_a_pool_moves_with_its_rating(game):
    game("spend", who="Zoë D'Arcy", ability="Hand-to-Hand", points=3)
    assert game("character.edit", who="Zoë D'Arcy", ratings={"Hand-to-Hand": 6})["pools"]["Hand-to-Hand"] == 3


def test_a_retired_agent_leaves_the_sheet_and_can_return(game):
    token = game("seat.invite", who="Zoë D'Arcy")["token"]
    game("character.retire", who="Zoë D'Arcy")
    assert (game("table.show")["agents"], game.table.seat_for(token)) == ([], None)
    game("character.restore", who="Zoë D'Arcy")
    assert game.table.seat_for(token).role == "player"


def test_an_alias_is_all_that_players_know_and_the_past_keeps_it(game):
    game.opponent("Count Varga", alias="The stranger", notes="sleeps in the crypt")
    game("npc.reveal", who="Count Varga")
    player = {"as_": "Zoë D'Arcy"}
    assert game.show("the stranger", **player) == {
        "name": "The stranger",
        "agent": False,
        "wound": "unhurt",
        "conditions": [],
        "on_stage": True,
        "file": [],
        "portrait": "",
        "retired": False,
        "last_seen": {"session": 1, "scene": ""},
    }
    assert "Count Varga" not in game.refused("unknown_name", "show", who="Count Varg", **player)
    assert "Varga" not in json.dumps([game("table.show", **player), game("log.show", **player)])
    game("character.edit", who="Count Varga", alias="")
    assert game.log(**player)[-2:] == ["Into view: The stranger.", "The stranger turns out to be Count Varga."]


def test_a_later_reveal_does_not_open_the_past(game):
    game.opponent("Sentry")
    game("test", who="Sentry", ability="Athletics")
    game("npc.reveal", who="Sentry")
    assert [line for line in game.log(as_="Zoë D'Arcy") if "Sentry" in line] == ["Into view: Sentry."]


def test_a_players_notes_are_between_them_and_the_director(game):
    game.agent("Wren")
    game("character.edit", as_="Wren", who="Wren", notes="I know who sold us out")
    assert game.show("Wren")["notes"] == game.show("Wren", as_="Wren")["notes"] == "I know who sold us out"
    assert "notes" not in game.show("Wren", as_="Zoë D'Arcy")
    game.refused("forbidden", "character.edit", as_="Wren", who="Wren", ratings={"Shooting": 20})
