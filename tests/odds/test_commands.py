"""The odds as commands, and on the command line."""

import doctest
import json
import os
import re
import threading
from pathlib import Path

import pytest
from typer.testing import CliRunner

from stakeout import Refusal, Table
from stakeout.cli import app_with
from stakeout.odds import ChaseSide, chase_odds, roll_odds
from stakeout.odds.worker import Worker
from tests.playing import Game


def stakeout(line):
    return CliRunner().invoke(app_with(), line.split())


def test_odds_need_no_campaign():
    assert Table.unbegun().play("odds.test", spend=1, difficulty=5) == {"success": 0.5}


def test_a_player_may_ask_and_nothing_is_logged():
    game = Game()
    game.agent("Vera")
    before = game.log()
    assert game("odds.attack", hit_threshold=4, health=6, as_="Vera")["drop"] == pytest.approx(1 / 12)
    assert game.log() == before


def test_a_raise_helps_the_runner_whose_pursuer_has_nothing_left():
    def asked(runner, pursuer):
        return Game()(
            "odds.chase", runner={"pool": runner, "spend": "best"}, pursuer={"pool": pursuer, "spend": "best"}
        )

    assert asked(12, 0)["raise_helps"]
    assert not asked(4, 12)["raise_helps"]
    assert (
        asked(12, 0)["escape_if_raised"] == chase_odds(ChaseSide(12, "best"), ChaseSide(0, "best"), difficulty=5).escape
    )


def test_a_long_question_gets_the_same_answer_from_another_process():
    asked = Game()("odds.chase", runner={"pool": 25, "spend": "best"}, pursuer={"pool": 25, "spend": 2})
    assert asked["escape"] == pytest.approx(chase_odds(ChaseSide(25, "best"), ChaseSide(25, 2)).escape, abs=1e-12)
    assert sum(row["chance"] for row in asked["advice"]["runner"]) == pytest.approx(1)


def test_a_question_past_the_limits_is_refused_with_the_limit():
    game = Game()
    assert "100" in game.refused("invalid", "odds.contest", first={"pool": 10**6}, second={})
    assert "50" in game.refused("invalid", "odds.chase", runner={"pool": 80, "spend": "best"}, pursuer={})
    assert "50" in game.refused("invalid", "odds.chase", runner={}, pursuer={}, goal=10**9)


def test_a_worker_passes_on_refusals_and_can_be_stopped_in_mid_sum():
    worker = Worker()
    first = worker.call(os.getpid)
    assert first != os.getpid()
    with pytest.raises(Refusal, match="spend"):
        worker.call(roll_odds, -1)
    threading.Timer(0.1, worker.stop).start()
    with pytest.raises(Refusal, match="stopped"):
        worker.call(chase_odds, ChaseSide(50, "best"), ChaseSide(50, "best"), goal=20)
    assert worker.call(os.getpid) != first
    worker.stop()


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("odds test --spend 1 --difficulty 5", "succeeds 50.0%"),
        ("odds spend --loss 7", "The cheapest spend is 3."),
        ("odds attack --hit-threshold 4 --health 6", "6 Health 8.3%"),
        ("odds contest", "33.3%"),
        ("odds duel --first health=1 --second health=1", "75.0%"),
        ("odds chase --runner pool=4,spend=best --pursuer pool=4,spend=best", "The pursuer spends"),
    ],
)
def test_each_question_prints_its_answer(line, says):
    printed = stakeout(line)
    assert printed.exit_code == 0
    assert says in printed.stdout


def test_json_is_the_commands_result():
    assert json.loads(stakeout("odds test --spend 3 --json").stdout) == {"success": 1}


def test_a_misspelled_field_is_named():
    printed = stakeout("odds chase --runner pol=4")
    assert printed.exit_code == 1
    assert "runner.pol" in printed.stderr


MANUAL = Path(__file__).parents[2] / "docs" / "odds.md"


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert tried and not failed
    lines = re.findall(r"`stakeout (odds [^`]+)`", MANUAL.read_text(encoding="utf-8"))
    assert {stakeout(line).exit_code for line in lines} == {0}
