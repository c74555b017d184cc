"""Finding things by name, and offering the nearest when there is none."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from stakeout.rules.kernel.refusal import Refusal
from stakeout.rulesets.names import name_key

__all__ = ["find", "find_name", "listed", "name_key", "nearest", "require_unused", "spoken"]

T = TypeVar("T")
_IS_AN_ID = re.compile(r"[a-z_]+\d+")


def find(name: str, among: Iterable[tuple[str, T]], noun: str) -> T:
    """The thing with this name. Pass only what the seat may know of, since the refusal suggests from it."""
    wanted = name_key(name)
    names = []
    for label, thing in among:
        if name_key(label) == wanted:
            return thing
        names.append(label)
    names = [spoken(label) for label in names if not _IS_AN_ID.fullmatch(label)]
    near = nearest(name, names)
    hint = f" Did you mean {near}?" if near else f" Try {listed(names, 'or')}." if 0 < len(names) <= 8 else ""
    if _IS_AN_ID.fullmatch(name):
        raise Refusal("unknown_name", f"That {noun} is no longer there.{hint}")
    raise Refusal("unknown_name", f"There is no {noun} called “{name}”.{hint}")


def find_name(name: str, among: Iterable[str], noun: str) -> str:
    return find(name, ((each, each) for each in among), noun)


def nearest(name: str, among: Iterable[str], cutoff: float = 0.55) -> str | None:
    by_key = {name_key(each): each for each in among}
    close = get_close_matches(name_key(name), by_key, n=1, cutoff=cutoff)
    return by_key[close[0]] if close else None


def require_unused(name: str, taken: Iterable[str]) -> None:
    for other in taken:
        if name_key(other) == name_key(name):
            raise Refusal("invalid", f"The name {other} is in use. Pick another.")


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def spoken(key: str) -> str:
    """A key such as `seriously_wounded`, as it is said."""
    return key.replace("_", " ")
