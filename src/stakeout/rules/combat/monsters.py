"""Running a monster: its regeneration, and the sight of it."""

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.combat.fight import Fight, combatants
from stakeout.rules.combat.turns import round_begins
from stakeout.rules.kernel.character import Character, Monster
from stakeout.rules.kernel.command import About, Names, command
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.testing.calls import CallTest, call_test
from stakeout.rules.time.refreshes import refresh_and_tell


@round_begins
def _regenerate(play: Play, fight: Fight) -> None:
    for who in combatants(play, fight):
        if who.monster and who.monster.regeneration and who.wound != "out":
            refresh_and_tell(play, who, [play.rules.roles.health], who.monster.regeneration, "regeneration")


def _nature(who: Character) -> Monster:
    if who.monster is None:
        raise Refusal("not_allowed", f"{who.name} is not a monster.")
    return who.monster


class Behold(About):
    witnesses: Names = []


@command("monster.seen")
def behold(play: Play, order: Behold) -> list[Owed]:
    """Call for the test that seeing a monster brings, from its `witnesses` or from every agent."""
    who = play.character(order.who)
    loss = _nature(who).stability_loss
    require(loss, f"Seeing {who.name} costs nothing. Set what the sight of it costs first.")
    require(play.rules.at_stake, f"In {play.rules.words.title}, no sight costs anything.")
    come_into_play(play, who, striking=True)
    return call_test(play, CallTest(do="test.call", who=order.witnesses, ability=play.rules.at_stake[0], loss=loss))
