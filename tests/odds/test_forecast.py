import json
from functools import partial

import pytest
from scipy.stats import binomtest
from typer.testing import CliRunner

from stakeout import Refusal, Table
from stakeout.cli import app_with
from stakeout.odds.forecast import bouts
from stakeout.odds.forecast.bouts import fight_bouts
from stakeout.odds.forecast.plan import Plan, lineup
from stakeout.odds.forecast.ring import Ring
from stakeout.odds.forecast.running import Forecast
from stakeout.odds.forecast.studies import Study, balancing, commands_to_apply, what_decides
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
        printed = CliRunner().invoke(
            app_with(), ["simulate", str(path), "--fights", "20", "--mooks", "2", "--mooks", "3"]
        )
        as_json = CliRunner().invoke(app_with(), ["simulate", str(path), "raid", "--fights", "20", "--json"])
        refused = CliRunner().invoke(app_with(), ["simulate", str(path), "--mooks", "500"])
        assert (path.read_bytes(), table.play("log.show")) == before
    assert "Raid, with 3 mooks: 20 fights." in printed.stdout
    assert json.loads(as_json.stdout)["mooks"] == 6
    assert refused.exit_code == 1
    assert "50" in refused.stderr


def results(game, fights=60, **plan):
    """Played in this process."""
    plan = Plan(**{"encounter": "Raid"} | plan)
    return fight_bouts(lineup(game.table.sight(), plan), plan, range(fights))


def wins(game, fights=60, **plan):
    return sum(each.ending == "won" for each in results(game, fights, **plan)) / fights


@pytest.fixture
def crypt(game):
    for who in ("Vera", "Anselm", "Kit", "Odile"):
        game("character.edit", who=who, ratings={"Stability": 8, "Medic": 4 * (who == "Kit")}, mos="Shooting")
    game("npc.reuse", saved="Gothic vampire", name="Countess")
    game("monster.edit", who="Countess", weaknesses=["Silver"])
    game("encounter.save", name="Raid", opponents=["Countess"])
    return game


def test_better_tactics_win_more_often(game):
    game("character.edit", who="Kit", ratings={"Medic": 6})
    for who in ("Vera", "Anselm", "Kit", "Odile"):
        game("character.edit", who=who, ratings={"Stability": 8, "Shooting": 14}, mos="Shooting")
    plain, practiced, expert = (wins(game, 120, mooks=12, tactics=each) for each in ("plain", "practiced", "expert"))
    assert plain + 0.1 < practiced < expert


def test_a_monster_uses_its_powers_and_a_bane_counts_once_it_is_known(crypt):
    assert wins(crypt, 30) + 0.2 < wins(crypt, 30, powers=False)
    unwitting = results(crypt, 30, tactics="practiced")
    crypt("npc.tell", who="Countess", text="Silver burns her.", about="Silver")
    assert results(crypt, 30, tactics="practiced", bane="none") == unwitting
    assert wins(crypt, 30, tactics="practiced") > sum(each.ending == "won" for each in unwitting) / 30 + 0.1


def test_mooks_who_break_shorten_the_fight(game):
    stand, run = (sum(each.rounds for each in results(game, mooks_break=breaks)) for breaks in (False, True))
    assert run < stand


@pytest.mark.parametrize("name", ["nba", "timewatch"])
def test_reusing_a_drafted_attack_changes_no_fight_in_the_bestiary(name, monkeypatch):
    game = Game(name)
    for who, weapon in (("Vera", "pacifist" if name == "timewatch" else "smg"), ("Kit", "sword")):
        game.agent(who, {"Shooting": 9, "Athletics": 8, "Health": 9, "Medic": 3}, weapons=[weapon])
    for number, entry in enumerate(game("library.show", kind="opponent")["entries"]):
        added = game("npc.reuse", saved=entry["name"], count=2)["characters"]
        game("encounter.save", name=f"Fight {number}", opponents=[each["name"] for each in added])
        plan = {"encounter": f"Fight {number}", "tactics": ("plain", "practiced", "expert")[number % 3]}
        quick = results(game, 2, **plan)
        with monkeypatch.context() as patch:
            patch.setattr(Ring, "_drafted", lambda *_: None)
            patch.setattr(bouts, "_cards", [])
            assert results(game, 2, **plan) == quick, entry["name"]


def finished(game, work, **plan):
    plan = Plan(**{"encounter": "Raid", "fights": 40} | plan)
    study = Study(game.table.sight(), plan, work(game.table.sight(), plan), cores=1)
    study.wait()
    assert not study.problem
    return study.findings


def test_it_says_what_decides_the_fight(crypt):
    crypt("stance", who=["Vera", "Anselm", "Kit", "Odile"], bane="silver")
    reasons = {each["if"]: each["won"]["chance"] for each in finished(crypt, lambda *_: what_decides, strength=200)}
    assert reasons["Without a bane"] < 0.3


@pytest.mark.parametrize("lever", ["mooks", "strength"])
def test_a_balanced_fight_is_the_hardest_within_its_danger_and_is_applied_in_one_step(game, lever):
    (found,) = finished(game, partial(balancing, danger="deadly", lever=lever), mooks=8)
    chosen = {key: found["summary"][key] for key in ("mooks", "strength")}
    harder = chosen | {lever: chosen[lever] + (1 if lever == "mooks" else 5)}
    assert found["summary"]["goes_badly"]["chance"] <= 0.35 < forecast(game, **harder)["goes_badly"]["chance"]
    before = game.table.sight().state
    game("batch", commands=commands_to_apply(game.table.sight(), "Raid", **chosen))
    assert forecast(game)["mooks"] == chosen["mooks"]
    assert game.show("Captain")["pools"]["Health"] == found["ratings"]["Captain"]["Health"]
    game("undo")
    assert game.table.sight().state == before
