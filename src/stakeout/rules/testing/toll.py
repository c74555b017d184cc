"""A toll test: roll first, then pay the gap or fail."""

from dataclasses import replace

from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Difficulty, Name, Names, command
from stakeout.rules.kernel.owed import Owed, must_answer, owe
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.rolls.amending import amend, recall
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.tests import those_asked


class Toll(Command):
    who: Name | Names | None = None
    ability: Name
    difficulty: Difficulty | None = None


@command("toll")
def toll(play: Play, order: Toll) -> Roll | list[Roll]:
    """Roll a toll test for one character, several, or every agent. Whoever falls short then chooses with toll.pay."""
    ability = play.general_ability(order.ability)
    difficulty = play.rules.tests.toll_difficulty if order.difficulty is None else order.difficulty
    rolls = [_roll_toll(play, who, ability, difficulty) for who in those_asked(play, order.who)]
    return rolls[0] if isinstance(order.who, str) else rolls


def _roll_toll(play: Play, who: Character, ability: str, difficulty: int) -> Roll:
    attempt = prepare_attempt(play, who, ability, 0, difficulty, open=True, owed=True)
    return make_roll(play, "toll", f"{ability} toll test", attempt, stakes={"decided": False})


@settles("toll")
def _ask_the_toll(settling: Settling) -> None:
    roll, gap = settling.roll, -(settling.roll.attempt.margin or 0)
    settling.results["toll"] = max(0, gap)
    if gap > 0 and not roll.stakes["decided"]:
        label = f"Pay {gap} {roll.attempt.ability}, or fail"
        stakes = {"roll": roll.id, "toll": gap}
        terms = {"ability": roll.attempt.ability, "stakes": stakes, "caused": False}
        owe(settling.play, settling.who, "toll", label, "toll.pay", **terms)


class PayToll(About):
    pay: bool = True


@command("toll.pay", players="who pay")
def pay_toll(play: Play, order: PayToll) -> Roll:
    """Pay the gap in a toll test and succeed, or with `pay` false accept the failure."""
    who = actor(play, order.who)
    owed: Owed = must_answer(play, who, "toll", "toll")
    roll = recall(play, owed.stakes["roll"])
    gap = owed.stakes["toll"] if order.pay else 0
    pay(play, who, owed.ability, gap)
    attempt = replace(roll.attempt, spend=roll.attempt.spend + gap)
    decided = replace(roll, attempts=(attempt,), stakes={"decided": True, "paid_later": gap})
    return amend(play, decided, "toll_decided")
