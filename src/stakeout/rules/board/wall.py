"""The board as it hangs now. It is the same for every seat, and rests only on what the whole table knows.

Play never changes a pin. One whose subject is hidden, erased or undone just does not hang, nor do its strings, and
they are all back in their places when the subject is.
"""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from stakeout.rules.board.records import Confirmation, Pin, PinKind, String, confirmation_id, wording
from stakeout.rules.board.spots import Spots
from stakeout.rules.casework.casebook import Finding, casebook
from stakeout.rules.characters.stage import person
from stakeout.rules.conspiracy.conspyramid import Link, Node
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.sight import Sight

Subject = Character | Node | Finding


@dataclass(frozen=True, slots=True)
class Hanging:
    """A pin and what it shows. That of a node just revealed has not been stored yet, and has no id."""

    pin: Pin
    subject: Subject | None
    confirmed: bool = False

    @property
    def name(self) -> str:
        return public_name(self.subject) if self.subject else self.pin.text

    @property
    def handle(self) -> str:
        """What screens send. A node's is the same before and after its pin is stored."""
        return f"pin{int(sha256(self.name.encode()).hexdigest()[:12], 16)}" if self.pin.kind == "node" else self.pin.id


@dataclass(frozen=True, slots=True)
class Tied:
    string: String
    pin: Hanging
    to: Hanging
    confirmed: bool
    real: bool
    """Whether it has become a line that the players see."""


def public_name(subject: Subject) -> str:
    return subject.public_name if isinstance(subject, Character) else subject.name


def key_of(subject: Subject) -> str:
    return subject.original if isinstance(subject, Finding) else subject.id


def pointing_at(sight: Sight, pin: Pin, subject: Subject) -> Pin:
    return pin.but(subject=key_of(subject), guise=_guise(sight, subject), known_as=public_name(subject))


def _guise(sight: Sight, subject: Subject) -> str:
    if isinstance(subject, Character):
        return person(sight, subject).guise
    return subject.guise if isinstance(subject, Node) else ""


class Wall:
    """`pins` has one for each subject, up or down. `up` are those on the board."""

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self.nodes = {node.id: node for node in sorted(sight.all(Node), key=lambda it: it.found) if node.revealed}
        self._by_subject: dict[str, Hanging] = {}
        self._subject_of: dict[str, str] = {}
        for pin in sight.all(Pin):
            if hanging := self._hanging(pin):
                key = self._subject_of[pin.id] = key_of(hanging.subject) if hanging.subject else pin.id
                if key not in self._by_subject or self._by_subject[key].pin.down:
                    self._by_subject[key] = hanging
        if unpinned := [node for node in self.nodes.values() if node.id not in self._by_subject]:
            spots = self.spots()
            self._by_subject |= {it.id: Hanging(Pin("", "node", *spots.take(it.level)), it) for it in unpinned}
        self.pins = list(self._by_subject.values())
        self.up = [each for each in self.pins if not each.pin.down]

    def spots(self) -> Spots:
        return Spots((each.pin.x, each.pin.y) for each in self._by_subject.values() if not each.pin.down)

    def of(self, subject: Subject) -> Hanging | None:
        return self._by_subject.get(key_of(subject))

    def behind(self, hanging: Hanging) -> list[Pin]:
        """Every stored pin that it stands for, such as a node's own and a card that turned out to be that node."""
        key = self._subject_of[hanging.pin.id]
        return [pin for pin in self._sight.all(Pin) if self._subject_of.get(pin.id) == key]

    def find(self, name: str) -> Hanging:
        """By its id, or by what it says."""
        exact = next((each for each in self.up if each.handle == name), None)
        return exact or find(name, ((each.name, each) for each in self.up), "pin")

    @cached_property
    def people(self) -> list[Character]:
        """Of namesakes, the one still at the table comes first, and then the one seen last."""
        known = [who for who in self._sight.all(Character) if who.in_play]
        return sorted(known, key=lambda who: (who.retired, -person(self._sight, who).met, who.public_name))

    @cached_property
    def clues(self) -> dict[str, Finding]:
        return {each.original: each for each in casebook(self._sight, None)}

    def known(self, kind: PinKind) -> list[Subject]:
        if kind == "person":
            return list(self.people)
        return list(self.nodes.values() if kind == "node" else self.clues.values())

    @cached_property
    def strings(self) -> list[Tied]:
        """Those with both ends up. Pins that have become one may have had a string to the same place."""
        tied: dict[frozenset[str], Tied] = {}
        for string in self._sight.all(String):
            pin, to = (self._by_subject.get(self._subject_of.get(end, "")) for end in (string.pin, string.to))
            if pin and to and pin is not to and not (pin.pin.down or to.pin.down):
                word = self._confirmation(string)
                real = bool(word and any(link.id == word.real for link, _, _ in self.lines))
                tied[frozenset((pin.handle, to.handle))] = Tied(string, pin, to, bool(word and not word.real), real)
        return list(tied.values())

    def between(self, pin: Hanging, to: Hanging) -> Tied | None:
        return next((it for it in self.strings if {it.pin.handle, it.to.handle} == {pin.handle, to.handle}), None)

    @cached_property
    def lines(self) -> list[tuple[Link, Hanging, Hanging]]:
        """The Director's lines that have been revealed, in an order that says nothing of the others."""
        up = {each.subject.id: each for each in self.up if isinstance(each.subject, Node)}
        shown = [link for link in self._sight.all(Link) if link.revealed and link.source in up and link.target in up]
        lines = [(link, up[link.source], up[link.target]) for link in shown]
        return sorted(lines, key=lambda line: (line[1].name, line[2].name, line[0].kind))

    def _confirmation(self, of: Pin | String) -> Confirmation | None:
        word = self._sight.get(Confirmation, confirmation_id(of))
        return word if word and word.says == wording(of) else None

    def _hanging(self, pin: Pin) -> Hanging | None:
        word = self._confirmation(pin)
        if word and (node := self.nodes.get(word.real)) and node.guise == word.guise:
            return Hanging(pin, node, True)
        subject = None if pin.kind == "card" else self._subject(pin)
        return Hanging(pin, subject, bool(word and not word.real)) if subject or pin.kind == "card" else None

    def _subject(self, pin: Pin) -> Subject | None:
        """A pin follows a change of name that the table saw. Otherwise it stays with the name, whoever has that."""
        if pin.kind == "clue":
            return self.clues.get(pin.subject)
        who = self._sight.get(Character, pin.subject)
        subject = who if who and who.in_play else self.nodes.get(pin.subject)
        if subject and _guise(self._sight, subject) == pin.guise:
            return subject
        return next((each for each in self.known(pin.kind) if public_name(each) == pin.known_as), None)
