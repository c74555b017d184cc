"""The one search engine: documents by their words, whatever the case or accents, and forgiving a typo.

A score depends only on the document and the question. So what one seat finds owes nothing to what another could.
"""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, takewhile

NAME, KEYWORD, TEXT = 20, 8, 2
"""What a match counts for, by where it is."""
WHOLE_WORD, START, STEM, TYPO = 1.0, 0.8, 0.7, 0.5
"""And by how close it is. A stem is the start of the word that was typed: "fall" for "falling"."""
WHOLE_NAME = 100
MOST_TERMS, SHORTEST_STEM, LONGEST_ENDING, LONG_WORD = 8, 4, 3, 8
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_MARKS = re.compile(r"\*\*|\[\[(?:[^\[\]|\n]*\|)?|\]\]|^[#>]+ ", re.MULTILINE)
_WORD = re.compile("[a-z0-9]+")


def words(text: str) -> list[str]:
    """In plain lower-case letters. In a script that has no spaces, each sign is a word."""
    if not text.isascii():
        from anyascii import anyascii

        text = anyascii(_UNSPACED.sub(r" \g<0> ", text))
    return _WORD.findall(text.lower())


@dataclass(frozen=True, slots=True)
class Doc:
    """`key` is whatever opens it. `more` is other text to find it by, each piece with what a match there counts for."""

    kind: str
    name: str
    text: str = ""
    keywords: str = ""
    key: str = ""
    more: tuple[tuple[int, str], ...] = ()
    weight: float = 1.0
    titled: bool = True
    """False if the name is only a heading, such as "Note", which is not searched."""


class Concordance:
    """The places at which each word stands. A word shorter than `shortest_typo` is no typo."""

    def __init__(self, shortest_typo: int = 4) -> None:
        self._shortest_typo = shortest_typo
        self.postings: dict[str, dict[float, array[int]]] = {}
        """By word, and then by what a match there counts for."""
        self._vocabulary: list[str] = []

    def note(self, place: int, word: str, worth: float) -> None:
        by_worth = self.postings.setdefault(word, {})
        if worth not in by_worth:
            by_worth[worth] = array("I")
        by_worth[worth].append(place)

    def scores(self, text: str, beside: Sequence["Concordance"] = ()) -> dict[int, float]:
        """By place, for those that match every word. A word is no typo if an index `beside` this one has it."""
        total: dict[int, float] = {}
        for number, term in enumerate(words(text)[:MOST_TERMS]):
            spelt_right = any(any(index._starting(term)) for index in (self, *beside))
            found = self._matches(term, forgiving=not spelt_right)
            total = {place: total[place] + found[place] for place in total.keys() & found.keys()} if number else found
        return total

    def _words(self) -> list[str]:
        if len(self._vocabulary) != len(self.postings):
            self._vocabulary = sorted(self.postings)
        return self._vocabulary

    def _starting(self, term: str) -> Iterator[str]:
        vocabulary = self._words()
        return takewhile(lambda word: word.startswith(term), islice(vocabulary, bisect_left(vocabulary, term), None))

    def _matches(self, term: str, *, forgiving: bool) -> dict[int, float]:
        close = dict.fromkeys(self._near(term) if forgiving else (), TYPO)
        if term.isalpha():
            close |= {term[:end]: STEM for end in range(max(SHORTEST_STEM, len(term) - LONGEST_ENDING), len(term))}
        close |= dict.fromkeys(self._starting(term), START) | {term: WHOLE_WORD}
        postings = [
            (closeness * worth, places)
            for word, closeness in close.items()
            for worth, places in self.postings.get(word, {}).items()
        ]
        found: dict[int, float] = {}
        for score, places in sorted(postings, key=lambda pair: pair[0]):
            found.update(dict.fromkeys(places, score))
        return found

    def _near(self, term: str) -> list[str]:
        if len(term) < self._shortest_typo or term.isdecimal():
            return []
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        slips = 1 + (len(term) >= LONG_WORD)
        return [word for word, *_ in extract(term, self._words(), scorer=OSA.distance, score_cutoff=slips, limit=None)]


class Index(Concordance):
    """Of documents that score the same, the first added comes first."""

    def __init__(self, docs: Iterable[Doc], shortest_typo: int = 4) -> None:
        super().__init__(shortest_typo)
        self.docs = list(docs)
        self._named: dict[str, list[int]] = {}
        for place, doc in enumerate(self.docs):
            self._add(place, doc)

    def _add(self, place: int, doc: Doc) -> None:
        name, worth = doc.name if doc.titled else "", dict[str, int]()
        for counts, text in ((NAME, name), (KEYWORD, doc.keywords), (TEXT, doc.text), *doc.more):
            for word in set(words(text)) if text else ():
                worth[word] = worth.get(word, 0) + counts
        for word, counts in worth.items():
            self.note(place, word, counts * doc.weight)
        if name:
            self._named.setdefault("".join(words(name)), []).append(place)

    def scores(self, text: str, beside: Sequence[Concordance] = ()) -> dict[int, float]:
        scores = super().scores(text, beside)
        for place in self._named.get("".join(words(text)[:MOST_TERMS]), ()):
            scores[place] = scores.get(place, 0) + WHOLE_NAME * self.docs[place].weight
        return scores

    def search(self, text: str) -> list[Doc]:
        """Best first."""
        return [doc for _, doc in self.ranked(text)]

    def ranked(self, text: str, beside: Sequence[Concordance] = ()) -> Iterator[tuple[float, Doc]]:
        scores = self.scores(text, beside)
        return (
            (scores[place], self.docs[place]) for place in sorted(sorted(scores), key=scores.__getitem__, reverse=True)
        )


@lru_cache(maxsize=128)
def index_of(docs: tuple[Doc, ...]) -> Index:
    """Built once for the same documents."""
    return Index(docs)


def excerpt(text: str, question: str, length: int = 240) -> str:
    """One line of it, without Markdown's marks, from a little before the first word that was asked for."""
    pieces, terms = _MARKS.sub("", text).split(), tuple(term[:SHORTEST_STEM] for term in words(question))
    if len(line := " ".join(pieces)) <= length:
        return line
    first = next((at for at, piece in enumerate(pieces) if any(it.startswith(terms) for it in words(piece))), 0)
    start = max(0, first - 8)
    rest = " ".join(pieces[start:])
    return f"{'…' * bool(start)}{rest[:length]}{'…' * (len(rest) > length)}"
