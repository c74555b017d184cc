"""The game clock, and the ends of scenes, game sessions and operations, each with its consequences shown first."""

from typing import Literal

from stakeout.rules.characters.stage import fallen_mooks
from stakeout.rules.condition.wounds import DAY
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.preview import preview_view
from stakeout.views.core.screens import team_vitals_view
from stakeout.views.core.table import campaign_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.panels.testing.tests import names
from stakeout.web.visit import Visit


def clock(sight: Sight) -> Data:
    campaign = campaign_view(sight)
    days, minutes = divmod(campaign["minutes"], DAY)
    counts = {key: campaign[key] for key in ("scene", "session", "operation")}
    return {"day": days + 1, "hour": minutes // 60, "minute": minutes % 60, **counts}


def pass_time(visit: Visit) -> Data:
    return {"agents": names(team_vitals_view(visit.sight))}


def end(visit: Visit, what: Literal["scene", "session", "operation"] = "scene") -> Data:
    return {"what": what, "fallen": len(fallen_mooks(visit.sight)), **clock(visit.sight)}


def consequences(visit: Visit, command: Data) -> Data:
    """The preview of any form whose command rolls no dice."""
    return preview_view(visit.sight, command)


PANEL = Panel(
    regions=[Region("clock", ["director.header", "display.header"], "time/clock.html", clock, order=60)],
    fragments=[
        Fragment("time", "time/pass.html", pass_time),
        Fragment("end", "time/end.html", end),
        Fragment("consequences", "time/consequences.html", consequences, AT_THE_TABLE),
    ],
)
