"""Imported HTML as plain text."""

import html
import re

from stakeout.exchange.text import tidy

_BLOCKS = "p|div|br|hr|li|ul|ol|tr|table|h[1-6]|blockquote|pre|section|article|details|summary|dl|dt|dd"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|img|sub|sup|code|mark|small|big|strike|del|ins|td|th|thead|tbody|caption|figure"
    "|figcaption|html|head|body|meta|link|iframe|svg|object|embed|video|audio|input|button|form|label|center"
)
_TAG = re.compile(rf"<(/?)(?:({_BLOCKS})|(script|style)|({_INLINE}))(?:[\s/][^<>]*+)?>|<!--[^<>]*+>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]\w{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_FOUNDRY_LINK = re.compile(r"@\w{1,30}\[[^\[\]]*+\]\{([^{}]*+)\}")


def plain_text(text: str) -> str:
    """Only HTML's own tags go, so "<classified>" and "a < b" stay. A script goes with its contents."""
    if _TAG.search(text):
        text = "\n".join(line for piece in _untagged(text).split("\n") if (line := " ".join(piece.split())))
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def foundry_text(text: str) -> str:
    """Foundry writes a link to one of its documents as `@UUID[id]{words}`."""
    return plain_text(_FOUNDRY_LINK.sub(r"\1", text))


def as_markup(text: str) -> str:
    """What to write in a sheet, for `plain_text` to give this text back."""
    return html.escape(text, quote=False) if _TAG.search(text) or _ENTITY.search(text) else text


def _untagged(text: str) -> str:
    pieces, start, in_code = [], 0, False
    for tag in _TAG.finditer(text):
        closing, block, code, inline = tag.groups("")
        if not in_code:
            pieces += [text[start : tag.start()], "\n" if block else " " if inline.lower() in ("td", "th") else ""]
        start, in_code = tag.end(), not closing if code else in_code
    return "".join([*pieces, "" if in_code else text[start:]])
