"""Searching all that a seat may see. A subject adds what it holds with `@source`."""

from collections.abc import Callable, Iterable
from itertools import chain, islice

from stakeout.rules.kernel.command import Command, Line, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.remembering import remembered
from stakeout.views.finding.engine import Doc, Index, excerpt, index_of, words
from stakeout.views.finding.log_index import log_index
from stakeout.views.reference.lookup import rules_index

MOST_HITS, MOST_FROM_THE_LOG = 40, 20
Source = Callable[[Sight], Iterable[Doc]]
SOURCES: dict[str, Source] = {}


def source(documents: Source) -> Source:
    """Register a function that gives the documents which this seat may read. It gets records through its Sight."""
    SOURCES[f"{documents.__module__}.{documents.__name__}"] = documents
    return documents


@remembered
def _index(sight: Sight, name: str) -> Index:
    return index_of(tuple(SOURCES[name](sight)))


def found(sight: Sight, question: str, patience: float | None = None) -> tuple[list[Doc], bool]:
    """The best hits, and whether the whole log has been read, which with a `patience` may take several calls."""
    indexes = [rules_index(sight)]
    if sight.seat.role == "guest":
        return indexes[0].search(question)[:MOST_HITS], True
    indexes[:0] = [_index(sight, name) for name in sorted(SOURCES)]
    log = log_index(sight)
    with log.lock:
        log.catch_up(sight, patience)
        if not words(question):
            return [], log.whole
        hits = list(chain(*(islice(each.ranked(question, [*indexes, log.index]), MOST_HITS) for each in indexes)))
        hits += islice(log.ranked(sight, question, indexes), MOST_FROM_THE_LOG)
        return [doc for _, doc in sorted(hits, key=lambda pair: -pair[0])[:MOST_HITS]], log.whole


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
