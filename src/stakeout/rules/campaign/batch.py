"""Several commands as one step."""

from typing import Annotated, Any

from pydantic import Field

from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.dispatch import perform, read
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.state import Copyable


class Batch(Command):
    commands: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=2000)]


class Outcomes(Copyable):
    each: list[object]


@command("batch", players="commands")
def batch(play: Play, order: Batch) -> Outcomes:
    """Play several commands as one: all of them happen or none does, and one undo takes them back."""
    require(play.seat.directs or len(order.commands) <= 500, "That is too much for one step.", "invalid")
    outcomes = []
    for play.part, raw in enumerate(order.commands):
        verb, step = read(raw, play.seat)
        apart = verb.alone or verb.aside or verb.name == "batch"
        require(not apart, f"{verb.name} cannot be part of a batch.", "invalid")
        require(not step.as_ and not step.id, "Put `as` and `id` on the batch, not on its commands.", "invalid")
        outcomes.append(perform(play, verb, step))
    return Outcomes(outcomes)
