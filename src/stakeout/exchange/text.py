"""Reading text as people really save it."""

import codecs
import re
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
FENCE = re.compile(r"```[\w-]*")
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_ODD_SPACES = re.compile(r"[\xa0\u2007\u202f]")
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2}|\.0{4,})?")
_EXPONENT = re.compile(r"[+-]?\d(?:\.\d{1,17})?e[+-]?0*\d", re.IGNORECASE)


def wide_encoding(start: bytes) -> str | None:
    """The UTF-16 or UTF-32 that a file's first bytes show, by a byte-order mark or by where its zeros fall."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if len(start) > 1 and (start[0] == 0) != (start[1] == 0):
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def is_unicode(content: bytes) -> bool:
    try:
        return bool(wide_encoding(content)) or content.decode("utf-8") is not None
    except UnicodeDecodeError:
        return False


def decode(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any kind of line ending made a plain newline."""
    if is_unicode(content):
        text = content.decode(wide_encoding(content) or "utf-8", errors="replace")
    else:
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """Without the code fence that text copied from a chat has. Its lines keep their numbers."""
    opening = FENCE.match(text, len(text) - len(text.lstrip()))
    return text[opening.end() :].rstrip().removesuffix("```") if opening else text


def plain_spaces(text: str) -> str:
    return _ODD_SPACES.sub(" ", text)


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
