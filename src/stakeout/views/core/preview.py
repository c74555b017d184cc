"""Trying a command without playing it."""

from typing import Any

from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.dispatch import perform, read
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import lines_of


def rehearse(sight: Sight, raw: dict[str, Any]) -> Play:
    """Play a command up to its first die, on a copy. Raises the Refusal that the command would get."""
    verb, order = read({key: value for key, value in raw.items() if key != "dice"}, sight.seat)
    require(not verb.alone, f"{verb.name} cannot be previewed.", "invalid")
    trial = Play.rehearsal(sight)
    perform(trial, verb, order)
    return trial


def cost_view(trial: Play) -> list[View]:
    """What the seat's own characters paid, summed by pool."""
    sums: dict[tuple[str, str], int] = {}
    for who, pool, points in trial.paid:
        if points and trial.plays(trial.by_id(who)):
            sums[who, pool] = sums.get((who, pool), 0) + points
    return [{"who": trial.by_id(who).name, "pool": pool, "points": points} for (who, pool), points in sums.items()]


def preview_view(sight: Sight, raw: dict[str, Any]) -> View:
    """Only the Director is told the story, since a player could learn secrets from what would happen."""
    trial = rehearse(sight, raw)
    view: View = {"cost": cost_view(trial)}
    if sight.seat.directs:
        view["lines"] = [line for event in trial.events for line in lines_of(trial, event)]
        living = (each for each in sight.known() if each.wound != "dead")
        view["deaths"] = [each.name for each in living if trial.now(each).wound == "dead"]
    return view


class Preview(Command):
    command: dict[str, Any]


@command("preview", query=True, players="command", roles=("player",))
def preview(play: Play, order: Preview) -> View:
    """What a `command` would cost, or its refusal. The Director also gets its story, up to a die, and any deaths."""
    return preview_view(play, order.command)
