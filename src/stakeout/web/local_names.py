"""Names for people, such as a place's country gives them."""

import re
import threading
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from anyascii import anyascii

ANYWHERE = "Britain"
_DRAWING = threading.Lock()


@cache
def countries() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("countries.toml").read_text(encoding="utf-8"))


def _spaced(text: str) -> str:
    return f" {' '.join(re.findall('[a-z]+', anyascii(text).lower()))} "


def country_of(texts: Iterable[str]) -> str | None:
    """By the first text that names a place. In "Paris, USA" the last place settles it."""
    for text in map(_spaced, texts):
        named = [
            (text.rindex(words) + len(words), len(words), country)
            for country, row in countries().items()
            for words in map(_spaced, row["places"].split(", "))
            if words in text
        ]
        if named:
            return max(named)[2]
    return None


@cache
def _faker(locale: str) -> Any:
    from faker import Faker

    return Faker(locale, providers=["faker.providers.person"])


def names_from(country: str, seed: str, count: int) -> list[str]:
    """Women's and men's by turns, in Latin letters, and the same for the same seed."""
    fake = _faker(countries()[country]["locale"])
    with _DRAWING:
        fake.seed_instance(seed)
        return list(dict.fromkeys(_name(fake, ("female", "male")[turn % 2]) for turn in range(count)))


def _name(fake: Any, sex: str) -> str:
    if hasattr(fake, "first_romanized_name"):
        first = getattr(fake, f"first_romanized_name_{sex}", fake.first_romanized_name)()
        return f"{first} {fake.last_romanized_name()}"
    name = f"{getattr(fake, f'first_name_{sex}')()} {getattr(fake, f'last_name_{sex}')()}"
    return (
        name
        if all(letter < "\u0250" or "\u1e00" <= letter < "\u1f00" for letter in name)
        else anyascii(name).replace("'", "").title()
    )
