"""Stunning weapons, impairment and waking; and autofire, the other thing that a TimeWatch gun can do."""

import pytest

from tests.timewatch.crew import Mission


def impaired(game, who="Ada"):
    return "impaired" in game.show(who)["conditions"]


def pass_a_stun_test(game):
    game.zap("Ada")
    return game("stun", as_="Ada", who="Ada", dice=[6])


def test_a_hit_does_no_damage_and_a_miss_asks_for_nothing(game):
    game.zap("Ada", dice=[2])
    game.refused("not_allowed", "stun", who="Ada")
    assert game.zap("Ada")["damage"] == 0
    (owed,) = game.show("Ada", as_="Ada")["owed"]
    assert (owed["kind"], owed["difficulty"]) == ("stun", 5)
    game.refused("not_allowed", "attack", who="Ada", target="Warlord", weapon="pacifist", range="near")


def test_a_failure_lasts_ten_minutes_a_pip_by_the_clock(game):
    game.zap("Ada")
    game.zap("Ada")
    assert game("stun", as_="Ada", who="Ada", dice=[4, 3])["minutes"] == 30
    assert game.show("Ada")["pending"] == []
    game("scene.end")
    game("time.pass", minutes=29)
    game.refused("not_allowed", "test", who="Ada", ability="Athletics")
    assert "Ada comes round." in game("time.pass", minutes=1)["story"]


def test_a_medic_test_at_four_wakes_the_stunned_and_healing_does_not(game):
    game("pool.set", who="Ada", ability="Health", to=0)
    game.zap("Ada")
    game("stun", who="Ada", dice=[1, 6])
    game("heal", who="Bram", target="Ada", points=1)
    assert not game("wake", as_="Bram", who="Bram", target="Ada", dice=[3])["success"]
    assert game.show("Ada")["conditions"] == ["unconscious"]
    game("wake", as_="Bram", who="Bram", target="Ada", spend=1, dice=[3])
    assert (game.show("Ada")["conditions"], game.pool("Bram", "Medic")) == ([], 4)
    game.refused("not_allowed", "wake", who="Bram", target="Ada")


def test_in_a_fight_waking_someone_is_the_action_of_ones_turn(game):
    game.zap("Ada")
    game("stun", who="Ada", dice=[1, 6])
    game("fight.start", order=["Warlord", "Bram", "Ada"])
    game.refused("not_allowed", "wake", as_="Bram", who="Bram", target="Ada")
    game("turn.next", to="Bram")
    assert game("wake", as_="Bram", who="Bram", target="Ada", dice=[6])["success"]
    game.refused("not_allowed", "attack", as_="Bram", who="Bram", target="Warlord")


def test_nobody_wakes_the_dead(game):
    game.zap("Ada")
    game("stun", who="Ada", dice=[1, 6])
    game("harm", who="Ada", amount=20)
    game.refused("not_allowed", "wake", who="Bram", target="Ada")


def test_health_spent_on_the_test_can_hurt_but_is_paid_after_penalties_are_read(game):
    game.zap("Ada")
    game.refused("insufficient_pool", "stun", who="Ada", strain=20)
    assert game("stun", who="Ada", strain=8, dice=[1])["difficulty"] == 5
    assert (game.show("Ada")["wound"], game.show("Ada")["pending"]) == ("hurt", ["consciousness"])


@pytest.mark.parametrize(("house_rule", "difficulty"), [(True, 7), (False, 6)])
def test_penalties_apply_unless_a_house_rule_leaves_only_impairment(house_rule, difficulty):
    game = Mission(stun_penalties=house_rule)
    pass_a_stun_test(game)
    game("pool.set", who="Ada", ability="Health", to=0)
    assert pass_a_stun_test(game)["difficulty"] == difficulty


def test_impairment_is_never_more_than_one(game):
    game("condition", who="Ada", add=["impaired"])
    assert [pass_a_stun_test(game)["difficulty"] for _ in range(3)] == [6, 6, 6]
    assert game("test", who="Ada", ability="Athletics")["difficulty"] == 5


@pytest.mark.parametrize("ending", [{"do": "time.pass", "minutes": 1}, {"do": "scene.end"}])
def test_outside_a_fight_it_lasts_until_time_passes_or_the_scene_ends(game, ending):
    pass_a_stun_test(game)
    assert impaired(game)
    game(**ending)
    assert not impaired(game)


def test_impaired_in_ones_own_turn_means_until_the_end_of_the_next(game):
    game("fight.start", order=["Ada", "Warlord"])
    pass_a_stun_test(game)
    game("turn.next", to="Warlord")
    game("turn.next", to="Ada")
    assert impaired(game)
    game("turn.next", to="Warlord")
    assert not impaired(game)


def test_a_shot_that_opens_a_fight_impairs_until_the_end_of_the_first_turn(game):
    pass_a_stun_test(game)
    game("fight.start", order=["Warlord", "Ada"])
    game("turn.next", to="Ada")
    assert impaired(game)
    game("turn.next", to="Warlord")
    assert not impaired(game)


def test_it_is_the_health_rating_that_makes_a_target_too_frail_to_test(game):
    game.opponent("Clerk", {"Health": 3})
    game("pool.set", who="Raider 1", ability="Health", to=1)
    game.zap("Clerk", dice=[6, 2])
    game.zap("Raider 1")
    assert (game.show("Clerk")["stunned_minutes"], game.show("Clerk")["pending"]) == (20, [])
    assert game.show("Raider 1")["pending"] == ["stun"]


def test_players_see_an_opponent_drop_and_none_of_the_numbers(game):
    game("attack", who="Ada", target="Warlord", weapon="pacifist", dice=[6])
    game("stun", who="Warlord", strain=2, dice=[1, 4])
    assert game.log(as_="Ada")[-1] == "Warlord, Stun test. Failure. Warlord is unconscious."
    assert "stunned_minutes" not in game.show("Warlord", as_="Ada")


def test_an_unanswered_test_ends_with_the_mission(game):
    game.zap("Ada")
    game("operation.end")
    assert game.show("Ada")["pending"] == []


def test_autofire_is_paid_for_only_on_a_hit(game):
    burst = {"who": "Ada", "target": "Raider 1", "weapon": "heavy_assault_rifle", "autofire": ["Raider 1", "Raider 2"]}
    game("attack", dice=[1], **burst)
    assert game.pool("Ada", "Shooting") == 10
    assert game("attack", dice=[3, 1, 1, 1], **burst)["damage"] == 6
    assert (game.pool("Ada", "Shooting"), game.pool("Raider 2", "Health")) == (4, 1)
    game.refused("insufficient_pool", "attack", **burst)


@pytest.mark.parametrize(
    ("target", "extra", "weapon"),
    [
        ("Warlord", "Raider 1", "smg"),
        ("Raider 1", "Warlord", "smg"),
        ("Raider 1", "Bram", "smg"),
        ("Raider 1", "Raider 2", "pistol"),
    ],
)
def test_autofire_takes_an_automatic_weapon_and_mooks(game, target, extra, weapon):
    game.refused("not_allowed", "attack", who="Ada", target=target, weapon=weapon, autofire=[extra])
    game("attack", who="Ada", target=target, weapon=weapon, dice=[6, 1])
    game.refused("not_allowed", "autofire", who="Ada", targets=[extra])
