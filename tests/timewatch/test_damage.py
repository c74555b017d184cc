"""Boosting and reducing damage after the die."""

import pytest


def shoot(game, who, target, *dice, **fields):
    return game("attack", who=who, target=target, dice=list(dice), **{"weapon": "pistol", **fields})


def test_a_boost_adds_one_for_each_stitch_and_may_be_repeated(game):
    shoot(game.fill_hands("Ada"), "Ada", "Raider 1", 3, 1)
    assert game("stitch.boost", who="Ada", count=1)["damage"] == 3
    assert "Raider 1 is out of the fight." in game("stitch.boost", who="Ada", count=1)["story"]
    assert game.stitches("Ada") == 1
    game.refused("insufficient_pool", "stitch.boost", who="Ada", count=2)


def test_a_boost_that_hurts_a_named_foe_brings_a_consciousness_roll(game):
    shoot(game.fill_hands("Ada"), "Ada", "Warlord", 3, 6)
    game("stitch.boost", who="Ada", count=3)
    assert game.show("Warlord")["pending"] == ["consciousness"]


def test_a_boost_after_other_wounds_counts_from_the_health_that_is_left(game):
    shoot(game, "Ada", "Warlord", 3, 3)
    shoot(game, "Bram", "Warlord", 3, 4)
    story = game("stitch.boost", who="Ada")["story"]
    assert (game.pool("Warlord", "Health"), game.show("Warlord")["pending"]) == (0, ["consciousness"])
    assert "Warlord is hurt." in story


def test_a_boost_does_not_ask_again_for_a_consciousness_roll_that_has_been_made(game):
    game("pool.set", who="Warlord", ability="Health", to=2)
    shoot(game, "Ada", "Warlord", 3, 2)
    game("consciousness", who="Warlord", dice=[6])
    game("stitch.boost", who="Ada")
    assert (game.pool("Warlord", "Health"), game.show("Warlord")["pending"]) == (-2, [])


def test_a_boost_leaves_the_rest_of_a_burst_and_its_cost_alone(game):
    shoot(game, "Ada", "Raider 1", 3, 1, 1, weapon="smg", autofire=["Raider 2"])
    game("stitch.boost", who="Ada")
    assert [game.pool(f"Raider {n}", "Health") for n in (1, 2)] == [1, 2]
    assert game.pool("Ada", "Shooting") == 7


def test_a_player_who_boosts_learns_nothing_of_the_armor(game):
    game.opponent("Knight", {"Health": 17}, armor=2)
    game("fight.start", order=["Ada", "Knight"])
    shoot(game, "Ada", "Knight", 3, 4, as_="Ada")
    reply = game("stitch.boost", as_="Ada", who="Ada")
    assert reply["rolled_damage"] == 6
    assert not {"damage", "hit_threshold", "difficulty", "margin"} & reply.keys()
    assert "armor" not in str(reply)
    assert game.pool("Knight", "Health") == 13


@pytest.mark.parametrize("fields", [{"dice": [1]}, {"dice": [6], "weapon": "pacifist"}], ids=["miss", "stun"])
def test_there_is_nothing_to_boost_without_damage(game, fields):
    game("attack", who="Ada", target="Warlord", **fields)
    game.refused("not_allowed", "stitch.boost", who="Ada")


@pytest.mark.parametrize("use", ["stitch.boost", "stitch.reduce"])
@pytest.mark.parametrize("closing", [{"do": "test", "who": "Ada", "ability": "Athletics"}, {"do": "scene.end"}])
def test_the_moment_lasts_until_the_agent_rolls_again_or_the_scene_ends(game, use, closing):
    shoot(game.fill_hands("Ada"), "Ada", "Warlord", 3, 1)
    shoot(game, "Warlord", "Ada", 3, 4)
    game("test", who="Bram", ability="Medic")
    game("time.pass", minutes=5)
    game(use, who="Ada")
    game(**closing)
    game.refused("not_allowed", use, who="Ada")
    game("undo")
    game(use, who="Ada")


def test_reducing_undoes_a_death_and_gives_back_the_turn(game):
    game("fight.start", order=["Warlord", "Ada", "Bram"])
    game("test.call", who="Ada", ability="Athletics")
    game("pool.set", who="Ada", ability="Health", to=-5)
    shoot(game, "Warlord", "Ada", 6, 6)
    assert game.show("Ada")["wound"] == "dead"
    assert game("stitch.reduce", as_="Ada", who="Ada")["damage"] == 6
    ada = game.show("Ada")
    assert (ada["wound"], sorted(ada["pending"])) == ("seriously_wounded", ["consciousness", "test"])
    assert game("turn.next", to="Ada")["turn"] == "Ada"


def test_a_consciousness_roll_that_is_still_owed_gets_easier(game):
    game.fill_hands("Ada")("harm", who="Ada", amount=13)
    game("stitch.reduce", who="Ada", count=3)
    assert game("consciousness", who="Ada", dice=[2])["success"]
    game("stitch.give", target="Ada")
    game.refused("not_allowed", "stitch.reduce", who="Ada")


def test_no_more_is_paid_than_the_wound_needs_and_then_an_earlier_one_is_open(game):
    game.fill_hands("Ada")("harm", who="Ada", amount=4)
    game("harm", who="Ada", amount=1)
    game("stitch.reduce", who="Ada", count=2)
    assert (game.pool("Ada", "Health"), game.stitches("Ada")) == (4, 2)
    game("stitch.reduce", who="Ada", count=2)
    assert game.pool("Ada", "Health") == 6


def test_each_victim_of_one_blast_reduces_their_own_share(game):
    game.fill_hands("Bram")("harm", targets=["Ada", "Bram"], count=1, dice=[4, 5])
    game("stitch.reduce", who="Bram", count=2)
    game("stitch.reduce", who="Ada")
    assert (game.pool("Ada", "Health"), game.pool("Bram", "Health")) == (5, 5)


def test_reducing_a_wound_that_has_been_healed_is_refused(game):
    game("harm", who="Ada", amount=2)
    game("heal", who="Bram", target="Ada", points=1)
    game.refused("not_allowed", "stitch.reduce", who="Ada")
    assert game.pool("Ada", "Health") == 8


def test_health_that_was_spent_is_not_damage(game):
    game.zap("Ada")
    game("stun", who="Ada", strain=3, dice=[6])
    game.refused("not_allowed", "stitch.reduce", who="Ada")


def test_a_parting_blow_can_be_reduced(game):
    game("fight.start", order=["Ada", "Warlord"])
    game("flee", who="Ada", dice=[1, 4])
    assert game("stitch.reduce", who="Ada")["damage"] == 2


def test_a_wound_from_a_secret_roll_can_be_reduced_and_the_roll_stays_secret(game):
    shoot(game, "Warlord", "Ada", 5, 3, secret=True)
    assert "pistol" not in str(game("table.show", as_="Ada")["stitches"])
    assert game("stitch.reduce", as_="Ada", who="Ada") == {"story": ["Ada spends 1 Stitch to soften the blow."]}
    assert game.pool("Ada", "Health") == 5


def test_a_stale_tap_is_refused(game):
    game("harm", who="Ada", amount=2)
    (opening,) = game("table.show", as_="Ada")["stitches"]["openings"]
    game("test", who="Ada", ability="Athletics")
    game("harm", who="Ada", amount=2)
    game.refused("not_allowed", "stitch.reduce", who="Ada", answers=opening["id"])


def test_undo_takes_back_one_use_at_a_time(game):
    game.fill_hands("Ada")("harm", who="Ada", amount=9)
    wounded = game.standing("Ada")
    game("stitch.reduce", who="Ada", count=2)
    game("undo")
    assert (game.standing("Ada"), game.stitches("Ada")) == (wounded, 3)
    game("stitch.reduce", who="Ada")
    assert game.pool("Ada", "Health") == 0


def test_with_real_dice_the_damage_is_open_once_its_die_is_in(game):
    game("seat.dice", real=True)
    shoot(game, "Ada", "Bram", 6)
    game.refused("not_allowed", "stitch.boost", who="Ada")
    game.refused("not_allowed", "stitch.reduce", who="Bram")
    game("die", who="Ada", dice=[3])
    game("stitch.boost", who="Ada")
    assert game("stitch.reduce", who="Bram")["damage"] == 4
