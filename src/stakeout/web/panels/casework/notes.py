"""Notes and whispers: the phone's tab, the Director's dialog, and the notebook that they share."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.casework.notebook import NotebookPage, pages
from stakeout.rules.casework.notes import DIRECTOR, EVERYONE, Note, notes_for
from stakeout.rules.casework.reading import is_unread
from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.notes import note_view, page_view, unread_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Page, Panel, Region
from stakeout.web.visit import Visit

ON_A_PAGE, IN_THE_RAIL, EXCERPT = 25, 2, 140


def _readers(sight: Sight) -> list[list[str]]:
    return [[each.id, each.name] for each in sight.agents() if each.id != sight.seat.agent]


def _answerable(sight: Sight, note: Note) -> Data:
    """`answer` is whom a reply would go to."""
    there = note.writer == DIRECTOR or not sight.by_id(note.writer).retired
    answer = EVERYONE if EVERYONE in note.to else note.writer if there else ""
    return note_view(note, sight) | {"answer": answer if note.writer != sight.seat.key else ""}


def jot(visit: Visit, session: Annotated[int, Field(ge=1)] | None = None, to: str = "") -> Data:
    """Those that are unread are listed whichever game session they are from."""
    sight = visit.sight
    notes, session = notes_for(sight), session or sight.campaign.session
    sessions = sorted({each.session for each in notes} | {sight.campaign.session})
    return {
        "session": session,
        "earlier": max((each for each in sessions if each < session), default=None),
        "later": min((each for each in sessions if each > session), default=None),
        "notes": [note_view(it, sight) for it in reversed(notes) if it.session == session or is_unread(sight, it)],
        "readers": _readers(sight),
        "to": [to],
        "unread": unread_view(sight),
    }


def waiting(sight: Sight) -> Data | None:
    count = unread_view(sight)["notes"]
    latest = [each for each in notes_for(sight) if is_unread(sight, each)][-IN_THE_RAIL:] if count else []
    return {"notes": [_answerable(sight, each) for each in reversed(latest)], "count": count} if count else None


def _paged(total: int, skip: str) -> tuple[slice, Data]:
    start = int(skip) if skip.isdecimal() and len(skip) < 9 else 0
    later, earlier = max(0, start - ON_A_PAGE), start + ON_A_PAGE
    return slice(start, earlier), {"later": later if start else None, "earlier": earlier if earlier < total else None}


def _notebook(sight: Sight, skip: str = "") -> Data:
    every = sorted(pages(sight), key=lambda page: page.torn)
    shown, paging = _paged(len(every), skip)
    return paging | {"pages": [page_view(it, sight) | {"text": it.text[:EXCERPT]} for it in every[shown]]}


def tab(sight: Sight, book: str = "", skip: str = "") -> Data:
    data = {"book": bool(book), "unread": unread_view(sight)}
    if book:
        return data | _notebook(sight, skip)
    notes = notes_for(sight)[::-1]
    shown, paging = _paged(len(notes), skip)
    return data | paging | {"notes": [_answerable(sight, each) for each in notes[shown]], "readers": _readers(sight)}


def notebook(visit: Visit, skip: int = 0) -> Data:
    return _notebook(visit.sight, str(skip))


def notebook_page(visit: Visit, page: str = "") -> Data:
    """With no `page`, the form for a new one."""
    found = visit.sight.get(NotebookPage, page)
    return {"page": page_view(found, visit.sight) if found else {}}


def _unread(sight: Sight) -> int:
    return sum(unread_view(sight).values())


PANEL = Panel(
    pages=[Page("phone", "notes", "Notes", order=60, badge=_unread)],
    regions=[
        Region("jot", "director.header", "casework/notes/button.html", lambda it: {"unread": _unread(it)}, order=84),
        Region("unread-notes", "director.rail", "casework/notes/waiting.html", waiting, order=30),
        Region("notes", "phone.notes", "casework/notes/tab.html", tab, params=["book", "skip"]),
    ],
    fragments=[
        Fragment("jottings", "casework/notes/jot.html", jot, AT_THE_TABLE),
        Fragment("notebook", "casework/notes/notebook.html", notebook),
        Fragment("notebook-page", "casework/notes/page.html", notebook_page, AT_THE_TABLE),
    ],
    scripts=["reading.js"],
)
