"""Extra Attacks, in melee and with Shooting, and spreading them over several targets."""

from typing import Any

from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import Sample, offer, qualify
from stakeout.rules.combat.fight import turn_so_far
from stakeout.rules.combat.weapons import FIST, weapon_label
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part


def _sample(it: Sample, shooting: bool) -> dict[str, Any]:
    require(it.so_far.last_hit, "This follows a hit.")
    last = arms(it.sight, it.who).get(it.so_far.last_weapon or FIST)
    require(
        last and (last.ability == it.sight.rules.roles.firearms) == shooting,
        f"This follows a hit {'with a firearm' if shooting else 'in melee'}.",
    )
    return {"do": "attack", "target": it.foe(), "weapon": it.so_far.last_weapon, "extra": True}


offer("extra_melee", lambda it: _sample(it, shooting=False), after_a_hit=True)
offer("extra_shooting", lambda it: _sample(it, shooting=True), after_a_hit=True)


@attack_steps
def _attack_again(play: Play, attack: Attack) -> None:
    if not attack.order.extra:
        return
    who, weapon, so_far = attack.who, attack.weapon, turn_so_far(play, attack.who)
    shooting = weapon.ability == play.rules.roles.firearms
    numbers = qualify(play, who, "extra_shooting" if shooting else "extra_melee", weapon.ability)
    require(so_far.last_hit, "An Extra Attack follows a hit in the same turn.")
    if not shooting:
        quick = "sword" in weapon.traits or weapon.damage <= numbers["heaviest"]
        require(quick, f"The {weapon_label(play, attack.weapon_key)} is too heavy. Use a sword or a light weapon.")
    times = so_far.extra_attacks + 1
    strained = play.rules.mind.ability if shooting else play.rules.roles.health
    attack.costs += [(weapon.ability, numbers["cost"] * times), (strained, numbers["strain"] * times)]
    attack.label, attack.is_action, attack.turn_notes["extra_attacks"] = "Extra Attack", False, times
    if place := [*so_far.targets, attack.target.id].index(attack.target.id):
        spread = qualify(play, who, "multiple_targets")
        attack.modifiers.append(Part(f"target {place + 1} this turn", spread["second"] + place - 1))
