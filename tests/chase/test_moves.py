import pytest

SHOT = {"target": "Voss", "weapon": "pistol", "dice": [1]}


def test_the_runner_raises_once_before_each_round(road):
    road.start(pursuer={"who": "Ilya"})
    road.refused("forbidden", "chase.raise", as_="Ilya")
    road.refused("not_allowed", "chase.raise", as_="Ilya", who="Ilya")
    road("chase.raise", as_="Mara")
    road.refused("not_allowed", "chase.raise")
    road.round(1, 1)
    assert road("chase.raise")["pursuer"]["difficulty"] == 6


def test_a_swerve_cancels_speed_but_not_maneuver_and_doubles_one_change(road):
    road.start({"maneuver": 2}, {"speed": 1}, terrain="cramped", goal=30, lead=10)
    road.round(1, 1)
    road.refused("not_allowed", "chase.swerve", who="Mara")
    road.round(1, 1)
    assert road("chase.swerve", as_="Mara", who="Mara")["runner_bonus"] == 2
    assert road("chase.set", terrain="normal")["pursuer_bonus"] == 0
    chase = road.round(1, 4)
    assert (chase["lead"], chase["pursuer_bonus"], chase["crashed"]) == (8, 1, None)
    assert road.round(1, 4)["lead"] == 6


def test_losing_on_a_swerve_is_a_crash_for_everyone_aboard(road):
    road("character.edit", who="Ilya", armor=2)
    road.start({"passengers": ["Ilya"]}, lead=4, crash_modifier=1)
    road.stand_still()
    road("chase.swerve", who="Mara")
    chase = road.round(1, 6, 2, 5)
    assert (chase["lead"], chase["outcome"], chase["crashed"]) == (0, "caught", "runner")
    assert [road.pool(who, "Health") for who in ("Mara", "Ilya", "Voss")] == [17, 14, 20]


@pytest.mark.parametrize(("lead", "dice"), [(6, (6, 1)), (7, (2, 1)), (8, (4, 6))])
def test_no_sudden_escape_without_a_high_lead_a_success_and_a_gain(road, lead, dice):
    road.start(lead=lead)
    road.round(*dice)
    road.refused("not_allowed", "chase.escape", ability="Disguise")


def test_a_sudden_escape_takes_that_rounds_difficulty_and_penalties_once(road):
    road.start({"speed": 1}, lead=7)
    road.set_pool("Mara", "Health", 0)
    road("chase.set", hazard=5)
    road.round(5, 6, runner=1)
    road("chase.raise")
    road.refused("not_allowed", "chase.escape", ability="Notice")
    road.refused("forbidden", "chase.escape", as_="Ilya", ability="Disguise")
    chase = road("chase.escape", as_="Mara", ability="Disguise", spend=2, dice=[5])
    assert (chase["difficulty"], chase["total"], chase["outcome"]) == (7, 7, "escaped")


def test_a_failed_sudden_escape_does_double_damage(road):
    road.start({"passengers": ["Ilya"]}, lead=7, crash_modifier=1)
    road.round(4, 4)
    assert road("chase.escape", ability="Disguise", dice=[1, 3, 1])["outcome"] == "caught"
    assert [road.pool(who, "Health") for who in ("Mara", "Ilya")] == [12, 16]


def test_the_wheel_is_handed_over_and_taken_back(road):
    road.start()
    assert road("chase.take_wheel", who="Mara")["runner"]["difficulty"] == 5
    road.refused("not_allowed", "chase.take_wheel", who="Mara")
    assert road("attack", who="Mara", **SHOT)["hit_threshold"] == 4
    assert road("chase.take_wheel", who="Mara", back=True)["runner"]["difficulty"] == 4
    assert road.pool("Mara", "Driving") == 5
    road("chase.raise")


def test_a_player_has_one_action_a_round_and_the_director_any_number(road):
    road.start({"passengers": ["Ilya"]})
    road("attack", as_="Ilya", who="Ilya", **SHOT)
    road("attack", as_="Mara", who="Mara", **SHOT)
    road.refused("not_allowed", "attack", as_="Ilya", who="Ilya", **SHOT)
    road.refused("not_allowed", "chase.take_wheel", as_="Mara", who="Mara")
    road("attack", who="Ilya", **SHOT)
    road("chase.raise", as_="Mara")
    road.round(1, 1)
    road("attack", as_="Ilya", who="Ilya", **SHOT)
    assert (road.pool("Mara", "Driving"), road.pool("Ilya", "Driving")) == (4, 2)


def test_a_driver_pays_once_for_an_action_and_a_hit_does_not_carry_into_the_next_round(road):
    road("character.edit", who="Mara", ratings={"Shooting": 20})
    road.start()
    hit = {"as_": "Mara", "who": "Mara", "target": "Voss", "weapon": "pistol", "dice": [5, 1]}
    road("attack", **hit)
    road("attack", **hit, extra=True)
    assert road.pool("Mara", "Driving") == 4
    road.round(1, 1)
    road.refused("not_allowed", "attack", **hit, extra=True)


def test_parkour_and_gear_devil_are_once_each_in_a_chase(road):
    parkour = {"who": "Mara", "kind": "parkour", "phrase": "Over the fish stalls"}
    road("character.edit", who="Mara", ratings={"Athletics": 8})
    road.refused("not_allowed", "flourish", **parkour)
    road.start({"ability": "Athletics"})
    road.round(1, 1, runner=5)
    road.refused("rating_too_low", "flourish", **parkour | {"kind": "gear_devil"})
    before = road.pool("Mara", "Athletics")
    road("flourish", as_="Mara", **parkour)
    assert road.pool("Mara", "Athletics") == before + 3
    road.refused("not_allowed", "flourish", **parkour)
    road("chase.end")
    road.start({"who": "Ilya", "passengers": ["Mara"]})
    assert "passenger" in road.refused("not_allowed", "flourish", **parkour)


def test_a_sudden_escape_carries_whoever_was_carried_in_that_round(road):
    road.set_pool("Ilya", "Driving", 0)
    road.start({"piggyback": ["Ilya"]}, lead=7)
    road.round(6, 1)
    assert road("chase.escape", ability="Disguise", dice=[6, 1])["difficulty"] == 7


def test_a_sudden_escape_is_lost_with_the_lead(road):
    road.start(lead=7)
    road.round(4, 4)
    road("chase.set", lead=2)
    road.refused("not_allowed", "chase.escape", ability="Disguise")


def test_a_swerve_is_paid_from_another_pool_in_public(road):
    road.start()
    road.stand_still()
    road.refused("not_allowed", "chase.swerve", as_="Mara", who="Mara", pay="Notice")
    assert "swerves, with Disguise" in road("chase.swerve", as_="Mara", who="Mara", pay="disguise")["story"][0]
    assert (road.pool("Mara", "Disguise"), road.pool("Mara", "Driving")) == (1, 7)
