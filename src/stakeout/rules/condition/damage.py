"""Damage: blows against armor and a monster's nature, and harm that comes from no attack."""

from collections.abc import Iterable

from stakeout.rules.condition.wounds import lose_health
from stakeout.rules.kernel.arithmetic import instance_damage
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import held_by
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.roll import Blow, Injury, Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, settles

HARMS = "harms"
"""The kind of effect that changes what harm does to its holder."""


def harm_key(kind: str) -> str:
    """Kinds of harm are free text, in which "Bullets" is "bullet"."""
    key = name_key(kind)
    return key[:-1] if key.endswith("s") and not key.endswith("ss") else key


def aim_blow(
    sight: Sight, target: Character, dice: tuple[str, ...], parts: Iterable[Part], kind: str, bane: str = ""
) -> Blow:
    """A blow, with what the target's armor and nature will do to this kind of harm. A bane always does it in full."""
    kind = harm_key(kind)
    armor = target.armor.get(kind, target.armor.get("all", 0))
    monster = target.monster
    banes = [monster.banes[each] for each in (kind, harm_key(bane)) if each in monster.banes] if monster else []
    natures = [*(each.data for each in held_by(sight, target, HARMS)[::-1]), monster.harms if monster else {}]
    stated = (nature[key] for nature in natures for key in (kind, "all") if key in nature)
    susceptibility, extra = "full" if banes else next(stated, "full"), max(banes, default=0)
    return Blow(target.id, dice, tuple(part for part in parts if part.value), armor, susceptibility, extra)


def blow_damage(blow: Blow, dice_total: int, boost: int = 0) -> int:
    """The Health that one blow takes, given the sum of its dice."""
    through = instance_damage(dice_total, sum(part.value for part in blow.parts), blow.armor) + boost
    return {"nothing": 0, "one": min(1, through), "half": through // 2}.get(blow.susceptibility, through + blow.bane)


def deal(settling: Settling, blows: Iterable[Blow]) -> None:
    """Land blows. All of one roll's blows on one character are one wound, even those that land in a later call."""
    play, roll = settling.play, settling.roll
    thrown = [(blow, sum(settling.die(name, blow.target) for name in blow.dice)) for blow in blows]
    for target in dict.fromkeys(blow.target for blow, _ in thrown):
        earlier = next((each for each in settling.injuries if each.target == target), Injury(target, (), 0, 0))
        own = [(blow, sum(map(settling.die, blow.dice))) for blow in earlier.blows]
        own += [(blow, dice) for blow, dice in thrown if blow.target == target]
        boost = roll.boost_on(target)
        rolled = boost + sum(instance_damage(dice, sum(part.value for part in blow.parts), 0) for blow, dice in own)
        each = [blow_damage(blow, dice, 0 if index else boost) for index, (blow, dice) in enumerate(own)]
        figure = roll.figures.get(target)
        damage = figure.lost + boost + sum(each[figure.blows :]) if figure else sum(each)
        more = max(0, damage - roll.reduced.get(target, 0) - earlier.lost)
        lost = earlier.lost + lose_health(play, play.by_id(target), more)
        settling.injuries = [each for each in settling.injuries if each is not earlier]
        settling.injuries.append(Injury(target, tuple(blow for blow, _ in own), rolled, lost))


def hazard_blows(sight: Sight, targets: list[Character], count: int, modifier: Part, kind: str) -> tuple[Blow, ...]:
    """A blow each, with its own dice, from a grenade, a fire, a fall or a crash."""
    return tuple(
        aim_blow(sight, target, tuple(f"damage {place * count + n + 1}" for n in range(count)), [modifier], kind)
        for place, target in enumerate(targets)
    )


@settles("harm")
def _land(settling: Settling) -> None:
    deal(settling, settling.roll.blows)
