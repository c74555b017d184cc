"""What the situation adds to a Hit Threshold, and to the damage."""

from stakeout.rules.characters.fitness import penalties
from stakeout.rules.combat.attack import Attack, attack_steps, closing_steps
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.effects import bearing_on, conditions
from stakeout.rules.names import spoken
from stakeout.rules.play import Play
from stakeout.rules.refusal import require
from stakeout.rules.rolls.roll import Part

POINT_BLANK = "Point-Blank"


@closing_steps
def _cover(play: Play, attack: Attack) -> None:
    reason = "target exposed" if attack.cover == "exposed" else f"{attack.cover} cover"
    attack.modifiers.insert(0, Part(reason, play.rules.combat.cover[attack.cover]))


@attack_steps
def _darkness(play: Play, attack: Attack) -> None:
    fight, combat = fight_of(play, attack.who), play.rules.combat
    around = fight.darkness if fight and fight.darkness is not None else play.campaign.darkness
    darkness = attack.order.darkness or around
    if darkness and darkness != "none":
        require(combat.darkness, f"{play.rules.words.title} has no darkness modifiers.")
        reason = f"{spoken(darkness)} at {combat.ranges[attack.range]}"
        attack.modifiers.append(Part(reason, combat.darkness[darkness][attack.range]))


@attack_steps
def _conditions(play: Play, attack: Attack) -> None:
    combat = play.rules.combat
    attack.modifiers += [Part(f"attacker {part.reason}", part.value) for part in penalties(play, attack.who)]
    sides = (("attacker", attack.who, combat.attacker_conditions), ("target", attack.target, combat.target_conditions))
    for side, who, table in sides:
        attack.modifiers += [Part(f"{side} {each}", table[each]) for each in conditions(play, who) if each in table]


@attack_steps
def _distance(play: Play, attack: Attack) -> None:
    combat = play.rules.combat
    if "thrown" in attack.weapon.traits and attack.range == "near":
        attack.modifiers.append(Part("thrown at Near", combat.thrown_at_near))
    if "firearm" in attack.weapon.traits and attack.range == "point_blank":
        attack.extra_damage.append(Part(POINT_BLANK, combat.point_blank_damage))


@attack_steps
def _named_modifiers(play: Play, attack: Attack) -> None:
    secret = not attack.target.is_agent
    attack.modifiers += [
        *attack.target.modifiers,
        *(Part(each.reason, each.value, secret) for each in attack.order.modifiers),
    ]
    attack.bonuses.append(Part("attack bonus", attack.who.attack_bonus, secret=True))
    if fight := fight_of(play, attack.target):
        attack.modifiers.append(Part("rebalanced", -fight.lowered, secret=True))


@attack_steps
def _lasting_effects(play: Play, attack: Attack) -> None:
    for effect in bearing_on(play, attack.who, attack.weapon.ability, attack.target):
        if effect.once and play.secret:
            continue
        attack.modifiers.append(Part(effect.label, effect.difficulty, effect.secret))
        attack.bonuses.append(Part(effect.label, effect.bonus, effect.secret))
        attack.uses_up += [effect] * effect.once
