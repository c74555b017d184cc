"""The notes that a seat may read, and the team's notebook."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.casework.dossier import Scene
from stakeout.rules.casework.notebook import NotebookPage, pages
from stakeout.rules.casework.notes import DIRECTOR, EVERYONE, Note, notes_for
from stakeout.rules.casework.reading import has_news, is_unread
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.remembering import remembered
from stakeout.views.core.replies import replies


def reader_name(sight: Sight, key: str) -> str:
    words = {DIRECTOR: f"the {sight.rules.words.director}", EVERYONE: "the table"}
    agent = sight.get(Character, key)  # a page of the notebook outlasts the undoing of its writer
    return agent.name if agent else words.get(key, "someone")


@replies
def note_view(outcome: Note, sight: Sight) -> View:
    """Only one who may strike it out has its id, which counts its writer's other notes."""
    mine = outcome.writer == sight.seat.key
    setting = sight.get(Scene, outcome.setting) if sight.seat.directs else None
    return {
        "id": outcome.id if mine or sight.seat.directs else "",
        "text": outcome.text,
        "writer": reader_name(sight, outcome.writer),
        "mine": mine,
        "unread": is_unread(sight, outcome),
        "to": [reader_name(sight, each) for each in outcome.to],
        "private": EVERYONE not in outcome.to,
        "session": outcome.session,
        "scene": outcome.scene,
        "setting": setting.name if setting else "",
    }


class ShowNotes(Command):
    session: Annotated[int, Field(ge=1, le=2**31)] | None = None


@command("note.show", query=True, players="session")
def show_notes(play: Play, order: ShowNotes) -> View:
    """The `notes` that this seat may read, oldest first: all, or those of one game `session`."""
    return {"notes": [note_view(each, play) for each in notes_for(play) if order.session in (None, each.session)]}


@replies
def page_view(outcome: NotebookPage, sight: Sight) -> View:
    page = {"id": outcome.id, "title": outcome.title, "text": outcome.text, "torn": outcome.torn}
    return page | {"editor": reader_name(sight, outcome.editor), "unread": has_news(sight, outcome)}


@command("notebook.show", query=True, players="")
def show_notebook(play: Play, order: Command) -> View:
    """The `pages` of the team's notebook, the one last written in first."""
    return {"pages": [page_view(page, play) for page in pages(play) if not page.torn]}


@remembered
def unread_view(sight: Sight) -> dict[str, int]:
    """How many `notes` and `pages` wait for this seat."""
    return {
        "notes": sum(is_unread(sight, note) for note in sight.all(Note)),
        "pages": sum(has_news(sight, page) for page in sight.all(NotebookPage)),
    }
