"""Imported HTML as plain text."""

import html
import re
from html.parser import HTMLParser

from stakeout.exchange.text import tidy

_BLOCKS = "p div br hr li ul ol tr table h1 h2 h3 h4 h5 h6 blockquote pre section article details summary dl dt dd"
_INLINE = (
    "a b i u s em strong span font img sub sup code mark small big strike del ins thead tbody caption figure"
    " figcaption html head body meta link iframe svg object embed video audio input button form label center"
)
_CODE = ("script", "style")
_IN_ITS_PLACE = dict.fromkeys(_BLOCKS.split(), "\n") | dict.fromkeys([*_INLINE.split(), *_CODE], "")
_IN_ITS_PLACE |= {"td": " ", "th": " "}
_ENTITY = re.compile(r"&(?:[a-zA-Z]\w{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_FOUNDRY_LINK = re.compile(r"@\w{1,30}\[[^\[\]]*+\]\{([^{}]*+)\}")


class _Untagger(HTMLParser):
    """Keeps all that is not one of HTML's own tags. Entities pass through it as they are."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.found_markup = self._in_code = False
        self.feed(text.replace("&", "&amp;").replace("<![", "&lt;!["))
        self.handle_data(html.unescape(self.rawdata))  # A tag that never closes is text, as in "a <b".

    def set_cdata_mode(self, elem: str, **options: bool) -> None:
        """A word in brackets, such as "<title>", does not swallow the tags after it."""
        if elem in _CODE:
            super().set_cdata_mode(elem)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._tag(tag, html.unescape(self.get_starttag_text() or ""))
        self._in_code = tag in _CODE

    def handle_startendtag(self, tag: str, attrs: object) -> None:
        self._tag(tag, html.unescape(self.get_starttag_text() or ""))

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        self._tag(tag, f"</{tag}>")

    def handle_comment(self, data: str) -> None:
        self.found_markup = True

    def handle_data(self, data: str) -> None:
        if not self._in_code:
            self.pieces.append(data)

    def _tag(self, tag: str, as_written: str) -> None:
        self.found_markup |= tag in _IN_ITS_PLACE
        self.handle_data(_IN_ITS_PLACE.get(tag, as_written))


def _untagged(text: str) -> str:
    if "<" not in text or not (parsed := _Untagger(text)).found_markup:
        return text
    return "\n".join(line for piece in "".join(parsed.pieces).split("\n") if (line := " ".join(piece.split())))


def plain_text(text: str) -> str:
    """Only HTML's own tags go, so "<classified>" and "a < b" stay. A script goes with its contents."""
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), _untagged(text)))


def foundry_text(text: str) -> str:
    """Foundry writes a link to one of its documents as `@UUID[id]{words}`."""
    return plain_text(_FOUNDRY_LINK.sub(r"\1", text))


def as_markup(text: str) -> str:
    """What to write in a sheet, for `plain_text` to give this text back."""
    return html.escape(text, quote=False) if _untagged(text) != text or _ENTITY.search(text) else text
