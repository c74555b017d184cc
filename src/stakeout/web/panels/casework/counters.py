"""The Director's counters, and the open ones on every other screen."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.counters import counters_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def counters(sight: Sight) -> Data | None:
    kept = counters_view(sight)
    return {"counters": kept} if kept else None


def counter(visit: Visit, id: str = "") -> Data | None:
    """With no `id`, the form for a new one."""
    kept = next((each for each in counters_view(visit.sight) if each["id"] == id), None)
    if kept is None:
        return None if id else {"counter": None}
    return {"counter": kept, "rungs": [[word, word] for word in kept["ladder"]]}


PANEL = Panel(
    regions=[
        Region(
            "counters", ["director.beside", "phone.team", "display.play"], "casework/counters/row.html", counters, 30
        ),
        Region("new-counter", "director.menu", "casework/counters/menu.html", lambda _: {}, order=6),
    ],
    fragments=[Fragment("counter", "casework/counters/edit.html", counter)],
)
