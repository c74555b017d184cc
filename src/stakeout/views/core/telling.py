"""Putting an event into words for one seat."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from stakeout.rules.kernel.campaign import CAMPAIGN
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import Event
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.sight import Sight
from stakeout.views.rolls.roll import name_then


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


@dataclass(frozen=True, slots=True)
class Telling:
    """An event and its hearer. `telling["who"]` is a role in the cast, by name, or else a fact."""

    sight: Sight
    event: Event

    def __getitem__(self, key: str) -> Any:
        if key in self.event.cast:
            return listed(self.names(key))
        return self.event.facts[key]

    def names(self, role: str) -> list[str]:
        """A group leaves out its unseen members, so that not even their number is told."""
        members = self.event.cast.get(role, ())
        seen = [each for each in members if self.sight.seat.directs or self.event.masks.get(each) != ""]
        return [self._name(each) for each in seen or members[:1]]

    def _name(self, record_id: str) -> str:
        if record_id not in self.event.names:
            return name_then(self.sight, self.event.masks, record_id)
        if self.sight.get(Character, record_id):  # a guest then, whose agent has since taken the id
            return self.event.names[record_id]
        # Players keep the name that they heard, since a thing may be hidden again and then renamed.
        now = self.sight.state.name_of(record_id) if self.sight.seat.directs or record_id == CAMPAIGN else None
        return now or self.event.names[record_id]

    @property
    def veiled(self) -> bool:
        """Whether a player is hearing of an opponent, whose numbers must be left out."""
        cast = (each for members in self.event.cast.values() for each in members)
        return not self.sight.seat.directs and any(each in self.event.masks for each in cast)


Sentence = str | Callable[[Telling], str | list[str]]
SENTENCES: Register[tuple[Sentence, Sentence | None]] = Register("sentence")
SAME = "{same}"


def tells(kind: str, sentence: Sentence, veiled: Sentence | None = None) -> None:
    """Register the words for a kind of event: a template over its cast and facts, or a function.

    When an opponent is in the cast, players hear `veiled`, and without one they hear nothing. SAME says that the
    sentence gives nothing away.
    """
    SENTENCES.add(kind, (sentence, sentence if veiled == SAME else veiled))


def hears(sight: Sight, event: Event) -> bool:
    return sight.seat.directs or "table" in event.audience or sight.seat.agent in event.audience


def lines_of(sight: Sight, event: Event) -> list[str]:
    if not hears(sight, event):
        return []
    telling = Telling(sight, event)
    sentence = SENTENCES[event.kind][telling.veiled]
    said = sentence(telling) if callable(sentence) else sight.rules.say(sentence or "").format_map(_Words(telling))
    lines = [said] if isinstance(said, str) else said
    return [f"S{line[1:]}" if line.startswith("someone unseen") else line for line in lines if line]


@dataclass(frozen=True, slots=True)
class _Words:
    telling: Telling

    def __getitem__(self, key: str) -> str:
        value = self.telling[key]
        return (
            plain(value)
            if isinstance(value, int)
            else listed(map(str, value))
            if isinstance(value, list)
            else str(value)
        )
