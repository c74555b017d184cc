"""Throwing a grenade, and the Director's word on who was how near."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.attack import require_fit_to_attack
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.combat.weapons import Range
from stakeout.rules.harm.hazards import expose, hazard_stakes
from stakeout.rules.kernel.command import MOST_IN_A_LIST, About, Modifier, Name, Points, command
from stakeout.rules.kernel.moments import scene_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt

GRENADE = "grenade"
"""The name of the option, and of its hazard."""

offer(GRENADE, lambda it: {"do": "grenade"})


class Blast(Record, stored_as="blast"):
    """A grenade that has been thrown, and waits for the Director."""

    who: str
    on_target: bool


class Throw(About):
    range: Range = "close"
    spend: Points = 0
    mos: bool = False


@command("grenade", players="who range spend mos")
def throw_grenade(play: Play, order: Throw) -> Roll:
    """Test Athletics to land a grenade at some `range`. In a fight it is the turn's action."""
    who = play.character(order.who)
    difficulties = qualify(play, who, GRENADE)
    require(GRENADE in play.rules.harm.hazards, "This table has no grenade among its hazards.")
    require(order.range in difficulties, "A grenade can be thrown no further than Near range.")
    require_fit_to_attack(play, who)
    if fight_of(play, who):
        take_action(play, who, attacking=True)
    who, ability = come_into_play(play, who, striking=True), play.rules.roles.athletics
    attempt = prepare_attempt(play, who, ability, order.spend, difficulties[order.range], open=True, mos=order.mos)
    return make_roll(play, GRENADE, f"a grenade: {play.rules.combat.ranges[order.range]} range", attempt)


@settles(GRENADE)
def _come_to_rest(settling: Settling) -> None:
    roll = settling.roll
    settling.play.put(Blast(f"{roll.id}.blast", roll.attempt.who, bool(roll.attempt.success)))


class GoOff(About):
    near: Annotated[dict[Name, Modifier], Field(max_length=MOST_IN_A_LIST)] = {}


@command("grenade.blast")
def go_off(play: Play, order: GoOff) -> list[Roll]:
    """Set off the grenade that `who` threw. `near` gives each one caught by it the modifier for their distance."""
    who = play.character(order.who)
    thrown = [each for each in play.all(Blast) if each.who == who.id]
    require(thrown, f"No grenade of {who.name}'s is waiting to go off.")
    play.remove(thrown[0])
    play.tell("grenade_went_off", who=who)
    caught = list(zip(play.characters(order.near), order.near.values(), strict=True))
    return [
        expose(play, hazard_stakes(play, GRENADE, modifier), [each for each, near in caught if near == modifier])
        for modifier in dict.fromkeys(order.near.values())
    ]


@scene_ends
def _blasts_lapse(play: Play) -> None:
    play.remove(*play.all(Blast))
