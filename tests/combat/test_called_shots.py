"""Each row of the table of called shots, and finishing."""

import pytest

from tests.combat.arena import Arena

ON_THE_BODY = [
    # spot, threshold, extra damage with a weapon, and unarmed
    ("torso", 1, 0, 0),
    ("gut", 2, 0, 0),
    ("limb", 2, 0, 0),
    ("chest", 2, 2, 0),
    ("chest_from_behind", 4, 2, 0),
    ("head", 2, 2, 0),
    ("hand", 3, 0, 0),
    ("foot", 3, 0, 0),
    ("mouth", 3, 0, 0),
    ("face", 3, 0, 0),
    ("joint", 3, 0, 2),
    ("groin", 3, 0, 2),
    ("heart", 3, 3, 0),
    ("throat", 3, 2, 2),
    ("eye", 4, 2, 3),
]
OBJECTS = {
    "large_object": 1,
    "windshield": 1,
    "window": 2,
    "tail_rotor": 2,
    "tire": 3,
    "held_object": 3,
    "headlight": 4,
}


@pytest.mark.parametrize(("spot", "harder", "armed", "unarmed"), ON_THE_BODY)
def test_a_shot_at_the_body(game, timewatch, spot, harder, armed, unarmed):
    assert not game.attack(2, called_shot=spot, spend=harder)["hit"]
    punch = game.attack(3, 4, weapon="fist", called_shot=spot, spend=harder)
    shot = game.attack(3, 4, called_shot=spot, spend=harder)
    assert (shot["hit_threshold"], shot["damage"], punch["damage"]) == (3 + harder, 4 + armed, 2 + unarmed)
    timewatch.cannot_attack(called_shot=spot)


@pytest.mark.parametrize(("spot", "harder"), OBJECTS.items())
def test_a_shot_at_an_object_spares_the_character_and_cannot_be_finished(game, spot, harder):
    game.set("Orsk", "Health", -1)
    shot = game.attack(3, 6, called_shot=spot, spend=harder, range="point_blank")
    assert (shot["hit_threshold"], shot["hit"], shot["damage"]) == (3 + harder, True, 0)
    game.refused("not_allowed", "finish", who="Mara", target="Orsk")


def test_the_rows_above_are_the_whole_table(game):
    assert {row[0] for row in ON_THE_BODY} | OBJECTS.keys() == game.table.sight().rules.combat.called_shots.keys()
    assert "heart" in game.cannot_attack("invalid", called_shot="hart")


def test_a_house_rule_makes_the_head_harder():
    assert Arena(head_shot=3).threshold(called_shot="head") == 6


@pytest.mark.parametrize(("spot", "damage"), [("limb", 3), ("head", 3), ("heart", 4)])
def test_point_blank_and_a_called_shot_do_not_add(game, spot, damage):
    assert game.attack(5, 1, called_shot=spot, spend=1, range="point_blank")["damage"] == damage


def test_the_extra_damage_comes_once_in_a_burst(game):
    assert game.attack(5, 1, 1, weapon="smg", called_shot="head", autofire=["Orsk"])["damage"] == 4


@pytest.mark.parametrize(
    ("target", "health", "weapon", "beheaded"),
    [
        ("Thug 1", 6, "machete", True),
        ("Thug 1", 7, "machete", False),
        ("Thug 1", 6, "heavy_club", False),
        ("Orsk", -6, "machete", True),
        ("Orsk", -5, "machete", False),
    ],
)
def test_a_cut_throat_beheads(game, target, health, weapon, beheaded):
    game.set(target, "Health", health)
    game.attack(6, 4, target=target, weapon=weapon, called_shot="throat")
    assert ("beheaded" in game.show(target)["conditions"]) is beheaded


def test_a_weapon_in_the_eye_blinds_for_the_targets_next_two_turns(game):
    game.fight("Mara", "Orsk").attack(5, 1, called_shot="eye", spend=2)
    blind = []
    for _ in range(5):
        blind.append("blinded" in game.show("Orsk")["conditions"])
        game.turns()
    assert blind == [True, True, True, True, False]


def test_a_thumb_in_the_eye_does_not_blind_nor_a_shot_that_is_corrected_to_a_miss(game):
    game.attack(5, 1, weapon="fist", called_shot="eye", spend=2)
    assert game.show("Orsk")["conditions"] == []
    game.amend(game.attack(5, 1, called_shot="eye", spend=2), spend=1)
    assert game.show("Orsk")["conditions"] == []


@pytest.mark.parametrize(("health", "after", "wound"), [(1, -6, "seriously_wounded"), (-6, -12, "dead")])
def test_finishing_takes_six_from_the_attacks_pool(game, health, after, wound):
    game.fight().set("Orsk", "Health", health)
    game.attack(5, 2, weapon="knife", called_shot="gut", as_="Mara")
    game("finish", who="Mara", target="Orsk", as_="Mara")
    assert (game.pool("Orsk", "Health"), game.show("Orsk")["wound"], game.spent()) == (after, wound, {"Weapons": 6})
    game.refused("not_allowed", "finish", who="Mara", target="Orsk")


def test_finishing_needs_a_called_shot_that_hit_a_wounded_target_in_this_turn(game):
    def refused(code="not_allowed", target="Orsk"):
        game.refused(code, "finish", who="Mara", target=target)

    game.fight().attack(5, 1, called_shot="gut")
    refused()
    game.set("Orsk", "Health", 0)
    game.set("Ilya", "Health", 0)
    refused(target="Ilya")
    game.attack(5, 1)
    refused()
    game.attack(1, called_shot="gut")
    refused()
    game.attack(5, 1, called_shot="gut")
    game.set("Mara", "Shooting", 5)
    refused("insufficient_pool")
    game.turns()
    refused()
