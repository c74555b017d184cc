"""A round of a thriller chase: two sealed bids, the points that they hold, and the roll."""

from dataclasses import dataclass, replace

from stakeout.rules.chase.chase import (
    ROLES,
    Bid,
    Chase,
    InChase,
    Role,
    find_chase,
    leader,
    outcome_of,
    require_running,
    role_led_by,
)
from stakeout.rules.chase.lead import make_chase_roll, move_lead
from stakeout.rules.chase.terms import multiplier, prepare_side
from stakeout.rules.condition.fitness import incapacity, require_ready
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.condition.spending import before_paying, require_points
from stakeout.rules.kernel.arithmetic import lead_change
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Name, Points, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Die, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, settles


@dataclass(frozen=True, slots=True)
class Bidding:
    """A chase after a bid, with the round's roll if that bid was the last."""

    chase: Chase
    roll: Roll | None


def standing_bid(chase: Chase, role: Role) -> Bid | None:
    """The bid placed, or else the one that the side's pattern gives."""
    pattern = chase.side(role).pattern
    return chase.bids.get(role) or (Bid(pattern[(chase.round - 1) % len(pattern)]) if pattern else None)


def held(sight: Sight, who: Character, ability: str) -> int:
    """The points of this pool that a sealed bid is holding."""
    return sum(
        bid.spend
        for chase in sight.all(Chase)
        for role, bid in chase.bids.items()
        if (chase.side(role).who, chase.side(role).ability) == (who.id, ability) and not chase.outcome
    )


@before_paying
def _keep_held_points(play: Play, who: Character, ability: str, points: int) -> None:
    holding, pool = held(play, who, ability), can_spend(play, who, ability)
    if holding and points > pool - holding:
        cause = f"{play.name(who)} has {pool} {ability}, but a sealed bid is holding too much of it to pay {points}."
        raise Refusal("insufficient_pool", f"{cause} Lower the bid first.")


def reopen_bids(play: Play, chase: Chase) -> Chase:
    return play.update(chase, bids={}, reopened=play.now(chase).reopened + 1)


def _require_both_able(play: Play, chase: Chase) -> None:
    for role in ROLES:
        who = leader(play, chase, role)
        advice = "That side needs another leader."
        require(not incapacity(play, who), f"{play.name(who)} cannot go on. {advice}")


class PlaceBid(InChase):
    who: Name
    spend: Points = 0


@command("chase.bid", players="chase who spend")
def place_bid(play: Play, order: PlaceBid) -> Bidding:
    """Seal one side's spend, and its own die if it is a real one. It can be changed until the other side bids.

    The points are held, and paid when the second bid rolls the round.
    """
    who = play.character(order.who)
    chase = require_running(play, find_chase(play, order, who))
    play.secret = chase.secret
    role = role_led_by(play, chase, require_ready(play, who))
    _require_both_able(play, chase)
    require_points(play, who, chase.side(role).ability, order.spend)
    die = play.entered_dice.pop(0) if play.entered_dice else None
    changed = role in chase.bids
    chase = play.update(chase, bids={**chase.bids, role: Bid(order.spend, die, play.seat.real_dice, play.seat.key)})
    roll = roll_if_both_have_bid(play, chase)
    if roll is None and changed:
        play.tell("chase_bid_changed", who=who, audience=(who.id,) if who.is_agent else ())
    elif roll is None:
        play.tell("chase_bid_sealed", who=who)
    return Bidding(chase, roll)


def roll_if_both_have_bid(play: Play, chase: Chase) -> Roll | None:
    runner, pursuer = (standing_bid(chase, role) for role in ROLES)
    return _roll_round(play, chase, (runner, pursuer)) if runner and pursuer and chase.bids else None


class WholeRound(InChase):
    runner_spend: Points | None = None
    pursuer_spend: Points | None = None


@command("chase.round")
def play_round(play: Play, order: WholeRound) -> Bidding:
    """Enter both spends and roll the round. A spend left out is that side's sealed bid or pattern, or else 0.

    The dice are the runner's, the pursuer's, then any for a crash.
    """
    chase = require_running(play, find_chase(play, order))
    _require_both_able(play, chase)
    bids = []
    for role, spend in zip(ROLES, (order.runner_spend, order.pursuer_spend), strict=True):
        require_points(play, require_ready(play, leader(play, chase, role)), chase.side(role).ability, spend or 0)
        bid = (standing_bid(chase, role) if spend is None else None) or Bid(spend or 0, real=play.seat.real_dice)
        bids.append(replace(bid, die=play.entered_dice.pop(0)) if play.entered_dice else bid)
    return Bidding(chase, _roll_round(play, chase, (bids[0], bids[1])))


def _roll_round(play: Play, chase: Chase, bids: tuple[Bid, Bid]) -> Roll:
    chase = play.update(chase, bids={})
    pools = [can_spend(play, leader(play, chase, role), chase.side(role).ability) for role in ROLES]
    attempts = []
    for role, bid, pool in zip(ROLES, bids, pools, strict=True):
        die = Die(bid.die, entered=True) if bid.die else None if bid.real else Die(play.roll_die())
        attempts.append(replace(prepare_side(play, chase, role, min(bid.spend, pool)), die=die, real=bid.real))
    if not all(attempt.die for attempt in attempts):
        play.entered_dice = []
    play.update(chase, round=chase.round + 1, hazard=None, raised=False, swerved=False, acted=(), reopened=0)
    at_risk = ROLES if chase.swerved else ()
    label = f"round {chase.round} of the chase"
    return make_chase_roll(
        play, chase, "round", label, *attempts, at_risk=at_risk, pools=pools, multiplier=multiplier(play, chase)
    )


@settles("chase_round")
def _compare_margins(settling: Settling) -> None:
    roll = settling.roll
    runner, pursuer = (attempt.margin or 0 for attempt in roll.attempts)
    change = lead_change(runner, pursuer) * roll.stakes["multiplier"]
    outcome = outcome_of(roll.stakes["lead"] + change, roll.stakes["goal"])
    loser: Role = "runner" if outcome == "caught" else "pursuer"
    move_lead(settling, "round", change, crashed=loser if outcome and loser in roll.stakes["aboard"] else None)
