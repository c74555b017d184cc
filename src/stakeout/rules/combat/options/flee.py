"""Fleeing a fight."""

from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.combat.fight import foes_of, require_fight
from stakeout.rules.combat.fighting import step_out
from stakeout.rules.combat.options.grab import GRABBED
from stakeout.rules.combat.weapons import FIST, damage_parts, dropped, usual_weapon
from stakeout.rules.condition.damage import aim_blow, deal
from stakeout.rules.condition.fitness import actor
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Points, command
from stakeout.rules.kernel.effects import held_by
from stakeout.rules.kernel.moments import scene_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Blow, Roll
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt

offer("flee", lambda it: {"do": "flee"})


class Fled(Record, stored_as="fled"):
    """Kept under the fleer's id until the scene ends, since a chase may follow."""

    foes: tuple[str, ...]


class Flee(About):
    spend: Points = 0
    mos: bool = False


@command("flee", players="who spend mos")
def flee(play: Play, order: Flee) -> Roll:
    """Leave a fight with an Athletics test. On a failure the hardest-hitting foe deals one instance of damage."""
    who = actor(play, order.who)
    qualify(play, who, "flee")
    require_fight(play, who)
    require(not held_by(play, who, GRABBED), f"{who.name} has been grabbed, and must break free first.")
    take_action(play, who)
    foes = [foe for foe in foes_of(play, who) if foe.in_play]
    difficulty = play.rules.combat.flee_difficulty + len(foes)
    attempt = prepare_attempt(play, who, play.rules.roles.athletics, order.spend, difficulty, open=True, mos=order.mos)
    roll = make_roll(play, "flee", "fleeing", attempt, target=who.id, blows=_parting_blow(play, who, foes))
    play.put(Fled(who.id, tuple(foe.id for foe in foes)))
    play.tell("fight_left", who=who)
    step_out(play, who)
    return roll


def _parting_blow(play: Play, who: Character, foes: list[Character]) -> tuple[Blow, ...]:
    blows = [
        aim_blow(play, who, ("damage",), damage_parts(play, foe, key), weapon.harm)
        for foe in foes
        for key in (usual_weapon(play, foe), *foe.weapons, FIST)
        if (weapon := arms(play, foe).get(key)) and not weapon.stun and key not in dropped(play, foe)
    ]
    return tuple(sorted(blows, key=lambda blow: -sum(part.value for part in blow.parts))[:1])


@settles("flee")
def _caught_on_the_way_out(settling: Settling) -> None:
    if not settling.roll.attempt.success:
        deal(settling, settling.roll.blows)
    settling.results["damage"] = sum(each.lost for each in settling.injuries)


@scene_ends
def _trail_goes_cold(play: Play) -> None:
    play.remove(*play.all(Fled))
