"""Calling a test. What follows from it travels in its stakes, and is among that roll's direct results."""

from stakeout.rules.condition.fitness import is_down
from stakeout.rules.condition.mind import name_of_test
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.owed import owed_by
from stakeout.rules.rolls.settling import Settling, roll_settled
from stakeout.rules.steps.drain import take
from stakeout.rules.steps.running import Use, does, run_steps
from stakeout.rules.testing.tests import call_for, tell_calls
from stakeout.rulesets.steps import Call, Json

MOST_OWED = 20
"""Steps call no further test of someone who owes this many."""


def outcomes(source: Json, fail: list[Json], passed: list[Json]) -> Json:
    """The stakes that make any test run these steps, with whoever rolls it as their target."""
    return {"source": source, "fail": fail, "pass": passed, "others": [source["user"]]}


@does(Call)
def _call(use: Use, step: Call, who: Character) -> None:
    play, ability, mind = use.play, use.ability(step.test), use.play.rules.mind
    if not ability or is_down(play, who) or len(owed_by(play, who, "test")) >= MOST_OWED:
        play.tell("test_not_called", who=who, ability=step.test, audience=NOBODY)
        return
    stakes = outcomes(use.source, step.fail, step.pass_)
    if ability in play.rules.at_stake:
        terms = {"label": name_of_test(play, ability), "loss": step.loss, "open": mind.known_stakes, "settles": "mind"}
    else:
        terms = {"loss": step.loss or None, "open": False}
        stakes |= {"loss": step.loss} if step.loss else {}
    fields: Json = {**terms, "stakes": stakes}
    tell_calls(play, [call_for(play, who, ability, step.difficulty, **fields)])


@roll_settled
def _pass_or_fail(settling: Settling) -> None:
    roll = settling.roll
    if "fail" not in roll.stakes or roll.attempt.success is None:
        return
    branch = "pass" if roll.attempt.success else "fail"
    if roll.kind == "test" and "loss" in roll.stakes:
        loss = 0 if roll.attempt.success else roll.stakes["loss"]
        settling.results["lost"] = take(settling.play, settling.who, roll.attempt.ability, loss)
    run_steps(Use(settling, targets=(roll.attempt.who,), place=branch, **roll.stakes["source"]), roll.stakes[branch])
