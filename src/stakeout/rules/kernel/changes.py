"""What a command did to the state, as plain data. Replaying, undoing and amending all apply these, never the rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import compress, takewhile
from operator import is_not
from typing import Any

from pydantic import TypeAdapter

from stakeout.rules.kernel.state import KINDS, Record, State

Fields = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Change:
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
    fields: Fields = _adapter(record.stored_as).dump_python(record, mode="json")
    return fields


def to_json(record: Record) -> str:
    """Fields that are at their defaults are left out."""
    return _adapter(record.stored_as).dump_json(record, exclude_defaults=True).decode()


def from_fields(stored_as: str, fields: Fields) -> Record:
    return _adapter(stored_as).validate_python(fields)


def between(before: State, after: State, *, keeping_order: bool = False) -> tuple[Change, ...]:
    """With `keeping_order`, a record that has moved to the end of its table counts as removed and added again."""
    return tuple(
        change
        for kind in {**before.tables, **after.tables}
        if before.table(kind) is not after.table(kind)
        for change in _between(kind.stored_as, before.table(kind), after.table(kind), keeping_order)
    )


def _between(kind: str, old: Mapping[str, Record], new: Mapping[str, Record], keeping_order: bool) -> Iterator[Change]:
    if list(old) == list(new):
        touched = list(compress(old, map(is_not, old.values(), new.values())))
        old, new = ({key: records[key] for key in touched} for records in (old, new))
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


def apply(state: State, changes: Iterable[Change]) -> State:
    return _each(state, changes, lambda _field, _held, _was, now: now)


def revert(state: State, changes: Iterable[Change]) -> State:
    added_first = sorted(changes, key=lambda change: change.was is not None)
    return apply(state, (Change(each.record, each.id, each.now, each.was, each.at) for each in added_first))


def merge(state: State, changes: Iterable[Change]) -> State:
    """Apply changes to a state that has moved on since: counts shift, lists gain and lose items, the rest stands."""
    return _each(state, changes, _merged)


def _merged(additive: bool, held: Any, was: Any, now: Any) -> Any:
    if held == was:
        return now
    if additive and all(type(value) is int for value in (held, was, now)):
        return held + now - was
    if all(isinstance(value, list) for value in (held, was, now)):
        kept = [item for item in held if item in now or item not in was]
        return kept + [item for item in now if item not in was and item not in kept]
    return held


Leaf = Callable[[bool, Any, Any, Any], Any]


def _each(state: State, changes: Iterable[Change], leaf: Leaf) -> State:
    for change in changes:
        kind = KINDS[change.record]
        held = state.table(kind).get(change.id)
        if change.now is None:
            state = state.remove(held) if held else state
        elif change.was is None:
            state = _inserted(state, from_fields(change.record, change.now), change.at)
        elif held:
            fields = _patched(
                to_fields(held), change.was, change.now, leaf, lambda key, kind=kind: key in kind.additive
            )
            state = state.put(from_fields(change.record, fields))
    return state


def _inserted(state: State, record: Record, place: int | None) -> State:
    if place is None:
        return state.put(record)
    records = [kept for kept in state.all(type(record)) if kept.id != record.id]
    records.insert(place, record)
    return state.with_table(type(record), {kept.id: kept for kept in records})


def _patched(held: Fields, was: Fields, now: Fields, leaf: Leaf, additive: Callable[..., bool]) -> Fields:
    patched = {key: value for key, value in held.items() if key in now or key not in was}
    for key, value in now.items():
        if key not in was or key not in held:
            patched[key] = value
        elif isinstance(value, dict) and isinstance(was[key], dict):
            if isinstance(held[key], dict):
                patched[key] = _patched(held[key], was[key], value, leaf, lambda _, key=key: additive(key))
        else:
            patched[key] = leaf(additive(key), held[key], was[key], value)
    return patched
