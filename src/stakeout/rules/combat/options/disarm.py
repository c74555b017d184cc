"""Disarming: a called shot at a held object, and getting the weapon back."""

from typing import Any

from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import offer
from stakeout.rules.combat.fight import fight_of, stance_of
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.combat.weapons import DISARMED, dropped, usual_weapon
from stakeout.rules.condition.fitness import actor
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight

SPOT = "held_object"

offer("disarm", lambda it: {"do": "attack", "target": it.foe(), "weapon": it.weapon(), "called_shot": SPOT})


@attack_steps
def _go_for_the_weapon(play: Play, attack: Attack) -> None:
    if attack.riders.get("called_shot", {}).get("spot") == SPOT and play.rules.combat.is_on("disarm"):
        key, roles = usual_weapon(Sight(play.state), attack.target), play.rules.roles
        weapon = arms(play, attack.target)[key]
        if "unarmed" not in weapon.traits and not weapon.ability == roles.unarmed != roles.melee:
            attack.riders["disarm"] = {"weapon": key}


@rider("disarm")
def _knock_it_away(landing: Landing, held: dict[str, Any]) -> None:
    play, target = landing.settling.play, landing.settling.target
    add_effect(play, DISARMED, DISARMED, target, condition=DISARMED, until="fight", data=held)
    play.tell("conditions_changed", who=target, added=[DISARMED], removed=[])


@command("rearm", players="who")
def rearm(play: Play, order: About) -> None:
    """Get back the weapon that was last knocked away. In a fight it is the turn's action."""
    who = actor(play, order.who)
    require(dropped(play, who), f"{who.name} has not been disarmed.")
    play.put(stance_of(play, who).but(weapon=dropped(play, who)[-1]))
    if fight_of(play, who):
        take_action(play, who)
    _pick_it_up(play, who)
    play.tell("rearmed", who=who)


@deed("rearm")
def _pick_it_up(play: Play, who: Character) -> None:
    play.remove(*held_by(play, who, DISARMED)[-1:])
