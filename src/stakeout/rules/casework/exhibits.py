"""What the Director has put up on the shared display. A fight or a chase that begins later takes its place."""

from typing import Annotated, Literal

from pydantic import Field

from stakeout.rules.casework.casebook import Finding, casebook, hand_over
from stakeout.rules.casework.dossier import Handout, find_piece
from stakeout.rules.casework.sessions import last_played
from stakeout.rules.chase.chase import chases_seen
from stakeout.rules.chase.contest import contests_seen
from stakeout.rules.combat.fight import known_fights
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

EXHIBIT = "exhibit"
ExhibitKind = Literal["handout", "portrait", "board", "recap"]


class Exhibit(Record, stored_as="exhibit"):
    """It lasts as long as this `scene`. `over` are the fights and chases that were going on when it was put up."""

    kind: ExhibitKind
    scene: int
    subject: str = ""
    session: int = 0
    over: tuple[str, ...] = ()


def _action(sight: Sight) -> tuple[str, ...]:
    table = Sight(sight.state, DISPLAY)
    return tuple(each.id for each in (*known_fights(table), *chases_seen(table), *contests_seen(table)))


def as_given(sight: Sight, handout: str) -> Finding | None:
    return next((each for each in casebook(sight, None) if each.original == handout), None)


def on_display(sight: Sight) -> Exhibit | None:
    shown = sight.get(Exhibit, EXHIBIT)
    if not shown or shown.scene != sight.campaign.scene or not set(_action(sight)) <= set(shown.over):
        return None
    who = sight.get(Character, shown.subject)
    gone = not (who and who.in_play) if shown.kind == "portrait" else False
    return None if gone or (shown.kind == "handout" and not as_given(sight, shown.subject)) else shown


class PutUp(Command):
    handout: Name | None = None
    who: Name | None = None
    board: bool = False
    recap: bool = False
    session: Annotated[int, Field(ge=1, le=2**31)] | None = None


@command("display.put")
def put_up(play: Play, order: PutUp) -> None:
    """Fill the shared display, until the scene ends, with a `handout`, the portrait of `who`, the `board` or a `recap`.

    The handout is given to the table, and the person revealed. The recap is of a game `session`, or the last played.
    """
    chosen = [each for each in (order.handout, order.who, order.board, order.recap) if each]
    require(len(chosen) == 1, "Choose one thing to put up: a handout, a portrait, the board or the recap.", "invalid")
    require(not order.secret, "The whole table sees the display, so this cannot be secret.", "invalid", field="secret")
    shown, what = Exhibit(EXHIBIT, "board", play.campaign.scene), "The board"
    if order.handout:
        handout = find_piece(play, Handout, order.handout)
        given, content = as_given(play, handout.id), (handout.name, handout.text, handout.image)
        if not given or (given.name, given.text, given.image) != content:
            hand_over(play, Finding("", "handout", handout.id, *content))
        shown, what = shown.but(kind="handout", subject=handout.id), f"“{handout.name}”"
    elif order.who:
        who = play.character(order.who)
        if not who.in_play:
            run(play, {"do": "npc.reveal", "who": who.name})
        shown, what = shown.but(kind="portrait", subject=who.id), who.name
    elif order.recap:
        session, latest = order.session or last_played(play), play.campaign.session
        require(session <= latest, f"The campaign has only reached game session {latest}.", "invalid")
        shown, what = shown.but(kind="recap", session=session), "The story so far"
    play.put(shown.but(over=_action(play)))
    play.tell("put_on_display", what=what, audience=NOBODY)


@command("display.clear")
def clear(play: Play, order: Command) -> None:
    """Take down what was put on the shared display."""
    play.remove(*play.all(Exhibit))
    play.tell("display_cleared", audience=NOBODY)
