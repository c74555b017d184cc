"""The Director's last word on pools and conditions."""

from stakeout.rules.characters.sheet_fields import PoolValue
from stakeout.rules.condition.conditions import change_conditions, condition_named, tell_conditions
from stakeout.rules.condition.pools import require_above_floor
from stakeout.rules.condition.spending import set_pool
from stakeout.rules.kernel.command import About, Name, Names, command
from stakeout.rules.kernel.effects import conditions
from stakeout.rules.kernel.house_rules import change_house_rules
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
    new: bool = False


@command("condition")
def set_conditions(play: Play, order: SetConditions) -> None:
    """Add or remove conditions, such as `surprised`, `blinded` or `unconscious`.

    With `new`, a name that the table of conditions lacks is added to it.
    """
    who = play.character(order.who)
    unknown = [name for name in order.add if condition_named(play, who, name) not in play.rules.harm.conditions]
    if order.new and unknown:
        change_house_rules(play, {"conditions": {name: {} for name in unknown}}, [])
    known = list(dict.fromkeys([*play.rules.harm.conditions, *conditions(play, who)]))
    try:
        added, removed = (
            [find_name(name, known, "condition") for name in names] for names in (order.add, order.remove)
        )
    except Refusal as refusal:
        raise Refusal("invalid", refusal.message) from None
    require(added or removed, "Choose a condition to add or remove.", "invalid", field="add")
    tell_conditions(play, who, added, removed)
    change_conditions(play, who, added, removed)
