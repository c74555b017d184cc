"""One command being played: the state so far, the dice to hand, and the events told."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import NOBODY, TABLE, Audience, Deed, Event, Past
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.seat import DIRECTOR, Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import R, Record, State

T = TypeVar("T")
RollDie = Callable[[], int]


class Play(Sight):
    """A refusal leaves nothing behind, because the whole Play is thrown away.

    `tallies` counts the ids issued so far under each prefix. Undo never winds it back, so no id is ever used twice.
    """

    def __init__(
        self,
        state: State,
        roll_die: RollDie,
        seat: Seat = DIRECTOR,
        past: Past | None = None,
        tallies: Mapping[str, int] | None = None,
    ) -> None:
        super().__init__(state, seat, past)
        self.roll_die = roll_die
        self.entered_dice: list[int] = []
        self.answers: str | None = None
        self.secret = False
        self.events: list[Event] = []
        self.paid: list[tuple[str, str, int]] = []
        """Each payment made, as (character id, ability, points)."""
        self.settled: dict[str, Roll] = {}
        """Each roll made or amended."""
        self.began = state
        self.deeds: list[Deed] = []
        self.doing = False
        """Whether a deed is in hand."""
        self.part = 0
        self.rehearsing = False
        self.tallies: dict[str, int] = {}
        self.issued: list[str] = []
        self.to_reissue: list[str] = []
        self._earlier_tallies = tallies or {}

    @staticmethod
    def rehearsal(sight: Sight) -> "Play":
        """A Play to try things in and throw away. Every roll waits for a real die, so nothing secret is decided."""
        state, past = sight.to_rehearse_on()
        trial = Play(state, lambda: 1, Seat(sight.seat.role, sight.seat.agent, real_dice=True), past)
        trial._rules, trial.rehearsing = sight.rules, True
        return trial

    def back_at(self, state: State) -> "Play":
        """The Director's Play on an earlier state. It shares this one's ids, and keeps its events to itself."""
        earlier = Play(state, self.roll_die, DIRECTOR, self.past, self._earlier_tallies)
        earlier.tallies, earlier.rehearsing = self.tallies, self.rehearsing
        return earlier

    def new_id(self, prefix: str) -> str:
        """Count what players never hear of under a prefix of its own, or the ids that they do see would tell."""
        issued = next((old for old in self.to_reissue if old.rstrip("0123456789") == prefix), None)
        if issued:
            self.to_reissue.remove(issued)
        else:
            self.tallies[prefix] = self.tallies.get(prefix, self._earlier_tallies.get(prefix, 0)) + 1
            issued = f"{'trial:' * self.rehearsing}{prefix}{self.tallies[prefix]}"
        self.issued.append(issued)
        return issued

    def put(self, record: R) -> R:
        self.state = self.state.put(record)
        return record

    def update(self, record: R, **changes: Any) -> R:
        """Change some fields of the record as it now is, however old the copy passed in."""
        return self.put(self.now(record).but(**changes))

    def remove(self, *records: Record) -> None:
        for record in records:
            self.state = self.state.remove(record)

    def rules_changed(self) -> None:
        self._rules = None

    def section(self, section: T | None, what: str) -> T:
        """A part of the ruleset that only one of the games has."""
        if section is None:
            raise Refusal("not_allowed", f"{self.rules.words.title} has no {what}.")
        return section

    def roll(self, roll_id: str) -> Roll | None:
        return self.settled.get(roll_id) or self.past.roll(roll_id)

    def tell(self, kind: str, *, audience: Audience | None = None, roll: Roll | None = None, **details: Any) -> Event:
        """Record an event. Records, and lists of them, become its cast; the other details must be plain JSON.

        Unless told otherwise, the table hears of it if its `who` is in play or its `target` is an agent.
        """
        cast: dict[str, tuple[str, ...]] = {}
        facts, names, masks = {}, {}, {}
        members: list[Record] = []
        for role, value in details.items():
            group = value if isinstance(value, list) else [value]
            if group and isinstance(group[0], Record):
                cast[role] = tuple(each.id for each in group)
                members += group
            else:
                facts[role] = value
        for member in members:
            if not isinstance(member, Character):
                names[member.id] = str(getattr(member, "name", ""))
            elif not member.is_agent:
                masks[member.id] = self.now(member).mask
        masks |= roll.masks if roll else {}
        if audience is None:
            unseen = "who" in cast and all(masks.get(each) == "" for each in cast["who"])
            at_an_agent = any(each not in masks for each in cast.get("target", ()))
            audience = NOBODY if unseen and not at_an_agent else TABLE
        event = Event(kind, NOBODY if self.secret else audience, cast, facts, names, masks, roll)
        self.events.append(event)
        return event


def sheet_readers(character: Character) -> Audience:
    """Who may hear of this character's numbers."""
    return TABLE if character.is_agent else NOBODY
