"""A player's own latest roll, for as long as it is news."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from stakeout.rules.kernel.events import Entry, Event
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.remembering import remembered
from stakeout.views.core.telling import hears, lines_of
from stakeout.views.rolls.roll import attempt_view, injuries_seen, injury_view, name_then
from stakeout.views.rolls.sentences import roll_lines, working

STILL_NEWS = 8
"""For so many entries of the log, unless play moves on first."""
_MOVES_ON = ("scene_ended", "session_ended", "operation_ended", "fight_begins", "chase_started", "contest_started")
_ASKS_AGAIN = ("turn_begins", "test_called")


def _own_rolls(sight: Sight, entry: Entry, agent: str) -> dict[str, Roll]:
    heard = (event.roll for event in entry.events if event.roll and hears(sight, event))
    return {roll.id: roll for roll in heard if any(attempt.who == agent for attempt in roll.attempts)}


def _plain_dice(sight: Sight, entry: Entry, agent: str) -> View | None:
    for event in entry.events:
        if event.kind == "dice_rolled" and agent in event.cast.get("who", ()) and hears(sight, event):
            return {"dice": list(event.facts["dice"]), "reason": event.facts["reason"], "at": entry.at}
    return None


def _outdates(event: Event, agent: str) -> bool:
    return event.kind in _MOVES_ON or (event.kind in _ASKS_AGAIN and agent in event.cast.get("who", ()))


def my_roll_view(sight: Sight) -> View | None:
    """Every roll of the one act, each as it was last amended, and what the table heard come of them."""
    agent = sight.seat.agent or ""
    rolls: dict[str, View] = {}
    news: list[str] | None = None
    for entry in islice(sight.past.heard_by(agent), STILL_NEWS):
        part = _own_part(sight, entry) if agent in _concerns(entry) else _NO_PART
        if part.dice and not rolls:
            return part.dice
        if part.rolls and (not rolls or part.rolls.keys() & rolls.keys()):
            rolls, news = part.rolls | rolls, part.news if news is None else news
            if part.made:
                break
        elif not rolls and any(_outdates(event, agent) and hears(sight, event) for event in entry.events):
            break
    return {"rolls": list(rolls.values()), "news": news} if rolls else None


class _Part(NamedTuple):
    """An agent's in one entry. The rolls were `made` there, or else amended."""

    dice: View | None
    rolls: dict[str, View]
    news: list[str]
    made: bool


_NO_PART = _Part(None, {}, [], False)


@lru_cache(maxsize=4 * STILL_NEWS)
def _concerns(entry: Entry) -> set[str]:
    throwers = {each for event in entry.events if event.kind == "dice_rolled" for each in event.cast.get("who", ())}
    return throwers | {attempt.who for roll in entry.rolls for attempt in roll.attempts}


@remembered
def _own_part(sight: Sight, entry: Entry) -> _Part:
    agent = sight.seat.agent or ""
    own = _own_rolls(sight, entry, agent)
    results = (event for event in entry.events if event.of in own and not event.roll)
    return _Part(
        _plain_dice(sight, entry, agent),
        {key: _result(sight, roll, agent) for key, roll in own.items()},
        [line for event in results for line in lines_of(sight, event)],
        any(event.kind == "roll" and event.roll and event.roll.id in own for event in entry.events),
    )


def _result(sight: Sight, roll: Roll, agent: str) -> View:
    attempt = next(each for each in roll.attempts if each.who == agent)
    sums, injuries = working(sight, roll, attempt), injuries_seen(sight, roll)
    told = roll_lines(sight, roll)
    return attempt_view(sight, roll, attempt) | {
        "id": roll.id,
        "kind": roll.kind,
        "label": roll.label,
        "target": name_then(sight, roll.masks, roll.target) if roll.kind == "attack" else None,
        "critical": roll.kind == "attack" and "critical" in roll.results,
        "working": sums,
        "notes": [line for line in told[: len(told) - len(injuries)] if sums not in line],
        "injuries": [injury_view(sight, roll, each) for each in injuries],
    }
