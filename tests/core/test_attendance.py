"""Absent players, refreshes for the whole team, and counters."""

import pytest

from tests.playing import Game


def team(kind="nba", **house_rules):
    game = Game(kind, **house_rules)
    for name, notice in (("Ada", 1), ("Bo", 3), ("Cy", 1)):
        game.agent(name, {"Athletics": 4, "Notice": notice, "Health": 8}, pools={"Athletics": 0})
    game("character.edit", who="Bo", away=True)
    return game


@pytest.fixture
def game():
    return team()


def points(game):
    return [game.show(name)["build_points"] for name in ("Ada", "Bo")]


def test_the_absent_are_left_out_unless_named(game):
    game.opponent("Guard")
    game("encounter.save", name="Ambush", opponents=["Guard"])
    assert "Bo" not in game("encounter.start", name="Ambush")["order"]
    assert [each["who"] for each in game("toll", ability="Athletics")["rolls"]] == ["Ada", "Cy"]
    assert game("spotlight", ability="Notice")["who"] == ["Ada", "Cy"]
    assert "Bo" not in game("table.show")["overlooked"]
    game("operation.add", name="The job")
    game("scene.add", name="The dock")
    game("clue.add", scene="The dock", name="Prints", ability="Notice")
    assert game("clue.give", name="Prints")["who"] == "Ada"
    game("test.call", who="Bo", ability="Athletics")
    assert game.show("Bo")["pending"] == ["test"]


def test_going_away_withdraws_a_call_and_is_the_directors_to_say(game):
    game("test.call", ability="Athletics")
    game.refused("forbidden", "character.edit", who="Ada", as_="Ada", away=True)
    game("character.edit", who="Ada", away=True)
    assert game.show("Ada")["pending"] == []
    game.opponent("Guard")
    game.refused("invalid", "character.edit", who="Guard", away=True)


def test_time_passes_for_the_absent(game):
    game("time.pass", days=1)
    assert game.pool("Bo", "Athletics") == 4


def test_a_session_is_paid_to_those_who_are_here_when_it_ends(game):
    game("test", who="Ada", ability="Athletics")
    game("operation.end")
    assert points(game) == [2, 0]
    game("character.edit", who="Bo", away=False)
    game("session.end")
    game("operation.end")
    assert points(game) == [2, 2]


def test_the_bowl_and_a_fresh_deal_leave_out_the_absent():
    game = team("timewatch")
    game("stitch.give", target="Ada")
    game("stitch.give", target="Bo")
    game.refused("not_allowed", "stitch.give", target="Bo", as_="Ada")
    assert game("table.show")["stitches"]["bowl"] == 3
    game("session.start", deal=True)
    assert [game.show(name)["stitches"] for name in ("Ada", "Bo", "Cy")] == [1, 2, 1]


def test_a_preset_for_the_whole_team_serves_each_once_in_an_operation():
    spa = {"label": "A spa", "abilities": ["Athletics"], "points": 1, "once_per_operation": True}
    game = team(refreshes={"spa": spa})
    game("refresh", who="Ada", preset="spa")
    game("session.end")
    game("refresh", preset="spa")
    assert [game.pool(name, "Athletics") for name in ("Ada", "Bo", "Cy")] == [1, 0, 1]
    assert "once in this operation" in game.refused("not_allowed", "refresh", preset="spa")
    game("operation.end")
    game("refresh", who=["Ada", "Bo"], preset="spa")


def test_a_counter_is_secret_until_opened_and_its_past_stays_so(game):
    game("counter.add", name="Funds", value=7777)
    game("counter.edit", name="Funds", value=12000, open=True)
    game("counter.move", name="Funds", by=-500)
    assert game.log(as_="Ada")[-2:] == ["Funds: 12,000.", "Funds: 11,500 (was 12,000)."]
    game("counter.edit", name="Funds", open=False)
    assert game("table.show", as_="Ada")["counters"] == []


def test_a_ladder_stops_at_its_ends_and_keeps_its_word(game):
    game("counter.add", name="Rite", ladder=["Quiet", "Chanting", "Done"], value="chanting")
    assert game("counter.edit", name="Rite", ladder=["Asleep", "Quiet", "Chanting", "Done"])["value"] == "Chanting"
    assert game("counter.move", name="Rite", by=5)["value"] == "Done"
    game.refused("not_allowed", "counter.move", name="Rite")
    game.refused("unknown_name", "counter.edit", name="Rite", value="Dancing")
    game.refused("invalid", "counter.add", name="Twice", ladder=["Low", "low"])
