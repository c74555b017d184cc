"""The log, indexed once and then kept up with play. Players share one index, and each has another for the rest.

It holds no sentences, only arrays of numbers: a hit is told afresh from its entry.
"""

import zlib
from array import array
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from itertools import takewhile
from pathlib import Path
from threading import Lock
from time import monotonic

from pydantic_core import from_json, to_json

from stakeout.rules.kernel.events import Entry, Event
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.telling import lines_of
from stakeout.views.finding.engine import TEXT, Concordance, Doc, words
from stakeout.views.rolls.log import viewer

WORTH = TEXT * 0.5
FOUND_ELSEWHERE = {"prepared", "noted", "clue_given", "opponents_added", "told_of"}
"""Events that say no more than the record that they made."""
_UNREAD, _SILENT = -2, -1


class LogIndex(Concordance):
    """Entries that read alike have one place. Undone ones stay, and are passed over when they are found."""

    def __init__(self, viewer: str) -> None:
        super().__init__()
        self._viewer = viewer
        self.name, self.lock, self.whole = f"log of {viewer}", Lock(), False
        self._place_of_text: dict[int, int] = {}
        self._place_of_entry = array("i")
        self._latest = array("I")
        self._oldest: int | None = None
        self._mentions: dict[str, array[int]] = {}
        self._names: dict[str, str] = {}
        self._stale: set[int] = set()
        self._tables: dict[type, object] = {}
        self._has_learned = False

    def to_keep(self) -> bytes:
        with self.lock:
            if not self._has_learned:
                return b""
            self._has_learned = False
            postings = {word: places[WORTH] for word, places in self.postings.items()}
            lists = (list(self._place_of_text), self._place_of_entry, self._latest, self._stale)
            return _edition() + to_json([postings, self._mentions, *lists, self._oldest, self._names], fallback=list)

    def _take_up(self, kept: bytes) -> None:
        if kept and kept.startswith(_edition()):
            postings, mentions, texts, places, latest, stale, self._oldest, self._names = from_json(
                kept.removeprefix(_edition())
            )
            self.postings = {word: {WORTH: array("I", each)} for word, each in postings.items()}
            self._mentions = {key: array("I", each) for key, each in mentions.items()}
            self._place_of_text = dict(zip(texts, range(len(texts)), strict=True))
            self._place_of_entry, self._latest, self._stale = array("i", places), array("I", latest), set(stale)

    def catch_up(self, sight: Sight, until: float | None) -> None:
        """If the clock reaches `until`, the older entries are left for the next call, and it is then not `whole`."""
        sight = self._as_heard(sight)
        if not self._tables:
            self._take_up(sight.past.kept(self.name))
        self._note_renamings(sight)
        if self._place_of_entry:
            for entry in takewhile(lambda it: self._is_unread(it.number), sight.past.told_to(self._viewer)):
                self._read(sight, entry)
        self.whole = False
        for entry in self._backlog(sight):
            self._read(sight, entry)
            if until and monotonic() > until:
                return
        self.whole = True

    def _as_heard(self, sight: Sight) -> Sight:
        return sight.seen_from(DISPLAY) if self._viewer == "table" else sight

    def _is_unread(self, number: int) -> bool:
        return number >= len(self._place_of_entry) or self._place_of_entry[number] == _UNREAD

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

    def _events(self, entry: Entry) -> list[Event]:
        shared = self._viewer in ("director", "table")
        return [it for it in entry.events if it.kind not in FOUND_ELSEWHERE and (shared or "table" not in it.audience)]

    def _read(self, sight: Sight, entry: Entry) -> None:
        self._has_learned, events = True, self._events(entry)
        if self._is_unread(number := entry.number):
            self._place_of_entry.extend([_UNREAD] * (number + 1 - len(self._place_of_entry)))
            mentioned = {key for event in events for keys in event.cast.values() for key in keys}
            for key in mentioned.union(*(event.roll.characters for event in events if event.roll)):
                self._mentions.setdefault(key, array("I")).append(number)
        text = _text(sight, events)
        place = self._place_of_entry[number] = self._place_of(text) if text else _SILENT
        if text:
            self._latest[place] = max(self._latest[place], number)

    def _place_of(self, text: str) -> int:
        digest = int.from_bytes(blake2b(text.encode(), digest_size=7).digest())
        place = self._place_of_text.setdefault(digest, len(self._latest))
        if place == len(self._latest):
            self._latest.append(0)
            for word in set(words(text)):
                self.note(place, word, WORTH)
        return place

    def ranked(self, sight: Sight, question: str, beside: Iterable[Concordance]) -> Iterator[tuple[float, Doc]]:
        """Of equal matches, the latest first. Only the Director gets an entry's number."""
        scores, heard = self.scores(question, list(beside)), self._as_heard(sight)
        latest_first = sorted(scores, key=self._latest.__getitem__, reverse=True)
        for place in sorted(latest_first, key=scores.__getitem__, reverse=True):
            if entry := next(filter(None, map(sight.past.entry, self._numbers_at(place))), None):
                key = str(entry.number) if sight.seat.directs else ""
                yield scores[place], Doc("log", entry.at[:10], _text(heard, self._events(entry)), key=key)

    def _numbers_at(self, place: int) -> Iterator[int]:
        """Latest first. The others are sought only if that one has been undone, or now reads otherwise."""
        if self._place_of_entry[latest := self._latest[place]] == place:
            yield latest
        numbers = [-1]
        with suppress(ValueError):
            while True:
                numbers.append(self._place_of_entry.index(place, numbers[-1] + 1, latest))
        yield from reversed(numbers[1:])


def _text(sight: Sight, events: list[Event]) -> str:
    return " ".join(line for event in events for line in lines_of(sight, event))


@cache
def _edition() -> bytes:
    """Another Stakeout may tell the same entries in other words, so it does not take up this one's index."""
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return b"%d\n" % zlib.crc32(b"".join(map(Path.read_bytes, sources)))


def log_indexes(sight: Sight) -> list[LogIndex]:
    fresh = map(LogIndex, [viewer(sight), "table"] if sight.seat.agent else [viewer(sight)])
    return [sight.past.derived.setdefault(each.name, each) for each in fresh]
