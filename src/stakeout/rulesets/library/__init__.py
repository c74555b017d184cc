"""The built-in library: opponents, powers and weaknesses, each in the fields of the command that adds it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

BUILT_IN = "Stakeout's own words and numbers"


@dataclass(frozen=True)
class Entry:
    """`also` are other names that it answers to. `fields` leave out the name."""

    kind: str
    name: str
    fields: dict[str, Any]
    group: str = ""
    summary: str = ""
    also: tuple[str, ...] = ()
    source: str = BUILT_IN


@cache
def built_in(game: str) -> tuple[Entry, ...]:
    """A file holds tables named `[KIND.NAME]`, and a `group` for them all. A game's entry replaces a common one."""
    entries = {}
    for folder in ("common", game):
        for path in sorted((Path(__file__).parent / folder).glob("*.toml")):
            data = tomllib.loads(path.read_text(encoding="utf-8"))
            group = data.pop("group")
            for kind, rows in data.items():
                for name, fields in rows.items():
                    summary, also = fields.get("notes") or fields.get("text", ""), tuple(fields.pop("also", ()))
                    entries[kind, name] = Entry(kind, name, fields, group, summary, also)
    return tuple(entries.values())
