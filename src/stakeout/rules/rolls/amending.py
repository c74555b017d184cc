"""The one way to change a roll after the die: corrections, verdicts, real dice, Teamwork and Stitches on damage.

The roll is settled again on the state as it was then, and the difference between its old and new results is merged
into the state as it is now. So an amendment straight after a roll is exact, and a late one leaves later play alone.
"""

from dataclasses import replace
from typing import Any

from stakeout.rules.condition.mind import tell_mind, tidy_mind
from stakeout.rules.condition.wounds import square_consciousness, tell_wound
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import NOBODY, Event, SettledRoll
from stakeout.rules.kernel.moments import roll_amended
from stakeout.rules.kernel.owed import owed_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import settle_and_tell


def recall(play: Play, roll_id: str) -> SettledRoll:
    settled = play.settled_roll(roll_id)
    if settled is None:
        raise Refusal("not_allowed", "That roll is no longer in the log.")
    return settled


def amend(play: Play, settled: SettledRoll, changed: Roll, event: str, **details: Any) -> Roll:
    present = Sight(play.state)
    unrolled = play.state = changes.revert(present.state, settled.results)
    as_first_settled = changes.apply(unrolled, settled.results)
    play.secret = play.secret or changed.secret
    told = len(play.events) + 1
    roll = settle_and_tell(play, changed, event, as_first_settled, **details)
    play.events[told:] = [each for each in play.events[told:] if each.kind not in ("wound_changed", "mind_changed")]
    difference = changes.between(as_first_settled, play.state)
    play.state = changes.merge(present.state, difference)
    for before in (present.by_id(change.id) for change in difference if change.record == Character.stored_as):
        if before.pools != as_first_settled.table(Character)[before.id].pools:
            _square_with_later_play(play, before, present, unrolled.table(Character)[before.id])
        tell_wound(play, before)
        tell_mind(play, before)
    play.events[told:] = [_as_first_heard(each, roll) for each in play.events[told:]]
    roll_amended.run(play, settled.roll, roll)
    return roll


def _as_first_heard(event: Event, roll: Roll) -> Event:
    """A correction tells players no more of who was involved than the roll did."""
    return replace(event, masks=event.masks | roll.masks, audience=event.audience if roll.audience else NOBODY)


def _square_with_later_play(play: Play, before: Character, present: Sight, unrolled: Character) -> None:
    """Points that have come back since are not given back twice, and states follow the pools as they now are."""
    who = play.now(before)
    pools = {name: min(pool, max(who.rating(name), before.pool(name))) for name, pool in who.pools.items()}
    tidy_mind(play, play.update(who, pools=pools))
    square_consciousness(play, before, owed_by(present, before, "consciousness"), unrolled.health)
