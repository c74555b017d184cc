"""Where each game session lies in the log, so that a recap reads only its own entries."""

from collections.abc import Iterator
from itertools import takewhile

from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.moments import session_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


class Bookmark(Record, stored_as="bookmark"):
    """`last` is the number of the entry before the one that ended a game session."""

    last: int


@session_ends
def _mark_the_place(play: Play) -> None:
    latest = play.past.to_undo()
    play.put(Bookmark(f"session{play.campaign.session}", latest.number if latest else 1))


def entries_of(sight: Sight, viewer: str, session: int) -> Iterator[Entry]:
    """Latest first, without the entry that ended the session before."""
    start, end = (sight.get(Bookmark, f"session{number}") for number in (session - 1, session))
    heard = sight.past.heard_by(viewer, end.last + 1 if end else None)
    for entry in takewhile(lambda entry: not start or entry.number > start.last, heard):
        if not any(event.kind == "session_ended" for event in entry.events):
            yield entry


def last_played(sight: Sight) -> int:
    """This game session; or, before anything has been rolled in it, the one before."""
    campaign = sight.campaign
    return campaign.session - (campaign.session > 1 and not campaign.session_played)
