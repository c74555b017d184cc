"""Reading text as people really save it."""

import re
import unicodedata
from urllib.parse import unquote

from stakeout.rules.kernel.refusal import require

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_UNMARKED = ["utf_16_le", "utf_16_be"]
"""Candidates only where there are zero bytes, since any short line would otherwise pass for Chinese."""
FENCE = re.compile(r"```[\w-]*")
PICTURE = re.compile(
    r"!\[\[([^\[\]|]{1,300}+)(?:\|[^\[\]]*+)?\]\]|!\[[^\[\]]*+\]\(<?((?:[^()<>\"]|\([^()]*+\)){1,500}+)[^()]*+\)"
)
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_ODD_SPACES = re.compile(r"[\xa0\u2007\u202f]")
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2}|\.0{4,})?")
_EXPONENT = re.compile(r"[+-]?\d(?:\.\d{1,17})?e[+-]?0*\d", re.IGNORECASE)


def decode(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any kind of line ending made a plain newline."""
    from charset_normalizer import from_bytes

    among = _ENCODINGS + _UNMARKED * (b"\0" in content)
    readings = from_bytes(content, cp_isolation=among, threshold=100, preemptive_behaviour=False)
    text = min(readings, key=lambda each: each.encoding == "cp1252", default=None)  # Almost any bytes pass for it.
    require(text is not None, "This cannot be read as text. Save it as UTF-8.", "invalid")
    return str(text).lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """Without the code fence that text copied from a chat has. Its lines keep their numbers."""
    opening = FENCE.match(text, len(text) - len(text.lstrip()))
    return text[opening.end() :].rstrip().removesuffix("```") if opening else text


def picture_name(reference: re.Match[str]) -> str:
    return unquote(reference[1] or reference[2]).strip().replace("\\", "/").rpartition("/")[2]


def plain_spaces(text: str) -> str:
    return _ODD_SPACES.sub(" ", text)


def plain_lines(text: str) -> list[str]:
    """Also at a word processor's soft breaks. A soft hyphen stays where it ends a line, since it split a word there."""
    lines = unicodedata.normalize("NFC", plain_spaces(text)).splitlines()
    return [_UNSEEN.sub("", line) + "\xad" * line.endswith("\xad") for line in lines]


def tidy(text: str) -> str:
    """Without invisible characters or spaces at its ends, and with each accent joined to its letter."""
    return unicodedata.normalize("NFC", plain_spaces(_UNSEEN.sub("", text))).strip()


def one_line(text: str) -> str:
    return " ".join(text.split())


def quoted(text: object) -> str:
    """A piece of a file, short enough to put in a message."""
    shown = one_line(tidy(str(text)[:200]))
    return f"“{shown if len(shown) <= 60 else shown[:59] + '…'}”"


def plain_digits(text: str) -> str:
    """With full-width digits and typographers' minus signs as a keyboard has them."""
    return re.sub("[−–—‐‒]", "-", unicodedata.normalize("NFKC", text)).replace("⁄", "/").strip()


def whole_number(value: object) -> int | None:
    """What 8, 8.0, "8", "8,0" and "8.00E+00" all mean. Anything else is None, the ambiguous "8.000" too."""
    if isinstance(value, str):
        text = plain_digits(value)
        if match := _WHOLE_NUMBER.fullmatch(text):
            return int(match[1])
        value = float(text) if _EXPONENT.fullmatch(text) else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None
