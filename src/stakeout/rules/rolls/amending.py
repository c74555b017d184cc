"""The one way to change a roll after the die: corrections, verdicts, real dice, Teamwork and Stitches on damage."""

from dataclasses import replace
from typing import Any

from stakeout.rules.condition.fitness import is_down
from stakeout.rules.condition.mind import tell_mind
from stakeout.rules.condition.wounds import excuse_rolls, tell_consciousness, tell_wound
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import AMEND, deed
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.events import NOBODY, Deed, Event
from stakeout.rules.kernel.moments import roll_amended
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.replay import Replay
from stakeout.rules.rolls.settling import tell_roll

STATES = ("wound_changed", "mind_changed", "knocked_out", "woke")
"""The events that an amendment tells of the present, and not of the moment of the roll."""


def recall(play: Play, roll_id: str) -> Roll:
    roll = play.roll(roll_id)
    if roll is None:
        raise Refusal("not_allowed", "That roll is no longer in the log.")
    return roll


def amend(play: Play, changed: Roll, event: str, **details: Any) -> Roll:
    """Make the present what it would be if the roll had been so all along."""
    was, present, told = recall(play, changed.id), Sight(play.state), len(play.events)
    play.secret = play.secret or changed.secret
    replay = Replay(play, changed)
    play.state = changes.apply(present.state, changes.between(present.state, replay.state))
    play.events += [each for each in replay.events if each.kind not in STATES]
    affected = {each.holder for each in (*present.all(Effect), *play.all(Effect)) if each.condition}
    for before in present.all(Character):
        if play.now(before) is not before or before.id in affected:
            _tell_the_difference(play, present, before)
    difference = changes.between(present.state, play.state)
    play.deeds.append(Deed(AMEND, tuple(replay.roll.characters), {"roll": changed.id}, play.part, difference))
    play.events[told:] = [_as_first_heard(each, replay.roll) for each in play.events[told:]]
    roll = tell_roll(play, replay.roll, replay.needed, event, told, **details)
    roll_amended.run(play, was, roll)
    return roll


def _tell_the_difference(play: Play, present: Sight, before: Character) -> None:
    if is_down(play, play.now(before)) and not is_down(present, before):
        excuse_rolls(play, before)
    tell_wound(play, before)
    tell_mind(play, before)
    tell_consciousness(play, present, before)


def _as_first_heard(event: Event, roll: Roll) -> Event:
    """A correction tells players no more of who was involved than the roll did."""
    audience = event.audience if roll.audience else NOBODY
    return replace(event, masks=event.masks | roll.masks, audience=audience, of=roll.id)


@deed("after_a_hit", grounds=True)
def after_a_hit(play: Play, who: Character, roll: str) -> bool:
    """Call it before paying for what follows a hit, so that all of that goes if the hit is corrected to a miss."""
    attack = play.roll(roll)
    return attack is not None and bool(attack.attempt.success)
