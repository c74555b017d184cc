"""The combat options that are about footwork and timing, and fleeing."""

import pytest


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_evasive_maneuvers_take_no_action_and_last_until_my_next_turn_begins(game, steps):
    game.fight()("evade", as_="Mara", who="Mara", steps=steps)
    assert (game.spent(), game.threshold()) == ({"Athletics": 2 * steps}, 3 + 2 * steps)
    game.attack(1, as_="Mara")
    game.turns(2)
    assert game.threshold("Orsk", "Mara") == 4 + steps
    game.turns()
    assert (game.threshold("Orsk", "Mara"), game.threshold()) == (4, 3)


def test_evasive_maneuvers_come_once_at_the_start_of_the_turn(game):
    game.fight().refused("invalid", "evade", who="Mara", steps=4)
    game.refused("not_allowed", "evade", as_="Ilya", who="Ilya", steps=1)
    game.attack(1)
    game.refused("not_allowed", "evade", as_="Mara", who="Mara", steps=1)
    game.turns()
    game.set("Ilya", "Athletics", 5)
    game.refused("insufficient_pool", "evade", who="Ilya", steps=3)
    game("evade", who="Ilya", steps=1)
    game.refused("not_allowed", "evade", who="Ilya", steps=1)


def test_a_reckless_attack_opens_me_to_everyone_and_one_target_to_me_until_my_next_turn(game):
    def thresholds():
        return [
            game.threshold(*pair)
            for pair in [("Mara", "Orsk"), ("Mara", "Thug 1"), ("Ilya", "Orsk"), ("Thug 1", "Mara")]
        ]

    game.fight()("reckless", as_="Mara", who="Mara", target="Orsk", steps=2)
    game.attack(1, as_="Mara")
    game.turns(2)
    assert (thresholds(), game.spent()) == ([1, 3, 3, 2], {"Athletics": 2})
    game.turns()
    assert thresholds() == [3, 3, 3, 4]


def test_a_reckless_attack_is_up_to_three_steps_once_on_my_turn(game):
    game.fight().refused("invalid", "reckless", who="Mara", target="Orsk", steps=4)
    game.refused("not_allowed", "reckless", as_="Ilya", who="Ilya", target="Orsk", steps=1)
    game("reckless", who="Mara", target="Orsk", steps=3)
    game.refused("not_allowed", "reckless", who="Mara", target="Orsk", steps=1)


@pytest.mark.parametrize(
    ("pay", "cost", "weapon"), [("Shooting", 3, "pistol"), ("Hand-to-Hand", 3, "fist"), ("Weapons", 3, "knife")]
)
def test_jumping_in_takes_the_turn_with_the_ability_paid_and_keeps_the_place(game, pay, cost, weapon):
    game.fight("Orsk", "Ilya", "Mara")
    assert game("jump_in", as_="Mara", who="Mara", pay=pay)["turn"] == "Mara"
    game.cannot_attack(weapon="fist" if weapon == "knife" else "knife")
    assert game("attack", as_="Mara", who="Mara", target="Orsk")["weapon"] == weapon
    assert [game.turns()["turn"] for _ in range(3)] == ["Ilya", "Orsk", "Mara"]
    assert (game.spent(), game.threshold(weapon="sword")) == ({pay: cost}, 3)


def test_jumping_in_with_athletics_allows_any_attack(game):
    game.fight("Orsk", "Ilya", "Mara")("jump_in", who="Mara", pay="Athletics")
    assert (game.spent(), game.attack(3, weapon="sword")["hit"]) == ({"Athletics": 4}, True)


def test_those_who_wait_to_jump_in_follow_the_turn_in_hand_in_the_order_they_paid(game):
    game.fight("Orsk", "Thug 1", "Ilya", "Mara")
    game.refused("not_allowed", "jump_in", who="Thug 1", pay="Shooting", wait=True)
    for who in ("Mara", "Ilya"):
        assert game("jump_in", as_=who, who=who, pay="Shooting", wait=True)["turn"] == "Orsk"
    game.refused("not_allowed", "jump_in", who="Mara", pay="Shooting", wait=True)
    assert game.turns()["turn"] == "Mara"
    game.cannot_attack(weapon="fist")
    assert [game.turns()["turn"] for _ in range(2)] == ["Ilya", "Thug 1"]


def test_jumping_in_needs_a_fight_a_turn_still_to_come_and_the_points(game):
    game.refused("not_allowed", "jump_in", who="Mara", pay="Shooting")
    game.fight().refused("not_allowed", "jump_in", who="Mara", pay="Shooting")
    game.refused("not_allowed", "jump_in", who="Ilya", pay="Health")
    game.set("Ilya", "Athletics", 3)
    game.refused("insufficient_pool", "jump_in", who="Ilya", pay="Athletics")


@pytest.mark.parametrize(("die", "bonus"), [(6, 3), (3, 0), (2, 0)])
def test_a_support_move_adds_its_margin_to_the_allys_next_attack(game, die, bonus):
    game.fight()("support", as_="Mara", who="Mara", ally="Ilya", spend=1, dice=[die])
    game.cannot_attack(as_="Mara")
    game.turns(4)
    assert game("test", who="Ilya", ability="Shooting", dice=[1])["total"] == 1
    assert [game.attack(1, who="Ilya")["total"] for _ in range(2)] == [1 + bonus, 1]


def test_a_support_move_needs_the_rating_and_someone_else(game):
    game.refused("rating_too_low", "support", who="Ilya", ally="Mara")
    game.refused("not_allowed", "support", who="Mara", ally="Mara")


@pytest.mark.parametrize(("die", "damage"), [(5, 0), (4, 4)])
def test_fleeing_is_harder_for_each_foe_and_the_hardest_hitter_punishes_a_failure(game, die, damage):
    game("character.edit", who="Thug 1", weapons=["knife", "sword"])
    game.set("Thug 2", "Health", 0)
    game.fight("Mara", "Ilya", "Orsk", "Thug 1", "Thug 2")
    run = game("flee", as_="Mara", who="Mara", dice=[die, 3])
    assert (run["difficulty"], run["damage"]) == (5, damage)
    fight = game("fight.show")
    assert (fight["turn"], "Mara" in fight["order"]) == ("Ilya", False)
    game.refused("not_allowed", "flee", who="Mara")
