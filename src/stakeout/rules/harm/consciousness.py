"""Staying on one's feet."""

from collections.abc import Sequence

from stakeout.rules.condition.spending import pay
from stakeout.rules.condition.wounds import knock_out
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Names, Points, command
from stakeout.rules.kernel.owed import must_answer
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Attempt, Roll
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.help import Helpers, gather_help


class Strain(About):
    strain: Points = 0
    teamwork: Names = []


def depth_below_zero(who: Character, ability: str) -> int:
    return abs(min(0, who.pool(ability)))


def strained_attempt(play: Play, who: Character, ability: str, strain: int, teamwork: Sequence[str] = ()) -> Attempt:
    """A roll against how far a pool is below 0. That is fixed before straining, and takes no penalties."""
    difficulty = depth_below_zero(who, ability)
    bonuses = tuple(gather_help(play, who, ability, Helpers(teamwork=teamwork), attack=True).bonuses)
    pay(play, who, ability, strain)
    return Attempt(who.id, ability, ability, strain, bonuses, difficulty, real=play.seat.real_dice, open=True)


@command("consciousness", players="who strain")
def consciousness(play: Play, order: Strain) -> Roll:
    """Make an owed Consciousness roll. Each point of `strain` adds 1 and costs 1 Health."""
    who = play.character(order.who)
    must_answer(play, who, "Consciousness roll", "consciousness")
    return make_roll(
        play,
        "consciousness",
        "Consciousness roll",
        strained_attempt(play, who, play.rules.roles.health, order.strain, order.teamwork),
    )


@settles("consciousness")
def _black_out(settling: Settling) -> None:
    if not settling.roll.attempt.success:
        knock_out(settling.play, settling.who)
