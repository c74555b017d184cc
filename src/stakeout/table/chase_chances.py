"""The odds of a running chase as a seat may work them out, and an opponent who bids by them."""

from dataclasses import astuple, replace
from typing import Annotated, Literal

from pydantic import Field

from stakeout.odds import limits
from stakeout.odds.chase_side import Mix
from stakeout.odds.commands import advice_rows, raise_helps
from stakeout.odds.outlook import Outlook, outlook
from stakeout.odds.rolls import SIDES, spend_odds
from stakeout.rules.chase.chase import ROLES, Chase, InChase, find_chase, leader, require_running, role_led_by
from stakeout.rules.chase.moves import why_no_raise
from stakeout.rules.kernel.command import Name, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.rolls.stakes import Standing, chase_standings, hides_a_pool, sees_odds

Guess = Annotated[int, Field(ge=0, le=limits.SOLVED_POOL)]
Strength = Literal["careless", "capable", "ruthless"]
SHARE_BY_THE_SOLVER: dict[Strength, float] = {"careless": 0, "capable": 0.5, "ruthless": 1}


def require_odds(sight: Sight) -> None:
    require(sees_odds(sight), "A house rule turns off the odds for players at this table.", "forbidden")


def outlook_of(standing: Standing) -> Outlook:
    return outlook(*astuple(standing))


def chase_chances(sight: Sight, chase: Chase, guess: int | None = None) -> View:
    """It may wait for the solver, so it is not for the event loop."""
    if guess is None and hides_a_pool(sight, chase):
        return {"chase": chase.id, "guess": None, "escape": None, "rounds": None, "history": []}
    *past, (coming, now) = chase_standings(sight, chase, guess or 0)
    history = [{"round": number, "escape": outlook_of(standing).escape} for number, standing in past]
    view: View = {"chase": chase.id, "guess": guess if hides_a_pool(sight, chase) else None}
    if chase.outcome:
        escape = float(chase.outcome == "escaped")
        return view | {"escape": escape, "rounds": 0.0, "history": [*history, {"round": coming, "escape": escape}]}
    ahead = outlook_of(now)
    view |= {
        "escape": ahead.escape,
        "rounds": ahead.rounds,
        "history": [*history, {"round": coming, "escape": ahead.escape}],
        "by_pattern": [role for role, bids in zip(ROLES, now.bids, strict=True) if bids is not None],
        "pools": dict(zip(ROLES, now.pools, strict=True)),
        "advice": {role: advice_rows(mix) for role, mix in zip(ROLES, ahead.mixes, strict=True)},
    }
    if not why_no_raise(chase):
        raised = outlook_of(_raised(now)).escape
        view |= {"escape_if_raised": raised, "raise_helps": raise_helps(ahead.escape, raised)}
    return view


def _raised(now: Standing) -> Standing:
    (runner, pursuer), (later_runner, later_pursuer) = now.edges, now.later_edges
    return replace(now, edges=(runner - 1, pursuer - 1), later_edges=(later_runner - 1, later_pursuer - 1))


class ChaseOutlook(InChase):
    guess: Guess | None = None


@command("odds.escape", query=True, players="chase guess")
def ask_of_this_chase(play: Play, order: ChaseOutlook) -> View:
    """The chance of escape from a running chase, now and before each round. A side bids its best, or by its pattern.

    Against an opponent's secret pool a player gets no figure, unless they `guess` what that pool began at.
    """
    require_odds(play)
    return chase_chances(play, find_chase(play, order), order.guess)


class SolverBid(InChase):
    who: Name
    strength: Strength = "ruthless"


@command("odds.bid", query=True)
def choose_a_bid(play: Play, order: SolverBid) -> View:
    """Draw a `spend` for one side of a chase, at one of three strengths. It never looks at the other side's bid.

    Nothing is played: send the `command` in the result to seal it.
    """
    who = play.character(order.who)
    chase = require_running(play, find_chase(play, order, who))
    side = ROLES.index(role_led_by(play, chase, who))
    mix = mix_at(order.strength, chase_standings(play, chase)[-1][1], side)
    spend = _draw(play, mix)
    bid = {"do": "chase.bid", "who": leader(play, chase, ROLES[side]).name, "spend": spend, "answers": chase.round_id}
    return {"spend": spend, "advice": advice_rows(mix), "command": bid}


def mix_at(strength: Strength, now: Standing, side: int) -> Mix:
    """A whim is any spend from nothing up to the least that makes the test certain."""
    share = SHARE_BY_THE_SOLVER[strength]
    needed = max(-limits.MODIFIER, min(-now.edges[side], limits.MODIFIER))
    whims = [option.spend for option in spend_odds(needed, most=min(now.pools[side], limits.POOL)).options]
    mix = dict.fromkeys(whims, (1 - share) / len(whims)) if share < 1 else {}
    for spend, chance in outlook_of(now).mixes[side].items() if share else ():
        mix[spend] = mix.get(spend, 0) + share * chance
    return dict(sorted(mix.items()))


def _draw(play: Play, mix: Mix) -> int:
    """Eight of the table's dice, read as the digits of a fraction."""
    left = sum((play.roll_die() - 1) / SIDES**place for place in range(1, 9))
    for spend, chance in mix.items():
        left -= chance
        if left < 0:
            return spend
    return max(mix)
