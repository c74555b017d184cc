"""Odds in place: the chance of each spend on a command that a seat is about to send, from what that seat knows."""

from typing import Annotated, Any

from pydantic import Field

from stakeout.odds import limits
from stakeout.odds.blows import chance_of_at_least, damage_by_the_die, damage_of, mean_of
from stakeout.odds.chase.outlook import outlook
from stakeout.odds.rolls import spend_odds, success_chance
from stakeout.rules.chase.chase import ROLES, find_chase, require_running, role_led_by
from stakeout.rules.chase.rounds import PlaceBid
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.dispatch import read
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.table.chase_chances import Guess, require_odds
from stakeout.views import View
from stakeout.views.chase.standing import chase_standings, hides_a_pool, stakes_of_a_bid
from stakeout.views.core.preview import rehearse
from stakeout.views.rolls.stakes import Stakes, stakes_of

# A chase's round and a zero-sum contest are rolled by the last bid, and then hold the bids of others.
_SEALED = ("chase_round", "zero_sum")


class SpendChances(Command):
    command: dict[str, Any]
    most: Annotated[int, Field(ge=0, le=limits.POOL)] = 6
    guess: Guess | None = None


@command("odds.preview", query=True, players="command most guess", roles=("player",))
def ask_of_a_command(play: Play, order: SpendChances) -> View:
    """For each roll that a `command` would make, the chance with each spend up to `most`.

    Against a secret Difficulty or Hit Threshold, a player gets no `success`, but the chances `across` stated values.
    """
    require_odds(play)
    if order.command.get("do") == "chase.bid":
        return {"rolls": [_bid_chances(play, order)]}
    trial = rehearse(play, order.command)
    stakes = [
        stakes_of(trial, roll, attempt)
        for roll in trial.settled.values()
        for attempt in roll.attempts
        if roll.kind not in _SEALED and play.plays(play.by_id(attempt.who))
    ]
    return {"rolls": [_chances(play, each, order.most) for each in stakes]}


def _worth_stating(sight: Sight, stakes: Stakes) -> list[int]:
    if stakes.kind == "attack":
        return list(range(sight.rules.combat.threshold, sight.rules.combat.threshold + 6))
    tests = sight.rules.tests
    return sorted({tests.difficulty, *(named.value for named in tests.named)})


def _chances(sight: Sight, stakes: Stakes, most: int) -> View:
    spends: list[View] = [
        {"spend": spend, "lowest": FACES[0] + spend + stakes.added, "highest": FACES[-1] + spend + stakes.added}
        for spend in range(most + 1)
    ]
    view: View = {"kind": stakes.kind, "spends": spends} | ({"armor_known": stakes.armor_known} if stakes.blows else {})
    if stakes.base is None and not stakes.automatic:
        _add_what_if(stakes, _worth_stating(sight, stakes), spends)
        return view
    difficulty = (stakes.base or 0) + stakes.harder
    for row in spends:
        row["success"] = 1.0 if stakes.automatic else _chance(stakes, row["spend"], difficulty)
    if stakes.blows:
        _add_damage(stakes, difficulty, spends)
    if stakes.loss is not None or stakes.kind in ("consciousness", "stun"):
        needed = max(-limits.MODIFIER, min(difficulty - stakes.added, limits.MODIFIER))
        odds = spend_odds(needed, loss=stakes.loss and min(stakes.loss, limits.HEALTH), most=most)
        view |= {"cheapest": odds.cheapest, "certain": odds.certain, "loss": stakes.loss}
        for row in spends if stakes.loss is not None else ():
            row["mean_cost"] = row["spend"] + (1 - row["success"]) * stakes.loss
        if stakes.loss is not None and stakes.best_of > 1:
            view["cheapest"] = min(spends, key=lambda row: (row["mean_cost"], -row["success"]))["spend"]
    return view


def _chance(stakes: Stakes, spend: int, difficulty: int) -> float:
    once = success_chance(spend + stakes.added, difficulty)
    return once if stakes.best_of == 1 else 1 - (1 - once) ** stakes.best_of


def _add_what_if(stakes: Stakes, bases: list[int], spends: list[View]) -> None:
    """The truth is secret, so every figure here names what it supposes."""
    on_a_hit = {"hit_damage": mean_of(damage_of(stakes.blows))} if stakes.blows else {}
    for row in spends:
        across = [{"base": base, "success": _chance(stakes, row["spend"], base + stakes.harder)} for base in bases]
        row |= {"success": None, "across": across, **on_a_hit}


def _add_damage(stakes: Stakes, threshold: int, spends: list[View]) -> None:
    plain, critical = damage_of(stakes.blows), damage_of(stakes.blows, critical=True)
    for row in spends:
        added = row["spend"] + stakes.added
        damage = plain
        if not stakes.automatic:
            damage = damage_by_the_die(added, threshold, plain, critical, stakes.critical_margin)
        row["mean_damage"] = mean_of(damage)
        if stakes.to_drop:
            row["drop"] = chance_of_at_least(damage, stakes.to_drop)


def _bid_chances(play: Play, order: SpendChances) -> View:
    """A bid is not rehearsed, so that the answer is the same whether or not the other side has bid."""
    _, bid = read(order.command, play.seat)
    assert isinstance(bid, PlaceBid)
    who = play.character(bid.who)
    require(play.plays(who), "A player asks only about their own agent's bid.", "forbidden")
    chase = require_running(play, find_chase(play, bid, who))
    role = role_led_by(play, chase, who)
    view: View = _chances(play, stakes_of_a_bid(play, chase, role), order.most) | {"role": role}
    if order.guess is None and hides_a_pool(play, chase):
        return view
    try:
        ahead = outlook(chase_standings(play, chase, order.guess or 0)[-1][1])
    except Refusal:  # past the solver's limits, the chance of the test itself still stands
        return view
    spends: list[View] = view["spends"]
    for row, escape in zip(spends, ahead.escape_by_spend[ROLES.index(role)], strict=False):
        row["escape"] = escape
    return view
