"""What a file holds, whatever its format: characters, the house rules that they need, and remarks for the Director."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from stakeout import rulesets
from stakeout.exchange.limits import MOST_CHARACTERS
from stakeout.exchange.other_names import short_names, translations
from stakeout.exchange.sources import Source
from stakeout.exchange.text import one_line, quoted, whole_number
from stakeout.rules.characters.library import entries
from stakeout.rules.combat.hit_threshold import base_threshold
from stakeout.rules.condition.assets import AssetKind
from stakeout.rules.condition.pools import floor_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import MOST_IN_A_LIST
from stakeout.rules.kernel.names import find_name, listed, name_key, nearest
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.house_rules import MOST_TABLE_ROWS
from stakeout.rulesets.library import Entry
from stakeout.store.images import Image
from stakeout.views.core.telling import plain

LONGEST_NAME, LONGEST_DETAIL, LONGEST_NOTES = 80, 300, 10_000
_GENERAL = {"kind": "general"}
_WITH_POINTS = re.compile(r"(.*\S) ?[(\[] ?(\d{1,3})(?: ?/ ?\d{1,3})?(?: ?(?:points?|pts?\.?))? ?[)\]][ ,:;–—-]*(.*)")
_ENDS_IN_POINTS = re.compile(r"(.*\S) ?(?::| [-–—]) ?(\d{1,2})()")


@dataclass
class Arrival:
    """One character. `fields` are those of the command that will add it; `notes` join them last."""

    name: str
    kind: str = "agent"
    ratings: dict[str, int] = field(default_factory=dict)
    pools: dict[str, int] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    noted: list[str] = field(default_factory=list)
    """What went in the notes with no reason worth a remark of its own."""
    doubts: list[str] = field(default_factory=list)
    """Each line that could mean two things. The character cannot be imported until they are put right."""
    count: int = 1
    line: tuple[Source, int] | None = None
    present: list[Character] | None = None
    """For one of an operation's cast: those of them whom the campaign has already."""

    @property
    def is_agent(self) -> bool:
        return self.kind == "agent"

    def keep_in_notes(self, label: str, text: str, why: str = "") -> None:
        """For what has no place on our sheet. Notes are secret from the other players."""
        self.notes.append(f"{label}: {text}")
        if why:
            self.remarks.append(f"{quoted(label)} is kept in the notes: {why}.")
        else:
            self.noted.append(quoted(label))

    def keep_secret(self, label: str, text: str) -> None:
        """For what is the Director's alone. An opponent's notes are; an agent's are not."""
        if self.is_agent:
            self.remarks.append(
                f"{quoted(label)} ({quoted(text)}) is left out, since the player can read an agent's notes."
            )
        else:
            self.notes.append(f"{label}: {text}")

    def fitted(self, label: str, text: str, longest: int = LONGEST_DETAIL) -> str:
        """One line that fits its field. If it does not, the whole of it goes in the notes."""
        line = one_line(text)
        if len(line) <= longest:
            return line
        self.keep_in_notes(label, text, f"it is longer than {longest} characters, so the sheet has only its start")
        return f"{line[: longest - 1]}…"

    def add(self, key: str, item: object) -> None:
        items = self.fields.setdefault(key, [])
        require(len(items) < MOST_IN_A_LIST, f"{self.name} has over {MOST_IN_A_LIST} {key}: too many.", "invalid")
        items.append(item)

    def set_in(self, key: str, name: str, value: object) -> None:
        self.fields.setdefault(key, {})[name] = value

    def add_asset(self, kind: AssetKind, name: str, pool: int, notes: str = "") -> None:
        if any(name_key(held["name"]) == name_key(name) for held in self.fields.get(f"{kind}s", ())):
            self.keep_in_notes(f"Second {kind}", f"{name} ({pool}) {notes}".strip(), f"{quoted(name)} is listed twice")
        else:
            name = self.fitted(kind.title(), name, LONGEST_NAME)
            self.add(f"{kind}s", {"name": name, "pool": pool, "notes": self.fitted(name, notes)})

    def command(self) -> dict[str, Any]:
        who = {"do": "agent.import"} if self.is_agent else {"do": "npc.add", "kind": self.kind}
        notes = "\n".join(self.notes)[:LONGEST_NOTES]
        sheet = {"name": self.name, "ratings": self.ratings, "pools": self.pools, "notes": notes}
        return who | sheet | self.fields | ({"count": self.count} if self.count > 1 else {})

    def told(self) -> list[str]:
        """Every remark about this character."""
        remarks = [
            *self.remarks,
            *([f"Kept in the notes, having no other place: {listed(self.noted)}."] if self.noted else []),
        ]
        if lost := "\n".join(self.notes)[LONGEST_NOTES:]:
            cut = f"the last {len(lost):,} are left out, from {quoted(lost)}"
            remarks.append(f"Notes hold {LONGEST_NOTES:,} characters, so {cut}.")
        return remarks


def split_points(text: str) -> tuple[str, int, str] | None:
    """A contact or a cover as people write it, "Name (4)" or "Name: 4": its name, its points and what follows."""
    line = one_line(text)
    match = len(line) <= LONGEST_NOTES and (_WITH_POINTS.fullmatch(line) or _ENDS_IN_POINTS.fullmatch(line))
    return (match[1], whole_number(match[2]) or 0, match[3]) if match else None


@dataclass
class DraftScene:
    """`fields` are as `operation.write` takes them, less the `cast`, whose names are known only once they are added."""

    fields: dict[str, Any]
    line: int
    cast: list[Arrival | str] = field(default_factory=list)


@dataclass
class DraftOperation:
    name: str
    source: Source
    fields: dict[str, Any] = field(default_factory=dict)
    scenes: list[DraftScene] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


@dataclass
class Piece:
    """A city or a conspiracy, as the commands that add it."""

    kind: str
    name: str
    summary: str
    commands: list[dict[str, Any]]


class Haul:
    """`abilities` and `weapons` are the new rows for those two tables of house rules.

    `read_as` gives the campaign's ability for a name that the file misspells or translates.
    """

    def __init__(self, sight: Sight, read_as: Mapping[str, str], library: Iterable[Entry] | None = None) -> None:
        self._library = library
        self.sight = sight
        self.rules = rules = sight.rules
        self.arrivals: list[Arrival] = []
        self.abilities: dict[str, dict[str, Any]] = {}
        self.weapons: dict[str, dict[str, Any]] = {}
        self.house_rules: dict[str, Any] = {}
        self.remarks: list[str] = []
        self.sources: list[Source] = []
        self.operations: list[DraftOperation] = []
        self.pieces: list[Piece] = []
        self.traits: list[Entry] = []
        """Powers and weaknesses, which only a library holds by themselves."""
        self.pictures: dict[str, Image] = {}
        """Those brought along, by their files' names in lower case."""
        self.unknown: dict[str, None] = {}
        """What prose gives as abilities, and the campaign lacks."""
        self.read_as = {name: find_name(ours, rules.abilities.every, "ability") for name, ours in read_as.items()}
        self._abilities = short_names(rules.abilities.every) | {name_key(name): name for name in rules.abilities.every}
        self._translations = translations(rules)
        self._renamed: set[str] = set()
        self._abilities |= {name_key(name): ours for name, ours in self.read_as.items()}
        weapons = rules.combat.weapons
        self._weapons = {name_key(name): key for key, each in weapons.items() for name in (each.label, key) if name}

    def admit(self, name: str, place: str, kind: str = "agent", most: int = MOST_CHARACTERS) -> Arrival:
        full = len(self.arrivals) >= most
        require(not full, f"The file has more than {most:,} characters, which is the limit.", "invalid")
        name = one_line(name)
        require(len(name) <= LONGEST_NAME, f"{place}: a name has at most {LONGEST_NAME} characters.", "invalid")
        self.arrivals.append(Arrival(name, kind))
        return self.arrivals[-1]

    def known_ability(self, name: str) -> str | None:
        return self._abilities.get(name_key(name))

    def any_games_ability(self, name: str) -> str | None:
        """Also by what another GUMSHOE game calls it."""
        return self.known_ability(name) or self._translations.get(name_key(name))

    @cached_property
    def library(self) -> dict[tuple[str, str], Entry]:
        """By kind, and the key of any name that it answers to."""
        known = list(entries(self.sight) if self._library is None else self._library)
        return {(it.kind, name_key(name)): it for it in reversed(known) for name in (it.name, *it.also)}

    def general_ability(self, name: str) -> str | None:
        ability = self.known_ability(name) or ""
        investigative = self.sight.is_investigative(ability) or self.abilities.get(ability, _GENERAL) != _GENERAL
        return ability if ability and not investigative else None

    def known_weapon(self, name: str) -> str | None:
        return self._weapons.get(name_key(name))

    def ability(self, name: str, *, investigative: bool, group: str = "") -> str:
        """The campaign's name for an ability. One that it lacks becomes a custom one, of the kind given."""
        if known := self.known_ability(name):
            return known
        if not investigative and (renamed := self._in_its_role(name)):
            return renamed
        name = one_line(name)
        require(len(name) <= LONGEST_NAME, f"{quoted(name)} is too long for the name of an ability.", "invalid")
        require(len(self.abilities) < MOST_TABLE_ROWS, f"Over {MOST_TABLE_ROWS} abilities are unknown.", "invalid")
        self._abilities[name_key(name)] = name
        self.abilities[name] = {"kind": "investigative" if investigative else "general"}
        if investigative and group:
            self.abilities[name]["group"] = one_line(group)[:LONGEST_NAME]
        return name

    def _in_its_role(self, name: str) -> str | None:
        """What a game file calls one of our abilities. Two of ours are never read as one, which would lose a rating."""
        ours = self._translations.get(name_key(name))
        has_a_role = self.rules.wording and ours in dict(self.rules.roles).values()
        if not (ours and has_a_role) or ours in self._renamed:
            return None
        self._renamed.add(ours)
        self._abilities[name_key(name)] = ours
        self.remarks.append(f"{quoted(name)} is read as {ours}.")
        return ours

    def add_weapon(self, name: str, row: dict[str, Any]) -> str:
        """The key of a weapon that is just this. A name that another weapon has gets a number."""
        key, number = name, 1
        while known := self.known_weapon(key):
            held = self.rules.combat.weapons.get(known)
            same = row.items() <= held.model_dump().items() if held else row.items() <= self.weapons[known].items()
            if same:
                return known
            number += 1
            key = f"{name[: LONGEST_NAME - 4]} {number}"
        require(len(self.weapons) < MOST_TABLE_ROWS, f"Over {MOST_TABLE_ROWS} weapons are unknown.", "invalid")
        self._weapons[name_key(key)] = key
        self.weapons[key] = row | {"label": key}
        return key

    def rate(self, who: Arrival, ability: str, rating: int, pool: int) -> None:
        if who.is_agent and ability == self.rules.abilities.monstrous:
            if rating or pool:
                who.keep_in_notes(ability, f"{pool}/{rating}", "only opponents have it")
            return
        if pool < 0 == floor_of(self.sight, ability):
            who.remarks.append(f"{ability} is {plain(pool)} in the file. That pool never goes below 0, so it is 0.")
            pool = 0
        who.ratings[ability], who.pools[ability] = rating, pool

    def pin_hit_threshold(self, who: Arrival, given: int) -> None:
        """Only one that Athletics does not explain is the character's own, so the others go on following the rule."""
        usual = base_threshold(self.sight, Character("", who.name, "agent", who.ratings)).value
        if given != usual:
            who.fields["hit_threshold"] = given
            who.remarks.append(
                self.rules.say(f"Hit Threshold is fixed at {given}, as in the file. Athletics would give {usual}.")
            )

    def ability_remark(self, name: str) -> str:
        kind = self.abilities[name]["kind"].title()
        near = nearest(name, self.rules.abilities.every, cutoff=0)
        others = (rulesets.load(game) for game in rulesets.GAMES if game != self.rules.key)
        homes = [each.words.title for each in others if name_key(name) in map(name_key, each.abilities.every)]
        what = f"belongs to {homes[0]}" if homes else "is not an ability of this campaign"
        return f"{quoted(name)} {what}, so it is kept as a custom {kind} ability. The nearest known name is {near}."
