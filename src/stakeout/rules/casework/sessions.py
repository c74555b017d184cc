"""Where each game session lies in the log, so that a recap reads only its own entries."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Annotated

from pydantic import Field

from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.events import NOBODY, Entry
from stakeout.rules.kernel.moments import session_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Previously(Record, stored_as="previously"):
    """The game session whose story is on the shared display, for as long as this `scene` lasts."""

    session: int
    scene: int


def on_display(sight: Sight) -> int | None:
    shown = sight.get(Previously, "previously")
    return shown.session if shown and shown.scene == sight.campaign.scene else None


class DisplayRecap(Command):
    session: Annotated[int, Field(ge=1, le=2**31)] | None = None
    off: bool = False


@command("recap.display")
def display_recap(play: Play, order: DisplayRecap) -> None:
    """Put a game `session`'s “previously” on the shared display until the scene ends, or take it `off`."""
    session, campaign = order.session or last_played(play), play.campaign
    require(session <= campaign.session, f"The campaign has only reached game session {campaign.session}.", "invalid")
    play.remove(*play.all(Previously))
    if not order.off:
        play.put(Previously("previously", session, campaign.scene))
    play.tell("previously_shown", off=order.off, audience=NOBODY)
