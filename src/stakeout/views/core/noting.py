"""A Sight that notes each question put to it, and its answer."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import is_
from typing import Any, cast

from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import Past
from stakeout.rules.kernel.indexed import By
from stakeout.rules.kernel.seat import Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import NO_RECORDS, R, Record, State
from stakeout.rulesets import Ruleset


class Answers:
    """What a view has asked, and what it was told."""

    __slots__ = ("everything", "found", "listed", "records", "tables", "views")

    def __init__(self) -> None:
        self.everything = False
        self.records: dict[tuple[type[Record], str], object] = {}
        self.tables: dict[type[Record], object] = {}
        self.found: dict[tuple[type[Record], By, Hashable], tuple[object, ...]] = {}
        self.listed: dict[tuple[type[Record], By, Hashable], Sequence[str]] = {}
        self.views: dict[tuple[Any, ...], Any] = {}
        """Those of remembered views, in the order asked."""

    def subjects(self) -> set[object]:
        """Each record that was asked for, as its kind and id, and each kind that was looked through."""
        return {*self.records, *self.tables, *[question[0] for question in (*self.found, *self.listed)]}

    def hold_in(self, state: State) -> bool:
        tables = state.tables
        for (kind, key), then in self.records.items():
            if tables.get(kind, NO_RECORDS).get(key) is not then:
                return False
        for kind, then in self.tables.items():
            if tables.get(kind, NO_RECORDS) is not then:
                return False
        for question, found in self.found.items():
            now = state.where(*question)
            if len(now) != len(found) or not all(map(is_, now, found)):
                return False
        for question, ids in self.listed.items():
            if (listed := state.ids(*question)) is not ids and listed != ids:
                return False
        return True


@dataclass(frozen=True, slots=True)
class Watched(State):
    """A state that a rehearsal may change. Whatever is asked of it is noted as a question about the one it began as."""

    began: State
    answers: Answers

    def get(self, kind: type[R], record_id: str) -> R | None:
        self.answers.records[kind, record_id] = self.began.tables.get(kind, NO_RECORDS).get(record_id)
        record: R | None = self.tables.get(kind, NO_RECORDS).get(record_id)
        return record

    def record(self, kind: type[R], record_id: str) -> R:
        return self.get(kind, record_id) or State.record(self, kind, record_id)

    def where(self, kind: type[R], by: By, value: Hashable) -> tuple[R, ...]:
        found = self.answers.found[kind, by, value] = self.began.where(kind, by, value)
        return found if self.tables.get(kind) is self.began.tables.get(kind) else State.where(self, kind, by, value)

    def ids(self, kind: type[Record], by: By, value: Hashable) -> Sequence[str]:
        return [each.id for each in self.where(kind, by, value)]

    def table(self, kind: type[R]) -> Mapping[str, R]:
        self.answers.tables[kind] = self.began.tables.get(kind, NO_RECORDS)
        return self.tables.get(kind, NO_RECORDS)

    def all(self, kind: type[R]) -> Iterable[R]:
        return self.table(kind).values()

    def name_of(self, record_id: str) -> str | None:
        self.answers.everything = True
        return State.name_of(self, record_id)

    def _with(self, tables: Mapping[type[Record], Mapping[str, Any]]) -> State:
        return Watched(tables, self.began, self.answers)


class _WatchedPast:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sight.past, name)


class Noting(Sight):
    """Whatever goes past these methods, to `state` or `past`, counts as having read everything."""

    def __init__(self, plain: Sight, answers: Answers) -> None:
        self.plain, self.seat, self.answers = plain, plain.seat, answers
        self._tables = plain.state.tables
        self._campaign = answers.records[Campaign, CAMPAIGN] = plain.campaign

    @property
    def state(self) -> State:  # type: ignore[override]
        self.answers.everything = True
        return self.plain.state

    @property
    def past(self) -> Past:  # type: ignore[override]
        self.answers.everything = True
        return self.plain.past

    @property
    def campaign(self) -> Campaign:
        return self._campaign

    @property
    def rules(self) -> Ruleset:
        return self.plain.rules

    def all(self, kind: type[R]) -> Iterable[R]:
        table = self.answers.tables[kind] = self._tables.get(kind, NO_RECORDS)
        return table.values()

    def get(self, kind: type[R], record_id: str | None) -> R | None:
        if not record_id:
            return None
        record: R | None = self._tables.get(kind, NO_RECORDS).get(record_id)
        self.answers.records[kind, record_id] = record
        return record

    def where(self, kind: type[R], by: By, value: Hashable) -> tuple[R, ...]:
        found = self.answers.found[kind, by, value] = self.plain.state.where(kind, by, value)
        return found

    def ids(self, kind: type[Record], by: By, value: Hashable) -> Sequence[str]:
        ids = self.answers.listed[kind, by, value] = self.plain.state.ids(kind, by, value)
        return ids

    def record(self, kind: type[R], record_id: str) -> R:
        return self.get(kind, record_id) or self.plain.record(kind, record_id)

    def now(self, record: R) -> R:
        return self.record(type(record), record.id)

    def by_id(self, character_id: str) -> Character:
        return self.get(Character, character_id) or self.plain.by_id(character_id)

    def to_rehearse_on(self) -> tuple[State, Past]:
        return Watched(self._tables, self.plain.state, self.answers), cast(Past, _WatchedPast(self))

    def seen_from(self, seat: Seat) -> Sight:
        return Noting(self.plain.seen_from(seat), self.answers)
