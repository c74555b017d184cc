"""What is stored of the team's board. A pin points at its subject, and shows only what the table knows of it now."""

from typing import Literal

from stakeout.rules.kernel.state import Record

PinKind = Literal["person", "node", "clue", "card"]


class Pin(Record, stored_as="pin", aside=True):
    """`subject` is the id of a character, a node, or a clue or handout. A card has its `text` instead."""

    kind: PinKind
    x: int
    y: int
    subject: str = ""
    guise: str = ""
    known_as: str = ""
    """The subject's guise and public name when the board was last touched."""
    text: str = ""
    caption: str = ""
    guess: bool = False
    down: bool = False
    by: str = ""


class String(Record, stored_as="string", aside=True):
    """`pin` and `to` are the ids of pins."""

    pin: str
    to: str
    label: str = ""
    guess: bool = False
    by: str = ""


class Confirmation(Record, stored_as="confirmation"):
    """The Director's word on a pin or a string, good while it still `says` the same. It is play, and can be undone.

    `real` is the id of the node or the line that it became. Without one it is only stamped.
    """

    says: str
    real: str = ""
    guise: str = ""


def confirmation_id(of: Pin | String) -> str:
    return f"{of.id}.confirmed"


def wording(of: Pin | String) -> str:
    return of.label if isinstance(of, String) else of.text or of.caption
