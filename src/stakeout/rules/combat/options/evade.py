"""Evasive maneuvers."""

from stakeout.rules.combat.actions import require_start_of_turn
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.combat.options import Steps
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.command import About, command
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require

offer("evade", lambda it: {"do": "evade", "steps": 1})


class Evade(About):
    steps: Steps


@command("evade", players="who steps")
def evade(play: Play, order: Evade) -> None:
    """Evasive maneuvers: harder to hit, and worse at hitting, until one's next turn begins. It takes no action."""
    who, steps = actor(play, order.who), order.steps
    numbers = qualify(play, who, "evade")
    require_start_of_turn(play, who)
    require(not held_by(play, who, "evade"), f"{who.name} is already evading.")
    pay(play, who, play.rules.roles.athletics, numbers["cost"] * steps)
    lasts = {"until": "turn_begins", "whose": who.id, "secret": not who.is_agent}
    add_effect(play, "evade", "evasive maneuvers", who, target=who.id, difficulty=numbers["defense"] * steps, **lasts)
    add_effect(play, "evade", "evasive maneuvers", who, roller=who.id, difficulty=numbers["offense"] * steps, **lasts)
    play.tell("evaded", who=who, steps=steps)
