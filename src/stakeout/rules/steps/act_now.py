"""Jumping in for nothing. The turn passes once the roll is settled, since a settler runs again in every correction."""

from stakeout.rules.combat.fight import fight_of, gets_a_turn
from stakeout.rules.combat.turns import cut_in
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.moments import roll_amended, roll_made
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.rolls.settling import Settling, roll_settled
from stakeout.rules.steps.running import Use, does
from stakeout.rulesets.steps import ActNow

ACTS_NOW = "acts_now"


def _may_act(play: Play, who: Character) -> bool:
    fight = fight_of(play, who)
    return fight is not None and who.id not in fight.acted and gets_a_turn(play, who)


@does(ActNow)
def _act_now(use: Use, step: ActNow, who: Character) -> None:
    if _may_act(use.play, who):
        use.settling.results.setdefault(ACTS_NOW, who.id)


@roll_settled
def _outlast_the_seized_turn(settling: Settling) -> None:
    """What the same roll began for a round lasts until the turn after this one."""
    play, who = settling.play, settling.results.get(ACTS_NOW)
    for effect in play.all(Effect) if who else ():
        if (effect.whose, effect.until) == (who, "turn_begins") and settling.before.table(Effect).get(
            effect.id
        ) is not effect:
            play.update(effect, turns=effect.turns + 1)


@roll_made
def _seize_the_turn(play: Play, roll: Roll) -> None:
    who = play.get(Character, roll.results.get(ACTS_NOW))
    if who and _may_act(play, who):
        play.tell("acted_now", who=who)
        cut_in(play, who)


@roll_amended
def _seize_it_after_all(play: Play, was: Roll, roll: Roll) -> None:
    if ACTS_NOW not in was.results:
        _seize_the_turn(play, roll)
