"""The odds of a running chase as a seat may work them out, and an opponent who bids by them."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from stakeout.odds import limits
from stakeout.odds.chase.outlook import BestPlay, outlook
from stakeout.odds.chase.side import REFRESHES, Mix
from stakeout.odds.commands import advice_rows, raise_helps
from stakeout.odds.rolls import SIDES, spend_odds
from stakeout.rules.chase.attacks import flourish_for
from stakeout.rules.chase.chase import ROLES, Chase, InChase, Role, find_chase, require_running, role_led_by
from stakeout.rules.chase.standing import Standing
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Name, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.attempts import has_mos
from stakeout.views import View
from stakeout.views.chase.standing import chase_standings, escape_abilities, hides_a_pool
from stakeout.views.rolls.stakes import sees_odds

Guess = Annotated[int, Field(ge=0, le=limits.SOLVED_POOL)]
Strength = Literal["careless", "capable", "ruthless"]
SHARE_BY_THE_SOLVER: dict[Strength, float] = {"careless": 0, "capable": 0.5, "ruthless": 1}


def require_odds(sight: Sight) -> None:
    require(sees_odds(sight), "A house rule turns off the odds for players at this table.", "forbidden")


def chase_chances(sight: Sight, chase: Chase, guess: int | None = None) -> View:
    """It may wait for the solver, so it is not for the event loop."""
    if guess is None and hides_a_pool(sight, chase):
        return {"chase": chase.id, "guess": None, "escape": None, "rounds": None, "history": []}
    *past, (coming, now) = chase_standings(sight, chase, guess or 0)
    history = [{"round": number, "escape": outlook(standing).escape} for number, standing in past]
    view: View = {"chase": chase.id, "guess": guess if hides_a_pool(sight, chase) else None}
    if chase.outcome:
        escape = float(chase.outcome == "escaped")
        return view | {"escape": escape, "rounds": 0.0, "history": [*history, {"round": coming, "escape": escape}]}
    ahead = outlook(now)
    view |= {
        "escape": ahead.escape,
        "rounds": ahead.rounds,
        "exact": ahead.exact,
        "history": [*history, {"round": coming, "escape": ahead.escape}],
        "by_pattern": [role for role, side in zip(ROLES, now.sides, strict=True) if side.bids != "best"],
        "pools": {role: side.pool for role, side in zip(ROLES, now.sides, strict=True)},
        "advice": {role: advice_rows(each.mix) for role, each in zip(ROLES, ahead.plays, strict=True)},
        "moves": {role: _moves(sight, chase, role, each) for role, each in zip(ROLES, ahead.plays, strict=True)},
    }
    if ahead.if_raised is not None and ahead.unless_raised is not None:
        view |= {"escape_if_raised": ahead.if_raised, "escape_unless_raised": ahead.unless_raised}
        view["raise_helps"] = raise_helps(ahead.unless_raised, ahead.if_raised)
    return view


def _moves(sight: Sight, chase: Chase, role: Role, best: BestPlay) -> list[str]:
    refresh = flourish_for(sight, chase.side(role).ability)[0]
    made = {refresh: best.refreshes, "sudden_escape": best.escapes, "raise": best.raises, "swerve": best.swerves}
    return [move for move, now in made.items() if now]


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

    Nothing is played: send the `command` in the result to make any `moves` and seal the bid.
    """
    who = play.character(order.who)
    chase = require_running(play, find_chase(play, order, who))
    role = role_led_by(play, chase, who)
    side, now, share = ROLES.index(role), chase_standings(play, chase)[-1][1], SHARE_BY_THE_SOLVER[order.strength]
    whims, best = BestPlay(_whims(now, side)), outlook(now).plays[side] if share else BestPlay({})
    chosen = best if _draw(play, {1: share, 0: 1 - share}) else whims
    spend = 0 if chosen.escapes else _draw(play, chosen.mix)
    paid = spend + now.swerve_cost * chosen.swerves
    moves = _moves(play, chase, role, replace(chosen, refreshes=chosen.refreshes or paid > now.sides[side].pool))
    commands = [_command(play, chase, who, move, now) for move in moves]
    commands += [] if chosen.escapes else [{"do": "chase.bid", "who": who.name, "spend": spend}]
    sent = commands[0] if len(commands) == 1 else {"do": "batch", "commands": commands}
    spends = sorted({*(whims.mix if share < 1 else ()), *best.mix})
    mix = {each: (1 - share) * whims.mix.get(each, 0) + share * best.mix.get(each, 0) for each in spends}
    return {"spend": spend, "moves": moves, "advice": advice_rows(mix), "command": sent | {"answers": chase.round_id}}


def _whims(now: Standing, side: int) -> Mix:
    """Any spend from nothing up to the least that makes the test certain."""
    own = now.sides[side]
    edge = own.edge + own.help - now.raises - now.hazard - own.speed * now.swerved
    needed = max(-limits.MODIFIER, min(-edge, limits.MODIFIER))
    whims = [option.spend for option in spend_odds(needed, most=min(own.pool, limits.POOL)).options]
    return dict.fromkeys(whims, 1 / len(whims))


def _command(play: Play, chase: Chase, who: Character, move: str, now: Standing) -> View:
    if move == "sudden_escape":
        return {"do": "chase.escape", "who": who.name, **_surest_escape(play, chase, who, now)}
    if move in REFRESHES:
        ability = chase.side(role_led_by(play, chase, who)).ability
        return {"do": "flourish", "who": who.name, "kind": move, "ability": ability, "phrase": "Not finished yet."}
    return {"do": f"chase.{move}", "who": who.name}


def _surest_escape(play: Play, chase: Chase, who: Character, now: Standing) -> View:
    if has_mos(play, who):
        return {"ability": who.mos, "mos": True}
    pools = {each: can_spend(play, who, each) for each in (chase.runner.ability, *escape_abilities(play, who))}
    if not now.runner.refreshed and now.runner.pool + now.runner.refresh <= now.runner.rating:
        pools[chase.runner.ability] += now.runner.refresh
    ability = max(pools, key=pools.__getitem__)
    return {"ability": ability, "spend": min(pools[ability], max(-(now.opening or 0) - FACES[0], 0))}


def _draw(play: Play, mix: Mix) -> int:
    """Eight of the table's dice, read as the digits of a fraction."""
    left = sum((play.roll_die() - 1) / SIDES**place for place in range(1, 9))
    for spend, chance in mix.items():
        left -= chance
        if left < 0:
            return spend
    return max(mix)
