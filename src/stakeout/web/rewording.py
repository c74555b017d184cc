"""A template's own text in the game's words. What a view hands to it, users' text above all, is never touched."""

import re
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from html import escape
from typing import Any, NamedTuple

from jinja2 import pass_context
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from markupsafe import Markup

from stakeout.rulesets.wording import REWORDED, Wording, mentions


class Voice(NamedTuple):
    """A game's words, and its General abilities."""

    say: Wording = Wording()
    abilities: tuple[str, ...] = ()

    @classmethod
    def of(cls, me: Mapping[str, Any]) -> "Voice":
        return cls(Wording(tuple(map(tuple, me["wording"]))), tuple(me["general"]))


AS_WRITTEN = Voice()
VOICE: ContextVar[Voice] = ContextVar("voice", default=AS_WRITTEN)
"""That of the seat which is being drawn."""

_READ_OUT = re.compile(r"(?:aria-label|aria-description|title|placeholder|alt|label|data-confirm|data-done)=$")
_MARKS = re.compile(r'([<>"])')


@pass_context
def say(_: Context, text: str) -> str:
    """The context is asked for so that Jinja does not work this out once, as it compiles."""
    return VOICE.get().say(text)


@pass_context
def say_markup(_: Context, text: str) -> Markup:
    return Markup(VOICE.get().say(text, escape=escape))


class _Place:
    """Where a template's text has got to: between tags, inside one, or inside an attribute's value."""

    def __init__(self) -> None:
        self.in_tag = self.in_value = self.read_out = False

    def pieces(self, text: str) -> Iterator[tuple[str, bool]]:
        """Each with whether people read it."""
        last = ""
        for piece in filter(None, _MARKS.split(text)):
            yield piece, self.read_out if self.in_value else not self.in_tag
            if piece == '"' and self.in_tag:
                self.in_value, self.read_out = not self.in_value, bool(_READ_OUT.search(last))
            elif piece in "<>" and not self.in_value:
                self.in_tag = piece == "<"
            last = piece


class Rewording(Extension):
    """As a template is compiled, each piece of its prose that holds such a word is put through `say`.

    A string in an expression is prose if it has a space or a capital, and is not a class.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        place, before = _Place(), ["", ""]
        for token in stream:
            line, text = token.lineno, token.value
            if token.type == "data":
                yield from _data(line, place.pieces(text))
            elif token.type == "string" and before != ["class", "="] and _is_prose(text):
                yield from _filtered(line, text, "say")
            else:
                yield token
            before = [before[1], text]


def _is_prose(text: str) -> bool:
    return (" " in text or text[:1].isupper()) and mentions(text, REWORDED)


def _data(line: int, pieces: Iterator[tuple[str, bool]]) -> Iterator[Token]:
    plain = ""
    for text, read in pieces:
        if read and mentions(text, REWORDED):
            yield from (Token(line, "data", plain), Token(line, "variable_begin", "{{"))
            yield from (*_filtered(line, text, "say_markup"), Token(line, "variable_end", "}}"))
            plain = ""
        else:
            plain += text
    yield Token(line, "data", plain)


def _filtered(line: int, text: str, name: str) -> list[Token]:
    tokens = [("lparen", "("), ("string", text), ("pipe", "|"), ("name", name), ("rparen", ")")]
    return [Token(line, kind, value) for kind, value in tokens]
