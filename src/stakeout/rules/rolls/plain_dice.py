"""Dice with nothing at stake."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.kernel.command import Command, Line, command
from stakeout.rules.kernel.play import Play


class PlainDice(Command):
    count: Annotated[int, Field(ge=1, le=100)] = 1
    reason: Line = ""


@command("roll", players="count reason")
def roll_plain_dice(play: Play, order: PlainDice) -> list[int]:
    """Roll plain dice, perhaps for a `reason`."""
    entered = order.dice[: order.count]
    dice = entered + [play.roll_die() for _ in range(order.count - len(entered))]
    roller = {"who": play.by_id(play.seat.agent)} if play.seat.agent else {}
    play.tell("dice_rolled", dice=dice, entered=len(entered), reason=order.reason, audience=None, roll=None, **roller)
    return dice
