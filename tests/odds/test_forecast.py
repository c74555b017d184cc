import json

import pytest
from scipy.stats import binomtest
from typer.testing import CliRunner

from stakeout import Refusal, Table
from stakeout.cli import app
from stakeout.odds.forecast.plan import Plan
from stakeout.odds.forecast.running import Forecast
from stakeout.odds.forecast.summary import share
from tests.odds.raid import prepare_raid
from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    prepare_raid(game)
    return game


def forecast(game, cores=1, **plan):
    return Forecast(game.table.sight(), Plan(**{"encounter": "Raid", "fights": 40} | plan), cores).summary()


def test_the_seed_decides_the_forecast_and_the_cores_do_not(game):
    assert forecast(game, cores=1, fights=60) == forecast(game, cores=3, fights=60) != forecast(game, fights=60, seed=2)


def test_more_mooks_make_a_worse_fight(game):
    few, many = forecast(game, mooks=1), forecast(game, mooks=16)
    assert (few["mooks"], many["mooks"]) == (1, 16)
    assert many["won"]["high"] < few["won"]["low"]
    assert many["agents"][0]["pools"]["Health"]["high"] < few["agents"][0]["pools"]["Health"]["low"]


def test_it_starts_from_the_agents_as_they_are_unless_rested(game):
    whole = forecast(game)
    game("pool.set", who="Vera", ability="Shooting", to=1)
    game("harm", who="Captain", amount=30)
    assert forecast(game)["agents"][0]["pools"]["Shooting"]["before"] == 1
    assert forecast(game, rested=True) == whole


def test_a_fight_in_progress_is_neither_used_nor_touched(game):
    game("encounter.start", name="Raid")
    before = game.table.sight().state
    assert [agent["name"] for agent in forecast(game, agents=["kit", "Vera"])["agents"]] == ["Kit", "Vera"]
    assert game.table.sight().state is before


def test_it_can_be_cancelled(game):
    running = Forecast(game.table.sight(), Plan(encounter="Raid", fights=100_000), cores=1)
    running.cancel()
    with pytest.raises(Refusal, match="cancelled"):
        running.summary()
    assert running.fought < 100_000


def test_a_fight_in_which_nobody_can_be_hurt_is_refused():
    game = Game()
    game.agent("Vera", armor=9)
    game.opponent("Golem", armor=9)
    game("encounter.save", name="Raid", opponents=["Golem"])
    with pytest.raises(Refusal, match="never end"):
        forecast(game)


def test_a_fight_in_which_nobody_can_hit_is_undecided():
    game = Game()
    game.agent("Vera", armor=9)
    game.opponent("Wisp", hit_threshold=12)
    game("encounter.save", name="Raid", opponents=["Wisp"])
    assert forecast(game, fights=10)["undecided"]["chance"] == 1


def test_agents_reach_for_the_weapon_that_a_monster_feels():
    game = Game()
    game.agent("Vera", {"Shooting": 9, "Weapons": 4, "Health": 30}, weapons=["pistol", "sword"])
    game.opponent("Ghoul", kind="monster", monster={"harms": {"bullet": "nothing"}, "attacks": 2})
    game("encounter.save", name="Raid", opponents=["Ghoul"])
    pools = forecast(game)["agents"][0]["pools"]
    assert pools["Shooting"]["mean"] == 9
    assert pools["Weapons"]["mean"] < 4


def test_stunning_wins_a_timewatch_fight_and_a_stitch_fills_an_empty_pool():
    game = Game("timewatch")
    game.agent("Ada", {"Shooting": 4}, weapons=["pacifist"], armor=9)
    game("pool.set", who="Ada", ability="Shooting", to=0)
    game.opponent("Sailor", {"Health": 3}, kind="mook")
    game("encounter.save", name="Raid", opponents=["Sailor"])
    summary = forecast(game)
    assert (summary["won"]["chance"], summary["rounds"]["mean"]) == (1, 1)


@pytest.mark.parametrize("count", [0, 3, 500, 1000])
def test_the_interval_is_wilsons(count):
    expected = binomtest(count, 1000).proportion_ci(method="wilson")
    assert (share(count, 1000)["low"], share(count, 1000)["high"]) == pytest.approx(tuple(expected))


def test_simulate_reads_a_campaign_that_is_open_and_changes_nothing(tmp_path):
    path = tmp_path / "night.stakeout"
    with Table.create(path, game="nba") as table:
        prepare_raid(table.play)
        before = path.read_bytes(), table.play("log.show")
        printed = CliRunner().invoke(app, ["simulate", str(path), "--fights", "20", "--mooks", "2", "--mooks", "3"])
        as_json = CliRunner().invoke(app, ["simulate", str(path), "raid", "--fights", "20", "--json"])
        refused = CliRunner().invoke(app, ["simulate", str(path), "--mooks", "500"])
        assert (path.read_bytes(), table.play("log.show")) == before
    assert "Raid, with 3 mooks: 20 fights." in printed.stdout
    assert json.loads(as_json.stdout)["mooks"] == 6
    assert refused.exit_code == 1
    assert "50" in refused.stderr
