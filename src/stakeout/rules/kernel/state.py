"""The state of a campaign: immutable records, each with a stable id, kept by kind in the order they were added."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, TypeVar

KINDS: dict[str, type["Record"]] = {}


class Copyable:
    """For a frozen dataclass that play changes often."""

    def but(self, **changes: Any) -> Self:
        """A changed copy. It is several times as fast as `dataclasses.replace`, which a forecast notices."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        if len(copy.__dict__) != len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no {changes.keys() - self.__dict__.keys()}")
        return copy


@dataclass(frozen=True)
class Record(Copyable):
    """Subclass as `class Fight(Record, stored_as="fight")`. A field added after a release needs a default.

    A kind that is `aside` is changed by asides alone, and they change no other. So undo can pass over them.
    """

    id: str

    stored_as: ClassVar[str]
    aside: ClassVar[bool]

    def __init_subclass__(cls, stored_as: str, aside: bool = False) -> None:
        cls.stored_as, cls.aside = stored_as, aside
        KINDS[stored_as] = cls


R = TypeVar("R", bound=Record)
_NONE: Mapping[str, Any] = {}


@dataclass(frozen=True, slots=True, weakref_slot=True)
class State:
    tables: Mapping[type[Record], Mapping[str, Any]]
    _active: dict[type[Record], list[Any]] = field(default_factory=dict, compare=False, repr=False)

    def active(self, kind: type[R]) -> list[R]:
        """Those of a kind with a `retired` field that are not. It is kept, since a long campaign retires thousands."""
        if kind not in self._active:
            self._active[kind] = [each for each in self.tables.get(kind, _NONE).values() if not each.retired]
        return self._active[kind]

    def table(self, kind: type[R]) -> Mapping[str, R]:
        return self.tables.get(kind, _NONE)

    def all(self, kind: type[R]) -> Iterable[R]:
        return self.tables.get(kind, _NONE).values()

    def with_table(self, kind: type[Record], records: Mapping[str, Record]) -> "State":
        tables = {**self.tables, kind: records}
        if not records:
            del tables[kind]
        return State(tables)

    def put(self, record: Record) -> "State":
        kind = type(record)
        return State({**self.tables, kind: {**self.tables.get(kind, _NONE), record.id: record}})

    def remove(self, record: Record) -> "State":
        kind = type(record)
        return self.with_table(kind, {key: kept for key, kept in self.table(kind).items() if key != record.id})

    def name_of(self, record_id: str) -> str | None:
        for records in self.tables.values():
            if name := getattr(records.get(record_id), "name", None):
                return str(name)
        return None


EMPTY = State({})
