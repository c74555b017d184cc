"""Special weapons training."""

from typing import Any

from stakeout.rules.characters.build import pay_build_points
from stakeout.rules.characters.sheet_fields import find_weapon
from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.choices import Sample, offer, option_in_force, qualify
from stakeout.rules.combat.weapons import weapon_label, weapons_to_hand
from stakeout.rules.kernel.command import About, Name, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rulesets.combat import Weapon


def _sample(it: Sample) -> dict[str, Any]:
    weapons = arms(it.sight, it.who)
    untrained = [key for key in weapons_to_hand(it.sight, it.who) if key not in it.who.trained and _sort(weapons[key])]
    require(untrained, "There is no weapon left to train with.")
    return {"do": "train", "weapon": max(untrained, key=lambda key: it.who.rating(weapons[key].ability))}


offer("weapon_training", _sample)


def _sort(weapon: Weapon) -> str:
    """An agent trains with one weapon of each sort."""
    if "firearm" in weapon.traits:
        return "heavy firearm" if weapon.damage > 0 else "light firearm"
    if "knife" in weapon.traits:
        return "knife"
    if "unarmed" in weapon.traits:
        return "unarmed attack"
    return "other melee weapon" if weapon.melee else ""


class Train(About):
    weapon: Name


@command("train", players="who weapon")
def train(play: Play, order: Train) -> None:
    """Spend build points on special weapons training, for more damage with one make of weapon."""
    who = play.agent(order.who)
    key, weapons = find_weapon(play, order.weapon, who), arms(play, who)
    weapon, needs = weapons[key], option_in_force(play, "weapon_training").needs
    require(_sort(weapon) and weapon.ability in needs, "Training is for firearms, melee weapons and the fist.")
    numbers = qualify(play, who, "weapon_training", weapon.ability)
    for held in who.trained:
        taken = held in weapons and _sort(weapons[held]) == _sort(weapon)
        require(not taken, f"{who.name} has trained with one {_sort(weapon)} already: the {weapon_label(play, held)}.")
    pay_build_points(play, who, numbers["cost"])
    play.update(who, trained=(*who.trained, key))
    play.tell("trained", who=who, weapon=weapon_label(play, key))
