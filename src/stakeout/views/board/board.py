"""The team's board, which every seat sees alike."""

from collections.abc import Iterable

from stakeout.rules.board.tidying import Pinned
from stakeout.rules.board.wall import Hanging, Subject, Wall, public_name
from stakeout.rules.casework.casebook import Finding
from stakeout.rules.characters.stage import person
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.remembering import remembered
from stakeout.views.core.replies import replies
from stakeout.views.core.telling import tells
from stakeout.views.finding.engine import words

LINES = {"command": "reports to", "trail": "leads to"}

tells("guess_confirmed", lambda told: "Confirmed: " + " — ".join(filter(None, (told["what"], told["says"]))))
tells("guess_taken_up", "The card “{what}” is {node}.")


@command("board.show", query=True, players="")
def show_board(play: Play, order: Command) -> View:
    """The team's board: its `pins`, and its `strings`, with the lines that have been revealed."""
    return board_view(play)


@replies
def _pinned(outcome: Pinned, sight: Sight) -> View:
    return _pin(sight, Wall(sight).find(outcome.handle))


@remembered
def board_view(sight: Sight) -> View:
    wall = Wall(sight)
    strings = [
        _string(it.pin, it.to, "string", it.string.label, it.string.guess and not it.confirmed, it.confirmed)
        for it in wall.strings
        if not it.real
    ]
    lines = [_string(pin, to, link.kind, LINES[link.kind], False, True) for link, pin, to in wall.lines]
    return {"pins": [_pin(sight, each) for each in wall.up], "strings": lines + strings}


def _string(pin: Hanging, to: Hanging, kind: str, label: str, guess: bool, confirmed: bool) -> View:
    ends = {"pin": pin.handle, "to": to.handle, "names": [pin.name, to.name]}
    return ends | {"kind": kind, "label": label, "guess": guess, "confirmed": confirmed}


def _pin(sight: Sight, hanging: Hanging) -> View:
    pin = hanging.pin
    return _face(sight, hanging.subject) | {
        "id": hanging.handle,
        "name": hanging.name,
        "caption": pin.caption,
        "guess": pin.guess and not hanging.confirmed,
        "confirmed": hanging.confirmed,
        "x": pin.x,
        "y": pin.y,
    }


def _face(sight: Sight, subject: Subject | None) -> View:
    blank = {"kind": "card", "text": "", "image": "", "state": "", "level": None}
    match subject:
        case Character():
            state = "dead" if subject.wound == "dead" else ""
            return blank | {"kind": "person", "image": person(sight, subject).portrait, "state": state}
        case Node():
            return blank | {"kind": "node", "text": subject.summary, "state": subject.state, "level": subject.level}
        case Finding():
            return blank | {"kind": "clue", "text": subject.text, "image": subject.image}
    return blank


def to_pin_view(sight: Sight, typed: str, most: int) -> View:
    """For each kind, the first `most` of what could be pinned and has words that begin with those typed."""
    wall, wanted = Wall(sight), words(typed)

    def offer(subject: Subject) -> View:
        name = public_name(subject)
        return _face(sight, subject) | {
            "name": name,
            "key": subject.public_id if isinstance(subject, Finding) else name,
        }

    def matches(text: str) -> bool:
        own = words(text) if wanted else []
        return all(any(word.startswith(each) for word in own) for each in wanted)

    def loose(subjects: Iterable[Subject]) -> list[Subject]:
        down = (it for it in subjects if not (pinned := wall.of(it)) or pinned.pin.down)
        return [it for it in down if matches(f"{public_name(it)} {it.text if isinstance(it, Finding) else ''}")]

    namesakes: dict[str, Character] = {}
    for who in wall.people:
        namesakes.setdefault(who.public_name, who)
    people = sorted(namesakes.values(), key=lambda who: who.is_agent)
    found = {
        "person": loose(people),
        "clue": loose(wall.known("clue")[::-1]),
        "node": loose(wall.known("node")),
    }
    cards = [each.name for each in reversed(wall.pins) if each.pin.down and not each.subject and matches(each.name)]
    groups = {kind: [offer(each) for each in subjects[:most]] for kind, subjects in found.items()}
    groups["card"] = [_face(sight, None) | {"name": text, "key": text} for text in cards]
    return {"groups": groups, "more": sum(max(0, len(each) - most) for each in found.values())}
