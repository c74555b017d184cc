"""Reading a typed line as a command. A subject adds a verb with `typed`, and a kind of slot with `names`.

In a pattern, `attacks|hits` is one of those words, `target:person` is a field and the kind of slot that fills it, and
either may be left out if it ends in `?`. After a `;` come groups, with commas between, to be given in any order or not
at all.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from typing import Any

from stakeout.rules.kernel.dispatch import read
from stakeout.rules.kernel.names import find_name, listed, name_key
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.finding.engine import words

Values = dict[str, Any]
Candidates = Callable[[Sight], Iterable[tuple[str, str]]]
"""Gives what may be typed, each with the value that it stands for, the likeliest first."""
LONGEST_NAME, MOST_MEANINGS, SHORTEST_SLIP = 12, 6, 4
IN_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]


@dataclass(frozen=True, slots=True)
class Verb:
    pattern: str
    means: Callable[[Sight, Values], Values]
    says: str
    last_resort: bool


TYPED: list[Verb] = []
NAMED: dict[str, tuple[str, Candidates]] = {}
FIGURES = {"number": r"(\d{1,9})", "points": r"\+?(\d{1,9})"}
"""The kinds of slot that are a number, each as the pattern of one word with its digits in a group."""
PHRASES: dict[str, str] = {}
"""The words for a field that a verb's own sentence leaves out, such as "spending {}"."""


def typed(
    pattern: str, means: str | Callable[[Sight, Values], Values], says: str, *, last_resort: bool = False
) -> None:
    """`means` is a command whose fields are the slots, or a function that makes one.

    `says` is a template over the slots, which that function may first change or add to.
    """

    def plain(sight: Sight, values: Values) -> Values:
        return {"do": means, **values}

    TYPED.append(Verb(pattern, plain if isinstance(means, str) else means, says, last_resort))


def names(kind: str, noun: str, candidates: Candidates) -> None:
    NAMED[kind] = (noun, candidates)


@dataclass(frozen=True, slots=True)
class _Reading:
    """So far. `loose` counts the names only begun, and `unknown` is a kind of slot and what did not fit it."""

    at: int = 0
    values: Values = field(default_factory=dict)
    loose: int = 0
    anchored: bool = False
    unknown: tuple[str, str] | None = None

    def then(self, at: int, name: str, value: object, **changes: Any) -> "_Reading":
        return replace(self, at=at, values=self.values | {name: value}, **changes)


@cache
def _grammar(pattern: str) -> tuple[list[str], list[list[str]]]:
    fixed, _, free = pattern.partition(";")
    return fixed.split(), [group.split() for group in free.split(",") if group.strip()]


def _begins(typed_words: list[str], name: list[str]) -> bool:
    """Each typed word begins a word of the name, in order; or they run together, as in "darcy"."""
    if typed_words[0] not in "".join(name):
        return False
    rest, joined = iter(name), "".join(typed_words)
    in_order = all(any(word.startswith(each) for word in rest) for each in typed_words)
    return in_order or (len(typed_words) == 1 and any("".join(name[at:]).startswith(joined) for at in range(len(name))))


@lru_cache(maxsize=4096)
def _spelling(name: str) -> tuple[str, list[str]]:
    return name_key(name), words(name)


def _slipped(typed_word: str, word: str) -> bool:
    """Whether one letter is wrong, missing, extra or out of place."""
    from rapidfuzz.distance import OSA

    return len(typed_word) >= SHORTEST_SLIP and typed_word.isalpha() and OSA.distance(typed_word, word) == 1


def _figure(kind: str, token: str) -> int | None:
    match = re.fullmatch(FIGURES[kind], str(IN_WORDS.index(token)) if token in IN_WORDS else token)
    return int(match[1] or 1) if match else None


class _Line:
    """A `forgiving` one takes a slip in a name or a verb, and a verb that is only begun."""

    def __init__(self, sight: Sight, text: str, *, forgiving: bool = False) -> None:
        self.sight, self.text, self.tokens, self.guessing, self.forgiving = sight, text, text.split(), False, forgiving
        self.candidates, self.matches = cache(self._candidates), cache(self._matches)

    def _candidates(self, kind: str) -> list[tuple[str, list[str], str]]:
        return [(*_spelling(label), value) for label, value in NAMED[kind][1](self.sight)]

    def _matches(self, kind: str, span: str) -> tuple[list[str], bool]:
        """The values that it could stand for, and whether it is a whole name. A number alone is the start of none."""
        key, typed_words, candidates = name_key(span), words(span), self.candidates(kind)
        exact = [value for label, _, value in candidates if label == key]
        exact = exact or [value for _, label, value in candidates if label and label == typed_words]
        if exact or not typed_words or typed_words[0].isdecimal() or not words(span.split()[-1]):
            return list(dict.fromkeys(exact)), True
        begun = [value for _, label, value in candidates if _begins(typed_words, label)]
        if self.forgiving and not begun:
            begun = [
                value
                for _, label, value in candidates
                if all(any(word.startswith(each) or _slipped(each, word) for word in label) for each in typed_words)
            ]
        return list(dict.fromkeys(begun))[: MOST_MEANINGS + 1], False

    def readings(self, verb: Verb) -> Iterator[_Reading]:
        fixed, groups = _grammar(verb.pattern)
        for reading in self._through(fixed, _Reading()):
            yield from self._in_any_order(groups, reading)

    def _in_any_order(self, groups: list[list[str]], so_far: _Reading) -> Iterator[_Reading]:
        if so_far.at == len(self.tokens):
            yield so_far
            return
        for group in groups:
            for reading in self._through(group, so_far):
                yield from self._in_any_order([each for each in groups if each is not group], reading)

    def _through(self, items: list[str], so_far: _Reading) -> Iterator[_Reading]:
        if not items:
            yield so_far
            return
        for reading in self._step(items[0], so_far):
            yield from self._through(items[1:], reading)

    def _step(self, item: str, so_far: _Reading) -> Iterator[_Reading]:
        name, _, kind = item.removesuffix("?").partition(":")
        if item.endswith("?"):
            yield so_far
        if kind == "actor" and (own := self.sight.seat.agent):
            yield so_far.then(so_far.at, name, self.sight.by_id(own).name)
        if so_far.at == len(self.tokens):
            return
        token, after = self.tokens[so_far.at].rstrip(",:.!").casefold(), so_far.at + 1
        if not kind:
            if token in name.split("|"):
                yield replace(so_far, at=after, anchored=True)
            elif self.forgiving and any(
                _slipped(token, it) or (token[2:] and it.startswith(token)) for it in name.split("|")
            ):
                yield replace(so_far, at=after, loose=so_far.loose + 1)
        elif kind == "text":
            yield so_far.then(len(self.tokens), name, self.text.split(maxsplit=so_far.at)[-1].strip())
        elif kind in FIGURES:
            if (figure := _figure(kind, token)) is not None:
                yield so_far.then(after, name, figure)
        else:
            yield from self._names(name, kind, so_far)

    def _names(self, name: str, kind: str, so_far: _Reading) -> Iterator[_Reading]:
        for end in range(so_far.at + 1, min(len(self.tokens), so_far.at + LONGEST_NAME) + 1):
            span = " ".join(self.tokens[so_far.at : end])
            values, exact = self.matches(kind, span)
            for value in values:
                yield so_far.then(end, name, value, loose=so_far.loose + (not exact), anchored=so_far.anchored or exact)
            if self.guessing and not (values or so_far.unknown or span.isdecimal()) and end - so_far.at <= 3:
                yield so_far.then(end, name, span, unknown=(kind, span))
            if span.endswith(":"):
                return


def _sentence(sight: Sight, verb: Verb, values: Values) -> str:
    shown = {key: listed(value) if isinstance(value, list) else value for key, value in values.items()}
    more = [
        PHRASES[key].format(value) for key, value in shown.items() if key in PHRASES and f"{{{key}}}" not in verb.says
    ]
    return ", ".join([sight.rules.say(verb.says).format_map(shown), *more])


def _allowed(sight: Sight, meant: Values) -> Values:
    verb, _ = read(meant, sight.seat)
    if verb.own and "who" in meant and not sight.seat.directs:
        require(sight.plays(sight.character(meant["who"])), "A player acts only for their own agent.", "forbidden")
    return meant


def meanings(sight: Sight, text: str, *, forgiving: bool = False) -> list[View]:
    """Each `command` that the line could be, with what it `says` in words. Whole names win over those only begun.

    It is `forgiving` of slips only where someone will read the meaning before it is played.
    """
    line = _Line(sight, text)
    if found := _meanings(line) or (
        forgiving and len(line.tokens) > 1 and _meanings(_Line(sight, text, forgiving=True))
    ):
        return found
    _refuse_an_unknown_name(line)
    return []


def _meanings(line: _Line) -> list[View]:
    sight, text, refusals = line.sight, line.text, []
    found: dict[tuple[bool, int, int], dict[str, View]] = {}
    for verb in TYPED:
        for reading in line.readings(verb):
            free_text = "text" in reading.values  # which gives way to a longer name, and to no other verb
            if free_text and line.forgiving and not reading.anchored:
                continue
            rank = (verb.last_resort, reading.loose, len(reading.values["text"]) if free_text else len(text))
            try:
                values = dict(reading.values)
                meant = _allowed(sight, verb.means(sight, values))
            except Refusal as refusal:
                refusals.append((rank, refusal))
            else:
                view = {"command": meant, "says": _sentence(sight, verb, values)}
                found.setdefault(rank, {}).setdefault(json.dumps(meant, sort_keys=True), view)
    if refusals and (not found or min(rank for rank, _ in refusals) < min(found)):
        raise min(refusals, key=lambda pair: pair[0])[1]
    return list(found[min(found)].values()) if found else []


def _refuse_an_unknown_name(line: _Line) -> None:
    line.guessing = True
    guesses = [each for verb in TYPED for each in line.readings(verb) if each.anchored]
    guesses.sort(key=lambda each: (len(each.unknown[1]) if each.unknown else 0, each.loose))
    for kind, span in filter(None, (each.unknown for each in guesses[:1])):
        noun, candidates = NAMED[kind]
        find_name(span, (label for label, _ in candidates(line.sight)), noun)


def completions(sight: Sight, text: str) -> list[View]:
    """The names that could finish the last word of a line that is well begun, each with the `line` that it makes."""
    line = _Line(sight, text)
    if len(line.tokens) < 2 or text[-1].isspace():
        return []
    found: dict[str, View] = {}
    for verb in TYPED if sight.seat.role in ("director", "player") else ():
        fixed, groups = _grammar(verb.pattern)
        for before, item in [(fixed[:at], item) for at, item in enumerate(fixed)] + [(fixed, it[-1]) for it in groups]:
            if (kind := item.removesuffix("?").partition(":")[2]) in NAMED:
                for reading in line._through(before, _Reading()):
                    found |= _endings(line, kind, reading)
    return list(found.values())[:MOST_MEANINGS]


def _endings(line: _Line, kind: str, so_far: _Reading) -> dict[str, View]:
    rest = " ".join(line.tokens[so_far.at :])
    values, exact = line.matches(kind, rest) if rest and so_far.at else ([], True)
    label = partial(_label, line, kind)
    return {
        it: {"name": label(it), "line": " ".join([*line.tokens[: so_far.at], label(it), ""])}
        for it in values
        if not exact
    }


def _label(line: _Line, kind: str, value: str) -> str:
    return next(label for label, each in NAMED[kind][1](line.sight) if each == value)
