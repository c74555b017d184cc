"""The mook shield."""

from dataclasses import replace
from typing import Any

from stakeout.rules.combat.attack import Attack, AttackOrder, attack_steps, draft_attack, strike, weapon_blow
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.combat.fight import HELD, Fight
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.combat.modifiers import POINT_BLANK
from stakeout.rules.combat.turns import round_begins
from stakeout.rules.combat.weapons import FIST, Range
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Name, Points, command
from stakeout.rules.kernel.effects import Effect, add_effect, conditions, held_by
from stakeout.rules.kernel.moments import roll_made
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Blow, Part, Roll
from stakeout.rules.kernel.sight import Sight

offer("mook_shield", lambda it: {"do": "mook_shield", "target": it.foe("mook")})


def _grips(sight: Sight, who: Character) -> list[Effect]:
    """The one effect is listed on the mook, and `whose` is the one who holds it."""
    return [effect for effect in sight.all(Effect) if effect.kind == "shield" and effect.whose == who.id]


def shield_of(sight: Sight, who: Character) -> Character | None:
    mooks = (sight.by_id(grip.holder) for grip in _grips(sight, who))
    return next((mook for mook in mooks if mook.wound != "out" and not incapacity(sight, who)), None)


class Grab(About):
    target: Name
    range: Range = "point_blank"
    spend: Points = 0
    mos: bool = False


@command("mook_shield", players="who target range spend mos")
def mook_shield(play: Play, order: Grab) -> Roll:
    """Grab a mook at Point-Blank or Close range, and hold it as cover against ranged attacks."""
    who, mook = play.character(order.who), play.character(order.target)
    numbers = qualify(play, who, "mook_shield")
    require(mook.kind == "mook" and mook.wound != "out", "Only a mook who is still standing can be a shield.")
    require(HELD not in conditions(play, mook), f"{play.name(mook)} is already held.")
    require(not shield_of(play, who), f"{who.name} already holds a shield. Drop it first.")
    require(order.range in ("point_blank", "close"), "The mook must be at Point-Blank or Close range.")
    costs = [
        (play.rules.roles.unarmed, numbers["cost"]),
        (play.rules.roles.athletics, numbers["athletics"] * (order.range == "close")),
    ]
    grab = AttackOrder(weapon=FIST, **order.model_dump(include={"do", "who", "target", "range", "spend", "mos"}))
    draft = draft_attack(play, grab, label="grab", damage=None, in_reach=True, costs=costs, riders={"grab": {}})
    return strike(play, draft)


@rider("grab")
def _take_hold(landing: Landing, _: dict[str, Any]) -> None:
    play, who, mook = landing.settling.play, landing.settling.who, landing.settling.target
    play.remove(*held_by(play, mook, "shield"))
    add_effect(play, "shield", "held as a shield", mook, condition=HELD, until="fight", whose=who.id)
    play.tell("shield_taken", who=who, target=mook)


@attack_steps
def _shoot_past_ones_own(play: Play, attack: Attack) -> None:
    if attack.order.drop_shield:
        attack.uses_up += _grips(play, attack.who)
    elif attack.weapon.ability == play.rules.roles.firearms and (cost := cost_of_shooting(play, attack.who)):
        attack.costs.append((play.rules.roles.firearms, cost))


def cost_of_shooting(sight: Sight, who: Character) -> int:
    return sight.rules.combat.options["mook_shield"].numbers["shooting"] if shield_of(sight, who) else 0


@attack_steps
def _shoot_at_a_shield(play: Play, attack: Attack) -> None:
    mook = None if attack.weapon.melee else shield_of(play, attack.target)
    if mook:
        numbers = play.rules.combat.options["mook_shield"].numbers
        attack.cover, attack.extra_armor = "full", numbers["armor"]
        attack.riders["shielded"] = {"armor": numbers["armor"]}
        close_in = [part for part in attack.extra_damage if part.key == POINT_BLANK]
        stray = weapon_blow(attack, mook, "damage", [*(attack.damage or ()), *close_in])
        attack.other_blows += [
            replace(stray, when="miss"),
            Blow(mook.id, parts=(Part("as a shield", numbers["toll"]),)),
        ]


@command("mook_shield.drop", players="who")
def drop_shield(play: Play, order: About) -> None:
    """Let go of a mook shield."""
    who = play.character(order.who)
    require(shield_of(play, who), f"{who.name} holds no shield.")
    play.tell("shield_dropped", who=who, target=shield_of(play, who))
    play.remove(*_grips(play, who))


def _grip_may_fail(play: Play, _: Roll | Fight) -> None:
    """A shield is lost when the mook or its holder goes down."""
    for grip in play.all(Effect):
        if grip.kind == "shield" and not shield_of(play, play.by_id(grip.whose)):
            play.remove(grip)


roll_made(_grip_may_fail)
round_begins(_grip_may_fail)
