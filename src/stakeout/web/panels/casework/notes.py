"""Jotting a note from any page, and reading those of one game session."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.casework.notes import notes_for
from stakeout.views.casework.notes import note_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def jot(visit: Visit, session: Annotated[int, Field(ge=1)] | None = None) -> Data:
    sight = visit.sight
    notes, session = notes_for(sight), session or sight.campaign.session
    sessions = sorted({each.session for each in notes} | {sight.campaign.session})
    return {
        "session": session,
        "earlier": max((each for each in sessions if each < session), default=None),
        "later": min((each for each in sessions if each > session), default=None),
        "notes": [note_view(each, sight) for each in reversed(notes) if each.session == session],
        "readers": [[each.id, each.name] for each in sight.agents() if each.id != sight.seat.agent],
    }


PANEL = Panel(
    regions=[Region("jot", ["director.header", "phone.menu"], "casework/notes/button.html", lambda _: {}, order=84)],
    fragments=[Fragment("jottings", "casework/notes/jot.html", jot, AT_THE_TABLE)],
)
