"""When everyone is, a chase through time, what players propose, and the milestones of history."""

from stakeout.rules.characters.gear import gear_to_be_had
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.timewatch.proposals import ways_of_aid
from stakeout.views.characters.attendance import roll_call_view
from stakeout.views.timewatch.destinations import chases_through_time_view, destinations_view, strays_view
from stakeout.views.timewatch.travel import history_view, proposals_view
from stakeout.views.timewatch.years import parties_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def when(sight: Sight) -> Data | None:
    parties = parties_view(sight)
    return {"parties": parties} if parties else None


def whereabouts(visit: Visit) -> Data:
    team = [agent["name"] for agent in roll_call_view(visit.sight) if agent["alive"] and not agent["away"]]
    return {"parties": parties_view(visit.sight), "team": team}


def jumps(sight: Sight) -> Data | None:
    if sight.rules.time_travel is None:
        return None
    chases, strays = chases_through_time_view(sight), strays_view(sight)
    return {"chases": chases, "strays": strays} if chases or strays else None


def proposals(sight: Sight) -> Data | None:
    standing = proposals_view(sight)
    return {"proposals": standing} if standing else None


def ask_for_a_trip(visit: Visit) -> Data:
    return {"places": destinations_view(visit.sight)}


def ask_for_aid(visit: Visit) -> Data | None:
    sight, rules = visit.sight, visit.sight.rules.time_travel
    if rules is None:
        return None
    return {
        "ways": [{"key": key, **rules.paradoxes[key].model_dump()} for key in ways_of_aid(sight)],
        "ability": rules.prevention_ability,
        "gear": [each["label"] for each in gear_to_be_had(sight)],
    }


def milestone(visit: Visit, id: str = "", mission: int | None = None) -> Data | None:
    """With no `id`, the form for a new one."""
    kept = next((each for each in history_view(visit.sight, mission) or () if each["id"] == id), None)
    return {"milestone": kept} if kept or not id else None


PANEL = Panel(
    regions=[
        Region("when", ["director.header", "phone.header", "display.header"], "timewatch/travel/when.html", when, 5),
        Region("time-jumps", "director.play", "timewatch/travel/jumps.html", jumps, order=45),
        Region("proposals-for-time", ["director.rail", "phone.now"], "timewatch/travel/proposals.html", proposals, 21),
    ],
    fragments=[
        Fragment("whereabouts", "timewatch/travel/whereabouts.html", whereabouts),
        Fragment("ask-trip", "timewatch/travel/ask_trip.html", ask_for_a_trip, ("player",)),
        Fragment("ask-aid", "timewatch/travel/ask_aid.html", ask_for_aid, ("player",)),
        Fragment("milestone", "timewatch/travel/milestone.html", milestone),
    ],
)
