"""The attack pipeline. Each modifier and option is a step that adds to the draft, and none is named here."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.characters.sheet_fields import NamedModifier
from stakeout.rules.combat.actions import follow_up, take_action
from stakeout.rules.combat.fight import stance_of, turn_so_far
from stakeout.rules.combat.fighting import Cover, Darkness
from stakeout.rules.combat.hit_threshold import base_threshold
from stakeout.rules.combat.weapons import (
    FIST,
    Range,
    as_wielded,
    damage_parts,
    reaches,
    take_up,
    usual_range,
    weapon_label,
)
from stakeout.rules.condition.damage import aim_blow
from stakeout.rules.condition.fitness import require_ready
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.condition.spending import pay, require_points
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Line, Name, Names, Points, command
from stakeout.rules.kernel.effects import use_up
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Attempt, Blow, Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import make_roll
from stakeout.rules.testing.attempts import use_mos
from stakeout.rules.testing.help import Helpers, gather_help
from stakeout.rulesets.combat import Weapon


class Situation(About):
    weapon: Name | None = None
    range: Range | None = None
    cover: Cover | None = None
    darkness: Darkness | None = None
    called_shot: Name | None = None
    modifiers: list[NamedModifier] = []
    bane: Name | None = None
    drop_shield: bool = False
    fight: Name | None = None


class AttackOrder(Situation):
    target: Name
    ability: Name | None = None
    spend: Points | None = None
    autofire: Names = []
    extra: bool = False
    move: Literal["smash", "throw", "window", "grab"] | None = None
    surface: Literal["hard", "projecting"] | None = None
    teamwork: Names = []
    mos: bool = False
    reason: Line = ""


PLAYERS_SITUATION = "who weapon range called_shot drop_shield fight"
PLAYERS_ATTACK = f"{PLAYERS_SITUATION} target ability spend autofire extra move surface mos reason"


@dataclass(slots=True)
class Attack:
    """An attack being drafted. Steps change only the draft, so that `threshold` can ask without playing."""

    sight: Sight
    order: AttackOrder
    who: Character
    target: Character
    weapon_key: str
    weapon: Weapon
    range: str
    cover: str
    damage: list[Part] | None
    """What is added to the first damage die, or None if a hit does no damage."""
    in_reach: bool
    bane: str = ""
    label: str = "attack"
    is_action: bool = True
    modifiers: list[Part] = field(default_factory=list)
    bonuses: list[Part] = field(default_factory=list)
    extra_damage: list[Part] = field(default_factory=list)
    """Only the largest of these applies."""
    extra_armor: int = 0
    costs: list[tuple[str, int]] = field(default_factory=list)
    costs_on_a_hit: list[tuple[str, int]] = field(default_factory=list)
    other_blows: list[Blow] = field(default_factory=list)
    riders: dict[str, dict[str, Any]] = field(default_factory=dict)
    """What else follows from the die, by the name of its rider, with the values that the rider needs."""
    uses_up: list[Record] = field(default_factory=list)
    turn_notes: dict[str, Any] = field(default_factory=dict)


attack_steps: Hook[[Play, Attack]] = Hook("attack_steps")
closing_steps: Hook[[Play, Attack]] = Hook("closing_steps")
"""These run after all of `attack_steps`."""


def draft_attack(play: Play, order: AttackOrder, **fields: Any) -> Attack:
    """`fields` start the draft off differently, for options that are commands of their own."""
    who, target = play.character(order.who), play.character(order.target)
    require(who.id != target.id, f"{play.name(who)} needs a target other than themselves.")
    key, weapon = take_up(play, who, order.weapon or (FIST if order.move else None))
    weapon = as_wielded(play, who, weapon, order.ability, order.range)
    distance, ranges = order.range or usual_range(weapon), play.rules.combat.ranges
    require(
        distance in ranges, f"{play.rules.words.title} has no such range. Its farthest is {list(ranges.values())[-1]}."
    )
    fields = {"damage": damage_parts(play, who, key), "in_reach": reaches(play, weapon, distance), **fields}
    fields["bane"] = order.bane or stance_of(play, who).bane or weapon.bane
    attack = Attack(
        play, order, who, target, key, weapon, distance, order.cover or stance_of(play, target).cover, **fields
    )
    attack_steps.run(play, attack)
    closing_steps.run(play, attack)
    require(attack.in_reach, f"The {weapon_label(play, key)} reaches no further than {ranges[weapon.reach]} range.")
    return attack


def attempt_of(play: Play, attack: Attack, spend: int = 0) -> Attempt:
    base = base_threshold(play, attack.target)
    return Attempt(
        attack.who.id,
        attack.weapon.ability,
        attack.weapon.ability,
        spend,
        tuple(part for part in attack.bonuses if part.value),
        base.value,
        base.reason,
        tuple(part for part in attack.modifiers if part.value),
        automatic=attack.order.mos,
        real=play.seat.real_dice,
        open=attack.target.is_agent,
    )


def blows_of(attack: Attack) -> tuple[Blow, ...]:
    if attack.damage is None:
        return tuple(attack.other_blows)
    extra = sorted(attack.extra_damage, key=lambda part: -part.value)[:1]
    first = weapon_blow(attack, attack.target, "damage", [*attack.damage, *extra])
    blows = (first, *attack.other_blows)
    if not attack.extra_armor:
        return blows
    return tuple(
        replace(each, armor=each.armor + attack.extra_armor) if each.target == first.target else each for each in blows
    )


def weapon_blow(attack: Attack, target: Character, die: str, parts: list[Part]) -> Blow:
    return aim_blow(attack.sight, target, (die,), parts, attack.weapon.harm, attack.bane)


@command("attack", players=PLAYERS_ATTACK)
def attack(play: Play, order: AttackOrder) -> Roll:
    """Attack a `target`. Left out, the weapon is the one used last, and an opponent's spend follows its pattern.

    `modifiers` are named additions to the Hit Threshold, and `bane` is what the weapon counts as against a monster.
    `ability` is for a weapon that has a choice, such as the PaciFist. `reason` says what the attack is for.
    """
    return strike(play, draft_attack(play, order))


def require_fit_to_attack(play: Play, who: Character) -> None:
    require_ready(play, who)
    able = who.wound != "seriously_wounded" or play.rules.harm.wounded_may_attack
    require(able, f"{play.name(who)} is seriously wounded, and cannot attack.")


def strike(play: Play, attack: Attack) -> Roll:
    """Pay for a drafted attack and roll it."""
    who, order, ability = attack.who, attack.order, attack.weapon.ability
    require_fit_to_attack(play, who)
    if attack.is_action:
        take_action(play, who, attacking=True)
    else:
        follow_up(play, who)
    spend = _pay_for(play, attack)
    attack.bonuses += gather_help(
        play, who, ability, Helpers(teamwork=order.teamwork), attack=True, sure=order.mos
    ).bonuses
    if order.mos:
        use_mos(play, who, ability)
    use_up(play, *attack.uses_up)
    for each in (who.id, attack.target.id, *(blow.target for blow in attack.other_blows)):
        come_into_play(play, play.by_id(each), striking=True)
    _remember(play, attack)
    stakes = {"weapon": weapon_label(play, attack.weapon_key), "range": attack.range, "riders": attack.riders}
    stakes |= {"bane": attack.bane} if attack.bane else {}
    attempt, blows = attempt_of(play, attack, spend), blows_of(attack)
    label = f"{attack.label}: {order.reason}" if order.reason else attack.label
    roll = make_roll(play, "attack", label, attempt, target=attack.target.id, stakes=stakes, blows=blows)
    play.put(turn_so_far(play, who).but(last_roll=roll.id, last_hit=bool(roll.attempt.success)))
    return roll


def pattern_spend(sight: Sight, who: Character) -> int:
    pattern = who.attack_pattern or (0,)
    return pattern[stance_of(sight, who).attacks_made % len(pattern)]


def _pay_for(play: Play, attack: Attack) -> int:
    """What is paid only on a hit must be there beforehand, or a refusal would give the die away."""
    who, ability = attack.who, attack.weapon.ability
    needed: dict[str, int] = {}
    for pool, points in (*attack.costs, *attack.costs_on_a_hit):
        needed[pool] = needed.get(pool, 0) + points
    spend = 0 if attack.order.mos else attack.order.spend
    if spend is None:
        spend = max(0, min(pattern_spend(play, who), can_spend(play, who, ability) - needed.get(ability, 0)))
    for pool, points in (needed | {ability: needed.get(ability, 0) + spend}).items():
        require_points(play, who, pool, points)
    for pool, points in (*attack.costs, (ability, spend)):
        pay(play, who, pool, points)
    return spend


def _remember(play: Play, attack: Attack) -> None:
    who, target, key = attack.who, attack.target.id, attack.weapon_key
    stance, so_far = stance_of(play, who), turn_so_far(play, who)
    if not play.secret:
        play.put(stance.but(weapon=key, range=attack.range, target=target, attacks_made=stance.attacks_made + 1))
    notes = {"may_finish": False, **attack.turn_notes}
    targets = tuple(dict.fromkeys([*so_far.targets, target]))
    play.put(so_far.but(targets=targets, last_target=target, last_weapon=key, **notes))
