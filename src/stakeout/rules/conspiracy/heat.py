"""Heat: how it rises and falls in each city, and the roll against it once in an operation."""

from stakeout.rules.condition.fitness import actor
from stakeout.rules.conspiracy.cities import City, find_city
from stakeout.rules.conspiracy.conspyramid import conspiracy_rules
from stakeout.rules.kernel.command import About, Command, Difficulty, Line, Modifier, Name, Points, command
from stakeout.rules.kernel.events import NOBODY, TABLE
from stakeout.rules.kernel.house_rules import change_house_rules
from stakeout.rules.kernel.moments import operation_ends
from stakeout.rules.kernel.names import find_name, name_key
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.tests import call_for, tell_calls

LABEL = "Heat roll"


class HeatChange(Record, stored_as="heat_change"):
    city: str
    by: int
    to: int
    reason: str
    session: int


class HeatRoll(Record, stored_as="heat_roll"):
    """How an operation's Heat roll went."""

    success: bool


class ChangeHeat(Command):
    city: Name | None = None
    act: Name | None = None
    by: Modifier | None = None
    to: Difficulty | None = None
    reason: Line = ""


@command("heat.change")
def change_heat(play: Play, order: ChangeHeat) -> City:
    """Move a `city`'s Heat (or the team's) for an `act` in the Heat table, `by` an amount, or `to` a value."""
    city, rules = find_city(play, order.city), conspiracy_rules(play).heat
    require(
        sum(map(order.given, ("act", "by", "to"))) == 1,
        "Move the Heat in one way: for an act, by an amount, or to a value.",
        "invalid",
        field="by",
    )
    act = find_name(order.act, rules.table, "row of the Heat table") if order.act else ""
    wanted = city.heat + (rules.table[act] if act else order.by or 0) if order.to is None else order.to
    heat, reason = max(rules.least, wanted), order.reason or act
    play.put(HeatChange(play.new_id("heat"), city.id, heat - city.heat, heat, reason, play.campaign.session))
    audience = TABLE if rules.open and city.visited else NOBODY
    play.tell("heat_changed", city=city, was=city.heat, to=heat, reason=reason, audience=audience)
    for call in heat_calls(play):
        if call.stakes.get("city") == city.id:
            play.update(call, difficulty=heat)
    return play.update(city, heat=heat)


class SetHeatRow(Command):
    act: Name
    by: Modifier | None = None


@command("heat.table")
def set_heat_row(play: Play, order: SetHeatRow) -> None:
    """Add an `act` to the Heat table or change what it moves Heat `by`. Without `by`, take it out."""
    table = conspiracy_rules(play, "cities or Heat").heat.table
    act = next((act for act in table if name_key(act) == name_key(order.act)), order.act)
    row = {find_name(act, table, "row of the Heat table"): False} if order.by is None else {act: order.by}
    change_house_rules(play, {"heat_table": row}, [])


def _roll_id(operation: int) -> str:
    return f"heat_roll{operation}"


def heat_roll(sight: Sight) -> HeatRoll | None:
    """This operation's, if it has been made."""
    return sight.get(HeatRoll, _roll_id(sight.campaign.operation))


def heat_calls(sight: Sight) -> list[Owed]:
    return [owed for owed in sight.all(Owed) if owed.settles == "heat"]


class CallHeat(About):
    ability: Name
    city: Name | None = None
    again: bool = False


def _city_to_roll_in(play: Play, order: CallHeat) -> City:
    city = find_city(play, order.city)
    require(
        order.again or not heat_roll(play),
        "This operation has had its Heat roll. Another must be asked for as such.",
        field="again",
    )
    play.remove(*heat_calls(play))
    return city


@command("heat.call")
def call_heat(play: Play, order: CallHeat) -> Owed:
    """Ask an agent for the operation's Heat roll: a test of any General ability against the city's Heat.

    Here `secret` hides only the Difficulty.
    """
    play.secret = False
    city, who = _city_to_roll_in(play, order), actor(play, order.who)
    terms = {
        "settles": "heat",
        "open": conspiracy_rules(play).heat.open and not order.secret,
        "stakes": {"operation": play.campaign.operation, "city": city.id},
    }
    call = call_for(play, who, play.general_ability(order.ability), city.heat, LABEL, **terms)
    tell_calls(play, [call])
    return call


class RollHeat(CallHeat):
    spend: Points = 0


@command("heat.roll")
def roll_heat(play: Play, order: RollHeat) -> Roll:
    """Make the operation's Heat roll for an agent at once."""
    city, who = _city_to_roll_in(play, order), actor(play, order.who)
    ability, open = play.general_ability(order.ability), conspiracy_rules(play).heat.open
    attempt = prepare_attempt(play, who, ability, order.spend, city.heat, open=open)
    return make_roll(play, "heat", LABEL, attempt, stakes={"operation": play.campaign.operation, "city": city.id})


@settles("heat")
def _face_the_authorities(settling: Settling) -> None:
    success = bool(settling.roll.attempt.success)
    settling.play.put(HeatRoll(_roll_id(settling.roll.stakes["operation"]), success))
    settling.results["interference"] = not success
    city = settling.play.get(City, settling.roll.stakes.get("city"))
    settling.play.tell("heat_rolled", success=success, city=[city] if city and city.visited else [])


@operation_ends
def _note_a_missed_roll(play: Play) -> None:
    if play.state.table(City) and not heat_roll(play):
        play.tell("heat_unrolled", audience=NOBODY)
