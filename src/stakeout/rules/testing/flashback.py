"""The Flashback: having arranged something earlier."""

from stakeout.rules.characters.gear import find_gear
from stakeout.rules.condition.fitness import actor, has_mastery, require_mastery
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Difficulty, Line, Name, Points, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.moments import scene_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import Settling, roll_settled
from stakeout.rules.testing.tests import take_test


class Flashback(Record, stored_as="flashback"):
    """One that has succeeded, and waits for the Director to say what it undoes."""

    roll: str
    who: str
    reason: str


def has_flashbacks(sight: Sight, who: Character) -> bool:
    ability = sight.rules.roles.preparedness
    return bool(sight.rules.tests.flashbacks and ability) and has_mastery(sight, who, ability)


class FlashBack(About):
    reason: Line = ""
    spend: Points = 0
    difficulty: Difficulty | None = None
    gear: Name | None = None
    mos: bool = False
    timecraft: bool = False


@command("flashback", players="who reason spend gear mos timecraft")
def flash_back(play: Play, order: FlashBack) -> Roll:
    """With Preparedness 8+, test it to have arranged something earlier. `reason` says what.

    A player's waits for the Director's verdict. A success gives any `gear`, and the Director may undo its subject.
    """
    ability = play.rules.roles.preparedness
    require(ability, f"{play.rules.words.title} has no Flashbacks.")
    require(play.rules.tests.flashbacks, "Flashbacks are switched off at this table.")
    who = actor(play, order.who)
    require_mastery(play, who, "A Flashback", ability)
    gear = find_gear(play, order.gear) if order.gear else None
    terms = order.model_dump(include={"reason", "mos", "timecraft"})
    return take_test(play, who, ability, order.spend, order.difficulty, gear=gear, flashback=True, **terms)


@roll_settled
def _offer_to_undo(settling: Settling) -> None:
    roll = settling.roll
    if "flashback" in roll.stakes and roll.attempt.success:
        settling.play.put(Flashback(f"{roll.id}.flashback", roll.id, roll.attempt.who, roll.stakes["flashback"]))


@command("flashback.close")
def close_flashback(play: Play, order: About) -> None:
    """Put away the offer of what someone's successful Flashback may undo."""
    who = play.character(order.who)
    standing = [each for each in play.all(Flashback) if each.who == who.id]
    require(standing, f"No Flashback of {who.name}'s is waiting.")
    play.remove(standing[0])
    play.tell("flashback_closed", who=who, audience=NOBODY)


@scene_ends
def _offers_to_undo_lapse(play: Play) -> None:
    play.remove(*play.all(Flashback))
