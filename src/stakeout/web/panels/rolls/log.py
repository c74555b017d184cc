"""The log on every screen, correcting a roll in it, and undo."""

import zlib
from functools import partial
from itertools import islice, pairwise

from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.preview import preview_view
from stakeout.views.core.remembering import shared
from stakeout.views.core.screens import amendable_view
from stakeout.views.rolls.log import entry_view, history_view, log_view
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.visit import Visit

IN_THE_RAIL, ON_A_PAGE = 20, 100


def _entries(sight: Sight, limit: int, before: int | None = None, *, in_play: bool = False) -> list[Data]:
    """Latest first, each with only what is drawn. Players have no entry numbers, so their key comes from the words."""
    heard = log_view(sight, limit + 1, before, in_play=in_play)
    entries = []
    for previous, entry in pairwise([{"text": ""}, *heard]):
        attempts = [attempt for roll in entry["rolls"] for attempt in roll.get("attempts", [roll])]
        entries.append(
            {
                "key": entry.get("entry") or zlib.crc32((previous["text"] + entry["text"]).encode()),
                "lines": entry["lines"],
                "gist": entry.get("gist"),
                "secret": entry.get("secret"),
                "corrected": entry["corrected"],
                "dice": [[each["die"], each["entered"]] for each in attempts if each.get("die")][:2],
                "success": attempts[0].get("success") if len(attempts) == 1 else None,
                "amendable": [roll["roll"] for roll in entry["rolls"] if roll.get("amendable")],
            }
        )
    return entries[::-1][:limit]


@shared
def _heard_by_all(sight: Sight) -> tuple[list[Data], int]:
    """And the number of the earliest that bears on them. They serve any seat that has been told nothing else since."""
    heard = (entry.number for entry in sight.past.heard_by("table") if entry_view(sight, entry)["lines"])
    return _entries(sight, IN_THE_RAIL), next(islice(heard, IN_THE_RAIL, None), 0)


def recent(sight: Sight, limit: int = IN_THE_RAIL) -> Data:
    if sight.seat.agent:
        entries, since = _heard_by_all(sight)
        told = next(sight.past.told_to(sight.seat.agent), None)
        if not told or told.number < since:
            return {"entries": entries[:limit]}
    return {"entries": _entries(sight, limit, in_play=sight.seat.directs)}


def whole(sight: Sight, before: str = "") -> Data:
    start = int(before) if before.isdecimal() and len(before) < 15 else None
    entries = _entries(sight, ON_A_PAGE, start)
    return {"entries": entries, "paged": start is not None, "more": len(entries) == ON_A_PAGE}


def amend(visit: Visit, rolls: list[str]) -> Data | None:
    standing = [roll for roll_id in rolls[:30] if (roll := amendable_view(visit.sight, roll_id))]
    return {"rolls": standing} if standing else None


def preview_correction(visit: Visit, command: Data) -> Data:
    """Nothing is shown until something has been changed."""
    return preview_view(visit.sight, command) if command.keys() - {"do", "roll", "who", "id"} else {}


PANEL = Panel(
    pages=[Page("director", "log", "Log", order=80, wide=True, in_play=True)],
    regions=[
        Region("undo", "director.header", "log/undo.html", history_view, order=70),
        Region("log", ["director.latest", "phone.latest"], "log/rail.html", recent, order=80),
        Region("display-log", "display.rail", "log/rail.html", partial(recent, limit=8), order=80),
        Region("whole-log", ["director.log", "phone.log"], "log/page.html", whole, params=["before"]),
        Region("ticker", "phone.foot", "log/ticker.html", partial(recent, limit=1)),
    ],
    fragments=[
        Fragment("amend", "log/amend.html", amend),
        Fragment("correction", "time/consequences.html", preview_correction),
    ],
)
