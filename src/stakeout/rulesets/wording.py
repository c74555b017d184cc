"""Stakeout's own sentences in another game's words.

They are written once, with "agent", "Director", "Health" and the like, and reworded as they are shown.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

NOUNS = {"agent": "agent", "operation": "operation", "mission": "operation"}
TITLES = ("Director", "GM")
ABILITIES = {
    "Health": ("health",),
    "Stability": ("stability",),
    "Chronal Stability": ("stability",),
    "Athletics": ("athletics",),
    "Hand-to-Hand": ("unarmed",),
    "Scuffling": ("unarmed",),
    "Hand-to-Hand or Weapons": ("unarmed", "melee"),
    "Shooting": ("firearms",),
    "Medic": ("heal",),
    "Shrink": ("calm",),
    "Reality Anchor": ("calm",),
    "Preparedness": ("preparedness",),
    "Driving or Piloting": ("driving", "piloting"),
    "Network": ("contacts",),
    "Timecraft": ("timecraft",),
    "Paradox Prevention": ("paradox",),
    "Aberrance": ("powers",),
    "Tempus": ("powers",),
}
"""How the sentences name abilities, and the roles that they mean."""

_NOT_A_FORMAT = str.maketrans("{}%", "｛｝％")


def plural(noun: str) -> str:
    if re.search(r"(s|x|ch|sh|hero)$", noun):
        return f"{noun}es"
    return f"{noun[:-1]}ies" if re.search(r"[^aeiou]y$", noun) else f"{noun}s"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=64)
def _finder(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Whole words, with any "a" or "an" before them. It also finds what is in quotes, so that this can be kept."""
    choices = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    return re.compile(rf"“[^”]*”|(?<![\w{{-])(?P<article>[Aa]n? )?(?P<phrase>{choices})(?![\w}}-])")


def mentions(text: str, phrases: Iterable[str]) -> bool:
    phrases = tuple(phrases)
    return bool(phrases) and any(found["phrase"] for found in _finder(phrases).finditer(text))


_FORMS = [form for noun in NOUNS for each in (noun, plural(noun)) for form in (each, capital(each))]
REWORDED = (*_FORMS, *TITLES, *ABILITIES)


@dataclass(frozen=True, slots=True)
class Wording:
    pairs: tuple[tuple[str, str], ...] = ()

    def __call__(self, text: str, keep: Iterable[str] = (), escape: Callable[[str], str] = str) -> str:
        """`keep` are users' own words that may stand in the text, such as a name."""
        if not self.pairs:
            return text
        said = dict(self.pairs)
        kept = {each: each for each in keep if each in text and each not in said and mentions(each, said)}
        said |= kept

        def reworded(found: re.Match[str]) -> str:
            phrase, article = found["phrase"], found["article"] or ""
            if not phrase or said[phrase] == phrase:
                return found[0]
            article = article and article[0] + ("n " if said[phrase][0].lower() in "aeiou" else " ")
            return article + escape(said[phrase])

        return _finder(tuple(said)).sub(reworded, text)


def wording_of(words: Mapping[str, str], roles: Mapping[str, str], abilities: Iterable[str]) -> Wording:
    """What is already a word of the game stays, so text can be reworded twice."""
    said = dict.fromkeys(TITLES, words["director"])
    for noun, key in NOUNS.items():
        for ours, theirs in ((noun, words[key]), (plural(noun), words.get(f"{key}s") or plural(words[key]))):
            said |= {ours: theirs, capital(ours): capital(theirs)}
    for phrase, its_roles in ABILITIES.items():
        if filled := dict.fromkeys(roles[role] for role in its_roles if roles.get(role)):
            said[phrase] = " or ".join(filled)
    own = [each for each in (*said.values(), *abilities, words["title"]) if mentions(each, said)]
    said = {ours: theirs.translate(_NOT_A_FORMAT) for ours, theirs in said.items()}
    return Wording(tuple((said | {each: each for each in own}).items()))
