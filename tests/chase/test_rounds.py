from itertools import product

import pytest

from tests.chase.road import Road
from tests.playing import Game


def lead_after(runner_total, pursuer_total, difficulty):
    """The rule, written without the engine, from a Lead of 5."""
    if runner_total >= difficulty > pursuer_total:
        return 7
    if pursuer_total >= difficulty > runner_total:
        return 3
    return 4 if pursuer_total > runner_total else 6


@pytest.mark.parametrize(("speeds", "bonuses"), [((0, 0), (0, 0)), ((3, 1), (2, 0)), ((0, 1), (0, 1))])
@pytest.mark.parametrize(("spends", "difficulty"), [((0, 0), 4), ((2, 0), 4), ((1, 3), 6), ((3, 3), 7)])
def test_every_pair_of_dice(road, speeds, bonuses, spends, difficulty):
    road.start({"speed": speeds[0]}, {"speed": speeds[1]}, terrain="open", lead=5, difficulty=difficulty)
    for dice in product(range(1, 7), repeat=2):
        totals = [sum(terms) for terms in zip(dice, spends, bonuses, strict=True)]
        assert road.round(*dice, runner=spends[0], pursuer=spends[1])["lead"] == lead_after(*totals, difficulty), dice
        road("undo")


@pytest.mark.parametrize(
    ("terrain", "ties", "expected"),
    [
        ("open", {}, (5, 0, 0)),
        ("open", {"faster": "runner"}, (6, 1, 0)),
        ("normal", {"faster": "pursuer"}, (5, 0, 1)),
        ("cramped", {"faster": "runner"}, (5, 0, 0)),
        ("cramped", {"nimbler": "pursuer"}, (4, 0, 1)),
    ],
)
def test_a_tie_in_ratings_can_be_declared(road, terrain, ties, expected):
    chase = road.start(terrain=terrain, **ties)
    assert (chase["lead"], chase["runner_bonus"], chase["pursuer_bonus"]) == expected


def test_vehicles_give_their_ratings_and_bonuses_give_their_reasons(road):
    road("character.edit", who="Mara", ratings={"Driving": 8})
    chase = road.start({"vehicle": "motorcycle"}, {"vehicle": "Truck"}, terrain="cramped", goal=7, nimbler="pursuer")
    assert chase["lead"] == 4
    reasons = [{"reason": "more maneuverable", "value": 4}, {"reason": "Driving 8+", "value": 1}]
    assert chase["runner"]["bonuses"] == reasons


def test_the_table_can_add_a_vehicle():
    road = Road(vehicles={"Gondola": {"ability": "Piloting", "speed": -3}})
    chase = road("chase.start", runner={"who": "Mara", "vehicle": "Gondola"}, pursuer={"who": "Voss"}, terrain="open")
    assert (chase["runner"]["ability"], chase["pursuer"]["ability"]) == ("Piloting", "Athletics")
    assert chase["pursuer_bonus"] == 3


def test_each_side_rolls_with_its_own_penalties(road):
    road.start()
    road.set_pool("Mara", "Health", 0)
    assert road.round(4, 4)["lead"] == 3


def test_those_who_piggyback_pay_each_round_or_are_carried(road):
    road.start({"ability": "Athletics", "piggyback": ["Ilya"]})
    assert road.round(4, 1)["lead"] == 7
    assert road.pool("Ilya", "Athletics") == 0
    assert road.round(5, 4)["attempts"][0]["difficulty"] == 6


def test_a_hazard_lasts_one_round_with_raises_on_top(road):
    road.start()
    road("chase.raise")
    road("chase.set", hazard=6)
    assert [each["difficulty"] for each in road.round(1, 1)["attempts"]] == [7, 7]
    assert [each["difficulty"] for each in road.round(1, 1)["attempts"]] == [5, 5]


def test_terrain_vehicle_and_leader_change_in_mid_chase(road):
    road.start({"vehicle": "Sports car", "passengers": ["Ilya"]}, {"vehicle": "Sedan"})
    chase = road("chase.set", terrain="open")
    assert (chase["lead"], chase["runner_bonus"]) == (5, 2)
    runner = road("chase.set", runner={"who": "Ilya", "ability": "Athletics"})["runner"]
    assert (runner["name"], runner["on_foot"], runner["bonus"]) == ("Ilya", True, 0)
    assert [each["name"] for each in runner["passengers"]] == ["Mara"]


def test_a_leader_who_is_down_stops_the_rounds(road):
    road.start()
    road("condition", who="Voss", add=["unconscious"])
    assert "escaped" in road.refused("not_allowed", "chase.round")
    road("chase.set", pursuer={"who": "Thug"})
    assert road.round(4, 1)["lead"] == 7


def test_a_split_team_has_two_chases(road):
    first = road.start()["id"]
    second = road.start({"who": "Ilya"}, {"who": "Thug"})["id"]
    road.refused("invalid", "chase.round")
    road.refused("unknown_name", "chase.show", chase="chase99")
    assert road("chase.round", chase=second, dice=[6, 1])["lead"] == 7
    assert road("chase.bid", who="Voss")["id"] == first
    assert road("chase.show", as_="Ilya")["id"] == second


def test_what_cannot_start(road):
    sides = {"runner": {"who": "Mara"}, "pursuer": {"who": "Voss"}}
    road.refused("invalid", "chase.start", runner={"who": "Mara", "passengers": ["Voss"]}, pursuer={"who": "Voss"})
    road.refused("invalid", "chase.start", **sides, lead=10)
    road.refused("unknown_name", "chase.start", runner={"who": "Mara", "vehicle": "Yak"}, pursuer={"who": "Voss"})
    road.refused("forbidden", "chase.start", as_="Mara", **sides)
    road.start()
    road.refused("not_allowed", "chase.start", **sides)
    assert "simple chase" in Game("timewatch").refused("not_allowed", "chase.start", **sides)


def test_a_decided_chase_stays_in_view_until_another_starts_or_the_scene_ends(road):
    road.start(lead=9)
    assert road.round(6, 1)["lead"] == 10
    assert road("chase.show")["outcome"] == "escaped"
    road.start()
    assert len(road("table.show")["chases"]) == 1
    road("scene.end")
    road.refused("not_allowed", "chase.show")


def test_retiring_a_passenger_or_a_leader(road):
    road.start(pursuer={"passengers": ["Thug"]})
    road("character.retire", who="Thug")
    assert road("chase.show")["pursuer"]["passengers"] == []
    road("character.retire", who="Voss")
    road.refused("not_allowed", "chase.show")


def test_a_saved_chase_is_secret_until_launched(road):
    road("chase.save", name="Docks", runner={"who": "Mara"}, pursuer={"who": "Voss", "speed": 1}, terrain="open")
    assert "Voss" not in str(road("table.show", as_="Mara"))
    road("character.edit", who="Voss", name="Kessler")
    chase = road("chase.launch", name="docks")
    assert (chase["lead"], chase["pursuer"]["name"]) == (4, "Kessler")
    assert "Docks" not in str(road("table.show", as_="Mara"))
    road("chase.forget", name="Docks")
    road.refused("unknown_name", "chase.launch", name="Docks")
