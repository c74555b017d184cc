"""What the Director is offered to undo after a Flashback has succeeded."""

from collections.abc import Iterator
from itertools import islice

from stakeout.rules.characters.stage import on_stage
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.kernel.effects import conditions
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.flashback import Flashback
from stakeout.views import View

FARTHEST_BACK, MOST_ROLLS = 40, 6


def flashbacks_view(sight: Sight) -> list[View]:
    """Each of `undoings` has a label and a command. One agent's Flashbacks come one at a time, oldest first."""
    standing = {each.who: each for each in reversed(list(sight.all(Flashback))) if sight.seat.directs}
    return [
        {
            "id": each.id,
            "who": who.name,
            "reason": each.reason,
            "undoings": [
                {"label": label, "command": command}
                for label, command in (*_states(sight, each.reason), *islice(_losses(sight), MOST_ROLLS))
            ],
        }
        for each in standing.values()
        if not (who := sight.by_id(each.who)).retired
    ]


def _states(sight: Sight, reason: str) -> Iterator[tuple[str, View]]:
    """The deaths of agents and of the named who are on stage, and the agents' conditions."""
    for who in sight.known():
        fallen = not is_alive(sight, who) or who.wound == "out"
        if fallen and (who.is_agent or (who.kind != "mook" and on_stage(sight, who))):
            yield f"{who.name}'s death", {"do": "revive", "who": who.name, "reason": reason}
        for name in conditions(sight, who) if who.is_agent and not fallen else ():
            yield f"{who.name}: {spoken(name)}", {"do": "condition", "who": who.name, "remove": [name]}


def _losses(sight: Sight) -> Iterator[tuple[str, View]]:
    """What the latest rolls cost the agents, latest first."""
    entries = islice(sight.past.heard_by("director"), FARTHEST_BACK)
    for roll in filter(None, map(sight.past.roll, dict.fromkeys(it.id for entry in entries for it in entry.rolls))):
        cause = roll.stakes.get("weapon") or roll.stakes.get("source", {}).get("name") or roll.label
        for injury in roll.injuries:
            if (who := sight.by_id(injury.target)).is_agent and injury.lost and not who.retired:
                label = f"{who.name}'s loss of {injury.lost} {sight.rules.roles.health} ({cause})"
                yield label, {"do": "amend", "roll": roll.id, "who": who.name, "damage": 0}
        if roll.kind == "mind" and roll.results.get("lost") and (who := sight.by_id(roll.attempt.who)).is_agent:
            label = f"{who.name}'s loss of {roll.results['lost']} {roll.attempt.ability}"
            yield label, {"do": "amend", "roll": roll.id, "loss": 0}
