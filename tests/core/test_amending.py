"""Correcting a roll changes its direct results, and leaves later play alone."""

import pytest

from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Petra", {"Health": 10, "Stability": 8, "Shooting": 8, "Athletics": 6, "Medic": 6})
    game.opponent("Sentry", {"Health": 12, "Shooting": 6})
    return game


def test_a_corrected_spend_is_paid_or_given_back(game):
    entry = game("test", who="Petra", ability="Athletics", spend=1, dice=[2])["entry"]
    assert game("amend", entry=entry, spend=4)["success"] is True
    assert game.pool("Petra", "Athletics") == 2
    game.refused("insufficient_pool", "amend", entry=entry, spend=7)
    assert game("amend", entry=entry, spend=0, modifier=1)["total"] == 3
    assert game.pool("Petra", "Athletics") == 6


def test_a_failure_made_a_success_gives_back_its_loss_and_its_rating_point(game):
    entry = game("stability.test", who="Petra", loss=15, dice=[3])["entry"]
    assert game("amend", entry=entry, difficulty=3)["lost"] == 0
    petra = game.show("Petra")
    assert (petra["pools"]["Stability"], petra["ratings"]["Stability"], petra["mind"]) == (8, 8, "steady")


def test_a_miss_made_a_hit_deals_damage_and_keeps_its_die(game):
    entry = game("attack", who="Petra", target="Sentry", weapon="pistol", dice=[2])["entry"]
    assert game("amend", entry=entry, modifier=1, dice=[5])["damage"] == 5
    game("amend", entry=entry, modifier=0)
    assert game.pool("Sentry", "Health") == 12
    assert game("amend", entry=entry, difficulty=2)["damage"] == 5


def test_later_wounds_stand_when_an_earlier_one_is_corrected(game):
    entry = game("harm", who="Petra", amount=4)["entry"]
    game("harm", who="Petra", amount=3)
    game("amend", entry=entry, damage=1)
    assert game.pool("Petra", "Health") == 6
    game("amend", entry=entry, damage=8)
    assert (game.pool("Petra", "Health"), game.show("Petra")["pending"]) == (-1, ["consciousness"])


def test_a_roll_already_answered_is_not_owed_again(game):
    entry = game("harm", who="Petra", amount=11)["entry"]
    game("consciousness", who="Petra", dice=[6])
    game("amend", entry=entry, damage=12)
    assert (game.pool("Petra", "Health"), game.show("Petra")["pending"]) == (-2, [])


def test_a_wound_healed_since_is_not_given_back_twice(game):
    entry = game("harm", who="Petra", amount=4)["entry"]
    game("heal", who="Petra", target="Petra", points=3)
    game("amend", entry=entry, damage=0)
    assert game.pool("Petra", "Health") == 10


def test_a_correction_can_be_undone(game):
    entry = game("harm", who="Petra", amount=25)["entry"]
    before = game.table.sight().state
    game("amend", entry=entry, damage=2)
    assert game.show("Petra")["wound"] == "unhurt"
    game("undo")
    assert game.table.sight().state == before


def test_players_hear_nothing_of_a_secret_difficulty_that_changes_no_verdict(game):
    entry = game("test", who="Petra", ability="Athletics", difficulty=5, dice=[1])["entry"]
    heard = game.log(as_="Petra")
    game("amend", entry=entry, difficulty=7)
    assert game.log(as_="Petra") == heard
    game("amend", entry=entry, difficulty=1)
    assert game.log(as_="Petra")[-1].endswith("Success.")


def test_only_a_roll_that_stands_can_be_corrected(game):
    spend = game("spend", who="Petra", ability="Athletics", points=1)["entry"]
    game.refused("not_allowed", "amend", entry=spend, difficulty=3)
    undone = game("test", who="Petra", ability="Athletics")["entry"]
    game.refused("invalid", "amend", entry=undone)
    game.refused("forbidden", "amend", as_="Petra", entry=undone, difficulty=1)
    game("undo")
    game.refused("unknown_name", "amend", entry=undone, difficulty=3)
