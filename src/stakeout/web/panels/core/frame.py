"""The pages that every campaign has, and the name and tabs around them."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.screens import seat_view
from stakeout.web.catalogue import catalogue
from stakeout.web.panel import SCREEN_OF_ROLE, Data, Page, Panel, Region

UNDER_THE_THUMB = ("table", "sheet", "team", "life", "case", "timeline", "board", "notes")
"""A phone's other tabs are behind More."""


def tabs(sight: Sight, page: str) -> Data:
    me = seat_view(sight)
    shown = [each for each in catalogue().pages_of(SCREEN_OF_ROLE[me["role"]]) if each.in_nav and each.when(sight)]
    pages = [
        {
            "name": each.name,
            "title": sight.rules.say(each.title).format_map(me["words"]),
            "badge": each.badge(sight),
            "in_play": each.in_play or (each.screen == "phone" and each.name in UNDER_THE_THUMB),
        }
        for each in shown
    ]
    return {"current": page, "pages": pages}


PANEL = Panel(
    pages=[
        Page("director", "table", "Table", order=0, in_play=True),
        Page("phone", "sheet", "Sheet", order=0),
        Page("phone", "table", "Table", order=1, scripts=["board.js"]),
        Page("phone", "team", "Team", order=10),
        Page("phone", "log", "Log", order=90),
        Page("display", "main", "Shared display", order=0),
        Page("guest", "main", "Welcome", order=0),
    ],
    regions=[
        Region("brand", [f"{screen}.brand" for screen in SCREEN_OF_ROLE.values()], "frame/brand.html", lambda _: {}),
        Region("nav", ["director.nav", "phone.nav"], "frame/nav.html", tabs, params=["page"]),
        Region("tools", "director.tools", "frame/tools.html", lambda _: {}, order=10),
    ],
)
