"""Reading a large export a line at a time, as Stakeout laid it out, so that no campaign is too large to restore."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from mmap import mmap
from typing import Any

from pydantic_core import from_json

from stakeout.exchange.campaigns import FORMAT
from stakeout.exchange.json_text import read_json
from stakeout.exchange.limits import LARGEST_EXPORT, LARGEST_FILE
from stakeout.exchange.text import decode
from stakeout.rules.kernel.refusal import require

Content = bytes | mmap

_HEADING = re.compile(rb'\{\r?\n"format": "%s",\r?\n"version": ' % FORMAT.encode())
_CUT_SHORT = "The export ends too soon: part of it is missing."
_LISTS = {b'"log": [': "log", b'"images": [': "images"}
_ITEM = re.compile(rb"  (\{.*\}),?\r?\n")


@dataclass(frozen=True, slots=True)
class Items:
    """A list in an export. Each item is parsed only when it is reached."""

    content: Content
    spans: list[tuple[int, int]]

    def __len__(self) -> int:
        return len(self.spans)

    def __iter__(self) -> Iterator[Any]:
        return (from_json(self.content[start:end]) for start, end in self.spans)


def begins_as_written(head: bytes) -> bool:
    return bool(_HEADING.match(head))


def read_large_export(content: Content) -> dict[str, Any] | None:
    """None for a small export, one that has been laid out anew, or any other file. Those are read whole."""
    if len(content) <= LARGEST_FILE or not _HEADING.match(content):
        return None
    lists: dict[str, Items] = {}
    rest, within, start = bytearray(), None, 0
    while start < len(content):
        end = content.find(b"\n", start, start + LARGEST_EXPORT) + 1 or len(content)
        if within is not None and (item := _ITEM.fullmatch(content, start, end)):
            within.spans.append(item.span(1))
        elif len(rest) + end - start > LARGEST_EXPORT:
            return None
        else:
            rest += (line := content[start:end])
            if within is not None and not line.startswith(b"]"):
                require(end < len(content), _CUT_SHORT, "invalid")
                return None
            key = _LISTS.get(line.rstrip())
            within = None if key is None else lists.setdefault(key, Items(content, []))
        start = end
    require(within is None, _CUT_SHORT, "invalid")
    if len(lists) != len(_LISTS):
        return None
    heading: dict[str, Any] = read_json(decode(bytes(rest)), "The export")
    return heading | lists
