"""The combat options for close quarters."""

import pytest


@pytest.mark.parametrize(("weapon", "pool"), [("fist", "Hand-to-Hand"), ("knife", "Weapons"), ("sword", "Weapons")])
def test_each_extra_melee_attack_costs_more_of_the_pool_and_of_health(game, weapon, pool):
    game.fight().attack(3, 1, weapon=weapon)
    game.attack(3, 1, weapon=weapon, extra=True)
    assert game.spent() == {pool: 3, "Health": 2}
    game.attack(3, 1, weapon=weapon, extra=True)
    assert game.spent() == {pool: 9, "Health": 6}
    game.turns()
    game.cannot_attack(weapon=weapon, extra=True)


def test_an_extra_melee_attack_needs_the_rating_a_hit_and_a_quick_weapon(game):
    game.attack(6, who="Ilya", weapon="fist")
    game.cannot_attack("rating_too_low", who="Ilya", weapon="fist", extra=True)
    game.attack(6, weapon="machete")
    game.cannot_attack(weapon="machete", extra=True)
    game.attack(1, weapon="knife")
    game.cannot_attack(weapon="knife", extra=True)


def test_a_feint_helps_everyone_until_my_next_turn_ends(game):
    game.fight()("feint", as_="Mara", who="Mara", target="Orsk", ability="Weapons", steps=2)
    game.cannot_attack(as_="Mara")
    assert game.spent() == {"Weapons": 2}
    assert game.effects("Orsk")[0]["ends"] == "when Mara's next turn ends"
    game.turns(3)
    assert (game.threshold(), game.threshold("Ilya")) == (1, 1)
    game.turns()
    assert game.threshold("Ilya") == 3


def test_a_feint_is_up_to_three_steps_from_a_melee_pool(game):
    feint = {"who": "Mara", "target": "Orsk", "ability": "Weapons", "steps": 3}
    game.refused("invalid", "feint", **feint | {"steps": 4})
    game.refused("not_allowed", "feint", **feint | {"ability": "Shooting"})
    game.set("Mara", "Weapons", 2)
    game.refused("insufficient_pool", "feint", **feint)


def test_martial_arts_refresh_one_melee_pool_once_per_fight(game):
    show_off = {"who": "Mara", "kind": "martial_arts", "ability": "Weapons", "phrase": "A wrist lock"}
    game.fight().set("Mara", "Weapons", 0)
    game.refused("rating_too_low", "flourish", **show_off | {"who": "Ilya"})
    game.refused("not_allowed", "flourish", **show_off | {"ability": "Shooting"})
    game("flourish", **show_off)
    assert game.pool("Mara", "Weapons") == 3
    game.refused("not_allowed", "flourish", **show_off | {"ability": "Hand-to-Hand"})


@pytest.fixture
def shielded(game):
    game.set("Thug 1", "Health", 12)
    game.fight("Mara", "Thug 1", "Orsk")("mook_shield", as_="Mara", who="Mara", target="Thug 1", dice=[3])
    return game


@pytest.mark.parametrize(("distance", "cost"), [("point_blank", {}), ("close", {"Athletics": 2})])
def test_grabbing_a_mook_shield_is_paid_for_even_if_it_misses(game, distance, cost):
    assert not game("mook_shield", who="Mara", target="Thug 1", range=distance, dice=[2])["hit"]
    assert (game.spent(), game.threshold("Orsk", "Mara")) == ({"Hand-to-Hand": 3, **cost}, 4)


def test_a_mook_shield_takes_the_misses_and_softens_the_hits_but_not_in_melee(shielded):
    assert shielded.turns()["turn"] == "Orsk"
    miss, hit = (shielded.attack(*dice, who="Orsk", target="Mara") for dice in ((4, 3), (5, 6)))
    assert (miss["hit"], hit["damage"], shielded.pool("Thug 1", "Health")) == (False, 2, 5)
    assert shielded.attack(4, 6, who="Orsk", target="Mara", weapon="machete")["damage"] == 6
    assert shielded.pool("Thug 1", "Health") == 5


def test_shooting_past_a_mook_shield_costs_three_unless_it_is_dropped(shielded):
    shielded.attack(1)
    shielded("suppress", who="Mara", weapon="smg")
    shielded.attack(1, drop_shield=True)
    assert (shielded.spent()["Shooting"], shielded.threshold("Orsk", "Mara")) == (6, 4)


@pytest.mark.parametrize(
    "ending",
    [
        {"do": "mook_shield.drop", "who": "Mara"},
        {"do": "harm", "who": "Thug 1", "amount": 12},
        {"do": "condition", "who": "Mara", "add": ["unconscious"]},
        {"do": "fight.end"},
    ],
)
def test_a_mook_shield_ends(shielded, ending):
    assert shielded.threshold("Orsk", "Mara") == 5
    assert shielded.table.send(ending)["ok"]
    assert shielded.threshold("Orsk", "Mara") == 4


def test_a_mook_shield_needs_the_rating_and_a_mook_close_by(game):
    game.refused("rating_too_low", "mook_shield", who="Ilya", target="Thug 1")
    game.refused("not_allowed", "mook_shield", who="Mara", target="Orsk")
    game.refused("not_allowed", "mook_shield", who="Mara", target="Thug 1", range="near")


@pytest.mark.parametrize(("surface", "damage"), [("hard", 3), ("projecting", 4)])
def test_a_smash_replaces_the_fists_modifier(game, surface, damage):
    assert game.attack(3, 4, weapon="fist", move="smash", surface=surface)["damage"] == damage
    assert game.spent() == {"Hand-to-Hand": 2}


@pytest.mark.parametrize(("surface", "damage"), [(None, 0), ("hard", 2), ("projecting", 3)])
def test_a_throw_puts_the_foe_last(game, surface, damage):
    game.fight("Mara", "Orsk", "Ilya").attack(2, weapon="fist", move="throw", surface=surface)
    assert game("fight.show")["order"] == ["Mara", "Orsk", "Ilya"]
    assert game.attack(3, 4, weapon="fist", move="throw", surface=surface)["damage"] == damage
    assert [game.turns()["turn"] for _ in range(2)] == ["Ilya", "Orsk"]
    assert game.spent() == {"Hand-to-Hand": 4}


@pytest.mark.parametrize(
    ("target", "die", "damage", "pending"),
    [
        ("Orsk", 6, 3, ["test"]),
        ("Ilya", 6, 3, ["test"]),
        ("Orsk", 5, 2, []),
        ("Thug 1", 5, 3, []),
        ("Thug 1", 4, 2, []),
    ],
)
def test_a_throw_at_a_window_goes_through_on_a_high_natural_die(game, target, die, damage, pending):
    throw = game.attack(die, 4, target=target, weapon="fist", move="window", spend=1)
    assert (throw["hit_threshold"], throw["damage"], game.show(target)["pending"]) == (5, damage, pending)
    assert throw.get("through", False) is (damage == 3)


@pytest.mark.parametrize(("die", "falls"), [(4, True), (5, False)])
def test_a_named_foe_may_catch_the_window_frame(game, die, falls):
    game.attack(6, 4, weapon="fist", move="window")
    assert game("test", who="Orsk", ability="Athletics", dice=[die])["difficulty"] == 5
    assert ("falls" in game.log()[-1]) is falls


@pytest.mark.parametrize("move", ["smash", "throw", "window"])
def test_the_scenery_needs_bare_hands_at_point_blank_and_the_points(game, move):
    game.cannot_attack(weapon="fist", move=move, range="close")
    game.cannot_attack(weapon="knife", move=move)
    game.cannot_attack("insufficient_pool", who="Ilya", weapon="fist", move=move, spend=6)


def test_a_throw_or_a_grab_corrected_to_a_miss_is_taken_back(game):
    game.fight("Mara", "Thug 1", "Orsk")
    game.amend(game.attack(3, target="Thug 1", weapon="fist", move="throw"), die=1)
    game.amend(game("mook_shield", who="Mara", target="Thug 1", dice=[3]), die=1)
    assert (game.turns()["turn"], game.threshold("Orsk", "Mara")) == ("Thug 1", 4)
