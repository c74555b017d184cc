"""The uses of a Stitch that come after a die is seen. Each amends the roll, so the table never waits for one."""

from dataclasses import replace
from typing import Literal

from stakeout.rules.condition.bowl import STITCHES, give_teamwork, pay_stitches
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.whereabouts import require_together
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Line, Name, SomePoints, command
from stakeout.rules.kernel.dispatch import answerable
from stakeout.rules.kernel.moments import character_leaves, roll_amended, roll_made, scene_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.amending import after_a_hit, amend, recall

Occasion = Literal["roll", "wound"]


class Opening(Record, stored_as="opening"):
    """An agent's latest roll, or a wound taken since. It is open until that agent rolls again, or the scene ends."""

    who: str
    about: Occasion
    roll: str


@answerable
def _open_ids(sight: Sight) -> list[str]:
    return [opening.id for opening in sight.all(Opening)]


@roll_made
def _open_and_close(play: Play, roll: Roll) -> None:
    """A roll that players never heard of opens and closes nothing for them, but a wound from it is still felt."""
    if not play.rules.stitches:
        return
    for who in (play.by_id(attempt.who) for attempt in roll.attempts):
        if who.is_agent and roll.audience:
            _close(play, who)
            play.put(Opening(play.new_id(f"{who.id}.opening"), who.id, "roll", roll.id))
    _open_wounds(play, replace(roll, injuries=()), roll)


@roll_amended
def _open_wounds(play: Play, was: Roll, roll: Roll) -> None:
    if not play.rules.stitches:
        return
    for injury in roll.injuries:
        earlier, known = was.injury_to(injury.target), _openings(play, injury.target, "wound")
        grown = injury.lost > (earlier.lost if earlier else 0) and all(each.roll != roll.id for each in known)
        if grown and play.by_id(injury.target).is_agent:
            play.put(Opening(play.new_id(f"{injury.target}.opening"), injury.target, "wound", roll.id))


@character_leaves
def _close(play: Play, who: Character) -> None:
    play.remove(*(opening for opening in play.all(Opening) if opening.who == who.id))


@scene_ends
def _all_close(play: Play) -> None:
    play.remove(*play.all(Opening))


def _openings(sight: Sight, who: str, about: Occasion) -> list[Opening]:
    return [each for each in sight.all(Opening) if each.who == who and each.about == about]


def _chosen(play: Play, who: Character, about: Occasion) -> list[Roll]:
    """The rolls that are open, latest first; or the one that the command answers."""
    play.section(play.rules.stitches, STITCHES)
    openings = _openings(play, who.id, about)[::-1]
    if play.get(Opening, play.answers):
        openings = [each for each in openings if each.id == play.answers]
    return [recall(play, each.roll) for each in openings]


def can_boost(roll: Roll) -> bool:
    return roll.kind == "attack" and not roll.waiting and roll.injury_to(roll.target) is not None


def reducible(roll: Roll, who: Character) -> int:
    """No more than is still unhealed."""
    injury = roll.injury_to(who.id)
    return max(0, min(injury.lost, who.rating(who.health_ability) - who.health)) if injury and not roll.waiting else 0


def can_take_teamwork(roll: Roll, who: str) -> bool:
    rolled = any(attempt.who == who and attempt.die for attempt in roll.attempts)
    return rolled and who not in roll.stakes.get("teamwork_after", ())


class Count(About):
    count: SomePoints = 1


class Boost(Count):
    target: Name | None = None


@command("stitch.boost", players="who count target")
def boost(play: Play, order: Boost) -> Roll:
    """Spend Stitches to add to the damage just dealt: to the attack's target, or to another `target` of its burst."""
    who = play.agent(order.who)
    roll = next(filter(can_boost, _chosen(play, who, "roll")), None)
    if roll is None:
        raise Refusal("not_allowed", f"{who.name} has not just dealt damage.")
    victim = play.character(order.target) if order.target else play.by_id(roll.target)
    require(roll.injury_to(victim.id), f"That attack did not hit {play.name(victim)}.", field="target")
    after_a_hit(play, who, roll.id)
    pay_stitches(play, who, order.count)
    more = roll.boost_on(victim.id) + order.count
    others = roll.boosted_others | {victim.id: more}
    harder = roll.but(boosted=more) if victim.id == roll.target else roll.but(boosted_others=others)
    return amend(play, harder, "boosted", who=who, count=order.count)


@command("stitch.reduce", players="who count")
def reduce(play: Play, order: Count) -> Roll | None:
    """Spend Stitches to take less of the damage just taken, even from a killing blow."""
    who = play.agent(order.who)
    roll = next((each for each in _chosen(play, who, "wound") if reducible(each, who)), None)
    if roll is None:
        raise Refusal("not_allowed", f"{who.name} has no unhealed damage from since their last roll in this scene.")
    pay_stitches(Play.rehearsal(play), who, order.count)
    count = min(order.count, reducible(roll, who))
    if roll.kind == "attack" and roll.attempt.success:
        after_a_hit(play, who, roll.id)
    pay_stitches(play, who, count)
    softer = replace(roll, reduced=roll.reduced | {who.id: roll.reduced.get(who.id, 0) + count})
    if roll.audience:
        return amend(play, softer, "reduced", who=who, count=count)
    play.tell("reduced", who=who, count=count)
    softer = amend(play, softer, "amended")
    return softer if play.seat.directs else None


class Teamwork(About):
    target: Name
    how: Line = ""


@command("stitch.teamwork", players="who target how")
def teamwork(play: Play, order: Teamwork) -> Roll:
    """Add to a friend's latest roll after the die, saying `how`. A roll takes this once, from one helper."""
    who, friend = actor(play, order.who), play.agent(order.target)
    rolls = _chosen(play, friend, "roll")
    require(who.id != friend.id, "Nobody helps with their own roll.")
    require_together(play, who, friend)
    require(rolls, f"{friend.name} has made no roll in this scene. Teamwork can be offered for the next one.")
    roll = rolls[0]
    require(can_take_teamwork(roll, friend.id), "That roll has had its Teamwork, or its die is still to come.")
    bonus = give_teamwork(play, who)
    attempts = tuple(
        replace(each, bonuses=(*each.bonuses, bonus)) if each.who == friend.id else each for each in roll.attempts
    )
    stakes = roll.stakes | {"teamwork_after": [*roll.stakes.get("teamwork_after", ()), friend.id]}
    helped = replace(roll, attempts=attempts, stakes=stakes)
    return amend(play, helped, "teamwork_given", who=who, target=friend, how=order.how)
