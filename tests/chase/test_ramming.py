import pytest


def test_a_ram_takes_no_bonus_penalty_or_raise(road):
    road.start({"maneuver": 1, "speed": 2}, lead=2)
    road.set_pool("Mara", "Health", 0)
    road("chase.raise")
    dodge = road("chase.ram", who="Voss", spend=1, dice=[2])
    assert (dodge["total"], dodge["difficulty"], dodge["success"], dodge["lead"]) == (4, 4, True, 2)
    assert (road.pool("Mara", "Driving"), road.pool("Voss", "Driving")) == (6, 2)


def test_a_natural_1_crashes_only_on_a_failure(road):
    road.start(lead=2)
    assert road("chase.ram", who="Voss", spend=3, dice=[1])["crashed"] is None


def test_a_runner_who_rams_gains_lead_and_one_who_cannot_pay_loses_it(road):
    road.start({"maneuver": 1}, lead=1)
    assert road("chase.ram", as_="Mara", who="Mara", dice=[5])["lead"] == 2
    chase = road("chase.ram", who="Mara", spend=1, dice=[3])
    assert (chase["lead"], chase["outcome"], chase["crashed"]) == (0, "caught", None)


def test_weight_is_the_directors_or_the_vehicles(road):
    road.start({"vehicle": "Off-roader"}, {"vehicle": "Sedan"}, lead=1)
    road.refused("forbidden", "chase.ram", as_="Mara", who="Mara", weight=2)
    assert road("chase.ram", as_="Mara", who="Mara", dice=[2])["difficulty"] == 2
    assert road("chase.ram", who="Mara", weight=3, dice=[2])["difficulty"] == 0


@pytest.mark.parametrize(("runner", "pursuer"), [("Ilya", "Mara"), ("Thug", "Voss")])
def test_with_agents_on_both_sides_or_neither_the_rammer_rolls(road, runner, pursuer):
    road.start({"who": runner}, {"who": pursuer}, lead=2)
    chase = road("chase.ram", who=pursuer, dice=[6, 4])
    assert (chase["who"], chase["crashed"], road.pool(runner, "Health")) == (pursuer, "runner", 16)


def test_a_rammed_player_can_be_asked_for_the_roll(road):
    road.start(lead=2)
    road("chase.ram", who="Voss", ask=True)
    assert road.show("Mara")["pending"] == ["ram"]
    road.refused("not_allowed", "chase.round")
    assert road("chase.dodge", as_="Mara", who="Mara", spend=1, dice=[2])["lead"] == 1
    road("chase.ram", who="Voss", ask=True)
    road("chase.end")
    assert road.show("Mara")["pending"] == []


def test_a_forfeit_takes_held_points_rather_than_show_the_bid(road):
    road.start(lead=2)
    road("chase.bid", who="Voss", spend=4, dice=[1])
    assert road("chase.ram", who="Voss", dice=[6])["lead"] == 2
    assert road("chase.bid", who="Mara")["attempts"][1]["spend"] == 2


def test_a_ram_needs_a_short_lead_a_leader_and_the_points(road):
    road.start({"passengers": ["Ilya"]}, lead=3)
    road.refused("not_allowed", "chase.ram", who="Mara")
    road("chase.set", lead=2)
    road.refused("not_allowed", "chase.ram", who="Ilya")
    road.refused("insufficient_pool", "chase.ram", who="Mara", spend=5)
