"""The log as a seat may read it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Annotated
from weakref import WeakKeyDictionary, ref

from pydantic import Field

from stakeout.rules.kernel import changes
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.events import Entry, Event
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import State
from stakeout.views import View
from stakeout.views.casework.kinds import PREPARING
from stakeout.views.combat.volleys import volley_gist
from stakeout.views.core.table import section
from stakeout.views.core.telling import hears, lines_of
from stakeout.views.rolls.roll import roll_view

FARTHEST_BACK = 200


@dataclass(slots=True)
class _Told:
    """An entry's views, which every screen shows after every command. They stand until a name in them changes."""

    mentioned: list[str]
    privy: set[str]
    checked: Callable[[], State | None] = lambda: None
    names: list[str | None] = field(default_factory=list)
    views: dict[str, View] = field(default_factory=dict)


_told: WeakKeyDictionary[Entry, _Told] = WeakKeyDictionary()


def _told_of(entry: Entry, state: State) -> _Told:
    told = _told.get(entry)
    if told is None:
        mentioned = {each for event in entry.events for ids in event.cast.values() for each in ids}
        mentioned |= {each for roll in entry.rolls for each in roll.characters}
        told = _Told(list(mentioned), {each for event in entry.events for each in event.audience})
    if told.checked() is not state:
        names = [state.name_of(each) for each in told.mentioned]
        views = told.views if names == told.names else {}
        told = _told[entry] = _Told(told.mentioned, told.privy, ref(state), names, views)
    return told


def entry_view(sight: Sight, entry: Entry) -> View:
    """Entry numbers are the Director's alone, since their gaps would show where secrets are."""
    told, hearer = _told_of(entry, sight.state), viewer(sight)
    if not (sight.seat.directs or hearer in told.privy):
        hearer = "table"
    if hearer not in told.views:
        told.views[hearer] = fresh_entry_view(sight, entry)
    return told.views[hearer]


def fresh_entry_view(sight: Sight, entry: Entry) -> View:
    lines = [line for event in entry.events for line in lines_of(sight, event)]
    rolls = {event.roll.id: event.roll for event in entry.events if event.roll and hears(sight, event)}
    view: View = {
        "at": entry.at,
        "text": " ".join(lines),
        "lines": lines,
        "rolls": [roll_view(sight, each) for each in rolls.values()],
    }
    if gist := volley_gist(sight, entry, view["rolls"]):
        view["gist"] = [line for line in gist if line]
    if sight.seat.directs:
        secret = not any(event.audience for event in entry.events)
        return {"entry": entry.number, "command": entry.command, "secret": secret, **view}
    return view


def viewer(sight: Sight) -> str:
    return "director" if sight.seat.directs else sight.seat.agent or "table"


def log_view(sight: Sight, limit: int = 50, before: int | None = None, *, in_play: bool = False) -> list[View]:
    """The latest entries that this seat heard, oldest first. Their parts are shared: do not change them.

    `in_play` leaves out preparation, and does not look far back through it.
    """
    entries = sight.past.heard_by(viewer(sight), before)
    if in_play:
        entries = (it for it in islice(entries, FARTHEST_BACK) if not all(map(_prepares, it.events)))
    return list(islice(_latest_first(sight, entries, before), limit))[::-1]


def _prepares(event: Event) -> bool:
    """An edit that no player hears of is preparation too."""
    return event.kind in PREPARING or (event.kind == "edited" and not event.audience)


def _latest_first(sight: Sight, entries: Iterator[Entry], before: int | None) -> Iterator[View]:
    """An entry is marked as `corrected` only for those who heard the correction."""
    corrections: dict[str, int] = {}
    for entry in entries:
        heard = {event.roll.id: event.roll for event in entry.events if event.roll and hears(sight, event)}
        for key, roll in heard.items():
            latest = sight.past.roll(key) if before and sight.seat.directs else None
            corrections.setdefault(key, (latest or roll).corrections)
        if (view := entry_view(sight, entry))["lines"]:
            yield view | {"corrected": any(corrections[key] > roll.corrections for key, roll in heard.items())}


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
