"""Cherries, backgrounds, "finish for me", and several modes."""

from itertools import combinations

import pytest

from stakeout import Table
from tests.games.invented import invented


def test_a_cherry_is_a_free_point_or_a_power_whatever_the_pool(game):
    cherries = {"Runner": {"ability": "athletics", "free": "Urban Survival", "cost": 1, "pool": "Shooting"}}
    cherries["Runner"]["does"] = [{"refresh": 2, "ability": "Athletics"}]
    game("house_rules.set", rules={"cherries": cherries | {"Clinical eye": False}})
    ratings = {"Athletics": 8, "Urban Survival": 2, "Medic": 8, "Diagnosis": 1}
    assert game("build.show", ratings=ratings)["investigative_spent"] == 2
    game("pool.set", who="Mara", ability="Athletics", to=0)
    game("monster.power", who="Mara", name="runner", as_="Mara")
    assert (game.pool("Mara", "Athletics"), game.pool("Mara", "Shooting")) == (2, 11)
    game.refused("not_allowed", "monster.power", who="Doc", name="Runner")
    for wrong in ({"ability": "Law"}, {"ability": "Medic", "free": "Juggling"}):
        game.refused("invalid", "house_rules.set", rules={"cherries": {"Odd": wrong}})


GAMES = [{"game": game} for game in ("nba", "timewatch", "gumshoe")] + [{"game": invented(seed)} for seed in range(8)]


@pytest.mark.parametrize("settings", [*GAMES, {"game": "nba", "mode": ["dust", "burn"]}])
def test_any_backgrounds_finish_as_a_legal_agent(settings):
    table = Table.create(**settings)
    names = list(table.sight().rules.build.backgrounds)
    for chosen in [(), *combinations(names, 1), *list(combinations(names, 2))[::13], names]:
        built = table.play("build.show", backgrounds=list(chosen), finish=True, players=5)
        assert (built["warnings"], built["general_spent"]) == ([], built["general_points"]), chosen
        assert built["investigative_spent"] == built["investigative_points"] or not table.sight().rules.abilities.groups


@pytest.mark.parametrize("game", ["nba", "timewatch", "gumshoe"])
def test_a_team_that_is_finished_one_by_one_lacks_nothing(game):
    table = Table.create(game=game)
    table.play("team.plan", players=4)
    for background in list(table.sight().rules.build.backgrounds)[:4]:
        built = table.play("build.show", backgrounds=[background], finish=True)
        table.play("agent.add", name=background, ratings=built["ratings"])
    assert table.play("team.show")["uncovered"] == []


def test_finishing_lowers_nothing_and_mends_the_second_highest_rating():
    built = Table.create(game="timewatch").play("build.show", ratings={"Burglary": 30, "Trivia": 4}, finish=True)
    assert (built["warnings"], built["ratings"]["Burglary"], built["ratings"]["Trivia"]) == ([], 30, 4)


def test_several_modes_are_one_string_in_results():
    campaign = Table.create(game="nba", mode=["Burn", "mirror", "burn"]).play("table.show")["campaign"]
    assert (campaign["mode"], campaign["house_rules"]) == ("burn, mirror", {"stability_cap": 12, "trust": True})
