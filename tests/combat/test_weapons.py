"""Weapons, reach, armor and what an opponent adds to its attacks."""

import pytest

from tests.combat.arena import Arena

ARMORY = [
    ("nba", "fist", "Hand-to-Hand", -2, "point_blank"),
    ("nba", "knife baton", "Weapons", -1, "point_blank"),
    ("nba", "thrown_knife", "Weapons", -1, "near"),
    ("nba", "machete heavy_club", "Weapons", 0, "point_blank"),
    ("nba", "sword", "Weapons", 1, "point_blank"),
    ("nba", "pistol machine_pistol smg", "Shooting", 0, "near"),
    ("nba", "heavy_pistol", "Shooting", 1, "near"),
    ("nba", "assault_rifle", "Shooting", 0, "long"),
    ("nba", "rifle scoped_rifle", "Shooting", 1, "long"),
    ("timewatch", "fist", "Scuffling", -1, "point_blank"),
    ("timewatch", "knife club improvised autochron", "Scuffling", 0, "point_blank"),
    ("timewatch", "heavy_club sword", "Scuffling", 1, "point_blank"),
    ("timewatch", "crossbow pistol smg", "Shooting", 1, "near"),
    ("timewatch", "rifle", "Shooting", 1, "very_long"),
    ("timewatch", "heavy_assault_rifle beam", "Shooting", 2, "long"),
]


@pytest.mark.parametrize(("name", "weapons", "ability", "damage", "reach"), ARMORY)
def test_each_weapon_has_its_ability_damage_and_reach(name, weapons, ability, damage, reach):
    game = Arena(name)
    ranges = list(game.table.sight().rules.combat.ranges)
    for weapon in weapons.split():
        hit = game.attack(5, 3, who="Ilya", weapon=weapon, range=reach)
        assert (hit["ability"], hit["damage"]) == (ability, 3 + damage)
        for further in ranges[ranges.index(reach) + 1 :]:
            code = "rating_too_low" if further == "extended" and "rifle" in weapon else "not_allowed"
            game.cannot_attack(code, who="Ilya", weapon=weapon, range=further)


def test_each_game_has_only_its_own_farthest_range(game, timewatch):
    game.cannot_attack(weapon="rifle", range="very_long")
    timewatch.cannot_attack(weapon="rifle", range="extended")


def test_a_firearm_at_point_blank_hurts_more_except_in_timewatch(game, timewatch):
    assert game.attack(3, 3, range="point_blank")["damage"] == 5
    assert game.attack(3, 3, range="point_blank", weapon="thrown_knife")["damage"] == 2
    assert timewatch.attack(3, 3, range="point_blank")["damage"] == 4


@pytest.mark.parametrize(
    ("armor", "damage"), [("light", [2, 3, 4]), ("military", [1, 4, 4]), (9, [0, 0, 0]), ({"blunt": 1}, [4, 4, 3])]
)
def test_armor_counts_by_the_kind_of_harm(game, armor, damage):
    game("character.edit", who="Orsk", armor=armor)
    assert [game.attack(3, 4, weapon=each)["damage"] for each in ("pistol", "machete", "heavy_club")] == damage


def test_a_house_rule_adds_a_weapon():
    game = Arena(weapons={"harpoon": {"ability": "Shooting", "damage": 3, "reach": "close", "harm": "blade"}})
    assert game.attack(3, 1, weapon="Harpoon")["damage"] == 4
    game.cannot_attack(weapon="harpoon", range="near")
    game.cannot_attack("unknown_name", weapon="halberd")


def test_a_player_uses_what_is_carried_and_the_director_anything(game):
    game("character.edit", who="Mara", weapons=["knife"])
    game.attack(1, weapon="sword")
    game.fight().cannot_attack(as_="Mara", weapon="sword")
    assert game("attack", as_="Mara", who="Mara", target="Orsk")["weapon"] == "knife"
    game.turns()
    assert game.attack(1, as_="Ilya", who="Ilya", weapon="sword")["weapon"] == "sword"


def test_the_weapon_is_remembered_but_a_throw_is_with_bare_hands(game):
    game.attack(1, weapon="smg")
    assert game("attack", who="Mara", target="Orsk")["weapon"] == "SMG"
    assert game("attack", who="Mara", target="Orsk", move="throw")["weapon"] == "fist"


def test_an_opponent_follows_its_pattern_while_the_pool_lasts(game):
    game.opponent("Gunman", {"Shooting": 6}, attack_pattern=[3, 1], attack_bonus=1, damage_bonus=2)
    shots = [game.attack(2, 1, who="Gunman", target="Ilya") for _ in range(4)]
    assert [(shot["spend"], shot["total"], shot["damage"]) for shot in shots] == [
        (3, 6, 3),
        (1, 4, 3),
        (2, 5, 3),
        (0, 3, 3),
    ]


def test_the_fallen_cannot_attack_nor_in_nba_the_seriously_wounded(game, timewatch):
    game.set("Thug 1", "Health", 0)
    game.cannot_attack(who="Thug 1", target="Mara")
    for table in (game, timewatch):
        table.set("Mara", "Health", -6)
    game.cannot_attack()
    assert timewatch.attack(5, 1)["hit"]


def test_the_mos_hits_once_a_session_and_is_never_critical(game):
    game("character.edit", who="Mara", mos="Shooting")
    hit = game.attack(6, 6, mos=True, called_shot="heart")
    assert (hit["hit"], hit["critical"], hit["damage"]) == (True, False, 9)
    game.cannot_attack(mos=True)
