"""The result of a command, for the seat that sent it. A subject registers a function for the type that it returns."""

from functools import singledispatch

from stakeout.rules.campaign.batch import Outcomes
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.sheets import character_view, owed_view
from stakeout.views.rolls.roll import roll_view

_LIST_KEYS: dict[type, str] = {Roll: "rolls", Character: "characters", Owed: "owed"}


@singledispatch
def reply(outcome: object, sight: Sight) -> View:
    """Anything without a view of its own says nothing."""
    return {}


@reply.register(dict)
def _directors_own(outcome: View, sight: Sight) -> View:
    return outcome if sight.seat.directs else {}


@reply.register(tuple)
def _merged(outcome: tuple[object, ...], sight: Sight) -> View:
    return {key: value for each in outcome for key, value in reply(each, sight).items()}


@reply.register(list)
def _listed(outcome: list[object], sight: Sight) -> View:
    if outcome and isinstance(outcome[0], int):
        return {"dice": outcome}
    return {_LIST_KEYS[type(outcome[0])]: [reply(each, sight) for each in outcome]} if outcome else {}


@reply.register
def _batch(outcome: Outcomes, sight: Sight) -> View:
    return {"results": [reply(each, sight) for each in outcome.each]}


@reply.register
def _roll(outcome: Roll, sight: Sight) -> View:
    return roll_view(sight, outcome)


@reply.register
def _character(outcome: Character, sight: Sight) -> View:
    return character_view(sight, sight.now(outcome))


@reply.register
def _owed(outcome: Owed, sight: Sight) -> View:
    return owed_view(sight, outcome)
