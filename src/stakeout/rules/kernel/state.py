"""The state of a campaign: immutable records, each with a stable id, kept by kind in the order they were added."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

from stakeout.rules.kernel.indexed import MANY, By, Indexed, reader
from stakeout.rules.kernel.register import Register

KINDS: Register[type["Record"]] = Register("record")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Copyable:
    """Each subclass is a frozen dataclass. Sharing these methods, they load far quicker than with their own."""

    _defaults: ClassVar[dict[str, Any]]
    _to_make: ClassVar[list[tuple[str, Any]]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__
        declared = fields(dataclass(init=False, eq=False, repr=False)(cls))  # type: ignore[arg-type]
        cls._defaults = {each.name: each.default for each in declared}
        cls._to_make = [(each.name, each.default_factory) for each in declared if each.default is MISSING]

    def __init__(self, /, *given: Any, **named: Any) -> None:
        held, defaults = self.__dict__, self._defaults
        held.update(defaults)
        held.update(zip(defaults, given, strict=False), **named)
        if len(held) != len(defaults) or len(given) > len(defaults):
            raise TypeError(f"{type(self).__name__} has only {', '.join(defaults)}")
        for name, make in self._to_make:
            if held[name] is MISSING:
                if make is MISSING:
                    raise TypeError(f"{type(self).__name__} needs {name}")
                held[name] = make()

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in vars(self).items())})"

    def but(self, **changes: Any) -> Self:
        """A changed copy. It is several times as fast as `dataclasses.replace`, which a forecast notices."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        if len(copy.__dict__) != len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no {changes.keys() - self.__dict__.keys()}")
        return copy


class Record(Copyable):
    """Subclass as `class Fight(Record, stored_as="fight")`. A field added after a release needs a default.

    A kind that is `aside` is changed by asides alone, and they change no other. So undo can pass over them.
    """

    id: str

    stored_as: ClassVar[str]
    aside: ClassVar[bool]

    def __init_subclass__(cls, stored_as: str, aside: bool = False) -> None:
        super().__init_subclass__()
        cls.stored_as, cls.aside = stored_as, aside
        KINDS.add(stored_as, cls)


R = TypeVar("R", bound=Record)
NO_RECORDS: Mapping[str, Any] = {}


@dataclass(frozen=True, slots=True, weakref_slot=True)
class State:
    tables: Mapping[type[Record], Mapping[str, Any]]

    def get(self, kind: type[R], record_id: str) -> R | None:
        record: R | None = self.tables.get(kind, NO_RECORDS).get(record_id)
        return record

    def record(self, kind: type[R], record_id: str) -> R:
        """One that must be there."""
        record: R = self.tables.get(kind, NO_RECORDS)[record_id]
        return record

    def where(self, kind: type[R], by: By, value: Hashable) -> tuple[R, ...]:
        """Those with this value, in their order. It takes no longer in a long campaign."""
        records = self.tables.get(kind, NO_RECORDS)
        if type(records) is Indexed:
            return records.where(by, value)
        read = reader(by)
        return tuple([each for each in records.values() if read(each) == value])

    def ids(self, kind: type[Record], by: By, value: Hashable) -> Sequence[str]:
        """Of the same records."""
        records = self.tables.get(kind, NO_RECORDS)
        return records.ids(by, value) if type(records) is Indexed else [it.id for it in self.where(kind, by, value)]

    def table(self, kind: type[R]) -> Mapping[str, R]:
        return self.tables.get(kind, NO_RECORDS)

    def all(self, kind: type[R]) -> Iterable[R]:
        return self.tables.get(kind, NO_RECORDS).values()

    def with_table(self, kind: type[Record], records: Mapping[str, Record]) -> "State":
        tables = {**self.tables, kind: Indexed(records) if len(records) >= MANY else records}
        if not records:
            del tables[kind]
        return self._with(tables)

    def put(self, record: Record) -> "State":
        kind = type(record)
        records = self.tables.get(kind, NO_RECORDS)
        if type(records) is Indexed:
            return self._with({**self.tables, kind: records.holding(record)})
        records = {**records, record.id: record}
        return self._with({**self.tables, kind: records if len(records) < MANY else Indexed(records)})

    def remove(self, record: Record) -> "State":
        records = dict(self.tables.get(type(record), NO_RECORDS))
        records.pop(record.id, None)
        return self.with_table(type(record), records)

    def _with(self, tables: Mapping[type[Record], Mapping[str, Any]]) -> "State":
        return State(tables)

    def name_of(self, record_id: str) -> str | None:
        for records in self.tables.values():
            if name := getattr(records.get(record_id), "name", None):
                return str(name)
        return None


EMPTY = State({})
