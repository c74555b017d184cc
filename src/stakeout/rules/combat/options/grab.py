"""Grabbing someone so that they cannot flee, breaking free, and letting go."""

from typing import Any

from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.combat.weapons import FIST
from stakeout.rules.condition.fitness import actor, incapacity, is_gone
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Points, command
from stakeout.rules.kernel.effects import Effect, add_effect, held_by
from stakeout.rules.kernel.moments import play_moves_on
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import make_roll
from stakeout.rules.steps.call import outcomes
from stakeout.rules.steps.running import source_of
from stakeout.rules.testing.attempts import prepare_attempt

GRABBED = "grabbed"

offer("grab", lambda it: {"do": "attack", "target": it.foe(), "weapon": FIST, "move": "grab"})


def holds_of(sight: Sight, who: Character) -> list[Effect]:
    """Each is listed on the one held, and `whose` is the holder."""
    return [each for each in sight.all(Effect) if (each.kind, each.whose) == (GRABBED, who.id)]


@attack_steps
def _lay_hands_on(play: Play, attack: Attack) -> None:
    if attack.order.move == "grab":
        qualify(play, attack.who, "grab")
        grappling = "unarmed" in attack.weapon.traits and attack.range == "point_blank"
        require(grappling, "A grab is made with bare hands, at Point-Blank range.")
        require(not attack.order.called_shot, "A grab is not a called shot. Choose one or the other.")
        attack.label, attack.damage, attack.riders["hold"] = "grab", None, {}


@rider("hold")
def _hold_fast(landing: Landing, _: dict[str, Any]) -> None:
    """With the MOS, it counts as a roll of 6."""
    play, who, foe = landing.settling.play, landing.settling.who, landing.settling.target
    attempt = landing.settling.roll.attempt
    grip = {"ability": attempt.ability, "total": (attempt.face or 6) + attempt.added}
    play.remove(*(each for each in holds_of(play, who) if each.holder == foe.id))
    add_effect(play, GRABBED, GRABBED, foe, condition=GRABBED, until="fight", whose=who.id, data=grip)
    play.tell("conditions_changed", who=foe, added=[GRABBED], removed=[])


class BreakFree(About):
    spend: Points = 0
    mos: bool = False


@command("grab.break", players="who spend mos")
def break_free(play: Play, order: BreakFree) -> Roll:
    """Use the turn to test the grab's ability against its total. Of several grabs, the highest counts."""
    who = actor(play, order.who)
    require(held_by(play, who, GRABBED), f"Nobody has grabbed {who.name}.")
    hold = max(held_by(play, who, GRABBED), key=lambda each: each.data["total"])
    if fight_of(play, who):
        take_action(play, who)
    ability, total, known = hold.data["ability"], hold.data["total"], play.by_id(hold.whose).is_agent
    attempt = prepare_attempt(play, who, ability, order.spend, total, open=known, mos=order.mos)
    stakes = outcomes(source_of(who, "grab"), [], [{"cure": GRABBED}])
    return make_roll(play, "test", f"{ability} test: to break free", attempt, stakes=stakes)


@command("grab.release", players="who")
def let_go(play: Play, order: About) -> None:
    """Let go of whoever has been grabbed. It takes no action."""
    who = play.character(order.who)
    require(holds := holds_of(play, who), f"{who.name} has grabbed nobody.")
    play.tell("shield_dropped", who=who, target=[play.by_id(each.holder) for each in holds])
    play.remove(*holds)


@play_moves_on
def _holds_fail(play: Play) -> None:
    for hold in play.all(Effect):
        if hold.kind == GRABBED and (
            incapacity(play, play.by_id(hold.whose)) or is_gone(play, play.by_id(hold.holder))
        ):
            play.remove(hold)
