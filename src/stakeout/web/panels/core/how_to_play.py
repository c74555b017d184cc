"""How to play, for a player and for a guest who is making an agent."""

from stakeout.views.reference.how_to_play import how_to_play_view
from stakeout.web.panel import EVERYONE, Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def how_to_play(visit: Visit) -> Data:
    return how_to_play_view(visit.sight.rules)


PANEL = Panel(
    regions=[Region("sheet-help", ["phone.sheet", "guest.main"], "lookup/sheet_help.html", lambda _: {}, order=28)],
    fragments=[Fragment("how-to-play", "lookup/how_to_play.html", how_to_play, EVERYONE)],
)
