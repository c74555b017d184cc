"""Which use of a Stitch each seat is offered, and how the timeline is laid out."""

import json
import re
from pathlib import Path

import pytest

from stakeout import demos
from stakeout.rules.kernel.seat import DISPLAY, Seat
from stakeout.views.timewatch.stitches import refreshes_view, uses_view
from stakeout.views.timewatch.travel import stunned_view, trips_view
from stakeout.web.timeline import lay_out


def sight_of(game, who):
    return game.table.sight(Seat("player", game.show(who)["id"]))


def offered(game, who, use):
    return uses_view(sight_of(game, who))[use]


@pytest.mark.parametrize(("die", "is_offered"), [(2, False), (3, True), (4, False)])
def test_against_a_known_difficulty_teamwork_is_offered_only_where_it_is_enough(game, die, is_offered):
    game.fill_hands("Ada", "Bram")("travel", who="Ada", dice=[die])
    assert bool(offered(game, "Bram", "misses")) == is_offered
    assert offered(game, "Ada", "misses") == offered(game, "Cleo", "misses") == []


def test_against_a_secret_one_a_near_miss_looks_like_any_other(game):
    game.fill_hands("Bram")
    offers = []
    for difficulty in (4, 9):
        game("test", who="Ada", ability="Burglary", difficulty=difficulty, dice=[3])
        (miss,) = offered(game, "Bram", "misses")
        offers.append(miss | {"id": ""})
    assert offers[0] == offers[1]


def test_a_boost_is_offered_to_the_attacker_while_the_target_stands(game):
    game.fill_hands("Ada")("attack", who="Ada", target="Raider 1", weapon="pistol", dice=[3, 2])
    assert [(hit["rolled"], hit["most"]) for hit in offered(game, "Ada", "hits")] == [(3, 3)]
    assert offered(game, "Bram", "hits") == uses_view(game.table.sight(DISPLAY))["hits"] == []
    game("stitch.boost", who="Ada")
    assert offered(game, "Ada", "hits") == []


def test_each_reduction_on_offer_says_what_it_would_leave(game):
    game.fill_hands("Ada")("harm", who="Ada", amount=9)
    (wound,) = offered(game, "Ada", "wounds")
    assert [(each["health"], each["wound"]) for each in wound["choices"]] == [(0, "hurt"), (1, "unhurt"), (2, "unhurt")]


def test_the_pool_that_is_called_for_is_the_first_to_refresh_and_then_the_emptiest(game):
    for ability, points in (("Shooting", 3), ("Athletics", 1), ("Burglary", 4), ("Health", 2), ("Timecraft", 1)):
        game("spend", who="Ada", ability=ability, points=points)
    game("test.call", who="Ada", ability="Athletics")
    sight = sight_of(game, "Ada")
    pools = [(each["ability"], each["gain"]) for each in refreshes_view(sight, sight.character("Ada"))]
    assert pools == [("Athletics", 1), ("Burglary", 2), ("Shooting", 2)]


def test_players_cannot_tell_a_stunned_opponent_from_one_knocked_out(game):
    game("npc.reveal", who="Warlord")
    game("condition", who="Warlord", add=["unconscious"])
    knocked_out = stunned_view(sight_of(game, "Ada"))
    game("undo")
    game("attack", who="Ada", target="Warlord", weapon="pacifist", dice=[6])
    game("stun", who="Warlord", dice=[1, 3])
    assert stunned_view(sight_of(game, "Ada")) == knocked_out == [{"name": "Warlord", "agent": False}]


def test_the_timeline_orders_stops_by_date_and_follows_each_half_of_a_split_team(game):
    game("trip.start", year=1, where="Rome")
    game("trip.start", year=1, era="BCE", who=["Ada"])
    game("trip.start", year=2310, who=["Bram", "Cleo"])
    picture = lay_out(trips_view(game.table.sight()))
    assert [(stop["date"], stop["here"]) for stop in picture["stops"]] == [
        ("1 BCE", True),
        ("1 CE", False),
        ("2310", True),
    ]
    assert [gap["text"] for gap in picture["gaps"]] == ["1 year", "2309 years"]
    assert {arc["start"] for arc in picture["arcs"]} == {picture["stops"][1]["x"]}


def test_trips_to_and_fro_keep_their_numbers_apart(game):
    for year in (1066, 1966) * 3:
        game("trip.start", year=year)
    arcs = lay_out(trips_view(game.table.sight()))["arcs"]
    assert len({(arc["start"] + arc["end"], arc["rise"]) for arc in arcs}) == 6


def test_the_example_in_the_manual():
    page = (Path(__file__).parents[2] / "docs" / "timewatch.md").read_text(encoding="utf-8")
    with demos.create("timewatch") as table:
        replies = [table.send(json.loads(line)) for line in re.findall(r'^\{"do".*', page, re.MULTILINE)]
        assert replies[-1]["result"]["damage"] == 4
        assert table.play("show", who="Press-ganger 1")["wound"] == "out"
