"""The Director's last word on pools and conditions."""

from stakeout.rules.characters.sheet_fields import PoolValue
from stakeout.rules.condition.mind import tidy_mind
from stakeout.rules.condition.pools import require_above_floor, write_pool
from stakeout.rules.condition.wounds import excuse_rolls, tidy_wound
from stakeout.rules.kernel.character import HEALTH
from stakeout.rules.kernel.command import About, Name, Names, command
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import Refusal, require


class SetPool(About):
    ability: Name
    to: PoolValue


@command("pool.set")
def set_pool(play: Play, order: SetPool) -> None:
    """Set a pool, even above its rating. No roll follows."""
    before, ability = play.character(order.who), play.ability(order.ability)
    require_above_floor(play, ability, order.to)
    who = write_pool(play, before, ability, order.to)
    play.tell("pool_set", who=who, ability=ability, was=before.pool(ability), to=order.to, audience=sheet_readers(who))
    if ability == HEALTH:
        tidy_wound(play, play.update(who, lowest_health=min(who.lowest_health, order.to)))
    elif ability == play.rules.mind.ability:
        tidy_mind(play, who)


class SetConditions(About):
    add: Names = []
    remove: Names = []


@command("condition")
def set_conditions(play: Play, order: SetConditions) -> None:
    """Add or remove conditions, such as `surprised`, `blinded` or `unconscious`."""
    who = play.character(order.who)
    known = list(dict.fromkeys([*play.rules.harm.conditions, *who.conditions]))
    try:
        added, removed = (
            [find_name(name, known, "condition") for name in names] for names in (order.add, order.remove)
        )
    except Refusal as refusal:
        raise Refusal("invalid", refusal.message) from None
    require(added or removed, "Name a condition to `add` or `remove`.", "invalid")
    play.remove(*(effect for effect in play.all(Effect) if effect.holder == who.id and effect.condition in removed))
    conditions = tuple(each for each in dict.fromkeys([*who.conditions, *added]) if each not in removed)
    play.update(who, conditions=conditions, stunned_minutes=who.stunned_minutes if "unconscious" in conditions else 0)
    if "unconscious" in added:
        excuse_rolls(play, who)
    play.tell("conditions_changed", who=who, added=added, removed=removed)
