"""A zero-sum contest: everyone bids in secret and rolls, and the highest gains or the lowest suffers."""

from dataclasses import dataclass, field, replace
from typing import Literal

from stakeout.rules.condition.fitness import actor, incapacity
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.condition.spending import require_points
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Line, Name, Names, Points, command
from stakeout.rules.kernel.moments import play_moves_on, scene_ends
from stakeout.rules.kernel.owed import Owed, must_answer, owe
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Attempt, Die, Roll
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.tests import those_asked

Stake = Literal["gain", "suffer"]


@dataclass(frozen=True, slots=True)
class SealedBid:
    spend: int
    die: int | None = None
    real: bool = False


class ZeroSum(Record, stored_as="zero_sum"):
    ability: str
    stake: Stake
    label: str
    entrants: tuple[str, ...]
    bids: dict[str, SealedBid] = field(default_factory=dict)


class StartZeroSum(Command):
    who: Names = []
    ability: Name
    stake: Stake = "gain"
    reason: Line = ""


@command("zero_sum.start")
def start_zero_sum(play: Play, order: StartZeroSum) -> None:
    """Ask several characters, or every agent, for a secret bid. The highest will `gain`, or the lowest `suffer`."""
    entrants, ability = those_asked(play, order.who), play.general_ability(order.ability)
    require(len(entrants) > 1, "A zero-sum contest needs two or more characters.", "invalid")
    label = f"{ability} contest" + (f": {order.reason}" if order.reason else "")
    contest = play.put(
        ZeroSum(play.new_id("zero_sum"), ability, order.stake, label, tuple(each.id for each in entrants))
    )
    for entrant in entrants:
        owe(play, entrant, "zero_sum", label, "zero_sum.bid", ability=ability, stakes={"contest": contest.id})
    play.tell("zero_sum_started", who=entrants, label=label, stake=order.stake)


class Bid(About):
    spend: Points = 0


@command("zero_sum.bid", players="who spend")
def bid(play: Play, order: Bid) -> Roll | None:
    """Place a sealed bid in a zero-sum contest. The last one rolls it."""
    who = actor(play, order.who)
    contest = play.get(ZeroSum, must_answer(play, who, "bid", "zero_sum").stakes["contest"])
    if contest is None:
        raise Refusal("not_allowed", "That contest is over.")
    require_points(play, who, contest.ability, order.spend)
    sealed = SealedBid(order.spend, order.dice[0] if order.dice else None, play.seat.real_dice)
    contest = play.update(contest, bids={**contest.bids, who.id: sealed})
    play.tell("bid_sealed", who=who)
    return _roll_if_all_are_in(play, contest)


@play_moves_on
def _roll_when_all_are_in(play: Play) -> None:
    """The last who owed a bid may have dropped, left or been excused."""
    for contest in play.all(ZeroSum):
        _roll_if_all_are_in(play, contest)


def _roll_if_all_are_in(play: Play, contest: ZeroSum) -> Roll | None:
    if any(owed.stakes.get("contest") == contest.id for owed in play.all(Owed)):
        return None
    play.remove(contest)
    play.entered_dice = []
    bidders = [play.by_id(each) for each in contest.entrants if each in contest.bids]
    attempts = [_revealed(play, contest, each) for each in bidders if not incapacity(play, each)]
    return make_roll(play, "zero_sum", contest.label, *attempts, stakes={"stake": contest.stake}) if attempts else None


def _revealed(play: Play, contest: ZeroSum, who: Character) -> Attempt:
    sealed = contest.bids[who.id]
    attempt = prepare_attempt(
        play, who, contest.ability, min(sealed.spend, can_spend(play, who, contest.ability)), None, owed=True
    )
    return replace(attempt, die=Die(sealed.die, entered=True) if sealed.die else None, real=sealed.real)


@settles("zero_sum")
def _single_out(settling: Settling) -> None:
    play, roll = settling.play, settling.roll
    scores = {each.who: (each.total or 0) - sum(part.value for part in each.modifiers) for each in roll.attempts}
    mark = (max if roll.stakes["stake"] == "gain" else min)(scores.values())
    chosen = [play.by_id(who) for who, score in scores.items() if score == mark]
    settling.results["singled_out"] = [each.id for each in chosen]
    play.tell("zero_sum_decided", who=chosen, stake=roll.stakes["stake"])


@scene_ends
def _contests_lapse(play: Play) -> None:
    play.remove(*play.all(ZeroSum))
