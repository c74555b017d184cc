"""Trips, Paradox tests, and what they do to Chronal Stability."""

import pytest

from tests.timewatch.crew import MIND


def test_each_traveller_chooses_between_the_test_and_a_stitch(game):
    story = game("trip.start", year=44, era="BCE", when="15 March", where="Rome")["story"]
    assert story == ["Clocking out for Rome, 15 March, 44 BCE: Ada, Bram and Cleo."]
    roll = game("travel", as_="Ada", who="Ada", spend=1, dice=[2])
    assert (roll["difficulty"], roll["success"], roll["lost"], game.pool("Ada", MIND)) == (4, False, 2, 5)
    assert game("travel", as_="Bram", who="Bram", stitch=True)["lost"] == 0
    assert (game.pool("Bram", MIND), game.stitches("Bram")) == (6, 0)
    assert [game.show(who)["pending"] for who in ("Ada", "Bram", "Cleo")] == [[], [], ["travel"]]
    game.refused("not_allowed", "travel", as_="Ada", who="Ada")


def test_a_travel_test_outlasts_the_scene_but_not_the_mission(game):
    game("trip.start", year=1066, who=["Ada"])
    game("scene.end")
    assert game.show("Ada")["pending"] == ["travel"]
    game("operation.end")
    assert game.show("Ada")["pending"] == []


def test_the_timeline_is_the_missions_and_shows_players_only_agents(game):
    game("trip.start", year=-66_000_000, where="Yucatán", who=["Ada", "Warlord"])
    game("npc.reveal", who="Warlord")
    game("trip.start", year=2310, where="His lair", who=["Warlord"])
    game("trip.start", year=79)
    seen = game("table.show", as_="Bram")["trips"]
    assert [(trip["date"], len(trip["who"])) for trip in seen] == [("66,000,000 BCE", 1), ("79 CE", 3)]
    assert "lair" not in str(game.log(as_="Bram"))
    assert len(game("table.show")["trips"]) == 3
    game("operation.end")
    assert game("table.show")["trips"] == []


def test_there_is_no_year_zero(game):
    game.refused("invalid", "trip.start", year=0)


def test_no_other_paradox_can_be_bought_off(game):
    game("paradox.call", who="Ada", preset="severe")
    game.refused("invalid", "paradox", who="Ada", stitch=True)
    game.refused("not_allowed", "travel", who="Ada", stitch=True, answers=game.show("Ada")["owed"][0]["id"])


@pytest.mark.parametrize(
    ("circumstances", "difficulty", "loss", "prevention_left"),
    [
        ({"preset": "contradiction"}, 4, 4, 1),
        ({"preset": "aid_unseen"}, 4, 4, 0),
        ({"preset": "aid_openly"}, 4, 6, 0),
        ({"preset": "aid_openly", "overlaps": 2}, 8, 10, 0),
        ({"preset": "severe"}, 6, 6, 1),
        ({"preset": "severe", "foreign": True}, 7, 7, 1),
        ({"difficulty": 5, "loss": 3}, 5, 3, 1),
    ],
)
@pytest.mark.parametrize("called", [True, False])
def test_the_presets(game, called, circumstances, difficulty, loss, prevention_left):
    if called:
        game("paradox.call", who="Bram", **circumstances)
        (owed,) = game.show("Bram", as_="Bram")["owed"]
        assert (owed["difficulty"], owed["loss"]) == (difficulty, loss)
    roll = game("paradox", who="Bram", dice=[1], **({"as_": "Bram"} if called else circumstances))
    assert (roll["difficulty"], roll["lost"]) == (difficulty, loss)
    assert game.pool("Bram", "Paradox Prevention") == prevention_left


def test_helping_oneself_takes_a_point_of_paradox_prevention(game):
    game.refused("insufficient_pool", "paradox.call", who="Ada", preset="aid_unseen")
    game.refused("invalid", "paradox.call", who="Ada", preset="severe", overlaps=1)
    game.refused("unknown_name", "paradox.call", who="Ada", preset="sever")


def test_losses_in_one_scene_all_count(game):
    for _ in range(2):
        game("paradox", who="Ada", loss=3, dice=[1])
    assert game.pool("Ada", MIND) == 2


def test_a_spend_may_go_down_to_minus_eleven_and_its_penalty_comes_after_the_roll(game):
    game.refused("insufficient_pool", "paradox", who="Ada", spend=20)
    assert game("paradox", who="Ada", spend=19, dice=[1])["difficulty"] == 4
    assert game.show("Ada")["mind"] == "subsumed"
    assert game("travel", who="Ada", dice=[5])["difficulty"] == 5


def test_a_fading_agent_rolls_for_an_investigative_spend_and_may_strain(game):
    game("pool.set", who="Ada", ability=MIND, to=-4)
    spend = {"as_": "Ada", "who": "Ada", "ability": "Timecraft", "points": 1}
    assert not game("spend", dice=[3], **spend)["success"]
    assert game.pool("Ada", "Timecraft") == 2
    assert game("spend", strain=1, dice=[3], **spend)["difficulty"] == 4
    assert (game.pool("Ada", "Timecraft"), game.pool("Ada", MIND)) == (1, -5)


def test_reality_anchor_restores_two_or_one_to_oneself(game):
    for who in ("Ada", "Bram"):
        game("pool.set", who=who, ability=MIND, to=1)
        game("anchor", as_="Bram", who="Bram", target=who, points=2)
    assert (game.pool("Ada", MIND), game.pool("Bram", MIND), game.pool("Bram", "Reality Anchor")) == (5, 3, 4)


def test_the_end_of_the_mission_frees_the_subsumed_at_the_cost_of_a_rating_point(game):
    game("paradox", who="Ada", loss=14, dice=[1])
    game("operation.end")
    ada = game.show("Ada")
    assert (ada["mind"], ada["ratings"][MIND], ada["pools"][MIND]) == ("steady", 7, 7)


def test_the_erased_are_gone_until_the_gm_brings_them_back(game):
    game("test.call", who="Ada", ability="Athletics")
    game("paradox", who="Ada", loss=20, dice=[1])
    assert game.show("Ada")["pending"] == []
    game.refused("not_allowed", "travel", who="Ada")
    game.refused("not_allowed", "anchor", who="Bram", target="Ada", points=1)
    game("operation.end")
    assert game.show("Ada")["mind"] == "erased"
    game("revive", who="Ada")
    assert game.show("Ada")["mind"] == "steady"


def test_the_gm_reverses_a_death(game):
    game("harm", who="Ada", amount=20)
    game("revive", who="Ada", health=4, reason="the bullet was swapped last week")
    assert (game.show("Ada")["wound"], game.pool("Ada", "Health")) == ("unhurt", 4)


def test_reducing_a_wound_whose_death_was_reversed_leaves_the_new_health(game):
    game("harm", who="Ada", amount=20)
    game("revive", who="Ada", health=4)
    game("stitch.reduce", who="Ada")
    assert (game.pool("Ada", "Health"), game.show("Ada")["pending"]) == (4, [])


def test_only_a_whole_day_of_rest_refreshes_the_fighting_pools(game):
    for ability in ("Shooting", "Burglary"):
        game("spend", who="Ada", ability=ability, points=3)
    game("time.pass", hours=20, resting=True)
    game("time.pass", hours=1)
    game("time.pass", hours=20, resting=True)
    assert game.pool("Ada", "Shooting") == 7
    game("time.pass", hours=4, resting=True)
    assert (game.pool("Ada", "Shooting"), game.pool("Ada", "Burglary")) == (10, 1)
