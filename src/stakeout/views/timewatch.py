"""Stitches and trips as a seat may see them."""

from stakeout.rules.sight import Sight
from stakeout.rules.timewatch.after_the_die import Opening, can_boost, can_take_teamwork, reducible
from stakeout.rules.timewatch.bowl import in_bowl
from stakeout.rules.timewatch.travel import SmoothTrip, Trip
from stakeout.views import View
from stakeout.views.replies import reply
from stakeout.views.rolls import disclose, roll_view
from stakeout.views.table import section

disclose("stun", "minutes")


@reply.register
def _smooth_trip(outcome: SmoothTrip, sight: Sight) -> View:
    return {"lost": 0}


@section("stitches")
def stitches_view(sight: Sight) -> View | None:
    rules = sight.rules.stitches
    if rules is None:
        return None
    held = {agent.name: agent.stitches for agent in sight.agents()}
    return {"bowl": in_bowl(sight), "limit": rules.limit, "held": held, "openings": openings_view(sight)}


def openings_view(sight: Sight) -> list[View]:
    """What Stitches could still change. The `id` goes in `answers`, and `reduce` is the most that can be taken off."""
    views = []
    for opening in sight.all(Opening):
        if settled := sight.past.roll(opening.roll):
            roll, own = settled.roll, opening.about == "roll"
            uses = {
                "teamwork": own and can_take_teamwork(roll, opening.who),
                "boost": own and can_boost(roll),
                "reduce": 0 if own else reducible(roll, opening.who),
            }
            if any(uses.values()):
                views.append(
                    {"id": opening.id, "who": sight.by_id(opening.who).name, "roll": roll_view(sight, roll), **uses}
                )
    return views


def year_text(year: int) -> str:
    digits = f"{abs(year):,}" if abs(year) > 9999 else str(abs(year))
    return f"{digits} BCE" if year < 0 else f"{digits} CE" if year < 1000 else digits


@section("trips")
def trips_view(sight: Sight, mission: int | None = None) -> list[View] | None:
    """A mission's trips, in the order they were made: the present mission's, unless told."""
    if sight.rules.time_travel is None:
        return None
    views = []
    for trip in sight.all(Trip):
        travellers = [who.name for who in map(sight.by_id, trip.travellers) if who.is_agent or sight.seat.directs]
        if travellers and trip.mission == (mission or sight.campaign.operation):
            place = {"year": trip.year, "date": year_text(trip.year), "when": trip.when, "where": trip.where}
            views.append(place | {"who": travellers})
    return views
