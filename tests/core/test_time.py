"""The clock, refreshes, and the ends of sessions and operations."""

from tests.playing import Game


def team(game_id="nba"):
    game = Game(game_id)
    for name in ("Petra", "Osei"):
        game.agent(name, {"Health": 10, "Shooting": 8, "Disguise": 4, "Medic": 4, "Preparedness": 4, "Notice": 2})
    return game


def test_bleeding_counts_full_half_hours_across_several_steps():
    game = team()
    game("harm", who="Petra", amount=16)
    for minutes, health in ((29, -6), (1, -7), (95, -10)):
        game("time.pass", minutes=minutes)
        assert game.pool("Petra", "Health") == health


def test_a_preview_warns_of_bleeding_to_death_and_changes_nothing():
    game = team()
    game("harm", who="Petra", amount=20)
    assert game("preview", command={"do": "time.pass", "hours": 1})["deaths"] == ["Petra"]
    assert game.pool("Petra", "Health") == -10


def test_time_can_pass_for_some():
    game = team()
    for name in ("Petra", "Osei"):
        game("spend", who=name, ability="Shooting", points=3)
    game("time.pass", days=1, who=["Osei"])
    assert (game.pool("Petra", "Shooting"), game.pool("Osei", "Shooting")) == (5, 8)


def test_nba_heals_only_with_rest_and_timewatch_on_any_day():
    for game_id, health in (("nba", 4), ("timewatch", 8)):
        game = team(game_id)
        game("harm", who="Petra", amount=6)
        game("time.pass", days=2, hours=23)
        assert game.pool("Petra", "Health") == health
        game("time.pass", days=1, resting=True)
        assert game.pool("Petra", "Health") == health + 2


def test_timewatch_rest_must_be_unbroken():
    game = team("timewatch")
    game("spend", who="Petra", ability="Shooting", points=3)
    game("time.pass", hours=20, resting=True)
    game("time.pass", minutes=5)
    game("time.pass", hours=20, resting=True)
    assert game.pool("Petra", "Shooting") == 5
    game("time.pass", hours=4, resting=True)
    assert game.pool("Petra", "Shooting") == 8


def test_a_refresh_stops_at_the_rating_and_never_lowers():
    game = team()
    game("spend", who="Petra", ability="Disguise", points=3)
    game("pool.set", who="Petra", ability="Shooting", to=11)
    game("refresh", who="Petra", abilities=["Disguise", "Shooting"], points=5)
    assert (game.pool("Petra", "Disguise"), game.pool("Petra", "Shooting")) == (4, 11)
    game.refused("not_allowed", "refresh", who="Petra", abilities=["Network"])


def test_a_haven_refreshes_three_pools_once_a_session():
    game = team()
    haven = {"who": "Petra", "preset": "haven", "abilities": ["Disguise", "Medic", "Shooting"]}
    game("spend", who="Petra", ability="Medic", points=4)
    game.refused("invalid", "refresh", **haven | {"abilities": [*haven["abilities"], "Preparedness"]})
    game("refresh", **haven)
    assert game.pool("Petra", "Medic") == 4
    game.refused("not_allowed", "refresh", **haven)
    game("session.end")
    game("refresh", **haven)


def test_a_player_asks_for_a_refresh_and_the_director_answers():
    game = team()
    game.refused("forbidden", "refresh", as_="Petra", who="Petra")
    game("refresh.ask", as_="Petra", who="Petra", preset="drive")
    assert [each["reason"] for each in game("table.show")["refresh_requests"]] == ["Following a Drive"]
    game("refresh", who="Petra", preset="drive")
    assert game("table.show")["refresh_requests"] == []


def test_build_points_are_paid_per_session_when_the_operation_ends():
    game = team()
    game("session.end")
    game("spend", who="Petra", ability="Notice", points=1)
    assert game.show("Osei")["build_points"] == 0
    game("operation.end")
    game("session.end")
    game("operation.end")
    assert game.show("Osei")["build_points"] == 4


def test_the_end_of_an_operation_heals_the_living_and_empties_the_hospital():
    game = team()
    game("harm", who="Petra", amount=19)
    game("consciousness", who="Petra", dice=[1])
    game("hospital", who="Petra")
    game("operation.end")
    petra = game.show("Petra")
    assert (petra["pools"]["Health"], petra["conditions"], petra["hospital_minutes"]) == (10, [], None)
