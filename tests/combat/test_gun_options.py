"""The combat options that need a gun."""

import pytest


def test_declared_autofire_is_paid_only_on_a_hit_and_armor_counts_each_time(game):
    game("character.edit", who="Orsk", armor=1)
    game.attack(1, weapon="smg", autofire=["Orsk", "Thug 1"])
    assert game.spent() == {}
    assert game.attack(3, 4, 5, 6, weapon="smg", autofire=["Orsk", "Thug 1"])["damage"] == 7
    assert (game.spent(), game.show("Thug 1")["wound"]) == ({"Shooting": 6}, "out")


def test_autofire_is_bought_after_the_hit_until_the_turn_ends(game):
    game.fight().attack(3, 4, weapon="smg", as_="Mara")
    for die in (2, 3):
        game("autofire", as_="Mara", who="Mara", targets=["Orsk"], dice=[die])
    assert (game.spent("Orsk"), game.spent()) == ({"Health": 9}, {"Shooting": 6})
    game.turns()
    game.refused("not_allowed", "autofire", who="Mara", targets=["Orsk"])


def test_autofire_needs_an_automatic_weapon_a_hit_and_the_points(game):
    game.cannot_attack(autofire=["Orsk"])
    game.cannot_attack("insufficient_pool", who="Ilya", weapon="smg", spend=2, autofire=["Orsk", "Orsk"])
    for die, weapon in ((1, "smg"), (6, "pistol")):
        game.attack(die, weapon=weapon)
        game.refused("not_allowed", "autofire", who="Mara", targets=["Orsk"])


def test_a_burst_corrected_to_a_miss_is_refunded(game):
    game.amend(game.attack(3, 4, 5, weapon="smg", autofire=["Orsk"]), die=1)
    assert game.spent() == game.spent("Orsk") == {}


@pytest.mark.parametrize(("die", "spend", "critical"), [(6, 2, True), (6, 1, False), (5, 9, False)])
def test_a_critical_hit_adds_a_die_with_the_modifier_and_armor_counted_once(game, timewatch, die, spend, critical):
    game("character.edit", who="Orsk", armor=2)
    hit = game.attack(die, 3, 4, weapon="heavy_pistol", spend=spend)
    assert (hit["critical"], hit["damage"]) == (critical, 6 if critical else 2)
    assert not timewatch.attack(die, spend=spend)["critical"]


def test_each_extra_shot_costs_more_and_the_price_falls_back_next_turn(game):
    game.fight("Mara", "Orsk").attack(3, 1, as_="Mara")
    game.attack(3, 1, extra=True, as_="Mara")
    assert game.spent() == {"Shooting": 4, "Stability": 1}
    game.attack(3, 1, extra=True, as_="Mara")
    assert game.spent() == {"Shooting": 12, "Stability": 3}
    game.turns(2)
    game.cannot_attack(extra=True)
    game.attack(3, 1)
    game.attack(3, 1, extra=True)
    assert game.spent() == {"Shooting": 16, "Stability": 4}


def test_an_extra_shot_needs_the_rating_a_hit_and_the_points(game):
    game.fight().attack(6, who="Ilya")
    game.cannot_attack("rating_too_low", who="Ilya", extra=True)
    game.attack(1)
    game.cannot_attack(extra=True)
    game.attack(6)
    game.set("Mara", "Shooting", 4)
    game.cannot_attack("insufficient_pool", extra=True, spend=1)


def test_the_strain_of_an_extra_shot_does_not_spoil_that_shot(game):
    game.set("Mara", "Stability", 1)
    game.attack(3, 1)
    assert [game.attack(4, 1, extra=True)["hit_threshold"] for _ in range(2)] == [3, 4]


def test_each_further_target_in_a_turn_is_harder(game):
    game.fight("Mara", "Orsk").set("Mara", "Shooting", 60)
    game.set("Mara", "Stability", 20)
    game.attack(6, 1)
    targets = ["Thug 1", "Thug 2", "Thug 1", "Orsk"]
    assert [game.attack(6, 1, target=each, extra=True)["hit_threshold"] for each in targets] == [5, 6, 5, 3]
    game.turns(2)
    assert game.threshold(target="Thug 2") == 3


def test_two_fisted_fire_costs_triple_the_second_time_in_a_turn(game):
    def volley(*targets):
        return game("two_fisted", as_="Mara", who="Mara", weapon="pistol", targets=list(targets), dice=[3, 1, 3, 1])

    game.fight("Mara", "Orsk", "Thug 1")
    assert [shot["hit"] for shot in volley("Orsk", "Thug 1")["attacks"]] == [True, False]
    assert game.spent() == {"Shooting": 3, "Athletics": 2}
    assert [shot["hit"] for shot in volley("Orsk", "Orsk")["attacks"]] == [True, True]
    assert game.spent() == {"Shooting": 12, "Athletics": 8}
    game.turns(3)
    volley("Orsk", "Orsk")
    assert game.spent() == {"Shooting": 15, "Athletics": 10}


def test_two_fisted_fire_needs_pistols_the_points_and_the_start_of_the_turn(game):
    both = {"who": "Mara", "weapon": "pistol", "targets": ["Orsk", "Orsk"]}
    game.fight().refused("not_allowed", "two_fisted", **both | {"weapon": "smg"})
    game.refused("invalid", "two_fisted", **both | {"targets": ["Orsk"]})
    game.refused("insufficient_pool", "two_fisted", **both, spends=[14, 14])
    game.attack(1)
    game.refused("not_allowed", "two_fisted", **both, as_="Mara")


@pytest.mark.parametrize(("aware", "threshold"), [(True, 2), (False, 1)])
def test_sniping_helps_the_next_attack_on_that_target(game, aware, threshold):
    game.fight("Mara", "Orsk")("aim", as_="Mara", who="Mara", target="Orsk", weapon="rifle", aware=aware)
    game.cannot_attack(as_="Mara", weapon="rifle")
    game.turns(2)
    shots = [game.attack(1, weapon="rifle", target=each) for each in ("Thug 1", "Orsk", "Orsk")]
    assert [shot["hit_threshold"] for shot in shots] == [3, threshold, 3]


def test_sniping_needs_the_rating_and_a_rifle(game):
    game.refused("rating_too_low", "aim", who="Ilya", target="Orsk", weapon="rifle")
    game.refused("not_allowed", "aim", who="Mara", target="Orsk", weapon="smg")


@pytest.mark.parametrize(
    ("weapon", "aimed", "cost"), [("scoped_rifle", True, 0), ("scoped_rifle", False, 2), ("rifle", True, 2)]
)
def test_extended_range_is_free_only_when_sniping_with_a_scope(game, weapon, aimed, cost):
    if aimed:
        game("aim", who="Mara", target="Orsk", weapon=weapon)
    game.attack(1, weapon=weapon, range="extended")
    assert game.pool("Mara", "Shooting") == 30 - cost


def test_extended_range_needs_the_rating_and_a_rifle(game):
    game.cannot_attack("rating_too_low", who="Ilya", weapon="rifle", range="extended")
    game.cannot_attack(weapon="smg", range="extended")


def test_a_technothriller_monologue_refreshes_shooting_once_per_fight(game):
    talk = {"who": "Mara", "kind": "technothriller", "phrase": "Subsonic, and I have the trigger at two pounds"}
    game.set("Mara", "Shooting", 25)
    game.refused("not_allowed", "flourish", **talk)
    game.fight().refused("invalid", "flourish", **talk | {"phrase": " "})
    game.refused("rating_too_low", "flourish", **talk | {"who": "Ilya"})
    game("flourish", **talk, as_="Mara")
    assert game.pool("Mara", "Shooting") == 28
    game.refused("not_allowed", "flourish", **talk)
    game("fight.end")
    game.fight()("flourish", **talk)
    assert game.pool("Mara", "Shooting") == 30


@pytest.mark.parametrize(("total", "crossed", "damage"), [(4, False, 3), (5, True, 3), (9, True, 3), (10, True, 0)])
def test_crossing_suppressive_fire_is_a_test_against_the_shooters_total(game, total, crossed, damage):
    game("suppress", who="Mara", weapon="smg", difficulty=3, spend=2, dice=[3])
    run = game("cross", who="Orsk", line="Mara", spend=total - 4, dice=[4, 3])
    assert (run["difficulty"], run["crossed"], run["damage"]) == (5, crossed, damage)


@pytest.mark.parametrize(("weapon", "rounds"), [("machine_pistol", 2), ("smg", 5), ("assault_rifle", 5)])
def test_a_line_runs_out_and_reloading_takes_an_action(game, weapon, rounds):
    game.fight("Mara", "Orsk")("suppress", as_="Mara", who="Mara", weapon=weapon, dice=[4])
    game.turns(2 * rounds - 1)
    assert game("cross", who="Orsk", line="Mara", dice=[6])["crossed"]
    game.refused("not_allowed", "reload", who="Mara")
    game.turns()
    game.refused("not_allowed", "cross", who="Orsk", line="Mara")
    assert "Reloading" in game.cannot_attack(weapon=weapon)
    assert [move["label"] for move in game("options", who="Mara")["moves"]] == ["Reload"]
    game("reload", as_="Mara", who="Mara")
    game.cannot_attack(as_="Mara", weapon=weapon)
    game.turns(2)
    assert game.attack(3, as_="Mara", weapon=weapon)["hit"]


def test_there_is_no_line_after_a_failure_or_once_the_shooter_is_down(game):
    game("suppress", who="Mara", weapon="smg", difficulty=6, dice=[5])
    game.refused("not_allowed", "cross", who="Orsk", line="Mara")
    game("suppress", who="Mara", weapon="smg", difficulty=6, dice=[6])
    game("condition", who="Mara", add=["unconscious"])
    game.refused("not_allowed", "cross", who="Orsk", line="Mara")


def test_suppressive_fire_needs_the_rating_an_automatic_weapon_and_the_directors_difficulty(game):
    game.fight().refused("rating_too_low", "suppress", who="Ilya", weapon="smg")
    game.refused("not_allowed", "suppress", who="Mara", weapon="rifle")
    game.refused("invalid", "suppress", who="Mara", weapon="smg", difficulty=7)
    game.refused("forbidden", "suppress", as_="Mara", who="Mara", weapon="smg", difficulty=3)
    game("fight.set", line_difficulty=6)
    assert game("suppress", as_="Mara", who="Mara", weapon="smg")["difficulty"] == 6


def test_special_training_adds_damage_with_one_weapon_of_each_sort(game):
    game("character.edit", who="Mara", build_points=29)
    for weapon, same_sort in (
        ("pistol", "smg"),
        ("rifle", "heavy_pistol"),
        ("knife", "thrown_knife"),
        ("sword", "baton"),
    ):
        game("train", as_="Mara", who="Mara", weapon=weapon)
        game.refused("not_allowed", "train", who="Mara", weapon=same_sort)
    assert [game.attack(3, 3, weapon=each)["damage"] for each in ("pistol", "smg")] == [4, 3]
    assert game.show("Mara")["build_points"] == 5


def test_special_training_needs_the_rating_a_weapon_and_the_build_points(game):
    game.refused("rating_too_low", "train", who="Ilya", weapon="pistol")
    game.refused("rating_too_low", "train", who="Ilya", weapon="fist")
    game.refused("insufficient_pool", "train", who="Mara", weapon="pistol")
