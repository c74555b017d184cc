"""A large table of records, which can say at once which of them have a given value."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

By = str | Callable[[Any], Hashable]
"""The name of a field, or a function of a record that is defined once and for all."""
MANY = 48
"""Fewer records than this are quicker to look through than to index."""
_REMEMBERED = 16
_Ids = dict[Hashable, list[str]]


@cache
def reader(by: By) -> Callable[[Any], Hashable]:
    return attrgetter(by) if isinstance(by, str) else by


class Indexed(dict[str, Any]):
    """It is never changed once it is in a state. An index is made when first asked for, and passes to later tables."""

    __slots__ = ("_found", "_ids", "_mark", "_trail")

    def __init__(self, records: Mapping[str, Any]) -> None:
        super().__init__(records)
        self._ids: dict[By, tuple[_Ids, _Ids]] = {}
        """An index, and the few values that have gained records since, which spares copying it each time."""
        self._found: dict[tuple[By, Hashable], tuple[Any, ...]] = {}
        self._mark = object()
        self._trail: tuple[tuple[object, str], ...] = ()
        """The marks of the last few tables that led to this one, each with the id that was then put."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Indexed, (dict(self),)

    def ids(self, by: By, value: Hashable) -> Sequence[str]:
        if by not in self._ids:
            index: _Ids = {}
            for key, its in zip(self, map(reader(by), self.values()), strict=True):
                index.setdefault(its, []).append(key)
            self._ids[by] = index, {}
        index, lately = self._ids[by]
        return lately.get(value) or index.get(value, [])

    def where(self, by: By, value: Hashable) -> tuple[Any, ...]:
        found = self._found.get((by, value))
        if found is None:
            found = tuple(map(self.__getitem__, self.ids(by, value)))
            if found:
                self._found[by, value] = found
        return found

    def put_since(self, earlier: Mapping[str, Any]) -> list[str] | None:
        """The ids of all that has been put since that table, if this one is known to have come from it so."""
        marks = [mark for mark, _ in self._trail]
        if not isinstance(earlier, Indexed) or earlier._mark not in marks:
            return None
        return list(dict.fromkeys(key for _, key in self._trail[marks.index(earlier._mark) :]))

    def holding(self, record: Any) -> "Indexed":
        """A copy with this record added or replaced. An index in which it would have to move is left behind."""
        after, was = Indexed(self), self.get(record.id)
        after[record.id], after._trail = record, (*self._trail[-_REMEMBERED:], (self._mark, record.id))
        for by, (index, lately) in self._ids.copy().items():
            value = (read := reader(by))(record)
            if was is None:
                since = {**lately, value: [*(lately.get(value) or index.get(value, [])), record.id]}
                after._ids[by] = (index, since) if len(since) < MANY else (index | since, {})
            elif read(was) == value:
                after._ids[by] = index, lately
        return after
