"""Looking things up in the libraries: those that have been registered, and then the built-in one."""

from collections.abc import Callable, Iterable

from stakeout.rules.kernel.names import find, name_key
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.library import Entry
from stakeout.rulesets.library.fitted import library_of

Source = Callable[[Sight], Iterable[Entry]]
_SOURCES: list[Source] = []


def library_source(source: Source) -> Source:
    """Register another library. Its entries come before the built-in ones, and hide any of the same name."""
    _SOURCES.append(source)
    return source


def entries(sight: Sight, kind: str | None = None) -> list[Entry]:
    found: dict[tuple[str, str], Entry] = {}
    for entry in (*(each for source in _SOURCES for each in source(sight)), *library_of(sight.rules.key)):
        if kind in (None, entry.kind):
            found.setdefault((entry.kind, name_key(entry.name)), entry)
    return list(found.values())


def by_name(sight: Sight, kind: str) -> list[tuple[str, Entry]]:
    return [(name, entry) for entry in entries(sight, kind) for name in (entry.name, *entry.also)]


def find_entry(sight: Sight, kind: str, name: str) -> Entry:
    return find(name, by_name(sight, kind), f"{kind} in the library")
