"""The log as a seat may read it."""

from itertools import islice
from typing import Annotated
from weakref import WeakKeyDictionary

from pydantic import Field

from stakeout.rules import changes
from stakeout.rules.command import Command, command
from stakeout.rules.events import Entry
from stakeout.rules.play import Play
from stakeout.rules.sight import Sight
from stakeout.views import View
from stakeout.views.rolls import roll_view
from stakeout.views.table import section
from stakeout.views.telling import hears, lines_of

_told: WeakKeyDictionary[Entry, dict[str, tuple[list[str | None], View]]] = WeakKeyDictionary()


def entry_view(sight: Sight, entry: Entry) -> View:
    """Entry numbers are the Director's alone, since their gaps would show where secrets are.

    Every screen shows the latest entries after every command, so the view is kept until a name in it changes.
    """
    mentioned = [each for event in entry.events for ids in event.cast.values() for each in ids]
    mentioned += [each for event in entry.events if event.roll for each in event.roll.characters]
    names = [sight.state.name_of(each) for each in mentioned]
    kept = _told.setdefault(entry, {})
    if sight.seat.key not in kept or kept[sight.seat.key][0] != names:
        kept[sight.seat.key] = (names, _entry_view(sight, entry))
    return kept[sight.seat.key][1]


def _entry_view(sight: Sight, entry: Entry) -> View:
    lines = [line for event in entry.events for line in lines_of(sight, event)]
    rolls = {event.roll.id: event.roll for event in entry.events if event.roll and hears(sight, event)}
    view = {
        "at": entry.at,
        "text": " ".join(lines),
        "lines": lines,
        "rolls": [roll_view(sight, each) for each in rolls.values()],
    }
    if sight.seat.directs:
        secret = not any(event.audience for event in entry.events)
        return {"entry": entry.number, "command": entry.command, "secret": secret, **view}
    return view


def viewer(sight: Sight) -> str:
    return "director" if sight.seat.directs else sight.seat.agent or "table"


def log_view(sight: Sight, limit: int = 50, before: int | None = None) -> list[View]:
    """The latest entries that this seat heard, oldest first. They are shared between callers: do not change them."""
    views = (entry_view(sight, entry) for entry in sight.past.heard_by(viewer(sight), before))
    return list(islice((view for view in views if view["lines"]), limit))[::-1]


class ShowLog(Command):
    limit: Annotated[int, Field(ge=0, le=10_000)] = 200
    before: Annotated[int, Field(ge=1, le=2**53)] | None = None


@command("log.show", query=True, players="limit")
def show_log(play: Play, order: ShowLog) -> View:
    """The latest `limit` entries that this seat heard, oldest first; for the Director, those `before` a number."""
    return {"entries": log_view(play, order.limit, order.before)}


def history_view(sight: Sight) -> View | None:
    """What undo would take back, and what redo would bring back."""
    if not sight.seat.directs:
        return None
    steps = {"undo": sight.past.to_undo(), "redo": sight.past.to_redo()}
    return {key: entry and {"entry": entry.number, "text": step_text(sight, entry)} for key, entry in steps.items()}


def step_text(sight: Sight, entry: Entry) -> str:
    """An entry that has been undone is told on the state that it led to, where its characters exist."""
    if entry is sight.past.to_redo():
        sight = Sight(changes.apply(sight.state, entry.changes), sight.seat, sight.past)
    return str(entry_view(sight, entry)["text"] or entry.command)


section("history")(history_view)
