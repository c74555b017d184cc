"""Each step, run by a power."""

import pytest

from stakeout import Refusal


def test_a_fixed_harm_ignores_armor_and_dice_do_not(game):
    game("character.edit", who="Mara", armor=2)
    game.give({"harm": 2}, {"harm": {"dice": 2, "modifier": 1, "kind": "fire"}})
    roll = game.use("Mara", "Orsk", dice=[1, 2, 3, 4])
    assert (game.health("Mara"), game.health("Orsk"), game.spent("Countess")) == (8, 30, {"Aberrance": 1})
    game.amend(roll, who="Mara", damage=1)
    assert (game.health("Mara"), game.health("Orsk")) == (11, 30)


def test_a_step_on_the_user_runs_once_however_many_targets_there_are(game):
    game.set("Countess", "Health", 5)
    game.give({"heal": 2}, {"heal": 1, "on": "target"}, {"harm": 1, "on": "user"})
    game.set("Mara", "Health", 1)
    game.use("Mara", "Ilya", times=2)
    assert [game.health(who) for who in ("Countess", "Mara", "Ilya")] == [7, 3, 10]


def test_a_drain_refreshes_only_what_was_lost(game):
    game.set("Ilya", "Athletics", 1)
    game.set("Countess", "Aberrance", 5)
    game.give({"drain": 3, "ability": "athletics", "into": "Aberrance"}, {"drain": 10})
    game.use("Ilya")
    assert (game.pool("Ilya", "Athletics"), game.pool("Countess", "Aberrance")) == (0, 5)
    assert game.show("Ilya")["pending"] == ["consciousness"]


def test_harms_replaces_her_nature_for_the_round_but_not_her_banes(game):
    game("monster.edit", who="Countess", harms={"bullet": "half"}, weaknesses=["Silver"])
    game.give({"harms": {"all": "nothing"}})
    game.fight("Countess", "Mara").use()
    assert [game.attack(5, 4, target="Countess", **bane)["damage"] for bane in ({}, {"bane": "silver"})] == [0, 6]
    game.turns(2)
    assert game.attack(5, 4, target="Countess")["damage"] == 2


def test_more_attacks_let_a_player_attack_again_in_that_turn_only(game):
    game("character.edit", who="Mara", ratings={"Aberrance": 4})
    game.give({"attacks": 1}, who="Mara")
    game.fight("Mara", "Orsk").attack(1, as_="Mara")
    game.cannot_attack(as_="Mara")
    game.use(who="Mara", as_="Mara")
    game.attack(1, as_="Mara")
    game.cannot_attack(as_="Mara")
    game.turns(2)
    game.attack(1, as_="Mara")
    game.cannot_attack(as_="Mara")


def test_acting_now_keeps_the_place_and_the_modifier_outlasts_the_seized_turn(game):
    game("monster.edit", who="Countess", powers=["Temporal Distortion"])
    game.fight("Mara", "Ilya", "Countess")
    game("monster.power", who="Countess", name="temporal distortion")
    fight = game("fight.show")
    assert (fight["turn"], fight["order"]) == ("Countess", ["Mara", "Countess", "Ilya"])
    assert game.turns()["turn"] == "Ilya"
    game.refused("not_allowed", "monster.power", who="Countess", name="Temporal Distortion")
    game.turns()
    assert game.threshold(target="Countess") == 4
    game.turns()
    assert game.threshold(target="Countess") == 3


def test_summons_are_fresh_whole_and_last_in_the_order(game):
    game.give({"summon": "Rat", "count": 2}, {"summon": "itself"})
    game.fight("Countess", "Mara").use()
    assert game("fight.show")["order"] == ["Countess", "Mara", "Rat 1", "Rat 2", "Countess 2"]
    assert game.show("Rat 2")["own_attacks"][0]["name"] == "bite"
    assert (game.spent("Countess 2"), game.show("Countess 2")["monster"]) == ({}, game.show("Countess")["monster"])
    game("undo")
    assert game("fight.show")["order"] == ["Countess", "Mara"]


def test_a_power_that_summons_nobody_known_costs_nothing(game):
    game.give({"summon": "Gryphon"})
    assert "Gryphon" in game.refused("unknown_name", "monster.power", who="Countess", name="Gift")


def test_a_correction_redoes_what_followed_from_a_called_test(game):
    fail = [{"condition": "Thrall"}, {"drain": 2, "into": "Aberrance"}, {"summon": "Rat"}]
    game.give(
        {"test": "Stability", "difficulty": 5, "loss": 3, "fail": fail, "pass": [{"harm": 1, "on": "user"}]}, cost=4
    )
    game.fight("Countess", "Mara").use("Mara")
    assert "difficulty" not in game.show("Mara", as_="Mara")["owed"][0]
    roll = game("test", who="Mara", ability="Stability", dice=[4], as_="Mara")
    assert (game.spent(), game.conditions("Mara")) == ({"Health": 2, "Stability": 3}, ["Thrall"])
    assert (game.spent("Countess"), game("fight.show")["order"][-1]) == ({"Aberrance": 2}, "Rat")
    game.amend(roll, difficulty=4)
    assert (game.spent(), game.conditions("Mara"), game("fight.show")["order"]) == ({}, [], ["Countess", "Mara"])
    assert game.spent("Countess") == {"Aberrance": 4, "Health": 1}


def test_a_hit_corrected_to_a_miss_takes_its_test_and_the_answer_with_it(game):
    venom = {"test": "Athletics", "loss": 2, "fail": [{"condition": "venom-sick"}]}
    game("monster.edit", who="Countess", weapons=[{"name": "fangs", "bonus": 1, "on_hit": [{"harm": 1}, venom]}])
    game.fight("Countess", "Mara")
    hit = game("attack", who="Countess", target="Mara", dice=[3, 2])
    game("test", who="Mara", ability="Athletics", spend=1, dice=[1])
    game.turns()
    assert (hit["damage"], game.spent()) == (3, {"Athletics": 3, "Health": 4})
    game.amend(hit, die=1)
    assert (game.spent(), game.conditions("Mara")) == ({}, [])


def test_real_dice_are_asked_for_and_a_preview_rolls_none(game):
    game.give({"harm": {"dice": 1}})
    command = {"do": "monster.power", "who": "Countess", "name": "Gift", "targets": ["Mara"]}
    assert game("preview", command=command)["cost"] == [{"who": "Countess", "pool": "Aberrance", "points": 1}]
    game("seat.dice", real=True)
    game.use("Mara")
    assert (game.health("Mara"), game.show("Mara")["pending"]) == (12, ["damage"])
    game("die", who="Mara", dice=[4], as_="Mara")
    assert game.health("Mara") == 8
    assert "Gift" not in game.told_to("Mara")


def test_a_modifier_on_targets_spares_everyone_else(game):
    game.give(modifier=-1, defense=False, lasts="until_removed")
    game.use("Mara", times=2)
    game("scene.end")
    assert [game.threshold("Countess", who, "fist") for who in ("Mara", "Ilya")] == [2, 3]
    game.use(end=True)
    assert game.threshold("Countess", "Mara", "fist") == 4


def test_a_power_may_be_paid_from_another_pool_and_needs_its_target(game):
    game.give({"harm": 1}, pool="health", cost=2)
    game.refused("invalid", "monster.power", who="Countess", name="Gift")
    game.use("Mara", "Ilya")
    assert game.spent("Countess") == {"Health": 2}


def nested(depth):
    return [{"test": "Health", "fail": nested(depth - 1)}] if depth else [{"harm": 1}]


@pytest.mark.parametrize(
    ("does", "named"),
    [
        ([{"explode": 3}], "explode"),
        ([{"test": "Health", "fail": [{"ability": "Health", "wither": 1}]}], "wither"),
        ([{"heal": 1, "colour": "red"}], "colour"),
        ([{"heal": -1}], "heal"),
        ([{"heal": 1, "harm": 1}], "harm"),
        (["heal"], "heal"),
        (nested(4), "3 deep"),
        ([{"heal": 1}] * 21, "20"),
    ],
)
def test_a_step_that_is_not_understood_is_named(game, does, named):
    fields = [{"monster": {"powers": [{"name": "X", "does": does}]}}, {"weapons": [{"name": "x", "on_hit": does}]}]
    for each in [*fields, {"monster": {"banes": {"X": {"does": does}}}}]:
        assert named in game.refused("invalid", "npc.add", name="New", kind="monster", **each)
    with pytest.raises(Refusal, match=named):
        game.define(Odd={"each_turn": does})


def test_tempus_stands_in_for_chronal_stability_and_comes_back_with_sleep(timewatch):
    game = timewatch
    game("paradox.call", who="Countess", difficulty=4, loss=4)
    assert game("paradox", who="Countess", spend=1, dice=[1])["lost"] == 4
    game("travel", who="Countess", dice=[1])
    assert game.spent("Countess") == {"Tempus": 7}
    game("time.pass", hours=7, resting=True)
    assert game.spent("Countess") == {"Tempus": 7}
    game("time.pass", hours=1, resting=True)
    assert game.spent("Countess") == {}
