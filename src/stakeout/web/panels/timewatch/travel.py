"""Sending the team through time, the mission's timeline, Paradox tests, and rest."""

from stakeout.rules.kernel.command import Names
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.attendance import to_tick_view
from stakeout.views.characters.cast import options_view
from stakeout.views.core.screens import team_vitals_view
from stakeout.views.core.table import campaign_view
from stakeout.views.timewatch.destinations import destinations_view
from stakeout.views.timewatch.travel import fading_roll_view, history_view, missions_view, travel_test_view, trips_view
from stakeout.web.panel import Data, Extension, Fragment, Page, Panel, Region
from stakeout.web.panels.testing.tests import names
from stakeout.web.timeline import lay_out
from stakeout.web.visit import Visit


def has_time_travel(sight: Sight) -> bool:
    return sight.rules.time_travel is not None


def timeline(sight: Sight, mission: str = "") -> Data | None:
    if not has_time_travel(sight):
        return None
    missions, present = missions_view(sight), campaign_view(sight)["operation"]
    shown = next((each for each in missions if str(each) == mission), present)
    trips = trips_view(sight, shown) or []
    pages = {"missions": missions, "mission": shown, "present": present}
    return {"trips": trips, "picture": lay_out(trips), "history": history_view(sight, shown), **pages}


def on_the_display(sight: Sight) -> Data | None:
    trips, history = trips_view(sight) or [], history_view(sight)
    return {"trips": trips, "picture": lay_out(trips), "history": history} if trips or history else None


def _cast(sight: Sight) -> Data:
    agents, opponents = names(team_vitals_view(sight)), options_view(sight)
    return {"agents": agents, "opponents": opponents, "chosen": to_tick_view(sight)}


def trip(visit: Visit, who: Names | None = None) -> Data | None:
    """`who` are those in a chase, if this is its next jump."""
    sight, rules = visit.sight, visit.sight.rules.time_travel
    chase = {"chase": True, "chosen": who} if who else {}
    return (
        {"places": destinations_view(sight), "test": rules.travel.model_dump(), **_cast(sight), **chase}
        if rules
        else None
    )


def paradox(visit: Visit, command: Data | None = None) -> Data | None:
    sight, rules = visit.sight, visit.sight.rules.time_travel
    if rules is None:
        return None
    first = next(iter(rules.paradoxes), "")
    chosen = rules.paradoxes.get(str(command.get("preset") if command else first))
    return {
        "rules": rules.model_dump(),
        "first": first,
        "preset": chosen and chosen.model_dump(),
        "usual": sight.rules.tests.difficulty,
        **_cast(sight),
    }


def rest(visit: Visit) -> Data:
    return {"daily": visit.sight.rules.refresh.daily, **_cast(visit.sight)}


def worth_spending(sight: Sight, owed: Data) -> Data | None:
    """Chronal Stability can be spent far below 0, but against known stakes the keys stop where success is certain."""
    if not has_time_travel(sight) or owed["ability"] != sight.rules.mind.ability or "difficulty" not in owed:
        return None
    difficulty = owed["difficulty"] + sum(part["value"] for part in owed["harder"])
    return {"most": max(0, min(owed["most"], difficulty - 1))}


def fading(sight: Sight, dialog: Data) -> Data | None:
    return {"fading": fading_roll_view(sight, dialog["roll"]["who"])} if dialog["roll"]["fading"] else None


PANEL = Panel(
    pages=[
        Page("director", "timeline", "Timeline", order=25, when=has_time_travel),
        Page("phone", "timeline", "Timeline", order=40, when=has_time_travel),
    ],
    regions=[
        Region(
            "time-tools", "director.tools", "timewatch/travel/tools.html", lambda s: {} if has_time_travel(s) else None
        ),
        Region(
            "timeline",
            ["director.timeline", "phone.timeline"],
            "timewatch/travel/page.html",
            timeline,
            params=["mission"],
        ),
        Region("timeline-display", "display.main", "timewatch/travel/display.html", on_the_display, order=55),
    ],
    fragments=[
        Fragment("trip", "timewatch/travel/trip.html", trip),
        Fragment("paradox", "timewatch/travel/paradox.html", paradox),
        Fragment("rest", "timewatch/travel/rest.html", rest),
    ],
    extensions=[
        Extension("owed.travel", lambda sight, owed: travel_test_view(sight, owed["id"])),
        Extension("owed.travel", worth_spending),
        Extension("owed.test", worth_spending),
        Extension("test", fading),
    ],
)
