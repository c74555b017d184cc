"""What happened: the events of one command, and the log entry that keeps them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

from stakeout.rules.kernel.changes import Change
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.state import Copyable

Audience = tuple[str, ...]
"""Who hears of an event besides the Director: the whole table, nobody, or some agents by id."""
TABLE: Audience = ("table",)
NOBODY: Audience = ()


class Event(Copyable):
    """`cast` gives the ids behind each role in the sentence, and `names` what those were called at the time.

    `masks` has an item for each opponent concerned: what players then called it, or "" if they did not know of it.
    Players are told no other name for an opponent.
    """

    kind: str
    audience: Audience = NOBODY
    cast: dict[str, tuple[str, ...]] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    masks: dict[str, str] = field(default_factory=dict)
    roll: Roll | None = None
    of: str = ""
    """The id of the roll of which it is a direct result."""


class Deed(Copyable):
    """One thing that a command did, as what it was, so that a correction can do it again: see `deeds.py`.

    `who` are its characters, and `part` counts the commands of a batch. Only an amendment has `changes`.
    """

    kind: str
    who: tuple[str, ...] = ()
    facts: dict[str, Any] = field(default_factory=dict)
    part: int = 0
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True, eq=False)
class Entry:
    """One accepted command. `changes` are all that it changed, and `deeds` say how, for what a roll can bear on."""

    number: int
    at: str
    seat: str
    command: str
    events: tuple[Event, ...] = ()
    changes: tuple[Change, ...] = ()
    deeds: tuple[Deed, ...] = ()

    @property
    def rolls(self) -> list[Roll]:
        return list({event.roll.id: event.roll for event in self.events if event.roll}.values())


@runtime_checkable
class WorthKeeping(Protocol):
    def to_keep(self) -> bytes:
        """Empty if it has learned nothing since it was last kept."""


class Past(Protocol):
    """The entries that stand, which are those not undone."""

    derived: dict[object, Any]
    """Where views keep what they have worked out from this log, such as an index."""

    def kept(self, name: str) -> bytes:
        """What a thing that was `derived` under this name, and `WorthKeeping`, left last time. It may be empty."""

    def entry(self, number: int) -> Entry | None: ...

    def roll(self, roll_id: str) -> Roll | None:
        """A roll as it was last amended."""

    def heard_by(self, viewer: str, before: int | None = None) -> Iterator[Entry]:
        """Latest first. The viewer is "director", "table" or an agent's id."""

    def told_to(self, viewer: str, before: int | None = None) -> Iterator[Entry]:
        """The same, but for an agent only those with something in them that was not for the whole table."""

    def to_undo(self) -> Entry | None: ...

    def to_redo(self) -> Entry | None: ...

    def erasures(self, record_id: str | None = None) -> Iterator[Entry]:
        """Those that removed something that can be put back, or the named record with this id. Latest first."""

    def undone(self) -> Iterator[Entry]:
        """Every entry that does not stand."""


class NoPast:
    """For play that keeps no log, such as a forecast."""

    def __init__(self) -> None:
        self.derived: dict[object, Any] = {}

    def kept(self, name: str) -> bytes:
        return b""

    def entry(self, number: int) -> Entry | None:
        return None

    def roll(self, roll_id: str) -> Roll | None:
        return None

    def heard_by(self, viewer: str, before: int | None = None) -> Iterator[Entry]:
        return iter(())

    def told_to(self, viewer: str, before: int | None = None) -> Iterator[Entry]:
        return iter(())

    def to_undo(self) -> Entry | None:
        return None

    def to_redo(self) -> Entry | None:
        return None

    def erasures(self, record_id: str | None = None) -> Iterator[Entry]:
        return iter(())

    def undone(self) -> Iterator[Entry]:
        return iter(())
