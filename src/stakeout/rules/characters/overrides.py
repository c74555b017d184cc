"""The Director's last word on pools and conditions."""

from stakeout.rules.characters.sheet_fields import PoolValue
from stakeout.rules.condition.conditions import change_conditions
from stakeout.rules.condition.pools import require_above_floor
from stakeout.rules.condition.spending import set_pool
from stakeout.rules.kernel.command import About, Name, Names, command
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import Refusal, require


class SetPool(About):
    ability: Name
    to: PoolValue


@command("pool.set")
def override_pool(play: Play, order: SetPool) -> None:
    """Set a pool, even above its rating. No roll follows."""
    before, ability = play.character(order.who), play.ability(order.ability)
    require_above_floor(play, ability, order.to)
    was = before.pool(ability)
    play.tell("pool_set", who=before, ability=ability, was=was, to=order.to, audience=sheet_readers(before))
    set_pool(play, before, ability, order.to)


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
    require(added or removed, "Choose a condition to add or remove.", "invalid", field="add")
    change_conditions(play, who, added, removed)
    play.tell("conditions_changed", who=who, added=added, removed=removed)
