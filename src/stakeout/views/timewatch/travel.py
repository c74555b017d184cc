"""Trips through time, and those whom a stunning or a paradox has laid low, as a seat may see them."""

from stakeout.rules.condition.fitness import incapacity, is_alive
from stakeout.rules.condition.mind import mind_state
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.condition.whereabouts import Trip, apart
from stakeout.rules.harm.consciousness import depth_below_zero
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import is_unconscious
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.timewatch.history import Milestone
from stakeout.rules.timewatch.proposals import Proposal
from stakeout.rules.timewatch.stun import is_stunned, waived_penalties
from stakeout.rules.timewatch.travel import SmoothTrip
from stakeout.views import View
from stakeout.views.core.replies import replies
from stakeout.views.core.screens import modifiers_ahead
from stakeout.views.core.table import section
from stakeout.views.rolls.roll import disclose, parts_view
from stakeout.views.timewatch.years import parties_view, place_text, year_text

disclose("stun", "minutes")


@replies
def _smooth_trip(outcome: SmoothTrip, sight: Sight) -> View:
    return {"lost": 0}


def _travellers(sight: Sight, trip: Trip) -> list[str]:
    return [who.name for who in map(sight.by_id, trip.travellers) if who.is_agent or sight.seat.directs]


def trips_view(sight: Sight, mission: int | None = None) -> list[View] | None:
    """A mission's trips, in the order they were made: the present mission's, unless told."""
    if sight.rules.time_travel is None:
        return None
    mission = mission or sight.campaign.operation
    return [
        {"year": trip.year, "date": year_text(trip.year), "when": trip.when, "where": trip.where, "who": travellers}
        for trip in sight.all(Trip)
        if trip.mission == mission and (travellers := _travellers(sight, trip))
    ]


def history_view(sight: Sight, mission: int | None = None) -> list[View] | None:
    """What players had news of in a mission, in order of date; and for the GM, what is still secret."""
    if sight.rules.time_travel is None:
        return None
    mission, directs = mission or sight.campaign.operation, sight.seat.directs
    return [
        {"name": each.name, "year": each.year, "date": year_text(each.year), "text": each.text, "state": each.state}
        | ({"id": each.id, "revealed": each.revealed} if directs else {})
        for each in sorted(sight.all(Milestone), key=lambda each: each.year)
        if (
            each.mission == mission or (each.state == "changed" and each.mission < mission)
            if each.revealed
            else directs
        )
    ]


def proposals_view(sight: Sight) -> list[View] | None:
    rules = sight.rules.time_travel
    if rules is None:
        return None
    return [
        {"id": each.id, "who": sight.by_id(each.who).name, "reason": each.reason}
        | (
            {"aid": rules.paradoxes[each.preset].label, "gear": each.gear.get("label", "")}
            if each.year is None
            else {"destination": place_text(each.where, "", each.year), "alone": each.alone}
        )
        for each in sight.all(Proposal)
    ]


section("trips")(trips_view)
section("parties")(lambda sight: parties_view(sight) if sight.rules.time_travel else None)
section("milestones")(history_view)
section("proposals")(proposals_view)


def missions_view(sight: Sight) -> list[int]:
    """The present mission, and those with a trip or a milestone that this seat knows of."""
    travelled = {trip.mission for trip in sight.all(Trip) if _travellers(sight, trip)}
    told = {each.mission for each in sight.all(Milestone) if each.revealed}
    return sorted({sight.campaign.operation, *travelled, *told})


def travel_test_view(sight: Sight, owed_id: str) -> View:
    """Where an owed Travel test leads, and the Stitches that could pay for it."""
    owed = sight.state.table(Owed)[owed_id]
    trip = sight.get(Trip, owed.stakes.get("trip"))
    return {
        "destination": place_text(trip.where, trip.when, trip.year) if trip else "",
        "stitches": sight.by_id(owed.who).stitches,
    }


def stun_test_view(sight: Sight, owed_id: str) -> View:
    """The penalties that count on an owed Stun test."""
    who = sight.by_id(sight.state.table(Owed)[owed_id].who)
    waived = waived_penalties(sight, who)
    return {
        "penalties": parts_view(
            sight, (part for part in modifiers_ahead(sight, who, sight.rules.roles.health) if part not in waived)
        )
    }


def fading_roll_view(sight: Sight, name: str) -> View:
    """What a fading character must roll for an Investigative spend, and the most that they could strain."""
    who, ability = sight.character(name), sight.rules.mind.ability
    return {"difficulty": depth_below_zero(who, ability), "most": can_spend(sight, who, ability)}


def _near(sight: Sight, agent: Character) -> bool:
    own = sight.get(Character, sight.seat.agent)
    return own is None or not apart(sight, own, agent)


def stunned_view(sight: Sight) -> list[View]:
    """Who might be woken. Players cannot tell why an opponent is unconscious, nor for how long."""
    views = []
    for who in sight.known():
        if who.is_agent or sight.seat.directs:
            if is_stunned(sight, who) and _near(sight, who):
                views.append({"name": who.name, "agent": who.is_agent, "minutes": who.stunned_minutes})
        elif is_unconscious(sight, who) and who.wound not in ("dead", "out"):
            views.append({"name": sight.name(who), "agent": False})
    return views


def adrift_view(sight: Sight) -> list[View]:
    """The living agents who are fading or subsumed: for a player, those in their own year."""
    return [
        {"name": agent.name, "mind": state, "pool": agent.pool(sight.rules.mind.ability)}
        for agent in sight.agents()
        if (state := mind_state(sight, agent)) != "steady" and is_alive(sight, agent) and _near(sight, agent)
    ]


def lost_view(sight: Sight) -> list[View]:
    """The agents who are dead or erased."""
    return [
        {"name": agent.name, "fate": "dead" if agent.wound == "dead" else mind_state(sight, agent)}
        for agent in sight.agents()
        if not is_alive(sight, agent)
    ]


def helpers_view(sight: Sight, ability: str) -> list[View]:
    """This seat's agents who can act, with the most of this ability first."""
    able = [agent for agent in sight.agents() if sight.plays(agent) and not agent.away and not incapacity(sight, agent)]
    return [{"name": each.name, "pool": each.pool(ability)} for each in sorted(able, key=lambda it: -it.pool(ability))]
