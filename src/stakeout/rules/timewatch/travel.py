"""Trips through time, and the Travel test."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from stakeout.rules.combat.attack import Attack, closing_steps
from stakeout.rules.condition.bowl import pay_stitches
from stakeout.rules.condition.fitness import actor, incapacity, is_alive
from stakeout.rules.condition.mind import pool_at_stake
from stakeout.rules.condition.whereabouts import (
    CUT,
    DEEP_TIME,
    Cut,
    Trip,
    Year,
    attending,
    parties,
    require_together,
    year_of,
)
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Names, OptionalName, Points, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.events import NOBODY, TABLE
from stakeout.rules.kernel.moments import operation_ends, scene_ends
from stakeout.rules.kernel.owed import Owed, answer, owe, owed_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.help import Helpers
from stakeout.rules.testing.spends import with_timecraft
from stakeout.rules.testing.tests import mind_roll


@dataclass(frozen=True, slots=True)
class SmoothTrip:
    """The outcome of paying a Stitch in place of the Travel test."""


class StartTrip(Command):
    year: Annotated[int, Field(ge=-DEEP_TIME, le=DEEP_TIME)]
    era: Literal["CE", "BCE"] = "CE"
    when: OptionalName = ""
    where: OptionalName = ""
    who: Names = []
    free: bool = False
    opponents_roll: bool = False


@command("trip.start")
def start_trip(play: Play, order: StartTrip) -> list[Owed]:
    """Send the team, or those in `who`, to a `year` and a place. Each then owes a Travel test.

    The year is BCE if `era` says so, or if it is negative. Players hear nothing of a trip with no agent on it. A `free`
    trip takes no test. With `opponents_roll`, the opponents on it make theirs at once.
    """
    play.section(play.rules.time_travel, "time travel")
    require(order.year, "There is no year 0: after 1 BCE comes 1 CE.", "invalid")
    team = play.characters(order.who) or living_team(play)
    require(team, "There is nobody to send.")
    year = -abs(order.year) if order.era == "BCE" else order.year
    tests = send(play, team, year, order.where, order.when, free=order.free)
    for test in tests if order.opponents_roll else ():
        if not (who := play.by_id(test.who)).is_agent:
            run(play, {"do": "travel", "who": who.name, "answers": test.id, "secret": order.secret})
    return [test for test in tests if play.get(Owed, test.id)]


def living_team(play: Play) -> list[Character]:
    return [agent for agent in attending(play) if is_alive(play, agent)]


def send(play: Play, team: list[Character], year: int, where: str, when: str = "", *, free: bool = False) -> list[Owed]:
    test, campaign = play.section(play.rules.time_travel, "time travel").travel, play.campaign
    seen = any(each.is_agent for each in team)
    trip_id = play.new_id("trip" if seen else "unseen_trip")
    play.put(Trip(trip_id, year, when, where, tuple(each.id for each in team), campaign.operation, campaign.scene))
    play.tell("trip_started", who=team, year=year, when=when, where=where, audience=TABLE if seen else NOBODY)
    terms = {"ability": play.rules.mind.ability, "difficulty": test.difficulty, "loss": test.loss, "lapses": False}
    able = [who for who in team if not (free or incapacity(play, who))]
    return [owe(play, who, "travel", test.label, "travel", stakes={"trip": trip_id}, **terms) for who in able]


def set_the_story_in(play: Play, year: int, where: str, team: list[Character], cast: list[Character]) -> list[Owed]:
    """Those of the team who are not there yet travel. Opponents known to be elsewhere have gone ahead, unseen."""
    if ahead := [who for who in cast if year_of(play, who) not in (None, year)]:
        send(play, ahead, year, where, free=True)
    play.put(Cut(CUT, year, where))
    travellers = [who for who in team if year_of(play, who) != year]
    return send(play, travellers, year, where) if travellers else []


class CutTo(Command):
    year: Year


@command("trip.cut")
def cut_to(play: Play, order: CutTo) -> None:
    """Turn to the part of a split team that is in a `year`. Until the scene ends, "every agent" means those there."""
    play.section(play.rules.time_travel, "time travel")
    party = parties(play).get(order.year)
    require(party, "No agent is in that year.", field="year")
    play.put(Cut(CUT, order.year))
    play.tell("cut_to", who=party, year=order.year)


@scene_ends
def _cut_lapses(play: Play) -> None:
    play.remove(*play.all(Cut))


@closing_steps
def _within_reach(play: Play, attack: Attack) -> None:
    for target in (attack.target, *(play.by_id(blow.target) for blow in attack.other_blows)):
        require_together(play, attack.who, target)


class Travel(About):
    spend: Points = 0
    stitch: bool = False
    timecraft: bool = False
    teamwork: Names = []


@command("travel", players="who spend stitch timecraft")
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
        play,
        who,
        pool_at_stake(play, who, play.rules.mind.ability),
        order.spend,
        test.difficulty,
        open=True,
        helpers=helpers,
        owed=True,
    )
    return mind_roll(play, test.label, with_timecraft(play, attempt) if order.timecraft else attempt, test.loss)


@operation_ends
def _home_again(play: Play) -> None:
    play.remove(*(owed for owed in play.all(Owed) if owed.kind == "travel"))
