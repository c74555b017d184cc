"""The budget for a new agent, what a rating of 8 gives, and spending build points."""

import pytest

from tests.playing import Game


@pytest.mark.parametrize(
    ("game", "general", "by_players"),
    [("nba", 70, [32, 32, 24, 22, 20, 20]), ("timewatch", 50, [23, 23, 20, 18, 16, 16])],
)
def test_the_investigative_budget_shrinks_as_the_team_grows(game, general, by_players):
    budgets = [Game(game)("build.show", players=players) for players in range(1, 7)]
    assert [budget["investigative_points"] for budget in budgets] == by_players
    assert {budget["general_points"] for budget in budgets} == {general}


def test_free_points_cost_nothing():
    budget = Game()("build.show", ratings={"health": 9, "Shooting": 10, "Streetwise": 2, "Law": 3})
    assert (budget["general_spent"], budget["investigative_spent"], budget["warnings"]) == (15, 4, [])


def test_a_broken_budget_warns_and_the_agent_joins_anyway():
    game, ratings = Game(health_cap=10), {"Shooting": 80, "Health": 12, "Law": 40}
    general, investigative, lopsided, capped = game("build.show", ratings=ratings)["warnings"]
    assert "88 General" in general
    assert "40 Investigative" in investigative
    assert "under half" in lopsided
    assert "Health is capped at 10" in capped
    assert game.agent("Mara", ratings)["ratings"]["Shooting"] == 80


def test_the_team_is_counted_until_the_director_gives_its_size():
    game = Game()
    game.agent("Mara")
    game("guest.invite", name="Sam")
    assert game("build.show")["players"] == 3
    game("team.plan", players=5)
    assert game("build.show")["investigative_points"] == 20
    game("team.plan", players=0)
    assert game("build.show")["players"] == 3


def test_a_rating_of_eight_unlocks_what_the_rules_in_force_allow():
    ratings = {"Athletics": 8, "Shooting": 8, "Driving": 8, "Weapons": 7}
    unlocked = Game()("build.show", ratings=ratings)["unlocked"]
    assert unlocked.keys() == {"Athletics", "Shooting", "Driving"}
    assert {"Hit Threshold 4", "Parkour", "Support move"} < set(unlocked["Athletics"])
    assert "Sniping" in unlocked["Shooting"]
    assert "Gear Devil" in unlocked["Driving"]
    assert "Shooting" not in Game(thriller_options=False)("build.show", ratings=ratings)["unlocked"]
    assert Game("timewatch")("build.show", ratings={"Athletics": 8})["unlocked"] == {"Athletics": ["Hit Threshold 4"]}


def test_the_director_sees_what_no_living_agent_has():
    game = Game(abilities={"Cooking": {"kind": "investigative"}})
    game.agent("Mara", {"Law": 1, "Notice": 2})
    game.agent("Ilya", {"Law": 3})
    team = game("team.show")
    assert list(team["coverage"]["Law"].items()) == [("Ilya", 3), ("Mara", 1)]
    assert len(team["uncovered"]) == 38
    assert "Cooking" in team["uncovered"]
    game("harm", who="Mara", amount=20)
    assert "Notice" in game("team.show")["uncovered"]


def test_a_player_spends_what_an_operation_earned():
    game = Game(health_cap=5)
    game.agent("Mara", {"Athletics": 7, "Health": 5})
    game("session.end")
    game("operation.end")
    game("build.spend", who="Mara", ability="Athletics", as_="Mara")
    sheet = game.show("Mara")
    assert (sheet["pools"]["Athletics"], sheet["hit_threshold"], sheet["build_points"]) == (8, 4, 1)
    game.refused("insufficient_pool", "build.spend", who="Mara", ability="Law", points=2)
    game.refused("not_allowed", "build.spend", who="Mara", ability="Health")
