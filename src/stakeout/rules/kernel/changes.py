"""What a command did to the state, as plain data. Opening a file and undoing apply these, never the rules."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from itertools import compress, takewhile
from operator import is_not
from typing import Any

from pydantic import TypeAdapter

from stakeout.rules.kernel.indexed import Indexed
from stakeout.rules.kernel.state import KINDS, Copyable, Record, State

Fields = dict[str, Any]
_FEW = 8
"""So few changes are quicker made one by one, which also keeps the tables' indexes."""


class Change(Copyable):
    """One record's differing fields. `was` is None for a new record, `now` for one removed from place `at`."""

    record: str
    id: str
    was: Fields | None
    now: Fields | None
    at: int | None = None


@cache
def _adapter(stored_as: str) -> TypeAdapter[Record]:
    return TypeAdapter(KINDS[stored_as])


def to_fields(record: Record) -> Fields:
    fields: Fields = _adapter(record.stored_as).serializer.to_python(record, mode="json")
    return fields


@cache
def _list_adapter(stored_as: str) -> TypeAdapter[list[Record]]:
    return TypeAdapter(list[KINDS[stored_as]])  # type: ignore[valid-type]


def table_json(state: State, kind: type[Record]) -> bytes:
    """Fields that are at their defaults are left out."""
    return _list_adapter(kind.stored_as).dump_json(list(state.all(kind)), exclude_defaults=True)


def all_from_fields(stored_as: str, listed: list[Fields]) -> list[Record]:
    return _list_adapter(stored_as).validate_python(listed, extra="forbid")


def from_fields(stored_as: str, fields: Fields) -> Record:
    return _adapter(stored_as).validate_python(fields, extra="forbid")


def between(before: State, after: State, *, keeping_order: bool = False) -> tuple[Change, ...]:
    """With `keeping_order`, a record that has moved to the end of its table counts as removed and added again."""
    return tuple(
        change
        for kind in {**before.tables, **after.tables}
        if before.table(kind) is not after.table(kind)
        for change in _between(kind.stored_as, before.table(kind), after.table(kind), keeping_order)
    )


def touched(before: State, after: State, kind: type[Record]) -> list[str]:
    """The ids of the records of one kind that have come, gone or been replaced."""
    if (old := before.table(kind)) is (new := after.table(kind)):
        return []
    if isinstance(new, Indexed) and (put := new.put_since(old)) is not None:
        return put
    return [*compress(new, map(is_not, new.values(), map(old.get, new))), *old.keys() - new.keys()]


def _between(kind: str, old: Mapping[str, Record], new: Mapping[str, Record], keeping_order: bool) -> Iterator[Change]:
    put = new.put_since(old) if isinstance(new, Indexed) else None
    # Several edits go the longer way, which finds them in the table's order.
    if put is not None and len(edited := [key for key in put if key in old]) < 2:
        added = [key for key in put if key not in old]
        old, new = {key: old[key] for key in edited}, {key: new[key] for key in edited + added}
    elif (keys := list(new))[: len(old)] == list(old):
        touched = list(compress(old, map(is_not, old.values(), new.values())))
        old, new = {key: old[key] for key in touched}, {key: new[key] for key in touched + keys[len(old) :]}
    remaining = iter(old)
    kept = set(takewhile(lambda key: key in remaining, new)) if keeping_order else old.keys() & new.keys()
    for place, (key, record) in enumerate(old.items()):
        if key not in kept:
            yield Change(kind, key, to_fields(record), None, place)
        elif new[key] is not record and new[key] != record:
            yield Change(kind, key, *_differing(to_fields(record), to_fields(new[key])))
    yield from (Change(kind, key, None, to_fields(new[key])) for key in new if key not in kept)


def _differing(old: Fields, new: Fields) -> tuple[Fields, Fields]:
    was = {key: value for key, value in old.items() if key not in new or new[key] != value}
    now = {key: value for key, value in new.items() if key not in old or old[key] != value}
    for key in was.keys() & now.keys():
        if isinstance(was[key], dict) and isinstance(now[key], dict):
            was[key], now[key] = _differing(was[key], now[key])
    return was, now


def undone(changes: Iterable[Change]) -> list[Change]:
    """The changes that take these back."""
    added_first = sorted(changes, key=lambda change: change.was is not None)
    return [Change(each.record, each.id, each.now, each.was, each.at) for each in added_first]


def revert(state: State, changes: Iterable[Change]) -> State:
    return apply(state, undone(changes))


def apply(state: State, changes: Iterable[Change]) -> State:
    """A record is built once, however many of the changes touch it. A change to one that is gone is passed over."""
    changes = list(changes)
    if len(changes) <= _FEW and len({(it.record, it.id) for it in changes if not _put_back(it)}) == len(changes):
        return reduce(_apply_one, changes, state)
    tables: dict[str, dict[str, Any]] = {}
    touched: set[tuple[str, str]] = set()
    for change in changes:
        if change.record not in tables:
            tables[change.record] = dict(state.table(KINDS[change.record]))
        records = tables[change.record]
        touched.add((change.record, change.id))
        if change.now is None:
            records.pop(change.id, None)
        elif change.was is None and change.at is None:
            records[change.id] = change.now
        elif change.was is None:
            others = [item for item in records.items() if item[0] != change.id]
            tables[change.record] = dict([*others[: change.at], (change.id, change.now), *others[change.at :]])
        elif held := records.get(change.id):
            records[change.id] = patched(held if isinstance(held, dict) else to_fields(held), change.was, change.now)
    for kind, key in touched:
        if key in tables[kind]:
            tables[kind][key] = from_fields(kind, tables[kind][key])
    for kind, records in tables.items():
        state = state.with_table(KINDS[kind], records)
    return state


def _put_back(change: Change) -> bool:
    return change.was is None and change.at is not None


def _apply_one(state: State, change: Change) -> State:
    held, fields = state.get(KINDS[change.record], change.id), change.now
    if fields is None:
        return state.remove(held) if held else state
    if change.was is not None:
        if not held:
            return state
        fields = patched(to_fields(held), change.was, fields)
    record = from_fields(change.record, fields)
    if record.id != change.id:
        raise ValueError(f"a change to {change.id} holds {record.id}")
    return state.put(record)


def patched(held: Fields, was: Fields, now: Fields) -> Fields:
    fields = dict(held)
    for key in was.keys() - now.keys():
        fields.pop(key, None)
    for key, value in now.items():
        if not (isinstance(value, dict) and isinstance(was.get(key), dict) and key in held):
            fields[key] = value
        elif isinstance(held[key], dict):
            fields[key] = patched(held[key], was[key], value)
    return fields
