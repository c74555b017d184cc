"""Trips through time, and the Travel test."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from stakeout.rules.condition.bowl import pay_stitches
from stakeout.rules.condition.fitness import actor, incapacity, is_alive
from stakeout.rules.kernel.command import About, Command, Names, OptionalName, Points, command
from stakeout.rules.kernel.events import NOBODY, TABLE
from stakeout.rules.kernel.moments import operation_ends
from stakeout.rules.kernel.owed import Owed, answer, owe, owed_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.state import Record
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.help import Helpers
from stakeout.rules.testing.tests import mind_roll

DEEP_TIME = 14_000_000_000


@dataclass(frozen=True)
class Trip(Record, stored_as="trip"):
    """A negative `year` is BCE. `when` adds the day or the hour, in the table's own words."""

    year: int
    when: str
    where: str
    travellers: tuple[str, ...]
    mission: int
    scene: int


@dataclass(frozen=True, slots=True)
class SmoothTrip:
    """The outcome of paying a Stitch in place of the Travel test."""


class StartTrip(Command):
    year: Annotated[int, Field(ge=-DEEP_TIME, le=DEEP_TIME)]
    era: Literal["CE", "BCE"] = "CE"
    when: OptionalName = ""
    where: OptionalName = ""
    who: Names = []


@command("trip.start")
def start_trip(play: Play, order: StartTrip) -> list[Owed]:
    """Send the team, or those in `who`, to a `year` and a place. Each then owes a Travel test.

    The year is BCE if `era` says so, or if it is negative. Players hear nothing of a trip with no agent on it.
    """
    test = play.section(play.rules.time_travel, "time travel").travel
    require(order.year, "There is no year 0: after 1 BCE comes 1 CE.", "invalid")
    team = play.characters(order.who) or [agent for agent in play.agents() if is_alive(play, agent)]
    require(team, "There is nobody to send.")
    ids, campaign = tuple(each.id for each in team), play.campaign
    year = -abs(order.year) if order.era == "BCE" else order.year
    seen = any(each.is_agent for each in team)
    trip_id = play.new_id("trip" if seen else "unseen_trip")
    play.put(Trip(trip_id, year, order.when, order.where, ids, campaign.operation, campaign.scene))
    heard = TABLE if seen else NOBODY
    play.tell("trip_started", who=team, year=year, when=order.when, where=order.where, audience=heard)
    terms = {"ability": play.rules.mind.ability, "difficulty": test.difficulty, "loss": test.loss, "lapses": False}
    able = [who for who in team if not incapacity(play, who)]
    return [owe(play, who, "travel", test.label, "travel", stakes={"trip": trip_id}, **terms) for who in able]


class Travel(About):
    spend: Points = 0
    stitch: bool = False
    teamwork: Names = []


@command("travel", players="who spend stitch")
def travel(play: Play, order: Travel) -> Roll | SmoothTrip:
    """Make the Travel test for one trip, or pay a `stitch` in its place."""
    test, who = play.section(play.rules.time_travel, "time travel").travel, actor(play, order.who)
    owed = answer(play, owed_by(play, who, "travel"))
    arrived = any(who.id in trip.travellers and trip.scene == play.campaign.scene for trip in play.all(Trip))
    require(owed or not arrived or play.seat.directs, f"{who.name} has made the Travel test for this trip.")
    if order.stitch:
        pay_stitches(play, who, 1)
        play.tell("trip_simplified", who=who)
        return SmoothTrip()
    helpers = Helpers(teamwork=order.teamwork)
    attempt = prepare_attempt(
        play, who, play.rules.mind.ability, order.spend, test.difficulty, open=True, helpers=helpers, owed=True
    )
    return mind_roll(play, test.label, attempt, test.loss)


@operation_ends
def _home_again(play: Play) -> None:
    play.remove(*(owed for owed in play.all(Owed) if owed.kind == "travel"))
