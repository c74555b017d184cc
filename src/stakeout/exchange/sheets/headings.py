"""The words by which a sheet marks off what is the Director's: opponents, and notes that players must not read."""

import re

from stakeout.exchange.sheets.grid import Cell

_KINDS = {
    "agent": "agents?|pcs?|player characters?|players|team|party|heroes",
    "mook": "mooks?|minions?|thugs|goons",
    "monster": "monsters?|vampires?|creatures?",
    "named": "npcs?|non ?player characters?|(?:gm|director s) characters|opponents?|opposition|opfor"
    "|villains?|enemy|enemies|foes?|antagonists?|adversary|adversaries|bad guys|conspiracy|suspects|allies",
}
_BEFORE = "(?:(?:the|major|minor|main|named|key|hidden|secret|other|known|hostile|friendly|our) )*"
_AFTER = "(?: (?:stats|list|sheet|roster|notes|gm only|director only|secret|and .*))?"
_HEADINGS = {kind: re.compile(f"{_BEFORE}(?:{words}){_AFTER}") for kind, words in _KINDS.items()}
_DIRECTOR = "[gd]ms?|gmnotes?|directors?|keepers?|referees?|game ?masters?"
_SECRET = re.compile(
    rf"\b(?:{_DIRECTOR}|secrets?|spoilers?|hidden|private|confidential|(?:not for|hide from) players?)\b"
)
_SECRET_WORKSHEET = re.compile(
    f"(?:(?:{_DIRECTOR})(?: s)?|secrets?|spoilers?|hidden|private)(?: (?:eyes|only|notes|secrets))*"
)


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text[:100].casefold()))


def kind_headed(text: str) -> str | None:
    """The kind of character under a heading such as "NPCs (do not show)"."""
    words = _words(re.split(r"(?<=\w)\s*(?:[(:,/&]| [-–—] )", text[:100])[0])
    kind = next((kind for kind, heading in _HEADINGS.items() if heading.fullmatch(words)), None)
    if kind == "agent" and re.search(r"\bnpcs?\b", _words(text)):
        return None
    return kind or ("named" if re.search(r"\bnpcs\b", words) and not re.search(r"\b(pcs|agents)\b", words) else None)


def heading_of(line: list[Cell]) -> str | None:
    """The kind that a row or a column announces, if it holds nothing else."""
    texts = {cell.text for cell in line if cell.text}
    return kind_headed(texts.pop()) if len(texts) == 1 else None


def is_directors(label: str) -> bool:
    """Surer than `is_secret`, which an ability such as Secret Societies would pass."""
    return bool(re.search(rf"\b(?:{_DIRECTOR})\b", _words(label))) or is_secret_worksheet(label)


def is_secret(label: str) -> bool:
    return bool(_SECRET.search(_words(label)))


def is_secret_worksheet(title: str) -> bool:
    return bool(_SECRET_WORKSHEET.fullmatch(_words(title)))
