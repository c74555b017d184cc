"""From format 1 to format 2. It works on JSON alone, so that no later change to the engine can alter it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pydantic_core import from_json, to_json

from stakeout.store.migrations.format_1_conditions import move_conditions
from stakeout.store.migrations.format_1_deeds import derive_deeds
from stakeout.store.migrations.format_1_rolls import reshape_rolls
from stakeout.store.migrations.format_1_secrets import keep_trust_secret, record_names

Json = dict[str, Any]
Records = dict[str, dict[str, Json]]
"""By kind and then by id, for the kinds that are `CONSULTED`."""
CONSULTED = ("character", "asset", "turn_so_far")


ENTRY_STEPS: list[Callable[[Json, Records], None]] = [
    move_conditions,
    reshape_rolls,
    derive_deeds,
    record_names,
    keep_trust_secret,
]
"""Each rewrites a played entry in place, given the records as they stood before it, which it must not change.

A change to a record has all its fields if it makes or removes the record. Elsewhere a field at its default is absent.
"""

REPLACED: tuple[str, ...] = (
    "record character.conditions",
    "record saved_opponent.sheet.conditions",
    *(f"ruleset nba.combat.{side}_conditions" for side in ("target", "attacker")),
    *(f"ruleset {game}.tests.penalties has {it}" for game in ("nba", "timewatch") for it in ("surprised", "impaired")),
    "log line.entry.results",
    "log line.entry.events[].roll.damage",
    "log line.entry.events[].masks{} may be null",
    "log line.entry.events[].roll.masks{} may be null",
)
"""The beginnings of those facts in `schemas/format-1.txt` that no longer hold, because a step deals with them."""


def lines(old: Iterable[Json]) -> Iterator[Json]:
    records: Records = {}
    # Kept as text: it is a fraction of the size.
    played: dict[int, bytes] = {}
    for line in old:
        entry = line["entry"]
        if line["kind"] == "play":
            for step in ENTRY_STEPS:
                step(entry, records)
            changes = [each for each in entry.get("changes", ()) if each["record"] in CONSULTED]
            played[entry["number"]] = to_json(changes)
        else:
            changes = from_json(played.get(line.get("target", 0), b"[]"))
        yield line
        _apply(records, changes, backwards=line["kind"] == "undo")


def _apply(records: Records, changes: list[Json], *, backwards: bool) -> None:
    for change in reversed(changes) if backwards else changes:
        was, now = (change["now"], change["was"]) if backwards else (change["was"], change["now"])
        table = records.setdefault(change["record"], {})
        if now is None:
            table.pop(change["id"], None)
        elif was is None:
            table[change["id"]] = now
        else:
            table[change["id"]] = _patched(table[change["id"]], was, now)


def _patched(held: Json, was: Json, now: Json) -> Json:
    patched = dict(held)
    for key in was.keys() - now.keys():
        patched.pop(key, None)
    for key, value in now.items():
        nested = isinstance(value, dict) and isinstance(was.get(key), dict) and isinstance(held.get(key), dict)
        patched[key] = _patched(held[key], was[key], value) if nested else value
    return patched
