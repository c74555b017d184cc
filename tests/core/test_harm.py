"""Wounds, Consciousness, healing and Stability."""

import pytest

from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Petra", {"Health": 10, "Stability": 5, "Medic": 4, "Notice": 2, "Shrink": 2})
    game.agent("Osei", {"Medic": 10, "Shrink": 6})
    return game


@pytest.mark.parametrize(
    ("amount", "wound", "owed"),
    [
        (9, "unhurt", 0),
        (10, "hurt", 1),
        (15, "hurt", 1),
        (16, "seriously_wounded", 1),
        (21, "seriously_wounded", 1),
        (22, "dead", 0),
    ],
)
def test_each_wound_band(game, amount, wound, owed):
    game("harm", who="Petra", amount=amount)
    assert (game.show("Petra")["wound"], game.show("Petra")["pending"]) == (wound, ["consciousness"] * owed)


def test_a_second_loss_inside_a_band_brings_no_new_roll(game):
    game("harm", who="Petra", amount=11)
    game("consciousness", who="Petra", dice=[6])
    game("harm", who="Petra", amount=2)
    assert game.show("Petra")["pending"] == []
    game.refused("not_allowed", "consciousness", who="Petra")


def test_straining_is_added_after_the_difficulty_is_fixed_and_stops_at_minus_eleven(game):
    game("harm", who="Petra", amount=18)
    game.refused("insufficient_pool", "consciousness", who="Petra", strain=4)
    roll = game("consciousness", who="Petra", strain=3, dice=[5])
    assert (roll["difficulty"], roll["success"], game.pool("Petra", "Health")) == (8, True, -11)


def test_the_unconscious_cannot_act_until_healed_above_zero(game):
    game("harm", who="Petra", amount=13)
    game("consciousness", who="Petra", dice=[1])
    game.refused("not_allowed", "heal", who="Petra", target="Petra", points=1)
    game("heal", who="Osei", target="Petra", points=2)
    assert game.show("Petra")["conditions"] == []


def test_the_dead_stay_dead_until_revived(game):
    game("harm", who="Petra", amount=30)
    game.refused("not_allowed", "heal", who="Osei", target="Petra", points=1)
    game.refused("not_allowed", "refresh", who="Petra")
    game("revive", who="Petra", health=3)
    assert (game.show("Petra")["wound"], game.pool("Petra", "Health")) == ("unhurt", 3)


@pytest.mark.parametrize(("game_id", "health"), [("nba", 6), ("timewatch", 10)])
def test_medic_reaches_an_older_injury_only_in_timewatch(game_id, health):
    game = Game(game_id)
    game.agent("Petra", {"Health": 10})
    game.agent("Osei", {"Medic": 10})
    game("harm", who="Petra", amount=4)
    game("scene.end")
    game("harm", who="Petra", amount=1)
    game("harm", who="Petra", amount=2)
    game("heal", who="Osei", target="Petra", points=5)
    assert game.pool("Petra", "Health") == health


def test_hospital_takes_as_many_days_as_the_lowest_health(game):
    game("harm", who="Petra", amount=17)
    game("hospital", who="Petra")
    game("time.pass", days=6, hours=23)
    assert game.pool("Petra", "Health") == -7
    game("time.pass", hours=1)
    assert game.pool("Petra", "Health") == 5
    game("time.pass", days=1)
    assert (game.pool("Petra", "Health"), game.show("Petra")["hospital_minutes"]) == (10, None)


def test_a_grenade_rolls_for_each_target_and_armor_counts_by_kind(game):
    game.opponent("Sentry", {"Health": 20}, armor={"explosions": 3, "bullets": 9})
    game("harm", targets=["Petra", "Sentry"], count=2, modifier=1, kind="Explosion", dice=[1, 2, 3, 4])
    assert (game.pool("Petra", "Health"), game.pool("Sentry", "Health")) == (6, 15)


def test_fixed_harm_ignores_armor(game):
    game.opponent("Sentry", {"Health": 20}, armor=5)
    game("harm", who="Sentry", amount=3)
    assert game.pool("Sentry", "Health") == 17


def test_a_scenes_stability_losses_cost_only_the_worst(game):
    losses = [game("stability.test", who="Petra", loss=loss, dice=[1])["lost"] for loss in (2, 4, 3)]
    assert losses == [2, 2, 0]


def test_a_player_answers_a_stability_call_with_either_command(game):
    for do in ({"do": "stability.test"}, {"do": "test", "ability": "Stability"}):
        game("test.call", who="Petra", ability="Stability", loss=2)
        assert game.table.send({**do, "as": "Petra", "who": "Petra", "dice": [1]})["result"]["lost"] == 2
        game("scene.end")
    game.refused("forbidden", "stability.test", as_="Petra", who="Petra", loss=0)


@pytest.mark.parametrize(("loss", "mind", "rating"), [(5, "shaken", 5), (11, "shattered", 4), (17, "insane", 4)])
def test_each_stability_band(game, loss, mind, rating):
    game("stability.test", who="Petra", loss=loss, dice=[1])
    assert (game.show("Petra")["mind"], game.show("Petra")["ratings"]["Stability"]) == (mind, rating)


def test_shrink_is_for_someone_else_and_anchor_is_for_the_other_game(game):
    game("pool.set", who="Petra", ability="Stability", to=0)
    game.refused("not_allowed", "shrink", who="Petra", target="Petra", points=1)
    game.refused("not_allowed", "anchor", who="Osei", target="Petra", points=1)
    game("shrink", who="Osei", target="Petra", points=3)
    assert game.pool("Petra", "Stability") == 5


def test_setting_a_pool_brings_no_roll(game):
    game("pool.set", who="Petra", ability="Health", to=-3)
    assert (game.show("Petra")["wound"], game.show("Petra")["pending"]) == ("hurt", [])
    game.refused("invalid", "pool.set", who="Petra", ability="Medic", to=-1)
