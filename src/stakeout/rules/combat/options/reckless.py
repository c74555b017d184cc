"""The reckless attack."""

from typing import Any

from stakeout.rules.combat.actions import require_start_of_turn
from stakeout.rules.combat.choices import Sample, offer, qualify
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.combat.options import Steps
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.command import About, Name, command
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require


def _sample(it: Sample) -> dict[str, Any]:
    require(not (it.so_far.actions and fight_of(it.sight, it.who)), "This comes before the attack.")
    return {"do": "reckless", "target": it.foe(), "steps": 1}


offer("reckless", _sample)


class Reckless(About):
    target: Name
    steps: Steps


@command("reckless", players="who target steps")
def reckless(play: Play, order: Reckless) -> None:
    """Make one `target` easier to hit, and oneself easier for everyone, until one's next turn. Then attack as usual."""
    who, target = actor(play, order.who), play.character(order.target)
    numbers = qualify(play, who, "reckless")
    require_start_of_turn(play, who)
    require(who.id != target.id, f"{who.name} needs a target other than themselves.")
    require(not held_by(play, who, "reckless"), f"{who.name} is already attacking recklessly.")
    pay(play, who, play.rules.roles.athletics, numbers["cost"] * order.steps)
    shared = {"difficulty": -order.steps, "until": "turn_begins", "whose": who.id, "secret": not who.is_agent}
    add_effect(play, "reckless", "reckless attack", who, target=who.id, **shared)
    add_effect(play, "reckless", "reckless attack", who, roller=who.id, target=target.id, **shared)
    play.tell("went_reckless", who=who, target=target, steps=order.steps)
