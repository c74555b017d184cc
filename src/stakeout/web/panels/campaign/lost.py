"""Getting things back: preparation that was erased or undone, and text that was never saved."""

from stakeout.views.campaign.lost import lost_view, undo_is_a_players
from stakeout.web.panel import Data, Extension, Fragment, Panel, Region
from stakeout.web.visit import Visit


def lost(visit: Visit) -> Data:
    return lost_view(visit.sight)


def unsent(visit: Visit) -> Data:
    """The drafts are in the browser, where scripts/unsent.js lists them."""
    return {}


PANEL = Panel(
    regions=[Region("lost-menu", ["director.menu", "phone.menu", "guest.menu"], "lost/menu.html", lambda sight: {})],
    fragments=[
        Fragment("lost", "lost/lost.html", lost),
        Fragment("unsent", "lost/unsent.html", unsent, roles=("director", "player", "guest")),
    ],
    extensions=[Extension("undo", lambda sight, _: {"by_a_player": undo_is_a_players(sight)})],
)
