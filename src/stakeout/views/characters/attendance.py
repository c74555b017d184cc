"""Who is here tonight, and what an agent who is back has missed."""

from itertools import islice, takewhile

from stakeout.rules.characters.attendance import absence_of
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.whereabouts import attending, those_there
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import lines_of
from stakeout.views.rolls.final import final_events

MOST_LINES = 30
NEWS = frozenset({
    "agent_joined", "revealed", "unmasked", "clue_given", "handout_given", "node_revealed", "node_taken_down",
    "fight_begins", "chase_ended", "contest_decided", "trip_started", "history_told", "city_entered", "wound_changed",
    "mind_changed", "revived", "operation_ended",
})  # fmt: skip


def roll_call_view(sight: Sight) -> list[View]:
    return [
        {"name": agent.name, "player": agent.player, "away": agent.away, "alive": is_alive(sight, agent)}
        for agent in sight.agents()
    ]


def to_tick_view(sight: Sight) -> list[str]:
    """Whom a form starts with while the team is split. Otherwise it starts with nobody, which means every agent."""
    there = those_there(sight)
    return [agent.name for agent in there if is_alive(sight, agent)] if len(there) < len(attending(sight)) else []


def missed_view(sight: Sight) -> View | None:
    """For a player: that their agent is away; or once back, the latest news from while they were."""
    agent = sight.by_id(sight.seat.agent or "")
    absence = absence_of(sight, agent)
    if absence is None:
        return None
    if absence.until is None:
        return {"away": True}
    entries = takewhile(lambda entry: entry.number > absence.since, sight.past.heard_by(agent.id, absence.until + 1))
    events = final_events(event for entry in reversed(list(entries)) for event in entry.events)
    news = (line for event in reversed(list(events)) if event.kind in NEWS for line in lines_of(sight, event)[::-1])
    lines = list(islice(news, MOST_LINES + 1))
    return {"away": False, "lines": lines[:MOST_LINES][::-1], "more": len(lines) > MOST_LINES}
