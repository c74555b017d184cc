"""An owed roll waits for its character, and holds up nothing."""

from dataclasses import dataclass, field
from typing import Any

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


@dataclass(frozen=True)
class Owed(Record, stored_as="owed"):
    """`command` is the command that answers it. `open` lets its player see the Difficulty and the loss."""

    who: str
    kind: str
    label: str
    command: str
    ability: str = ""
    difficulty: int | None = None
    loss: int | None = None
    open: bool = True
    lapses: bool = True
    """Whether the end of the scene withdraws it."""
    settles: str = ""
    """For a called test, the kind of roll that it becomes."""
    stakes: dict[str, Any] = field(default_factory=dict)
    secret: bool = False
    """A die of the Director's secret roll, which even its character's player never hears of."""


def owe(play: Play, who: Character, kind: str, label: str, command: str, **fields: Any) -> Owed:
    prefix = "secret_owed" if fields.get("secret") else f"{who.id}.owed"
    return play.put(Owed(play.new_id(prefix), who.id, kind, label, command, **fields))


def owed_by(sight: Sight, who: Character, *kinds: str) -> list[Owed]:
    return [owed for owed in _known(sight) if owed.who == who.id and (not kinds or owed.kind in kinds)]


def owed_at_seat(sight: Sight) -> list[Owed]:
    """The rolls that this seat can answer."""
    return [owed for owed in _known(sight) if sight.plays(sight.by_id(owed.who))]


def _known(sight: Sight) -> list[Owed]:
    return [owed for owed in sight.all(Owed) if sight.seat.directs or not owed.secret]


def answer(play: Play, candidates: list[Owed]) -> Owed | None:
    """Take the one that the command names in `answers`, or else the oldest."""
    if play.get(Owed, play.answers):
        candidates = [owed for owed in candidates if owed.id == play.answers]
    if not candidates:
        return None
    play.remove(candidates[0])
    return candidates[0]


def must_answer(play: Play, who: Character, what: str, *kinds: str) -> Owed:
    owed = answer(play, owed_by(play, who, *kinds))
    if owed is None:
        raise Refusal("not_allowed", f"{play.name(who)} owes no {what}.")
    return owed
