"""The table as one seat finds it: the state, the rules in force, and names resolved among what that seat knows of."""

from collections.abc import Hashable, Iterable, Sequence

from stakeout import rulesets
from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import NoPast, Past
from stakeout.rules.kernel.indexed import By
from stakeout.rules.kernel.names import find, find_name
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.seat import DIRECTOR, Seat
from stakeout.rules.kernel.state import R, Record, State
from stakeout.rulesets import Ruleset


def _true_name(who: Character) -> str | None:
    return None if who.retired else who.name


def _public_name(who: Character) -> str | None:
    return who.public_name if who.in_play and not who.retired else None


class Sight:
    def __init__(self, state: State, seat: Seat = DIRECTOR, past: Past | None = None) -> None:
        self.state = state
        self.seat = seat
        self.past: Past = past or NoPast()
        self._rules: Ruleset | None = None

    @property
    def campaign(self) -> Campaign:
        return self.state.record(Campaign, CAMPAIGN)

    @property
    def rules(self) -> Ruleset:
        if self._rules is None:
            self._rules = rulesets.load(self.campaign.plays, self.campaign.house_rules)
        return self._rules

    def all(self, kind: type[R]) -> Iterable[R]:
        return self.state.all(kind)

    def get(self, kind: type[R], record_id: str | None) -> R | None:
        return self.state.get(kind, record_id or "")

    def where(self, kind: type[R], by: By, value: Hashable) -> tuple[R, ...]:
        return self.state.where(kind, by, value)

    def ids(self, kind: type[Record], by: By, value: Hashable) -> Sequence[str]:
        return self.state.ids(kind, by, value)

    def record(self, kind: type[R], record_id: str) -> R:
        """One that must be there."""
        return self.state.record(kind, record_id)

    def now(self, record: R) -> R:
        """The same record as it is at this point of the command."""
        return self.state.record(type(record), record.id)

    def by_id(self, character_id: str) -> Character:
        return self.state.record(Character, character_id)

    def to_rehearse_on(self) -> tuple[State, Past]:
        return self.state, self.past

    def seen_from(self, seat: Seat) -> "Sight":
        other = Sight(self.state, seat, self.past)
        other._rules = self._rules
        return other

    def agents(self) -> list[Character]:
        return [each for each in self.where(Character, "kind", "agent") if not each.retired]

    def knows_of(self, character: Character) -> bool:
        return self.seat.directs or character.in_play

    def plays(self, character: Character) -> bool:
        return self.seat.directs or self.seat.agent == character.id

    def known(self) -> list[Character]:
        active = self.where(Character, "retired", False)
        return list(active) if self.seat.directs else [each for each in active if self.knows_of(each)]

    def name(self, character: Character) -> str:
        """What this seat calls a character."""
        if self.seat.directs:
            return character.name
        return character.public_name if character.in_play else "someone unseen"

    def handle(self, character: Character) -> str:
        """What a screen sends for a character: its id, unless that would tell a player how many opponents there are."""
        return character.id if self.seat.directs or character.is_agent else self.name(character)

    def character(self, name: str) -> Character:
        """The character whom this seat calls by this name, or whose `handle` it is. The Director may use an alias."""
        for each in self.where(Character, _true_name if self.seat.directs else _public_name, name):
            return each
        held = self.get(Character, name)
        if held and not held.retired and self.knows_of(held) and self.handle(held) == name:
            return held
        known = self.known()
        names = [(self.name(each), each) for each in known]
        if self.seat.directs:
            names += [(each.alias, each) for each in known if each.alias]
        return find(name, names, "character")

    def characters(self, names: Iterable[str]) -> list[Character]:
        found = [self.character(name) for name in names]
        require(len({each.id for each in found}) == len(found), "Someone is named twice.", "invalid")
        return found

    def agent(self, name: str) -> Character:
        character = self.character(name)
        require(character.is_agent, f"{self.name(character)} is not an agent, and this is for agents.")
        return character

    def ability(self, name: str) -> str:
        return find_name(name, self.rules.abilities.every, "ability")

    def general_ability(self, name: str) -> str:
        ability = self.ability(name)
        require(not self.is_investigative(ability), f"{ability} is Investigative: it is spent, never rolled.")
        return ability

    def is_investigative(self, ability: str) -> bool:
        return ability in self.rules.abilities.all_investigative
