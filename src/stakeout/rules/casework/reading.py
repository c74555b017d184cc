"""What each seat has yet to read, of the notes sent to it and of the notebook."""

from dataclasses import field

from stakeout.rules.casework.notebook import NotebookPage, pages
from stakeout.rules.casework.notes import EVERYONE, Note
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


class ReadMark(Record, stored_as="read_mark", aside=True):
    """The number of the last of each writer's `notes` that a seat has read, and the notebook's last `revision`."""

    notes: dict[str, int] = field(default_factory=dict)
    revision: int = 0


def _mark(sight: Sight) -> ReadMark:
    key = f"{sight.seat.key}.read"
    return sight.get(ReadMark, key) or ReadMark(key)


def is_unread(sight: Sight, note: Note) -> bool:
    """Only what is sent to a seat waits for it, though the Director may read everything."""
    reader = sight.seat.key
    sent = note.writer != reader and sight.seat.role != "display" and (reader in note.to or EVERYONE in note.to)
    return sent and note.number > _mark(sight).notes.get(note.writer, 0)


def has_news(sight: Sight, page: NotebookPage) -> bool:
    return not page.torn and page.editor != sight.seat.key and page.revision > _mark(sight).revision


class MarkRead(Command):
    notebook: bool = False


@command("note.read", players="notebook", aside=True)
def mark_read(play: Play, order: MarkRead) -> None:
    """Mark as read every note sent to this seat; or, with `notebook`, every page of that."""
    mark = _mark(play)
    if order.notebook:
        if news := [page.revision for page in pages(play) if has_news(play, page)]:
            play.put(mark.but(revision=max(news)))
    elif unread := {note.writer: note.number for note in play.all(Note) if is_unread(play, note)}:
        play.put(mark.but(notes=mark.notes | unread))
