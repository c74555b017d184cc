"""What the label of a row or a column means."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.other_names import short_names
from stakeout.rules.kernel.names import name_key

Topic = Literal["field", "detail", "ability", "heading", "unknown"]
Part = Literal["both", "pool", "rating", "reversed"]

_FIELDS = {
    "agent": "agent, agents, agent name, character, characters, character name, pc, pc name",
    "opponent": "opponent, opponents, opponent name, npc, npcs, npc name",
    "name": "name, names, full name",
    "kind": "kind, type",
    "player": "player, players, player name, played by",
    "mos": "mos, military occupational specialty",
    "build_points": "build points, unspent build points, experience points, experience, xp",
    "hit_threshold": "hit threshold",
    "armor": "armor, armour",
    "alias": "alias",
    "alertness": "alertness, alertness modifier",
    "stealth": "stealth modifier",
    "attack_bonus": "attack bonus",
    "damage_bonus": "damage bonus",
    "contact": "contact, contacts, network contact, network contacts",
    "cover": "covers, cover identity, cover identities, identity, identities",
    "weapon": "weapon, weapons carried",
    "gear": "gear, equipment",
    "notes": "notes, note",
}
NAMES = ("agent", "opponent", "name")
LISTS = ("contact", "cover", "weapon", "gear", "notes")
_DETAILS = {"patron": "previous_patron", "profession": "former_profession", "origin": "origin_time"}
PARTS: dict[str, Part] = {"pool": "pool", "current": "pool", "rating": "rating", "max": "rating", "maximum": "rating"}
_HALF = "|".join(PARTS)
_NOTED = re.compile(
    rf"(?i)(?P<name>.+?) ?(?:[(\[] ?[a-z.: ]{{0,12}}\+?\d{{1,2}}[a-z.+ ]{{0,16}}[)\]]"
    rf"|[(\[ ](?P<first>{_HALF}) ?(?:/|of) ?(?P<second>{_HALF})[)\]]?):?"
)
"""An ability with a reminder of its free points, or of the order of its two numbers."""
_HEADING = re.compile(r"(.+?)\s+(?:abilities|skills)\W*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Meaning:
    topic: Topic
    key: str = ""
    part: Part = "both"

    @property
    def known(self) -> bool:
        return self.topic in ("field", "detail", "ability")


UNKNOWN = Meaning("unknown")


class Labels:
    """Labels match as all names do: whatever their letter case, spacing and punctuation."""

    def __init__(self, haul: Haul) -> None:
        rules = haul.rules
        meanings = {name: Meaning("heading", name) for name in ("General", "Investigative", *rules.abilities.groups)}
        for name, ability in (short_names(rules.abilities.every) | {it: it for it in rules.abilities.every}).items():
            meanings[name] = Meaning("ability", ability)
            for word, part in PARTS.items():
                meanings[f"{name} {word}"] = meanings[f"{word} {name}"] = Meaning("ability", ability, part)
        meanings |= {word: Meaning("detail", key) for word, key in _DETAILS.items() if key in rules.build.details}
        meanings |= {word: Meaning("field", key) for key, words in _FIELDS.items() for word in words.split(", ")}
        meanings |= {label: Meaning("detail", key) for key, label in rules.build.details.items()}
        meanings |= {ability: Meaning("ability", ability) for ability in rules.abilities.every}
        meanings |= {name: Meaning("ability", ability) for name, ability in haul.read_as.items()}
        self._meanings = {name_key(label): meaning for label, meaning in meanings.items()}

    def meaning(self, label: str) -> Meaning:
        if len(label) > 100:
            return UNKNOWN
        key = name_key(label)
        if key in self._meanings:
            return self._meanings[key]
        if (noted := _NOTED.fullmatch(label)) and (bare := self.meaning(noted["name"])).topic == "ability":
            halves = [PARTS.get((noted[half] or "").lower()) for half in ("first", "second")]
            return replace(bare, part="reversed") if halves == ["rating", "pool"] else bare
        stem = key.rstrip("0123456789")
        if stem != key and (stem == "cover" or self._meanings.get(stem, UNKNOWN).key in LISTS):
            return Meaning("field", "cover" if stem == "cover" else self._meanings[stem].key)
        heading = _HEADING.fullmatch(label)
        return Meaning("heading", heading[1]) if heading else UNKNOWN

    def is_label(self, label: str) -> bool:
        return bool(label) and self.meaning(label).known
