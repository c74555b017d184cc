"""Tests with Stability or Chronal Stability at stake."""

from stakeout.rules.condition.fitness import tester
from stakeout.rules.condition.spending import lose
from stakeout.rules.kernel.command import About, Difficulty, Line, Names, Points, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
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
    mind, lacking = play.rules.mind, f"{play.rules.words.title} has no Stability tests."
    require(mind.ability, lacking)
    require(not (play.rules.time_travel and mind.known_stakes), f"{lacking} It has Paradox tests.")
    return test_mind(play, order)


def may_have_a_loss(sight: Sight, roll: Roll) -> bool:
    """A plain test of Stability can be given one afterwards."""
    return "loss" in roll.stakes or (roll.kind == "test" and roll.attempt.ability in sight.rules.at_stake)


@settles("mind")
def _shake(settling: Settling) -> None:
    play, roll, who = settling.play, settling.roll, settling.who
    await_verdict(settling)
    if roll.attempt.success is None:
        return
    lost = 0 if roll.attempt.success else roll.stakes["loss"]
    if lost and roll.stakes["scene_cap"]:
        ability = roll.attempt.ability
        on_a_track = any(track.ability == ability for track in play.rules.tracks)
        so_far = who.tracks_lost.get(ability, 0) if on_a_track else who.mind_lost
        lost = max(0, lost - so_far)
        same_scene = roll.stakes.get("scene", play.campaign.scene) == play.campaign.scene
        if same_scene and on_a_track:
            play.update(who, tracks_lost=who.tracks_lost | {ability: so_far + lost})
        elif same_scene:
            play.update(who, mind_lost=so_far + lost)
    settling.results["lost"] = lose(play, who, roll.attempt.ability, lost) if lost else 0
