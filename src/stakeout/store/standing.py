"""The campaign at one moment: its state, and the entries that stood then."""

from collections.abc import Callable, Iterator
from typing import Any

from stakeout.rules.campaign.preparation import erases
from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.state import State
from stakeout.store.cache import read_cache
from stakeout.store.database import Database

EVERY_ENTRY = "director"
PAGE = 50
ERASING = "erasing"


def labels_of(entry: Entry) -> list[str]:
    """What the `standing` table files an entry under: its hearers, the rolls that it settled, and what it erased."""
    hearers = {hearer for event in entry.events for hearer in event.audience}
    gone = {f"gone:{each.id}" for each in entry.changes if each.now is None and "name" in (each.was or ())}
    gone |= {ERASING} if any(map(erases, entry.changes)) else set()
    return [EVERY_ENTRY, *hearers, *gone, *(f"roll:{each.id}" for each in entry.rolls)]


class Standing:
    """It reads nothing past the entry that was then the latest, so a screen being drawn never meets a newer state.

    Every screen asks it much the same, so it keeps its answers.
    """

    def __init__(
        self,
        database: Database,
        read: Callable[[int], Entry],
        state: State,
        undone: int | None,
        derived: dict[object, Any],
        top: int | None = None,
    ) -> None:
        """`top` is the latest entry that stands, where the caller already knows."""
        self.derived = derived
        self.state, self.troubles = state, dict(database.troubles)
        self._database, self._read, self._undone = database, read, undone
        self._pages: dict[tuple[str, int], list[int]] = {}
        self._top = top or database.query("SELECT max(number) FROM standing WHERE label = ?", EVERY_ENTRY)[0][0] or 0

    def kept(self, name: str) -> bytes:
        return read_cache(self._database, name)

    def entry(self, number: int) -> Entry | None:
        stands = self._database.query("SELECT 1 FROM standing WHERE label = ? AND number = ?", EVERY_ENTRY, number)
        return self._read(number) if stands and number <= self._top else None

    def roll(self, roll_id: str) -> Roll | None:
        for number in self._page(f"roll:{roll_id}", None):
            return next(roll for roll in self._read(number).rolls if roll.id == roll_id)
        return None

    def heard_by(self, viewer: str, before: int | None = None) -> Iterator[Entry]:
        while numbers := self._page_heard_by(viewer, before):
            yield from map(self._read, numbers)
            before = numbers[-1]

    def _page_heard_by(self, viewer: str, before: int | None) -> list[int]:
        own = self._page(viewer, before)
        if viewer in (EVERY_ENTRY, "table"):
            return own
        shared = self._page("table", before)
        return sorted({*own, *shared}, reverse=True)[:PAGE] if own else shared

    def told_to(self, viewer: str, before: int | None = None) -> Iterator[Entry]:
        while numbers := self._page(viewer, before):
            yield from map(self._read, numbers)
            before = numbers[-1]

    def follow_on(self, earlier: "Standing", entry: Entry) -> None:
        """Take over the latest pages of the one before, to which this entry is all that has been added."""
        labels = labels_of(entry)
        for (label, before), page in earlier._pages.copy().items():
            if before == earlier._top + 1 and ":" not in label:
                self._pages[label, self._top + 1] = [entry.number, *page[: PAGE - 1]] if label in labels else page

    def to_undo(self) -> Entry | None:
        """The entry that begins the campaign is never undone."""
        return self._read(self._top) if self._top > 1 else None

    def to_redo(self) -> Entry | None:
        return self._read(self._undone) if self._undone else None

    def erasures(self, record_id: str | None = None) -> Iterator[Entry]:
        return self.told_to(ERASING if record_id is None else f"gone:{record_id}")

    def undone(self) -> Iterator[Entry]:
        sql = (
            "SELECT DISTINCT target FROM log WHERE kind = 'undo' "
            "AND NOT EXISTS (SELECT 1 FROM standing WHERE label = ? AND standing.number = log.target)"
        )
        return (self._read(number) for (number,) in self._database.query(sql, EVERY_ENTRY))

    def _page(self, label: str, before: int | None) -> list[int]:
        key = (label, min(before or self._top + 1, self._top + 1))
        if key not in self._pages:
            sql = "SELECT number FROM standing WHERE label = ? AND number < ? ORDER BY number DESC LIMIT ?"
            self._pages[key] = [number for (number,) in self._database.query(sql, *key, PAGE)]
        return self._pages[key]
