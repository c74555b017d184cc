"""Tests with Stability or Chronal Stability at stake."""

from stakeout.rules.condition.fitness import tester
from stakeout.rules.condition.spending import lose
from stakeout.rules.kernel.command import About, Difficulty, Line, Names, Points, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.rolls.settling import Settling, settles
from stakeout.rules.testing.attempts import await_verdict
from stakeout.rules.testing.help import Helpers
from stakeout.rules.testing.tests import take_test


class MindTest(About):
    spend: Points = 0
    difficulty: Difficulty | None = None
    loss: Points | None = None
    teamwork: Names = []
    reason: Line = ""


def test_mind(play: Play, order: MindTest) -> Roll:
    who, ability = tester(play, order.who), play.rules.mind.ability
    helpers = Helpers(teamwork=order.teamwork)
    return take_test(
        play,
        who,
        ability,
        order.spend,
        order.difficulty,
        loss=order.loss,
        helpers=helpers,
        mind=True,
        reason=order.reason,
    )


@command("stability.test", players="who spend reason")
def stability_test(play: Play, order: MindTest) -> Roll:
    """Test Stability, and on a failure lose `loss`. A player's answers the Director's call."""
    require(
        play.rules.mind.ability == "Stability",
        f"{play.rules.words.title} has no Stability tests. It has Paradox tests.",
    )
    return test_mind(play, order)


@settles("mind")
def _shake(settling: Settling) -> None:
    play, roll, who = settling.play, settling.roll, settling.who
    await_verdict(settling)
    if roll.attempt.success is None:
        return
    lost = 0 if roll.attempt.success else roll.stakes["loss"]
    if lost and roll.stakes["scene_cap"]:
        lost = max(0, lost - who.mind_lost)
        if roll.stakes["scene"] == play.campaign.scene:
            play.update(who, mind_lost=who.mind_lost + lost)
    settling.results["lost"] = lose(play, who, roll.attempt.ability, lost) if lost else 0
