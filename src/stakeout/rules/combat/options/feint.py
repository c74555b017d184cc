"""The feint."""

from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.combat.options import Steps
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.command import About, Name, command
from stakeout.rules.kernel.effects import add_effect
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight


def paid_from(sight: Sight) -> list[str]:
    return sight.rules.roles.filled("unarmed", "melee")


offer("feint", lambda it: {"do": "feint", "target": it.foe(), "ability": it.best(*paid_from(it.sight)), "steps": 1})


class Feint(About):
    target: Name
    ability: Name | None = None
    steps: Steps


@command("feint", players="who target ability steps")
def feint(play: Play, order: Feint) -> None:
    """Give up one's attack to make a foe easier for everyone to hit, until one's next turn ends."""
    who, target = actor(play, order.who), play.character(order.target)
    numbers = qualify(play, who, "feint")
    ability = play.ability(order.ability) if order.ability else max(paid_from(play), key=who.pool)
    require(ability in paid_from(play), f"A feint is paid from {listed(paid_from(play), 'or')}.")
    require(who.id != target.id, f"{who.name} needs a target other than themselves.")
    take_action(play, who)
    pay(play, who, ability, numbers["cost"] * order.steps)
    lasts = {"until": "turn_ends", "whose": who.id, "secret": not who.is_agent}
    add_effect(play, "feint", "off balance from a feint", target, target=target.id, difficulty=-order.steps, **lasts)
    play.tell("feinted", who=who, target=target, steps=order.steps)
