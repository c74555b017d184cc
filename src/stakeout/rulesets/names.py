"""When two names are the same name."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """A name without its letter case, spacing and punctuation. One that is all punctuation keeps it."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    kept = "".join(letter for letter in folded if unicodedata.category(letter)[0] in "LNM")
    return kept or "".join(folded.split())
