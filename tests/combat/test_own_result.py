"""A player's own roll covers every target, follows corrections, and gives way when play moves on."""

import pytest

from stakeout.rules.kernel.seat import Seat
from stakeout.views.rolls.mine import my_roll_view
from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Mara", {"Shooting": 30, "Athletics": 8})
    game.opponent("Thug", {"Health": 30}, kind="mook", count=2)
    game("fight.start", order=["Mara", "Thug 1", "Thug 2"])
    return game


def mine(game):
    return my_roll_view(game.table.sight(Seat("player", game.show("Mara")["id"])))


def test_a_burst_shows_each_victim_and_never_what_an_opponent_lost(game):
    game("attack", who="Mara", target="Thug 1", weapon="smg", spend=2, dice=[4, 2], reason="to cover Ilya")
    game("autofire", who="Mara", targets=["Thug 2"], dice=[5])
    (roll,) = mine(game)["rolls"]
    assert roll["label"] == "attack: to cover Ilya"
    assert [(each["who"], *sorted(each)) for each in roll["injuries"]] == [
        ("Thug 1", "rolled", "who"),
        ("Thug 2", "rolled", "who"),
    ]
    game("turn.next")
    assert mine(game)
    game("turn.next")
    game("turn.next")
    assert mine(game) is None


def test_both_pistols_stay_in_view_when_one_is_corrected_and_a_secret_roll_is_not_shown(game):
    shots = game("two_fisted", who="Mara", weapon="pistol", targets=["Thug 1", "Thug 2"], dice=[1, 1])["attacks"]
    game("amend", roll=shots[1]["roll"], die=6)
    game("test", who="Mara", ability="Athletics", secret=True)
    assert [(each["target"], each["success"]) for each in mine(game)["rolls"]] == [
        ("Thug 1", False),
        ("Thug 2", True),
    ]
    game("undo")
    game("undo")
    assert [each["die"] for each in mine(game)["rolls"]] == [1, 1]
    game("roll", count=2, dice=[3, 4], as_="Mara")
    assert mine(game)["dice"] == [3, 4]
