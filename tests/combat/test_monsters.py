"""Running a vampire."""

import pytest

NATURE = {
    "drops_at": -4,
    "harms": {"bullets": "one", "blunt": "half", "fall": "nothing"},
    "banes": {"fire": 2, "silver": 1},
    "regeneration": 3,
    "stability_loss": 5,
    "powers": [
        {"name": "Blur", "cost": 2, "modifier": 2},
        {"name": "Stare", "cost": 3, "modifier": -1, "defense": False, "lasts": "scene"},
    ],
}


@pytest.fixture(autouse=True)
def countess(game):
    game.opponent("Countess", {"Health": 20, "Aberrance": 6}, kind="monster", monster=NATURE)


@pytest.mark.parametrize(
    ("attack", "damage"),
    [({"weapon": "pistol"}, 1), ({"weapon": "heavy_club"}, 2), ({"weapon": "machete"}, 5), ({"bane": "silver"}, 6)],
)
def test_each_kind_of_harm_does_what_its_nature_says(game, attack, damage):
    assert game.attack(3, 5, target="Countess", **attack)["damage"] == damage


def test_the_director_arms_a_player_with_a_bane_for_the_scene(game):
    game("stance", who="Mara", bane="Silver")
    game.fight("Mara", "Countess").attack(3, 5, target="Countess", as_="Mara")
    game("scene.end")
    game.attack(3, 5, target="Countess")
    assert game.spent("Countess") == {"Health": 7}


def test_a_bane_carries_over_to_autofire_bought_after_the_hit(game):
    game.attack(3, 5, target="Countess", weapon="smg", bane="silver")
    assert game("autofire", who="Mara", targets=["Countess"], dice=[2])["damage"] == 9


def test_a_fire_or_a_fall_harms_several_targets_each_in_its_own_way(game):
    for kind in ("fire", "fall"):
        game("harm", targets=["Countess", "Orsk"], count=1, kind=kind, dice=[3, 3])
    assert (game.spent("Countess"), game.spent("Orsk")) == ({"Health": 5}, {"Health": 6})


def test_it_regenerates_each_round_with_no_wounds_until_it_drops(game):
    game.fight("Mara", "Countess")("harm", who="Countess", amount=23)
    assert (game.show("Countess")["wound"], game.show("Countess")["pending"]) == ("unhurt", [])
    game.turns(2)
    assert game.pool("Countess", "Health") == 0
    game("harm", who="Countess", amount=4)
    game.turns(2)
    assert (game.pool("Countess", "Health"), game.show("Countess")["wound"]) == (-4, "out")


def test_powers_are_paid_from_aberrance_and_players_learn_nothing_of_them(game):
    game.fight("Countess", "Mara")
    for power in ("Blur", "Stare"):
        game("monster.power", who="Countess", name=power)
    game.refused("insufficient_pool", "monster.power", who="Countess", name="Blur")
    assert (game.threshold(target="Countess"), game.threshold("Countess", "Mara")) == (5, 3)
    told = [
        game("table.show", as_="Mara"),
        game.log(as_="Mara"),
        game("threshold", as_="Mara", who="Mara", target="Countess"),
    ]
    assert "Blur" not in str(told)
    game.turns(2)
    assert (game.threshold(target="Countess"), game.threshold("Countess", "Mara")) == (3, 3)
    game("scene.end")
    assert game.threshold("Countess", "Mara") == 4


def test_the_sight_of_it_calls_for_a_stability_test(game):
    game("monster.seen", who="Countess")
    game("test", as_="Mara", who="Mara", ability="Stability", dice=[1])
    assert (game.spent(), game.show("Ilya")["pending"]) == ({"Stability": 5}, ["test"])
    game.refused("not_allowed", "monster.seen", who="Orsk")
