"""Pinning, moving, tying and taking down. These are asides: anyone at the table may, and undo passes over them."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from stakeout.rules.board.records import Pin, PinKind, String
from stakeout.rules.board.spots import HEIGHT, WIDTH
from stakeout.rules.board.wall import Hanging, Subject, Tied, Wall, pointing_at, public_name
from stakeout.rules.casework.casebook import Finding, casebook
from stakeout.rules.kernel.command import Command, Line, Name, OptionalName, command
from stakeout.rules.kernel.names import find, name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require

MOST_PINS, MOST_STRINGS = 150, 300
"""For each seat, so that no one can fill the board against the others."""
CARDS_KEPT = 30
KINDS: tuple[PinKind, ...] = ("person", "node", "clue", "card")

Across = Annotated[int, Field(ge=0, le=WIDTH)]
Down = Annotated[int, Field(ge=0, le=HEIGHT)]


@dataclass(frozen=True, slots=True)
class Pinned:
    handle: str


def _settled(play: Play) -> Wall:
    """Store the board as it hangs, so that nothing shifts when something else is moved."""
    for each in Wall(play).pins:
        if each.subject and each.pin.kind != "card":
            pin = pointing_at(play, each.pin, each.subject)
            if pin != each.pin:
                play.put(pin.but(id=pin.id or play.new_id("pin")))
    return Wall(play)


def _given(order: Command, *fields: str) -> dict[str, Any]:
    return {field: getattr(order, field) for field in fields if order.given(field)}


class AddPin(Command):
    person: Name | None = None
    node: Name | None = None
    clue: Name | None = None
    card: Line | None = None
    caption: OptionalName = ""
    guess: bool = False
    x: Across | None = None
    y: Down | None = None


def _known_to_all(play: Play, wall: Wall, kind: PinKind, name: str) -> Subject:
    def is_it(clue: Finding) -> bool:
        return clue.public_id == name or name_key(clue.name) == name_key(name)

    if kind == "clue":
        if shared := next(filter(is_it, wall.clues.values()), None):
            return shared
        private = any(map(is_it, casebook(play, play.seat.agent)))
        require(not private, "The board holds only what the whole table knows. Show the others first.")
    return find(name, ((public_name(each), each) for each in wall.known(kind)), f"{kind} known to the whole table")


@command("board.pin", players="person node clue card caption guess x y", aside=True)
def add_pin(play: Play, order: AddPin) -> Pinned:
    """Pin a `person`, a `node` or a `clue` (or handout) that the whole table knows, or a `card` with any words.

    It goes at `x` and `y`, or in a bare spot. What was taken down comes back with its strings.
    """
    kinds = [kind for kind in KINDS if getattr(order, kind)]
    require(len(kinds) == 1, "Choose one thing to pin, or write a card.", "invalid")
    kind, wall = kinds[0], _settled(play)
    name = getattr(order, kind)
    subject = None if kind == "card" else _known_to_all(play, wall, kind, name)
    old = wall.of(subject) if subject else next((it for it in _cards_down(wall) if it.pin.text == name), None)
    if not old or old.pin.down:
        own = sum(each.pin.by == play.seat.key for each in wall.up)
        require(own < MOST_PINS, f"You have {MOST_PINS} pins on the board. Take some down.")
    if old:
        pin = old.pin.but(down=False, by=play.seat.key) if old.pin.down else old.pin
    else:
        pin = Pin(play.new_id("pin"), kind, *wall.spots().take(), by=play.seat.key)
        pin = pointing_at(play, pin, subject) if subject else pin.but(text=name)
    pin = play.put(pin.but(**_given(order, "caption", "guess", "x", "y")))
    return Pinned(Hanging(pin, subject).handle)


def _cards_down(wall: Wall) -> list[Hanging]:
    return [each for each in wall.pins if each.pin.down and not each.subject]


class AboutPin(Command):
    pin: Name


class MovePin(AboutPin):
    x: Across
    y: Down


@command("board.move", players="pin x y", aside=True)
def move_pin(play: Play, order: MovePin) -> Pinned:
    """Move a `pin`, given by its id or by what it says. The board is 4,000 across and 3,000 down."""
    found = _settled(play).find(order.pin)
    play.update(found.pin, x=order.x, y=order.y)
    return Pinned(found.handle)


class EditPin(AboutPin):
    card: Line | None = None
    caption: OptionalName = ""
    guess: bool = False


@command("board.edit", players="pin card caption guess", aside=True)
def edit_pin(play: Play, order: EditPin) -> Pinned:
    """Change a pin's `caption` or the words of a `card`, or mark it as a `guess`."""
    found, fields = Wall(play).find(order.pin), _given(order, "caption", "guess")
    if order.card is not None:
        require(not found.subject, "Only a card can be rewritten. Give this a caption.", "invalid", field="card")
        require(order.card, "Write something on the card.", "invalid", field="card")
        fields["text"] = order.card
    if found.pin.but(**fields) != found.pin:
        play.update(_settled(play).find(found.handle).pin, **fields)
    return Pinned(found.handle)


@command("board.unpin", players="pin", aside=True)
def take_down(play: Play, order: AboutPin) -> None:
    """Take a `pin` down, with its strings. The last 30 cards are kept, to be pinned again."""
    wall = _settled(play)
    found = wall.find(order.pin)
    oldest = [] if found.subject else [each.pin for each in _cards_down(wall)[: 1 - CARDS_KEPT]]
    gone = {each.id for each in oldest}
    play.remove(*oldest, *(each for each in play.all(String) if gone & {each.pin, each.to}))
    for pin in wall.behind(found):
        play.update(pin, down=True)


class AboutString(AboutPin):
    to: Name


class Tie(AboutString):
    label: OptionalName = ""
    guess: bool = False


@command("board.tie", players="pin to label guess", aside=True)
def tie(play: Play, order: Tie) -> None:
    """Tie a string from a `pin` `to` another, with a `label`, perhaps as a `guess`. Tied again, it is changed."""
    wall = _settled(play)
    pin, to = wall.find(order.pin), wall.find(order.to)
    require(pin is not to, "A string joins two different pins.", "invalid", field="to")
    old = wall.between(pin, to)
    if old and not old.real:
        string = old.string
    else:
        own = sum(each.string.by == play.seat.key for each in wall.strings)
        require(own < MOST_STRINGS, f"You have {MOST_STRINGS} strings on the board. Cut some.")
        string = String(play.new_id("string"), pin.pin.id, to.pin.id, by=play.seat.key)
    play.put(string.but(**_given(order, "label", "guess")))


def find_string(wall: Wall, pin: str, to: str) -> Tied:
    tied = wall.between(wall.find(pin), wall.find(to))
    if tied is None or tied.real:
        raise Refusal("not_allowed", "No string of the team's joins those two.")
    return tied


@command("board.cut", players="pin to", aside=True)
def cut(play: Play, order: AboutString) -> None:
    """Cut the string between a `pin` and another."""
    play.remove(find_string(_settled(play), order.pin, order.to).string)
