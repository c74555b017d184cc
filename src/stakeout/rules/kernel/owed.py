"""An owed roll waits for its character, and holds up nobody else."""

from dataclasses import field
from typing import Any

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.deposit import redeem
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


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
    caused: bool = False
    """Whether a roll or a loss brought it on, so that a correction can take it away, and its answer with it."""


def owe(play: Play, who: Character, kind: str, label: str, command: str, **fields: Any) -> Owed:
    prefix = "secret_owed" if fields.get("secret") else f"{who.id}.owed"
    return play.put(Owed(play.new_id(prefix), who.id, kind, label, command, **{"caused": play.doing, **fields}))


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
    owed = candidates[0]
    if owed.caused:
        _face(play, play.by_id(owed.who), owed.id, owed.kind, owed.ability)
    play.remove(owed)
    redeem(play, owed.id)
    return owed


@deed("answer", grounds=True)
def _face(play: Play, who: Character, owed: str, kind: str, ability: str) -> bool:
    """After a correction, the same roll may be owed for another wound."""
    alike = [it for it in play.all(Owed) if it.caused and (it.who, it.kind, it.ability) == (who.id, kind, ability)]
    play.remove(*sorted(alike, key=lambda it: it.id != owed)[:1])
    return bool(alike)


def must_answer(play: Play, who: Character, what: str, *kinds: str) -> Owed:
    owed = answer(play, owed_by(play, who, *kinds))
    if owed is None:
        raise Refusal("not_allowed", f"{play.name(who)} owes no {what}.")
    return owed
