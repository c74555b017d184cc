import pytest

from stakeout.rules.kernel.seat import Seat
from tests.chase.road import Road


def all_that_mara_can_learn(road):
    asked = [road(query, as_="Mara") for query in ("table.show", "chase.show")]
    preview = road("preview", as_="Mara", command={"do": "chase.bid", "who": "Mara", "spend": 1})
    return [asked, preview, road.log(as_="Mara")]


def test_a_player_learns_only_that_the_other_bid_is_in():
    cheap, dear = Road(), Road()
    for road, bids in ((cheap, [0]), (dear, [3, 7])):
        road.start()
        for spend in bids:
            road("chase.bid", who="Voss", spend=spend, dice=[spend % 6 + 1])
    assert all_that_mara_can_learn(cheap) == all_that_mara_can_learn(dear)
    assert dear("chase.show", as_="Mara")["pursuer"]["has_bid"]


def test_the_director_does_not_see_a_players_bid_but_a_passenger_does(road):
    road.start({"passengers": ["Ilya"]})
    road("chase.bid", as_="Mara", who="Mara", spend=3)
    assert "bid" not in road("chase.show")["runner"]
    assert road("chase.show", as_="Ilya")["runner"]["bid"] == 3


def test_an_opponents_numbers_and_hidden_company_stay_secret(road):
    road("npc.hide", who="Thug")
    road.start(pursuer={"speed": 1, "passengers": ["Thug"], "pattern": [2]})
    seen = road("chase.show", as_="Mara")
    assert not {"pool", "rating", "speed", "pattern", "difficulty"} & seen["pursuer"].keys()
    assert "Thug" not in str(seen)


def test_a_chase_among_the_unseen_is_not_heard_of(road):
    before = road("table.show", as_="Mara"), road.log(as_="Mara")
    road.start({"who": "Thug"}, secret=True)
    road("chase.raise")
    road.round(6, 1)
    road("chase.end")
    all_seen = road("table.show", as_="Mara"), road.log(as_="Mara")
    assert all_seen == before
    assert road.start()["id"] == "chase1"


def test_a_bid_can_change_until_the_other_is_in(road):
    road.start()
    road("chase.bid", as_="Mara", who="Mara", spend=7, dice=[1])
    assert not road("chase.bid", as_="Mara", who="Mara", spend=1, dice=[3])["resolved"]
    rolled = road("chase.bid", who="Voss", spend=2, dice=[1])
    assert (rolled["resolved"], rolled["lead"], road.pool("Mara", "Driving")) == (True, 7, 6)
    reveal = road("chase.show", as_="Mara")["reveal"]
    assert [(each["spend"], each["die"], each["margin"]) for each in reveal["attempts"]] == [(1, 3, 0), (2, 1, -1)]
    assert reveal["why"] == "Only the runner succeeds."


def test_held_points_cannot_be_spent_twice(road):
    road.start()
    road("chase.bid", as_="Mara", who="Mara", spend=5)
    road.refused("insufficient_pool", "attack", as_="Mara", who="Mara", target="Voss", weapon="pistol")
    road.refused("insufficient_pool", "test", who="Mara", ability="Driving", spend=3)
    road("test", who="Mara", ability="Driving", spend=2)
    road("chase.end")
    assert road.pool("Mara", "Driving") == 5


@pytest.mark.parametrize("move", [{"do": "chase.raise"}, {"do": "chase.swerve", "who": "Mara"}])
def test_a_raise_or_a_swerve_reopens_the_bids(road, move):
    road.start()
    stale = road.stand_still()["answers"]
    road("chase.bid", who="Mara", spend=7)
    assert not road(**move)["runner"]["has_bid"]
    road.refused("not_allowed", "chase.bid", who="Voss", answers=stale)
    assert not road("chase.bid", who="Voss")["resolved"]


def test_a_player_bids_only_as_a_leader_and_for_their_own_side(road):
    road.start({"passengers": ["Ilya"]})
    road.refused("forbidden", "chase.bid", as_="Mara", who="Voss")
    road.refused("forbidden", "chase.round", as_="Mara")
    road.refused("not_allowed", "chase.bid", as_="Ilya", who="Ilya")
    road("chase.bid", who="Voss")
    rolled = road("chase.bid", as_="Mara", who="Mara", dice=[6, 1])
    assert [each["entered"] for each in rolled["attempts"]] == [True, False]


def test_an_opponent_bids_from_its_pattern_while_the_pool_lasts(road):
    road.start(pursuer={"pattern": [4, 1]}, goal=30)
    spends = [road("chase.bid", as_="Mara", who="Mara")["attempts"][1]["spend"] for _ in range(4)]
    assert spends == [4, 1, 2, 0]


def test_giving_a_pattern_answers_a_bid_that_is_waiting(road):
    road.start()
    road("chase.bid", who="Mara")
    assert road("chase.set", pursuer={"pattern": [1]})["resolved"]


def test_a_whole_round_takes_the_sealed_bid_for_a_spend_left_out(road):
    road.start()
    road("chase.bid", as_="Mara", who="Mara", spend=2, dice=[2])
    runner = road("chase.round", pursuer_spend=1)["attempts"][0]
    assert (runner["spend"], runner["die"]) == (2, 2)


def test_a_round_waits_for_a_real_die(road):
    road.start()
    seat = Seat("player", road.show("Mara")["id"], real_dice=True)
    road.table.send({"do": "chase.bid", "who": "Mara", "spend": 1}, seat)
    waiting = road("chase.bid", who="Voss", dice=[3, 6])
    assert (waiting["resolved"], waiting["lead"], waiting["waiting_for"]) == (False, 5, "Mara")
    road.refused("not_allowed", "chase.bid", who="Voss")
    assert road.table.send({"do": "die", "who": "Mara", "dice": [3]}, seat)["ok"]
    chase = road("chase.show")
    assert (chase["lead"], chase["round"], chase["waiting_for"]) == (7, 2, None)
