"""The result of a command, for the seat that sent it. A subject registers a function for the type that it returns."""

from collections.abc import Callable
from typing import Any, TypeVar, get_origin

from stakeout.rules.campaign.batch import Outcomes
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.register import Register, name_of
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.sheets import character_view, owed_view
from stakeout.views.rolls.roll import roll_view

_LIST_KEYS: dict[type, str] = {Roll: "rolls", Character: "characters", Owed: "owed"}
Reply = TypeVar("Reply", bound=Callable[..., View])
_REPLIES: Register[Callable[[Any, Sight], View]] = Register("reply")


def replies(view: Reply) -> Reply:
    """Register the view of a type of outcome, which is the annotation on its first parameter."""
    kind = next(iter(view.__annotations__.values()))
    _REPLIES.add(name_of(get_origin(kind) or kind), view)
    return view


def reply(outcome: object, sight: Sight) -> View:
    """Anything without a view of its own says nothing."""
    view = _REPLIES.get(name_of(type(outcome)))
    return view(outcome, sight) if view else {}


@replies
def _directors_own(outcome: View, sight: Sight) -> View:
    return outcome if sight.seat.directs else {}


@replies
def _merged(outcome: tuple[object, ...], sight: Sight) -> View:
    return {key: value for each in outcome for key, value in reply(each, sight).items()}


@replies
def _listed(outcome: list[object], sight: Sight) -> View:
    if outcome and isinstance(outcome[0], int):
        return {"dice": outcome}
    return {_LIST_KEYS[type(outcome[0])]: [reply(each, sight) for each in outcome]} if outcome else {}


@replies
def _batch(outcome: Outcomes, sight: Sight) -> View:
    return {"results": [reply(each, sight) for each in outcome.each]}


@replies
def _roll(outcome: Roll, sight: Sight) -> View:
    return roll_view(sight, outcome)


@replies
def _character(outcome: Character, sight: Sight) -> View:
    return character_view(sight, sight.now(outcome))


@replies
def _owed(outcome: Owed, sight: Sight) -> View:
    return owed_view(sight, outcome)
