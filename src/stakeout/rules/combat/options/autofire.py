"""Autofire: more instances of damage, declared with the attack or bought after the hit."""

from dataclasses import replace
from typing import Any

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.actions import follow_up
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import Sample, offer, qualify
from stakeout.rules.combat.fight import foes_of, stance_of, turn_so_far
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.combat.weapons import damage_parts, weapon_label
from stakeout.rules.condition.damage import aim_blow
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.condition.spending import pay
from stakeout.rules.condition.whereabouts import require_together
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Names, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Blow, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.amending import after_a_hit, amend, recall

SAME_ROOM = {"point_blank", "close"}


def _near_each_other(sight: Sight, struck: Character, distance: str, other: Character) -> bool:
    """By the ranges that they have been set at. If the one struck has none, it is that of the attack."""
    first, second = stance_of(sight, struck).range or distance, stance_of(sight, other).range
    return second in ("", first) or {first, second} <= SAME_ROOM


def _require_automatic(sight: Sight, who: Character, key: str) -> None:
    weapon = arms(sight, who).get(key)
    require(weapon and "automatic" in weapon.traits, f"The {weapon_label(sight, key)} is not an automatic weapon.")


def _sample(it: Sample) -> dict[str, Any]:
    if it.so_far.last_hit:
        _require_automatic(it.sight, it.who, it.so_far.last_weapon)
    name, sight = it.next_in_line(), it.sight
    struck, distance = sight.by_id(it.so_far.last_target), stance_of(sight, it.who).range
    if sight.rules.combat.options["autofire"].numbers.get("mooks_only") and name != sight.name(struck):
        mooks = (each for each in foes_of(sight, it.who) if each.kind == "mook")
        name = next((sight.name(each) for each in mooks if _near_each_other(sight, struck, distance, each)), name)
    return {"do": "autofire", "targets": [name]}


offer("autofire", _sample, after_a_hit=True)


def _burst(
    play: Play, who: Character, key: str, struck: Character, distance: str, names: list[str], bane: str, fired: int = 0
) -> list[Blow]:
    numbers = qualify(play, who, "autofire")
    _require_automatic(play, who, key)
    targets = [play.character(name) for name in names]
    require(all(each.id != who.id for each in targets), "The shooter cannot be in their own burst.")
    if numbers.get("mooks_only"):
        require(all(each.kind == "mook" for each in (struck, *targets)), "Autofire works only on mooks.")
        for each in targets:
            require_together(play, who, each)
            far = f"{play.name(each)} is not within Close range of {play.name(struck)}."
            require(_near_each_other(play, struck, distance, each), far)
    harm = arms(play, who)[key].harm
    return [
        replace(
            aim_blow(play, target, (f"autofire {fired + n}",), damage_parts(play, who, key), harm, bane),
            when="autofire",
        )
        for n, target in enumerate(targets, 1)
    ]


def _cost(play: Play) -> int:
    return play.rules.combat.options["autofire"].numbers["cost"]


@attack_steps
def _declare(play: Play, attack: Attack) -> None:
    if attack.order.autofire:
        attack.other_blows += _burst(
            play, attack.who, attack.weapon_key, attack.target, attack.range, attack.order.autofire, attack.bane
        )
        attack.costs_on_a_hit.append((play.rules.roles.firearms, _cost(play) * len(attack.order.autofire)))
        attack.riders["autofire"] = {"cost": _cost(play)}


@rider("autofire", before_damage=True)
def _hold_the_trigger(landing: Landing, numbers: dict[str, Any]) -> None:
    """A miss amended into a hit fires as much of the burst as can still be paid for."""
    play, who = landing.settling.play, landing.settling.who
    for blow in landing.settling.roll.blows:
        if blow.when == "autofire" and can_spend(play, who, play.rules.roles.firearms) >= numbers["cost"]:
            pay(play, who, play.rules.roles.firearms, numbers["cost"])
            landing.blows.append(blow)
        elif blow.when == "bought":
            landing.blows.append(blow)


class Autofire(About):
    targets: Names


@command("autofire", players="who targets")
def autofire(play: Play, order: Autofire) -> Roll:
    """After a hit with an automatic weapon, buy one more instance of damage for each name in `targets`."""
    who = actor(play, order.who)
    qualify(play, who, "autofire")
    follow_up(play, who)
    so_far = turn_so_far(play, who)
    require(order.targets, "Choose a target for each extra instance.", "invalid", field="targets")
    require(so_far.last_hit, "Autofire follows a hit.")
    roll = recall(play, so_far.last_roll)
    fired = sum(blow.when in ("autofire", "bought") for blow in roll.blows)
    burst = _burst(
        play,
        who,
        so_far.last_weapon,
        play.by_id(roll.target),
        roll.stakes["range"],
        order.targets,
        roll.stakes.get("bane", ""),
        fired,
    )
    after_a_hit(play, who, roll.id)
    pay(play, who, play.rules.roles.firearms, _cost(play) * len(burst))
    for blow in burst:
        come_into_play(play, play.by_id(blow.target), striking=True)
    shielded = roll.stakes["riders"].get("shielded", {}).get("armor", 0)
    burst = [replace(each, when="bought", armor=each.armor + shielded * (each.target == roll.target)) for each in burst]
    stakes = roll.stakes | {"riders": {"autofire": {"cost": _cost(play)}} | roll.stakes["riders"]}
    longer = replace(roll, blows=(*roll.blows, *burst), stakes=stakes, real=play.seat.real_dice)
    return amend(play, longer, "autofire_added", who=who)
