"""Commands that work on the log or the seats, and not on the game."""

from typing import Annotated, Literal

from pydantic import Field

from stakeout.rules.characters.invitations import find_invitation
from stakeout.rules.kernel.command import Command, Name, command
from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.seat import DIRECTOR, DISPLAY, Seat
from stakeout.rules.kernel.state import Copyable


class Rewind(Copyable):
    kind: Literal["undo", "redo"]
    entry: Entry


class SeatChange(Copyable):
    action: Literal["invite", "revoke", "dice"]
    seat: Seat


class Step(Command):
    entry: Annotated[int, Field(ge=1, le=2**53)] | None = None


@command("undo", alone=True)
def undo(play: Play, order: Step) -> Rewind:
    """Take back the latest command. With `entry`, only if that is the latest."""
    return _rewind("undo", play.past.to_undo(), order)


@command("redo", alone=True)
def redo(play: Play, order: Step) -> Rewind:
    """Bring back the command undone last, with the same dice."""
    return _rewind("redo", play.past.to_redo(), order)


def _rewind(kind: Literal["undo", "redo"], entry: Entry | None, order: Step) -> Rewind:
    if entry is None:
        raise Refusal("not_allowed", f"There is nothing to {kind}.")
    require(
        order.entry in (None, entry.number), f"Something else has happened since. See what {kind.title()} says now."
    )
    return Rewind(kind, entry)


class WhichSeat(Command):
    who: Name | None = None
    role: Literal["player", "guest", "display", "director"] = "player"


def _seat(play: Play, order: WhichSeat) -> Seat:
    named = order.role in ("player", "guest")
    require(
        bool(order.who) == named,
        "Choose one seat: an agent's, a guest's, or one that is neither.",
        "invalid",
        field="who",
    )
    if order.who and order.role == "guest":
        return Seat("guest", find_invitation(play, order.who).id)
    if order.who:
        return Seat("player", play.agent(order.who).id)
    return DIRECTOR if order.role == "director" else DISPLAY


@command("seat.invite", alone=True)
def invite(play: Play, order: WhichSeat) -> SeatChange:
    """The token for an agent's player, or with `role` for the shared display. It is the same one until revoked."""
    return SeatChange("invite", _seat(play, order))


@command("seat.revoke", alone=True)
def revoke(play: Play, order: WhichSeat) -> SeatChange:
    """Make a seat's token useless. Revoking the Director's own gives a new `token`."""
    return SeatChange("revoke", _seat(play, order))


class ChooseDice(Command):
    real: bool


@command("seat.dice", players="real", alone=True)
def choose_dice(play: Play, order: ChooseDice) -> SeatChange:
    """Choose real dice for this seat: a die that a command lacks is then owed, not rolled by the table."""
    return SeatChange("dice", Seat(play.seat.role, play.seat.agent, order.real))
