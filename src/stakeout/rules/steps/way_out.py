"""Getting free of a condition, by its test or its price."""

from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.fight import can_take_turn, fight_of
from stakeout.rules.condition.conditions import change_conditions, tell_conditions
from stakeout.rules.condition.fitness import is_down
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Name, Points, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import Effect, conditions, conditions_seen, row_of
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find_name, spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import make_roll
from stakeout.rules.steps.call import outcomes
from stakeout.rules.steps.running import source_of
from stakeout.rules.testing.attempts import prepare_attempt


class ShakeOff(About):
    name: Name
    spend: Points = 0


@command("condition.escape", players="who name spend")
def shake_off(play: Play, order: ShakeOff) -> Roll | None:
    """Take a condition's way out: pay its price, or make its test. In a fight, the test is the turn's action.

    A price that is for each turn buys back one.
    """
    who = play.character(order.who)
    name = find_name(order.name, conditions_seen(play, who), "condition")
    row = row_of(play, name)
    if row.way_out is None:
        raise Refusal("not_allowed", f"There is no way out of “{spoken(name)}” but to wait, or to be rid of it.")
    require(not is_down(play, who), f"{who.name} is {is_down(play, who)} and cannot act.")
    _still_has(play, who, name)
    if row.way_out.pay and row.way_out.per_turn and _lasts_by_turns(play, who, name):
        require(turns_to_buy(play, who, name), "The first turn cannot be bought back.")
        pay(play, who, play.ability(row.way_out.pay), row.way_out.price)
        play.tell("turn_bought", who=who, audience=NOBODY if row.hidden else None)
        _buy_a_turn(play, who, name)
        return None
    if row.way_out.pay:
        pay(play, who, play.ability(row.way_out.pay), row.way_out.price)
        tell_conditions(play, who, [], [name])
        change_conditions(play, who, [], [name])
        return None
    if fight_of(play, who) and can_take_turn(play, who):
        take_action(play, who)
    ability = play.ability(row.way_out.test)
    attempt = prepare_attempt(play, who, ability, order.spend, row.way_out.difficulty, open=not row.hidden)
    label = f"{ability} test" if row.hidden else f"{ability} test: {spoken(name)}"
    return make_roll(play, "test", label, attempt, stakes=outcomes(source_of(who, name), [], [{"cure": name}]))


@deed("still_has", grounds=True)
def _still_has(play: Play, who: Character, condition: str) -> bool:
    return condition in conditions(play, who)


def _lasts_by_turns(sight: Sight, who: Character, condition: str) -> Effect | None:
    held = (each for each in sight.all(Effect) if (each.holder, each.condition) == (who.id, condition))
    return next((each for each in held if each.until == "turn_ends"), None)


def turns_to_buy(sight: Sight, who: Character, condition: str) -> int | None:
    """None if the condition is not counted in turns."""
    effect = _lasts_by_turns(sight, who, condition)
    return min(max(1, effect.turns), int(effect.data.get("to_buy", 99))) if effect else None


@deed("buy_a_turn")
def _buy_a_turn(play: Play, who: Character, condition: str) -> None:
    effect = _lasts_by_turns(play, who, condition)
    if effect and effect.turns > 1:
        play.update(effect, turns=effect.turns - 1, data=effect.data | {"to_buy": effect.data.get("to_buy", 99) - 1})
    else:
        tell_conditions(play, who, [], [condition])
        change_conditions(play, who, [], [condition])
