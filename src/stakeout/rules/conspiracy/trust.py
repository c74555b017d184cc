"""Trust: placed by one agent in another, who spends it to help them or to betray them."""

from dataclasses import replace
from itertools import islice

from stakeout.rules.condition.fitness import is_alive, is_gone, require_ready
from stakeout.rules.conspiracy.conspyramid import conspiracy_rules
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Name, SomePoints, command
from stakeout.rules.kernel.deposit import deposit, lapsed
from stakeout.rules.kernel.effects import Effect, add_effect
from stakeout.rules.kernel.events import TABLE
from stakeout.rules.kernel.moments import play_moves_on
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.amending import amend, recall
from stakeout.rulesets import conspiracy

RECENT_ENTRIES = 20
ENDINGS = ("scene_ended", "session_ended", "operation_ended")


class Trust(Record, stored_as="trust"):
    """What one agent placed in another openly, or what they placed in secret: the two are never added together.

    `hushed` are open points that went into a secret spend. The table still counts them as left.
    """

    giver: str
    holder: str
    placed: int = 0
    left: int = 0
    open: bool = False
    hushed: int = 0


def _rules(play: Play) -> conspiracy.Trust:
    rules = conspiracy_rules(play, "Trust").trust
    require(rules.on, "This table does not use Trust. A house rule turns it on.")
    return rules


def trust_between(sight: Sight, giver: Character, holder: Character, *, open: bool) -> Trust:
    blank = Trust(f"{giver.id}.trusts.{holder.id}.{'openly' if open else 'secretly'}", giver.id, holder.id, open=open)
    return next((it for it in sight.all(Trust) if (it.giver, it.holder, it.open) == (giver.id, holder.id, open)), blank)


def unplaced(sight: Sight, giver: Character) -> int:
    placed = sum(trust.placed for trust in sight.all(Trust) if trust.giver == giver.id)
    return max(0, conspiracy_rules(sight).trust.points - placed)


class AboutTrust(About):
    target: Name
    points: SomePoints = 1


def _pair(play: Play, order: AboutTrust) -> tuple[Character, Character]:
    who, other = play.agent(order.who), play.agent(order.target)
    require(who.id != other.id, "Trust is between two agents.")
    return who, other


class PlaceTrust(AboutTrust):
    open: bool = False


@command("trust.place", players="who target points open")
def place_trust(play: Play, order: PlaceTrust) -> None:
    """Place Trust in another agent. Unless it is `open`, only the two of them and the Director know."""
    _rules(play)
    who, holder = _pair(play, order)
    require(is_alive(play, holder), f"{holder.name} is past trusting.")
    free = unplaced(play, who)
    require(order.points <= free, f"{who.name} has {free} Trust left to place.", "insufficient_pool")
    trust = trust_between(play, who, holder, open=order.open)
    play.put(trust.but(placed=trust.placed + order.points, left=trust.left + order.points))
    audience = TABLE if order.open else (who.id, holder.id)
    play.tell("trust_placed", who=who, target=holder, points=order.points, audience=audience)


class SpendTrust(AboutTrust):
    last_roll: bool = False
    open: bool | None = None


@command("trust.help", players="who target points last_roll open")
def help_with_trust(play: Play, order: SpendTrust) -> None:
    """Spend Trust that the `target` placed in you, to add to their next roll or their `last_roll`.

    Secret Trust goes first, unless `open` says which to spend. A spend with any secret Trust in it is secret.
    """
    _spend(play, order, "Trust", _rules(play).help)


@command("trust.betray", players="who target points last_roll open")
def betray(play: Play, order: SpendTrust) -> None:
    """Spend Trust as trust.help does, to spoil the `target`'s next roll or their `last_roll`."""
    _spend(play, order, "betrayal", -_rules(play).betrayal)


def _take(play: Play, giver: Character, who: Character, order: SpendTrust) -> bool:
    """Returns whether the points were all open ones."""
    secret, open = (trust_between(play, giver, who, open=each) for each in (False, True))
    held = {None: secret.left + open.left, True: open.left, False: secret.left}[order.open]
    short = f"{who.name} holds {held} of {giver.name}'s Trust, and this needs {order.points}."
    require(order.points <= held, short, "insufficient_pool")
    secretly = 0 if order.open else min(order.points, secret.left)
    if secretly:
        play.update(secret, left=secret.left - secretly)
    if rest := order.points - secretly:
        play.update(open, left=open.left - rest, hushed=open.hushed + (rest if secretly else 0))
    return not secretly


def _spend(play: Play, order: SpendTrust, label: str, each: int) -> None:
    who, giver = _pair(play, order)
    require(order.last_roll or is_alive(play, giver), f"{giver.name} will make no more rolls.")
    bonus, before = each * order.points, [it for it in play.all(Trust) if (it.giver, it.holder) == (giver.id, who.id)]
    audience = TABLE if _take(play, giver, require_ready(play, who), order) else (who.id,)
    play.tell("trust_spent", who=who, target=giver, points=order.points, helps=each >= 0, audience=audience)
    if not order.last_roll:
        effect = add_effect(play, "trust", label, giver, roller=giver.id, occasion="any", bonus=bonus, once=True)
        for trust in before:
            kind = "hushed" if play.now(trust).hushed > trust.hushed else "trust"
            deposit(play, effect.id, who, trust.id, trust.left - play.now(trust).left, kind)
        play.tell("trust_felt", who=giver, label=label, bonus=bonus)
        return
    roll = _last_roll(play, giver)
    attempts = tuple(
        replace(attempt, bonuses=(*attempt.bonuses, Part(label, bonus))) if attempt.who == giver.id else attempt
        for attempt in roll.attempts
    )
    amend(play, replace(roll, attempts=attempts), "trust_amended", label=label.capitalize())


def _last_roll(play: Play, who: Character) -> Roll:
    """Only what the whole table heard is searched, so that the answer does not depend on anything secret."""
    for entry in islice(play.past.heard_by("table"), RECENT_ENTRIES):
        for event in reversed([event for event in entry.events if event.audience == TABLE]):
            rolled = event.roll and any(each.who == who.id and not each.automatic for each in event.roll.attempts)
            if event.kind == "roll" and event.roll and rolled:
                return recall(play, event.roll.id)
            require(event.kind not in ENDINGS, f"{who.name} has not rolled in this scene.")
    raise Refusal("not_allowed", f"{who.name} has made no recent roll.")


@play_moves_on
def _trust_comes_back(play: Play) -> None:
    """To the holder, when the roll that it was for never came; and all of it to the giver, when the holder goes."""
    for paid in (*lapsed(play, "trust", Effect), *lapsed(play, "hushed", Effect)):
        play.remove(paid)
        if trust := play.get(Trust, paid.pool):
            hushed = paid.points if paid.kind == "hushed" else 0
            play.update(trust, left=min(trust.placed, trust.left + paid.points), hushed=max(0, trust.hushed - hushed))
            heard = TABLE if trust.open and not hushed else (paid.who,)
            play.tell("points_returned", who=play.by_id(paid.who), pool="Trust", points=paid.points, audience=heard)
    for trust in play.all(Trust):
        if is_gone(play, play.by_id(trust.holder)):
            play.remove(trust)
            heard = TABLE if trust.open else (trust.giver,)
            play.tell("points_returned", who=play.by_id(trust.giver), pool="Trust", points=trust.placed, audience=heard)


class ResetTrust(Command):
    who: Name | None = None


@command("trust.reset")
def reset_trust(play: Play, order: ResetTrust) -> None:
    """Give one agent, or everyone, all their Trust back to place afresh."""
    _rules(play)
    givers = [play.agent(order.who)] if order.who else play.agents()
    require(givers, "There are no agents.")
    play.remove(*(trust for trust in play.all(Trust) if any(trust.giver == giver.id for giver in givers)))
    play.tell("trust_reset", who=givers)
