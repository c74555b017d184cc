def test_correcting_one_sides_spend_moves_the_lead(road):
    road.start()
    road.round(4, 3)
    road("amend", entry=road.latest_entry(), who="Voss", spend=2)
    chase = road("chase.show")
    assert (chase["lead"], chase["round"], road.pool("Voss", "Driving")) == (4, 2, 5)
    assert chase["path"] == [{"kind": "round", "round": 1, "from": 5, "to": 4}]


def test_correcting_an_old_round_shifts_the_lead_and_keeps_it_on_the_track(road):
    road.start()
    road.round(1, 6)
    first = road.latest_entry()
    road.round(6, 1)
    road.round(6, 1)
    road("amend", entry=first, who="Voss", die=1)
    assert (road("chase.show")["lead"], road("chase.show")["outcome"]) == (10, "escaped")
    road("amend", entry=first, who="Mara", die=6)
    assert road("chase.show")["lead"] == 10


def test_correcting_a_crash_takes_back_the_damage_and_the_ending(road):
    road.start(lead=2)
    road("chase.ram", who="Voss", dice=[1, 5])
    assert road.pool("Mara", "Health") == 15
    road("amend", entry=road.latest_entry(), modifier=3)
    chase = road("chase.show")
    assert (chase["lead"], chase["outcome"], chase["crashed"]) == (2, None, None)
    assert (road.pool("Mara", "Health"), road.pool("Voss", "Driving")) == (20, 2)


def test_a_crash_can_be_corrected_after_the_chase_is_gone(road):
    road.start(lead=4)
    road.stand_still()
    road("chase.set", lead=8)
    road("chase.swerve", who="Mara")
    road.round(6, 1, 5)
    crash = road.latest_entry()
    road("chase.end")
    road("amend", entry=crash, damage=2)
    assert (road.pool("Mara", "Health"), road.pool("Voss", "Health")) == (20, 18)
