"""A large table of records, which can say at once which of them have a given value."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache
from operator import attrgetter
from typing import Any

By = str | Callable[[Any], Hashable]
"""The name of a field, or a function of a record that is defined once and for all."""
MANY = 48
"""Fewer records than this are quicker to look through than to index."""


@cache
def reader(by: By) -> Callable[[Any], Hashable]:
    return attrgetter(by) if isinstance(by, str) else by


class Indexed(dict[str, Any]):
    """It is never changed once it is in a state. An index is made when first asked for, and passes to later tables."""

    __slots__ = ("_found", "_ids")

    def __init__(self, records: Mapping[str, Any]) -> None:
        super().__init__(records)
        self._ids: dict[By, dict[Hashable, list[str]]] = {}
        self._found: dict[tuple[By, Hashable], tuple[Any, ...]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Indexed, (dict(self),)

    def where(self, by: By, value: Hashable) -> tuple[Any, ...]:
        found = self._found.get((by, value))
        if found is None:
            if by not in self._ids:
                index: dict[Hashable, list[str]] = {}
                for key, its in zip(self, map(reader(by), self.values()), strict=True):
                    index.setdefault(its, []).append(key)
                self._ids[by] = index
            found = tuple(map(self.__getitem__, self._ids[by].get(value, ())))
            if found:
                self._found[by, value] = found
        return found

    def holding(self, record: Any) -> "Indexed":
        """A copy with this record added or replaced. An index in which it would have to move is left behind."""
        after, was = Indexed(self), self.get(record.id)
        after[record.id] = record
        for by, index in self._ids.copy().items():
            value = (read := reader(by))(record)
            if was is None:
                after._ids[by] = {**index, value: [*index.get(value, ()), record.id]}
            elif read(was) == value:
                after._ids[by] = index
        return after
