"""A game session's recap, as a page and as a Markdown file."""

from fastapi import APIRouter, Response

from stakeout.rules.casework.exhibits import on_display
from stakeout.rules.casework.sessions import last_played
from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.recap import HEADINGS, recap_view
from stakeout.web.panel import Data, Page, Panel, Region
from stakeout.web.refusals import answered
from stakeout.web.visit import AnySeat

router = APIRouter()


def _number(session: str) -> int | None:
    return int(session) if session.isdecimal() and len(session) < 9 else None


def _for_all(sight: Sight, version: str) -> bool:
    """A recap is read aloud and passed round, so the Director's own must be asked for by name."""
    return sight.seat.directs and version != "director"


@router.get("/recap/markdown")
def markdown(visit: AnySeat, session: str = "", version: str = "") -> Response:
    reply = visit.send({"do": "recap.show", "session": _number(session), "players": _for_all(visit.sight, version)})
    if not reply["ok"]:
        return answered(reply)
    recap = reply["result"]
    saved_as = f'attachment; filename="session-{recap["session"]}-{recap["version"]}.md"'
    return Response(recap["markdown"], media_type="text/markdown", headers={"Content-Disposition": saved_as})


def recap(sight: Sight, session: str = "", version: str = "") -> Data:
    """Between game sessions it opens on the last one, which is what a table asks to be reminded of."""
    shown = recap_view(sight, _number(session) or last_played(sight), _for_all(sight, version))
    exhibit = on_display(sight) if sight.seat.directs else None
    return shown | {"headings": HEADINGS, "displayed": bool(exhibit and exhibit.session == shown["session"])}


PANEL = Panel(
    pages=[
        Page("director", "recap", "Recap", order=82, wide=True, in_play=True),
        Page("phone", "recap", "Recap", in_nav=False, wide=True),
    ],
    regions=[
        Region(
            "recap",
            ["director.recap", "phone.recap"],
            "casework/recap/page.html",
            recap,
            params=["session", "version"],
            slow=True,
        ),
    ],
    routes=router,
)
