"""Paradox tests, and their presets."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from stakeout.rules.condition.spending import pay
from stakeout.rules.harm.stability import MindTest, test_mind
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Difficulty, Line, Name, Names, Points, command
from stakeout.rules.kernel.deposit import deposit
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.testing.tests import call_for, tell_calls, those_asked


class Circumstances(Command):
    preset: Name | None = None
    overlaps: Annotated[int, Field(ge=0, le=20)] = 0
    foreign: bool = False
    difficulty: Difficulty | None = None
    loss: Points | None = None


@dataclass(frozen=True, slots=True)
class Stakes:
    label: str
    difficulty: int
    loss: int
    prevention: int


def _stakes(play: Play, order: Circumstances, reason: str = "") -> Stakes:
    rules = play.section(play.rules.time_travel, "Paradox tests")
    preset = find(order.preset, rules.paradoxes.items(), "paradox") if order.preset else None
    require(not order.overlaps or (preset and preset.prevention), "Overlaps count only in helping oneself.", "invalid")
    worse = order.overlaps * rules.overlap + order.foreign * rules.foreign_timeline
    difficulty, loss = (preset.difficulty, preset.loss) if preset else (play.rules.tests.difficulty, 0)
    return Stakes(
        f"Paradox test{f' ({preset.label[0].lower()}{preset.label[1:]})' if preset else ''}"
        + (f": {reason}" if reason else ""),
        (difficulty if order.difficulty is None else order.difficulty) + worse,
        (loss if order.loss is None else order.loss) + worse,
        preset.prevention if preset and rules.prevention_ability else 0,
    )


def _prevent(play: Play, who: Character, points: int) -> None:
    if points and play.rules.time_travel:
        ability = play.rules.time_travel.prevention_ability
        pay(play, who, ability, points)
        left = play.now(who).pool(ability)
        play.tell("spent", who=who, ability=ability, points=points, left=left, reason="", audience=sheet_readers(who))


class CallParadox(Circumstances):
    who: Name | Names | None = None
    reason: Line = ""


@command("paradox.call")
def call_paradox(play: Play, order: CallParadox) -> list[Owed]:
    """Ask for a Paradox test from a `preset`, made worse by further `overlaps` and by a `foreign` timeline."""
    stakes, calls = _stakes(play, order, order.reason), []
    for who in those_asked(play, order.who):
        _prevent(play, who, stakes.prevention)
        ability = play.rules.mind.ability
        calls.append(call_for(play, who, ability, stakes.difficulty, stakes.label, loss=stakes.loss, settles="mind"))
        if play.rules.time_travel:
            deposit(play, calls[-1].id, who, play.rules.time_travel.prevention_ability, stakes.prevention)
    tell_calls(play, calls)
    return calls


class ParadoxTest(MindTest, Circumstances):
    pass


@command("paradox", players="who spend")
def paradox(play: Play, order: ParadoxTest) -> Roll:
    """Test Chronal Stability, and on a failure lose `loss`. A player's answers the GM's call."""
    stakes = _stakes(play, order)
    if order.preset or order.foreign:
        _prevent(play, play.character(order.who), stakes.prevention)
        order = order.model_copy(update={"difficulty": stakes.difficulty, "loss": stakes.loss})
    return test_mind(play, order)
