"""What the situation adds to a Hit Threshold, and to the damage."""

from stakeout.rules.combat.attack import Attack, attack_steps, closing_steps
from stakeout.rules.combat.fight import fight_of, stance_of
from stakeout.rules.combat.hit_threshold import base_threshold
from stakeout.rules.condition.fitness import penalties
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import Effect, bearing_on, conditions, row_of
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight

POINT_BLANK = "point_blank"


@closing_steps
def _cover(play: Play, attack: Attack) -> None:
    attack.modifiers.insert(0, _cover_part(play, attack.cover))


def _cover_part(sight: Sight, cover: str) -> Part:
    return Part("target exposed" if cover == "exposed" else f"{cover} cover", sight.rules.combat.cover[cover])


def _target_parts(sight: Sight, target: Character, lowered: int) -> list[Part]:
    rows = ((name, row_of(sight, name)) for name in conditions(sight, target))
    states = (Part(f"target {name}", row.threshold, row.hidden) for name, row in rows)
    return [*states, *target.modifiers, Part("rebalanced", -lowered, secret=True)]


def standing_threshold(sight: Sight, target: Character, lowered: int) -> list[Part]:
    """The parts of a Hit Threshold that are the same for every attacker, in a fight that has `lowered` them all."""
    against_all = (each for each in sight.all(Effect) if each.target == target.id and not each.roller)
    lasting = (Part(each.label, each.difficulty, each.secret) for each in against_all)
    parts = (_cover_part(sight, stance_of(sight, target).cover), *_target_parts(sight, target, lowered), *lasting)
    return [base_threshold(sight, target), *(part for part in parts if part.value)]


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
    rows = ((name, row_of(play, name)) for name in conditions(play, attack.who))
    own = [*penalties(play, attack.who), *(Part(name, row.attacks, row.hidden) for name, row in rows)]
    attack.modifiers += [Part(f"attacker {part.reason}", part.value, part.secret) for part in own]
    fight = fight_of(play, attack.target)
    attack.modifiers += _target_parts(play, attack.target, fight.lowered if fight else 0)


@attack_steps
def _distance(play: Play, attack: Attack) -> None:
    combat = play.rules.combat
    if "thrown" in attack.weapon.traits and attack.range == "near":
        attack.modifiers.append(Part("thrown at Near", combat.thrown_at_near))
    if "firearm" in attack.weapon.traits and attack.range == "point_blank":
        attack.extra_damage.append(Part("Point-Blank", combat.point_blank_damage, key=POINT_BLANK))


@attack_steps
def _named_modifiers(play: Play, attack: Attack) -> None:
    secret = not attack.target.is_agent
    attack.modifiers += [Part(each.reason, each.value, secret) for each in attack.order.modifiers]
    attack.bonuses.append(Part("attack bonus", attack.who.attack_bonus, secret=True))


@attack_steps
def _lasting_effects(play: Play, attack: Attack) -> None:
    for effect in bearing_on(play, attack.who, attack.weapon.ability, attack.target):
        if effect.once and (play.secret or attack.order.mos):
            continue
        attack.modifiers.append(Part(effect.label, effect.difficulty, effect.secret))
        attack.bonuses.append(Part(effect.label, effect.bonus, effect.secret))
        attack.uses_up += [effect] * effect.once
