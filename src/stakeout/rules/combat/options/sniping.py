"""Sniping, and shooting at Extended range."""

from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.combat.fight import stance_of
from stakeout.rules.combat.weapons import take_up, weapon_label
from stakeout.rules.condition.fitness import actor
from stakeout.rules.kernel.command import About, Name, command
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require

offer("sniping", lambda it: {"do": "aim", "target": it.foe(), "weapon": it.weapon("rifle")})
offer(
    "extended_range", lambda it: {"do": "attack", "target": it.foe(), "weapon": it.weapon("rifle"), "range": "extended"}
)


class Aim(About):
    target: Name
    weapon: Name | None = None
    aware: bool = True


@command("aim", players="who target weapon aware")
def aim(play: Play, order: Aim) -> None:
    """Spend the turn aiming a rifle. The next attack on that `target` is easier, and more so if it is not `aware`."""
    who, target = actor(play, order.who), play.character(order.target)
    numbers = qualify(play, who, "sniping")
    key, weapon = take_up(play, who, order.weapon)
    require("rifle" in weapon.traits, f"Sniping needs a rifle, not the {weapon_label(play, key)}.")
    require(who.id != target.id, f"{who.name} needs a target other than themselves.")
    take_action(play, who)
    play.remove(*held_by(play, who, "aim"))
    play.put(stance_of(play, who).but(weapon=key, target=target.id))
    easier = numbers["aware" if order.aware else "unaware"]
    unseen = not who.is_agent and not order.aware
    at = {"roller": who.id, "target": target.id, "unseen": unseen}
    add_effect(play, "aim", "aiming", who, difficulty=-easier, once=True, until="fight", **at)
    play.tell(
        "aimed", who=who, target=target, aware=order.aware, audience=NOBODY if unseen or not who.in_play else None
    )


@attack_steps
def _extend_the_range(play: Play, attack: Attack) -> None:
    if attack.range == "extended" and not attack.in_reach and "rifle" in attack.weapon.traits:
        numbers = qualify(play, attack.who, "extended_range")
        aimed = any(effect.target == attack.target.id for effect in held_by(play, attack.who, "aim"))
        attack.in_reach = True
        attack.costs.append(
            (play.rules.roles.firearms, 0 if aimed and "scope" in attack.weapon.traits else numbers["cost"])
        )
