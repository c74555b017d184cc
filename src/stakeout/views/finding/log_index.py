"""The log, indexed once and then kept up with play. Players share one index, and each has another for the rest."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from threading import Lock
from time import monotonic

from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.telling import lines_of
from stakeout.views.finding.engine import Doc, Index
from stakeout.views.rolls.log import viewer

WEIGHT = 0.5
FOUND_ELSEWHERE = {"prepared", "noted", "clue_given", "opponents_added", "told_of"}
"""Events that say no more than the record that they made."""


class LogIndex:
    """Entries that read alike are one document. Undone ones stay, and are passed over when they are found."""

    def __init__(self, viewer: str) -> None:
        self._viewer = viewer
        self.lock, self.index, self.whole = Lock(), Index(), False
        self._place_of_text: dict[str, int] = {}
        self._place_of_entry: dict[int, int | None] = {}
        self._entries: list[list[int]] = []
        self._latest: list[int] = []
        self._oldest: int | None = None
        self._mentions: dict[str, list[int]] = {}
        self._names: dict[str, str] = {}
        self._tables: dict[type, object] = {}
        self._stale: set[int] = set()

    def catch_up(self, sight: Sight, until: float | None) -> None:
        """If the clock reaches `until`, the older entries are left for the next call, and it is then not `whole`."""
        sight = sight.seen_from(DISPLAY) if self._viewer == "table" else sight
        self._note_renamings(sight)
        if self._place_of_entry:
            for entry in takewhile(lambda it: it.number not in self._place_of_entry, sight.past.told_to(self._viewer)):
                self._read(sight, entry)
        self.whole = False
        for entry in self._backlog(sight):
            self._read(sight, entry)
            if until and monotonic() > until:
                return
        self.whole = True

    def _backlog(self, sight: Sight) -> Iterator[Entry]:
        for number in list(self._stale):
            if entry := sight.past.entry(number):
                self._stale.remove(number)
                yield entry
        for entry in sight.past.told_to(self._viewer, self._oldest):
            self._oldest = entry.number
            yield entry

    def _note_renamings(self, sight: Sight) -> None:
        """The log calls things by their present names."""
        for kind, records in sight.state.tables.items():
            if self._tables.get(kind) is not records and "name" in kind.__dataclass_fields__:
                self._tables[kind] = records
                for key, record in records.items():
                    if self._names.setdefault(key, record.name) != record.name:
                        self._names[key] = record.name
                        self._stale.update(self._mentions.get(key, ()))

    def _read(self, sight: Sight, entry: Entry) -> None:
        events = [event for event in entry.events if event.kind not in FOUND_ELSEWHERE]
        if self._viewer not in ("director", "table"):
            events = [event for event in events if "table" not in event.audience]
        if entry.number not in self._place_of_entry:
            mentioned = {key for event in events for keys in event.cast.values() for key in keys}
            for key in mentioned.union(*(event.roll.characters for event in events if event.roll)):
                self._mentions.setdefault(key, []).append(entry.number)
        text = " ".join(line for event in events for line in lines_of(sight, event))
        if text and text not in self._place_of_text:
            self._place_of_text[text] = self.index.add(Doc("log", "", text, weight=WEIGHT))
            self._entries.append([])
            self._latest.append(0)
        place = self._place_of_entry[entry.number] = self._place_of_text.get(text)
        if place is not None:
            self._entries[place].append(entry.number)
            self._latest[place] = max(self._latest[place], entry.number)

    def ranked(self, sight: Sight, question: str, beside: Iterable[Index]) -> Iterator[tuple[float, Doc]]:
        """Of equal matches, the latest first. Only the Director gets an entry's number."""
        scores = self.index.scores(question, list(beside))
        latest_first = sorted(scores, key=self._latest.__getitem__, reverse=True)
        for place in sorted(latest_first, key=scores.__getitem__, reverse=True):
            numbers = (
                each for each in sorted(self._entries[place], reverse=True) if self._place_of_entry[each] == place
            )
            if entry := next(filter(None, map(sight.past.entry, numbers)), None):
                key = str(entry.number) if sight.seat.directs else ""
                yield scores[place], Doc("log", entry.at[:10], self.index.docs[place].text, key=key)


def log_indexes(sight: Sight) -> list[LogIndex]:
    viewers = [viewer(sight), "table"] if sight.seat.agent else [viewer(sight)]
    return [sight.past.derived.setdefault((LogIndex, each), LogIndex(each)) for each in viewers]
