"""Each row of the table of Hit Threshold modifiers."""

import pytest

from tests.combat.arena import Arena

RANGES = ("point_blank", "close", "near", "long", "extended")


def test_the_base_follows_the_athletics_rating_unless_the_target_has_its_own(game):
    game.set("Mara", "Athletics", 0)
    game.opponent("Wight", {"Athletics": 9}, hit_threshold=7)
    assert [game.threshold("Ilya", target) for target in ("Orsk", "Mara", "Wight")] == [3, 4, 7]


@pytest.mark.parametrize("name", ["nba", "timewatch"])
@pytest.mark.parametrize(("cover", "threshold"), [("exposed", 2), ("partial", 3), ("full", 4)])
def test_cover_is_given_with_an_attack_or_set_for_the_scene(name, cover, threshold):
    game = Arena(name)
    assert game.threshold(cover=cover) == threshold
    game("stance", who="Orsk", cover=cover)
    assert (game.threshold(), game.threshold(cover="partial")) == (threshold, 3)
    game("scene.end")
    assert game.threshold() == 3


@pytest.mark.parametrize(
    ("darkness", "added"), [("night", [0, 0, 1, 1, 1]), ("dark", [0, 1, 2, 2, 2]), ("pitch_black", [1, 2, 3, 3, 3])]
)
def test_darkness_grows_with_range_and_lasts_for_the_scene(game, timewatch, darkness, added):
    assert [game.threshold(weapon="rifle", range=each, darkness=darkness) - 3 for each in RANGES] == added
    game("scene.darkness", darkness=darkness)
    assert [game.threshold(weapon="rifle", range=each) - 3 for each in RANGES] == added
    assert game.threshold(range="near", darkness="none") == 3
    game("scene.end")
    assert game.threshold(range="near") == 3
    timewatch.cannot_attack(darkness=darkness)
    timewatch.refused("not_allowed", "scene.darkness", darkness=darkness)


@pytest.mark.parametrize(
    ("who", "condition", "added", "in_timewatch"),
    [
        ("Orsk", "illuminated", -1, 0),
        ("Orsk", "blinded", -2, 0),
        ("Orsk", "depressive", -1, 0),
        ("Mara", "blinded", 2, 0),
        ("Mara", "climbing", 1, 0),
        ("Mara", "surprised", 2, 2),
        ("Mara", "impaired", 1, 1),
        ("Mara", "depressive", 0, 0),
        ("Orsk", "surprised", 0, 0),
    ],
)
def test_a_condition_counts_until_it_is_removed(game, timewatch, who, condition, added, in_timewatch):
    for table, expected in ((game, added), (timewatch, in_timewatch)):
        table("condition", who=who, add=[condition])
        assert table.threshold() == 3 + expected
        table("condition", who=who, remove=[condition])
        assert table.threshold() == 3


def test_wounds_and_a_shaken_mind_add_up(game, timewatch):
    game.set("Mara", "Health", 0)
    game.set("Mara", "Stability", -1)
    timewatch.set("Mara", "Health", -6)
    assert (game.threshold(), timewatch.threshold()) == (5, 5)


def test_a_thrown_weapon_is_harder_at_near_and_goes_no_further(game):
    assert [game.threshold(weapon="thrown_knife", range=each) for each in RANGES[:3]] == [3, 3, 4]
    game.cannot_attack(weapon="thrown_knife", range="long")


def test_attacking_in_a_chase_is_harder_until_it_ends(game):
    game(
        "chase.start",
        runner={"who": "Mara", "ability": "Athletics", "passengers": ["Ilya"]},
        pursuer={"who": "Orsk", "ability": "Athletics"},
    )
    assert [game.threshold(), game.threshold("Ilya"), game.threshold("Orsk", "Ilya")] == [4, 4, 4]
    game("chase.end")
    assert game.threshold() == 3


def test_a_named_modifier_is_on_the_character_or_on_one_attack(game):
    game("character.edit", who="Orsk", modifiers=[{"reason": "uncanny speed", "value": 2}])
    answer = game("threshold", who="Mara", target="Orsk", modifiers=[{"reason": "fog", "value": 1}])
    assert {part["reason"]: part["value"] for part in answer["breakdown"]} == {"base": 3, "uncanny speed": 2, "fog": 1}
    game("character.edit", who="Orsk", modifiers=[])
    assert game.threshold() == 3


@pytest.mark.parametrize(
    "stake", [{"cover": "exposed"}, {"darkness": "none"}, {"modifiers": []}, {"bane": "silver"}, {"teamwork": ["Ilya"]}]
)
def test_a_player_does_not_set_the_stakes(game, stake):
    game.fight().cannot_attack("forbidden", as_="Mara", **stake)


def test_rebalancing_brings_the_lowest_to_three_for_that_fight(game):
    game.opponent("Wight", hit_threshold=7)
    game.opponent("Shade", hit_threshold=9)
    game.fight("Wight", "Shade")
    for _ in range(2):
        game("fight.rebalance")
        assert (game.threshold("Shade", "Wight"), game.threshold("Wight", "Shade")) == (3, 5)
    game("fight.end")
    assert game.threshold("Wight", "Shade") == 9
    game.refused("not_allowed", "fight.rebalance")


def test_the_tracker_has_the_threshold_that_any_attacker_would_face(game):
    game.fight()
    game("evade", who="Orsk", steps=2)
    game("feint", who="Mara", target="Orsk", steps=1)
    game("reckless", who="Mara", target="Orsk", steps=3)
    game("stance", who="Orsk", cover="full")
    shown = game("fight.show")["combatants"][2]["standing_threshold"]
    assert sum(part["value"] for part in shown) == game.threshold("Ilya") == 5
