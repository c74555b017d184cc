"""The bowl, awards, refreshes, and Teamwork before the die."""

import pytest

from tests.playing import Game
from tests.timewatch.crew import MIND, Mission


def test_the_bowl_has_three_for_each_player_and_each_starts_with_one_of_them(game):
    assert game("table.show", as_="Cleo")["stitches"]["held"] == {"Ada": 1, "Bram": 1, "Cleo": 1}
    assert game.bowl() == 6
    assert game.stitches("Warlord") == 0


def test_anyone_but_oneself_may_award_one_up_to_the_limit(game):
    assert game("stitch.give", as_="Bram", target="ada", reason="that pun")["story"] == [
        "Bram awards Ada a Stitch (that pun)."
    ]
    assert game("stitch.give", target="Ada")["story"] == ["The GM awards Ada a Stitch."]
    assert (game.stitches("Ada"), game.stitches("Bram"), game.bowl()) == (3, 1, 4)
    assert "refresh" in game.refused("not_allowed", "stitch.give", target="Ada")
    game.refused("not_allowed", "stitch.give", as_="Cleo", target="Cleo")


def test_opponents_get_none_and_one_not_yet_met_stays_unknown(game):
    game.refused("not_allowed", "stitch.give", target="Warlord")
    assert "Warlord" not in game.refused("unknown_name", "stitch.give", as_="Ada", target="Warlrod")


def test_the_player_of_a_dead_agent_still_awards(game):
    game("harm", who="Cleo", amount=30)
    game("stitch.give", as_="Cleo", target="Ada")
    assert game.stitches("Ada") == 2


def test_house_rules_set_the_bowl_and_the_limit():
    game = Mission(stitches_per_player=2, stitch_limit=5)
    for _ in range(3):
        game("stitch.give", target="Ada")
    assert (game.stitches("Ada"), game.bowl()) == (4, 0)
    assert "empty" in game.refused("not_allowed", "stitch.give", target="Bram")


def test_a_retiring_agent_takes_their_share_of_the_bowl_along(game):
    game.fill_hands("Cleo")("character.retire", who="Cleo")
    assert game.bowl() == 4


def test_a_refresh_gives_two_points_up_to_the_rating_and_the_stitch_goes_back(game):
    game.fill_hands("Ada")("spend", who="Ada", ability="Shooting", points=3)
    game("stitch.refresh", as_="Ada", who="Ada", ability="shooting")
    assert game.pool("Ada", "Shooting") == 9
    game("stitch.refresh", who="Ada", ability="Shooting")
    assert (game.pool("Ada", "Shooting"), game.stitches("Ada"), game.bowl()) == (10, 1, 6)


def test_a_refresh_comes_at_any_time(game):
    game("spend", who="Ada", ability="Athletics", points=4)
    game("fight.start", order=["Warlord", "Ada"])
    game("condition", who="Ada", add=["unconscious"])
    game("stitch.refresh", as_="Ada", who="Ada", ability="Athletics")
    assert game.pool("Ada", "Athletics") == 4
    game.refused("insufficient_pool", "stitch.refresh", who="Ada", ability="Athletics")


@pytest.mark.parametrize("ability", ["Health", MIND, "Timecraft"])
def test_some_pools_are_never_refreshed_by_a_stitch(game, ability):
    game("spend", who="Ada", ability=ability, points=2)
    game.refused("not_allowed", "stitch.refresh", who="Ada", ability=ability)


def test_each_helper_adds_one_before_the_die(game):
    game.fill_hands("Bram", "Cleo")
    roll = game("test", who="Ada", ability="Burglary", teamwork=["Bram", "Cleo"], dice=[2])
    assert (roll["total"], roll["success"]) == (4, True)
    assert (game.stitches("Bram"), game.stitches("Cleo")) == (1, 1)


def test_teamwork_takes_another_agent_who_is_awake_and_can_pay(game):
    test = {"who": "Ada", "ability": "Burglary"}
    game.refused("insufficient_pool", "test", teamwork=["Bram"], **test)
    game.fill_hands("Ada", "Bram")
    game.refused("not_allowed", "test", teamwork=["Ada"], **test)
    game.refused("invalid", "test", teamwork=["Bram", "Bram"], **test)
    game("condition", who="Bram", add=["unconscious"])
    game.refused("not_allowed", "test", teamwork=["Bram"], **test)


@pytest.mark.parametrize(
    ("cause", "roll"),
    [
        (None, {"do": "test", "ability": "Burglary"}),
        (None, {"do": "travel"}),
        ({"do": "fight.start", "order": ["Ada", "Warlord"]}, {"do": "attack", "target": "Warlord"}),
        ({"do": "paradox.call", "preset": "severe"}, {"do": "paradox"}),
        ({"do": "attack", "who": "Warlord", "target": "Ada", "weapon": "pacifist", "dice": [6]}, {"do": "stun"}),
        ({"do": "harm", "who": "Ada", "amount": 11}, {"do": "consciousness"}),
        (
            {"do": "pool.set", "who": "Ada", "ability": MIND, "to": -3},
            {"do": "spend", "ability": "Timecraft", "points": 1},
        ),
        ({"do": "contest.start", "quarries": ["Ada"], "pursuers": ["Warlord"]}, {"do": "contest.roll"}),
    ],
    ids=lambda command: command and command["do"],
)
def test_teamwork_offered_from_a_seat_is_paid_for_on_any_kind_of_roll(game, cause, roll):
    game.fill_hands("Bram")("help.offer", as_="Bram", who="Bram", target="Ada", kind="teamwork", how="a leg up")
    if cause:
        game(**cause)
    assert game.stitches("Bram") == 3
    assert game(**roll, as_="Ada", who="Ada", dice=[2])["total"] == 3
    assert game.stitches("Bram") == 1


@pytest.mark.parametrize(
    "command",
    [
        {"do": "stitch.refresh", "who": "Bram", "ability": "Medic"},
        {"do": "stitch.boost", "who": "Bram"},
        {"do": "stitch.reduce", "who": "Bram"},
        {"do": "stitch.teamwork", "who": "Bram", "target": "Ada"},
        {"do": "travel", "who": "Bram", "stitch": True},
        {"do": "stun", "who": "Bram"},
        {"do": "paradox", "who": "Bram"},
        {"do": "anchor", "who": "Bram", "target": "Ada", "points": 1},
        {"do": "wake", "who": "Bram", "target": "Cleo"},
        {"do": "test", "who": "Ada", "ability": "Burglary", "teamwork": ["Bram"]},
        {"do": "travel", "who": "Ada", "teamwork": ["Bram"]},
        {"do": "stun", "who": "Ada", "teamwork": ["Bram"]},
        {"do": "paradox", "who": "Ada", "loss": 0},
        {"do": "paradox", "who": "Ada", "difficulty": 2},
        {"do": "paradox", "who": "Ada", "preset": "severe"},
        {"do": "paradox.call", "preset": "severe"},
        {"do": "trip.start", "year": 1066},
        {"do": "revive", "who": "Ada"},
    ],
    ids=str,
)
def test_a_player_neither_spends_for_another_nor_sets_the_stakes(game, command):
    game.refused("forbidden", **command, as_="Ada")


@pytest.mark.parametrize(
    "command",
    [
        {"do": "stitch.give", "target": "Mara"},
        {"do": "stitch.refresh", "who": "Mara", "ability": "Athletics"},
        {"do": "stitch.boost", "who": "Mara"},
        {"do": "stitch.reduce", "who": "Mara"},
        {"do": "stitch.teamwork", "who": "Mara", "target": "Ilya"},
        {"do": "test", "who": "Mara", "ability": "Athletics", "teamwork": ["Ilya"]},
        {"do": "travel", "who": "Mara"},
        {"do": "trip.start", "year": 1066},
        {"do": "paradox", "who": "Mara", "loss": 2},
        {"do": "paradox.call"},
        {"do": "stun", "who": "Mara"},
        {"do": "wake", "who": "Mara", "target": "Ilya"},
        {"do": "anchor", "who": "Mara", "target": "Ilya", "points": 1},
    ],
    ids=lambda command: command["do"],
)
def test_none_of_it_belongs_to_the_other_game(command):
    game = Game("nba")
    game.agent("Mara")
    game.agent("Ilya")
    game.refused("not_allowed", **command)
    assert not {"stitches", "trips"} & game("table.show").keys()
