"""The support move."""

from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.condition.fitness import actor
from stakeout.rules.kernel.command import About, Line, Name, Points, command
from stakeout.rules.kernel.effects import add_effect
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt

offer("support", lambda it: {"do": "support", "ally": it.ally()})


class Support(About):
    ally: Name
    spend: Points = 0
    phrase: Line = ""


@command("support", players="who ally spend phrase")
def support(play: Play, order: Support) -> Roll:
    """Test Athletics to set up an `ally`, who adds the margin to their next attack."""
    who, ally = actor(play, order.who), play.character(order.ally)
    numbers = qualify(play, who, "support")
    require(who.id != ally.id, "A support move is for someone else.")
    take_action(play, who)
    attempt = prepare_attempt(play, who, play.rules.roles.athletics, order.spend, numbers["difficulty"], open=True)
    label = f"support move ({order.phrase})" if order.phrase else "support move"
    return make_roll(play, "support", label, attempt, target=ally.id)


@settles("support")
def _set_up(settling: Settling) -> None:
    play, ally, margin = settling.play, settling.target, settling.roll.attempt.margin or 0
    if settling.roll.attempt.success:
        secret = not settling.who.is_agent
        add_effect(
            play, "support", "support move", ally, roller=ally.id, bonus=margin, once=True, until="fight", secret=secret
        )
        play.tell("supported", who=settling.who, target=ally, bonus=margin)
