"""Searching all that a seat may see. A subject adds what it holds with `@source`."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from heapq import merge
from itertools import chain, islice
from time import monotonic
from weakref import WeakValueDictionary

from stakeout.rules.kernel.command import Command, Line, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.remembering import remembered
from stakeout.views.finding.engine import Doc, Index, excerpt, words
from stakeout.views.finding.log_index import log_indexes
from stakeout.views.reference.lookup import rules_index

MOST_HITS, MOST_FROM_THE_LOG = 40, 20
Source = Callable[[Sight], Iterable[Doc]]
SOURCES: Register[Source] = Register("source")
_COMMON: set[Source] = set()
_in_use: WeakValueDictionary[tuple[Doc, ...], Index] = WeakValueDictionary()
"""Seats with the same documents share an index, which goes when the last of them has moved on."""


def source(documents: Source) -> Source:
    """Register a function that gives the documents which this seat may read. It gets records through its Sight."""
    return SOURCES.joins(documents)


def common_source(documents: Source) -> Source:
    """One that is the same for every player, and so is read once for them all, as the shared display."""
    _COMMON.add(documents)
    return source(documents)


@remembered
def _index(sight: Sight, name: str) -> Index:
    docs = tuple(SOURCES[name](sight))
    return _in_use.get(docs) or _in_use.setdefault(docs, Index(docs))


def found(sight: Sight, question: str, patience: float | None = None) -> tuple[list[Doc], bool]:
    """The best hits, and whether the whole log has been read, which with a `patience` may take several calls."""
    indexes = [rules_index(sight)]
    if sight.seat.role == "guest":
        return indexes[0].search(question)[:MOST_HITS], True
    onlooker = sight if sight.seat.directs else sight.seen_from(DISPLAY)
    indexes[:0] = [_index(onlooker if SOURCES[name] in _COMMON else sight, name) for name in sorted(SOURCES)]
    logs, until = log_indexes(sight), None if patience is None else monotonic() + patience
    with ExitStack() as locks:
        for log in logs:
            locks.enter_context(log.lock)
            log.catch_up(sight, until)
        whole, beside = all(log.whole for log in logs), [*indexes, *logs]
        if not words(question):
            return [], whole
        hits = list(chain(*(islice(each.ranked(question, beside), MOST_HITS) for each in indexes)))
        logged = merge(*(log.ranked(sight, question, beside) for log in logs), key=lambda pair: -pair[0])
        hits += islice(logged, MOST_FROM_THE_LOG)
        return [doc for _, doc in sorted(hits, key=lambda pair: -pair[0])[:MOST_HITS]], whole


def hit_view(doc: Doc, question: str) -> View:
    return {"kind": doc.kind, "name": doc.name, "text": excerpt(doc.text, question)} | (
        {"id": doc.key} if doc.key else {}
    )


class Search(Command):
    text: Line


@command("search", query=True, players="text", roles=("player", "display", "guest"))
def search(play: Play, order: Search) -> View:
    """The best 40 `hits` for a `text`, among all that this seat may see. Each has a `kind`, a `name` and a `text`."""
    return {"hits": [hit_view(doc, order.text) for doc in found(play, order.text)[0]]}
