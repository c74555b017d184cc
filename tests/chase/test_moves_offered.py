from stakeout.rules.kernel.seat import DISPLAY, Seat
from stakeout.views.chase.moves import live_chases_view


def offered(road, who):
    """The moves on this agent's phone, each with its price."""
    (chase,) = live_chases_view(road.table.sight(Seat("player", road.show(who)["id"])))
    members = [each for side in (chase["runner"], chase["pursuer"]) for each in (side, *side["passengers"])]
    (own,) = (each for each in members if "moves" in each)
    return {move["label"]: move["cost"] for move in own["moves"]}


def test_moves_come_and_go_with_the_round_the_lead_and_the_pool(road):
    road.start({"passengers": ["Ilya"]}, lead=7)
    assert offered(road, "Mara") == {"Attack": ["3 Driving"], "Raise": [], "Take the Wheel!": ["2 Driving"]}
    assert offered(road, "Ilya") == {"Attack": [], "Help Mara": ["Driving"], "Something else": ["Any ability"]}
    road.round(4, 4)
    assert "Sudden Escape" in offered(road, "Mara")
    road.round(1, 4)
    road("chase.set", lead=2)
    assert list(offered(road, "Mara")) == ["Attack", "Raise", "Swerve", "Swerve by a trick", "Ram", "Take the Wheel!"]
    road("chase.bid", as_="Mara", who="Mara", spend=6)
    assert list(offered(road, "Mara")) == ["Raise", "Swerve", "Swerve by a trick"]
    road("chase.swerve", as_="Mara", who="Mara")
    assert list(offered(road, "Mara")) == ["Raise"]


def test_a_flourish_is_offered_until_it_is_used(road):
    road("character.edit", who="Mara", ratings={"Driving": 8})
    road.start()
    assert offered(road, "Mara")["Gear Devil"] == []
    road("flourish", who="Mara", kind="gear_devil", phrase="Two wheels on the pavement")
    assert "Gear Devil" not in offered(road, "Mara")


def test_the_shared_display_has_no_moves_and_no_bids(road):
    road.start()
    road("chase.bid", as_="Mara", who="Mara", spend=2)
    (chase,) = live_chases_view(road.table.sight(DISPLAY))
    assert not {"moves", "bid", "most"} & {*chase["runner"], *chase["pursuer"]}


def test_the_wheel_can_be_handed_over_on_foot(road):
    road.start({"ability": "Athletics"}, {"ability": "Athletics"})
    assert offered(road, "Mara")["Take the Wheel!"] == ["2 Athletics"]


def test_gear_devil_is_not_offered_on_foot_nor_parkour_at_the_wheel(road):
    road("character.edit", who="Mara", ratings={"Driving": 8, "Athletics": 8})
    for ability in ("Driving", "Athletics"):
        road("pool.set", who="Mara", ability=ability, to=4)
    road.start()
    assert {"Gear Devil", "Parkour"} & offered(road, "Mara").keys() == {"Gear Devil"}
    road("chase.end")
    road.start({"ability": "Athletics"}, {"ability": "Athletics"})
    assert {"Gear Devil", "Parkour"} & offered(road, "Mara").keys() == {"Parkour"}
