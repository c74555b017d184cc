"""Starting an evening, marking an agent away or back, and showing whoever returns what they missed."""

from stakeout.rules.campaign.evening import has_started
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.attendance import missed_view, roll_call_view
from stakeout.views.timewatch.years import parties_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def between_sessions(sight: Sight) -> Data | None:
    session = sight.campaign.session
    return {"session": session} if session > 1 and not has_started(sight) else None


def evening(visit: Visit) -> Data:
    sight, rules = visit.sight, visit.sight.rules
    return {
        "session": sight.campaign.session,
        "started": has_started(sight),
        "agents": roll_call_view(sight),
        "deal": rules.stitches and rules.stitches.start,
        "party": next(iter(parties_view(sight)), None),
        "presets": [[key, each.label] for key, each in rules.refresh.presets.items() if not each.pick],
        "pools": [[name, name] for name in rules.abilities.all_general if name not in rules.refresh.never],
    }


def switch(sight: Sight, who: str) -> Data | None:
    agent = sight.character(who)
    return {"who": agent.name, "away": agent.away} if agent.is_agent else None


PANEL = Panel(
    regions=[
        Region("between-sessions", "director.notices", "characters/attendance/notice.html", between_sessions, order=60),
        Region("evening", "director.menu", "characters/attendance/menu.html", lambda _: {}, order=5),
        Region("away", "dialog.character", "characters/attendance/switch.html", switch, order=5, params=["who"]),
        Region("missed", "phone.now", "characters/attendance/missed.html", missed_view, order=22, slow=True),
    ],
    fragments=[Fragment("evening", "characters/attendance/evening.html", evening)],
)
