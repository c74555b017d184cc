"""A burst across several mooks, and the PaciFist's two abilities."""

import pytest

from stakeout.rules.kernel.seat import Seat
from stakeout.views.combat.attack_form import attack_form_view
from stakeout.views.combat.options import option_view
from stakeout.views.timewatch.stitches import uses_view
from tests.playing import Game


@pytest.fixture
def game():
    game = Game("timewatch")
    game.agent("Ada", {"Shooting": 7, "Scuffling": 8}, weapons=["smg", "pacifist"])
    game.opponent("Thug", {"Health": 5}, kind="mook", count=3)
    game("fight.start", order=["Ada", "Thug 1", "Thug 2", "Thug 3"])
    return game


@pytest.mark.parametrize(
    ("fields", "ability"),
    [
        ({}, "Shooting"),
        ({"range": "point_blank"}, "Scuffling"),
        ({"range": "point_blank", "ability": "shooting"}, "Shooting"),
        ({"ability": "Scuffling"}, "Scuffling"),
    ],
)
def test_a_pacifist_is_used_with_either_ability(game, fields, ability):
    before = game.pool("Ada", ability)
    game("attack", who="Ada", as_="Ada", target="Thug 1", weapon="pacifist", spend=2, dice=[1], **fields)
    assert (game.pool("Ada", ability), game.show("Thug 1")["pending"]) == (before - 2, ["stun"])


def test_scuffling_reaches_no_further_than_point_blank_and_fires_no_gun(game):
    attack = {"who": "Ada", "target": "Thug 1", "ability": "Scuffling"}
    game.refused("not_allowed", "attack", weapon="pacifist", range="close", **attack)
    game.refused("not_allowed", "attack", weapon="smg", range="point_blank", **attack)
    form = attack_form_view(game.table.sight(), "Ada", attack | {"weapon": "pacifist", "range": "close"})
    assert (form["roll"]["ability"], form["abilities"], form["problem"]) == ("Shooting", [], "")


def test_a_stitch_boosts_the_damage_on_a_second_mook(game):
    game("attack", who="Ada", target="Thug 1", weapon="smg", autofire=["Thug 2"], dice=[6, 6, 3])
    sight = game.table.sight(Seat("player", game.show("Ada")["id"]))
    assert [hit["victim"] for hit in uses_view(sight)["hits"]] == ["Thug 2"]
    game.refused("not_allowed", "stitch.boost", who="Ada", target="Thug 3")
    game("stitch.boost", who="Ada", as_="Ada", target="Thug 2")
    assert [game.pool(name, "Health") for name in ("Thug 1", "Thug 2")] == [-2, 0]


def test_a_real_die_for_the_burst_is_asked_for_by_its_victim(game):
    game("seat.dice", real=True)
    game("attack", who="Ada", target="Thug 1", weapon="smg", dice=[6, 1])
    game("autofire", who="Ada", targets=["Thug 2"])
    assert game.show("Ada")["owed"][0]["label"].endswith("on Thug 2")
    game("die", who="Ada", dice=[3])
    assert [game.pool(name, "Health") for name in ("Thug 1", "Thug 2")] == [3, 1]


def test_a_burst_reaches_only_mooks_near_the_first(game):
    game("stance", who="Thug 2", range="long")
    game("attack", who="Ada", target="Thug 1", weapon="smg", dice=[6, 6])
    game.refused("not_allowed", "autofire", who="Ada", targets=["Thug 2"])
    sight = game.table.sight()
    assert option_view(sight, sight.character("Ada"), "autofire")["command"]["targets"] == ["Thug 3"]
