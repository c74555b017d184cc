"""Raise, Swerve, Take the Wheel and Sudden Escape, and the one action a round that players are held to."""

from dataclasses import replace

from stakeout.rules.chase.chase import (
    Chase,
    InChase,
    Role,
    Step,
    chase_rules,
    find_chase,
    leader,
    other,
    put_side,
    require_running,
    role_led_by,
)
from stakeout.rules.chase.lead import make_chase_roll, move_lead
from stakeout.rules.chase.rounds import reopen_bids
from stakeout.rules.chase.terms import RAISED, WHEEL_GIVEN
from stakeout.rules.condition.fitness import require_ready
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Name, Points, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, settles
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.help import CARRYING


class Move(InChase):
    who: Name


class RunnersMove(InChase):
    who: Name | None = None


def use_action(play: Play, chase: Chase, who: Character) -> None:
    acted = play.now(chase).acted
    require(play.seat.directs or who.id not in acted, f"{play.name(who)} has had an action in this round of the chase.")
    if who.id not in acted and play.secret <= chase.secret:
        play.update(chase, acted=(*acted, who.id))


def mover(play: Play, order: Move) -> tuple[Chase, Role, Character]:
    """The chase, side and leader behind a move that either side may make."""
    who = play.character(order.who)
    chase = require_running(play, find_chase(play, order, who))
    return chase, role_led_by(play, chase, who), require_ready(play, who)


def _runner(play: Play, order: RunnersMove, move: str) -> tuple[Chase, Character]:
    named = play.character(order.who) if order.who else None
    chase = find_chase(play, order, named)
    runner = leader(play, chase, "runner")
    require(named is None or named.id == runner.id, f"Only the runner can {move}.")
    require(play.plays(runner), f"Only the runner can {move}, and a player acts only for their own agent.", "forbidden")
    return require_running(play, chase), require_ready(play, runner)


def why_no_raise(chase: Chase) -> str:
    """Empty if the runner may Raise before the next round."""
    if chase.runner.wheel_given:
        return "A runner who has handed over the wheel cannot Raise. Take it back first."
    return "The runner has already raised before this round." if chase.raised else ""


@command("chase.raise", players="chase who")
def raise_difficulty(play: Play, order: RunnersMove) -> Chase:
    """The runner makes every later round 1 harder for both sides. It reopens the bids."""
    chase, runner = _runner(play, order, "Raise")
    require(not why_no_raise(chase), why_no_raise(chase))
    play.tell("chase_raised", who=runner, raises=chase.raises + 1, reopened=bool(chase.bids))
    return reopen_bids(play, play.update(chase, raises=chase.raises + 1, raised=True))


def is_nimble_enough(chase: Chase, role: Role) -> bool:
    return chase.side(role).maneuver >= chase.side(other(role)).maneuver


class Swerve(Move):
    pay: Name | None = None


@command("chase.swerve", players="chase who pay")
def swerve(play: Play, order: Swerve) -> Chase:
    """Cancel the Speed bonus on the next roll and double its change in the Lead. It reopens the bids.

    It is paid from the chase pool, or from the General ability in `pay`.
    """
    chase, role, who = mover(play, order)
    rules, side = chase_rules(play), chase.side(role)
    require(chase.round >= rules.swerve_from_round, f"Nobody can Swerve before round {rules.swerve_from_round}.")
    nimble = is_nimble_enough(chase, role)
    require(nimble, f"{play.name(who)} cannot Swerve: the other side has the better Maneuver.")
    use_action(play, chase, who)
    reopen_bids(play, chase)
    ability = play.general_ability(order.pay or side.ability)
    pay(play, who, ability, rules.swerve_cost)
    play.tell("chase_swerved", who=who, reopened=bool(chase.bids), by="" if ability == side.ability else ability)
    return play.update(chase, swerved=True)


class TakeWheel(Move):
    back: bool = False


@command("chase.take_wheel", players="chase who back")
def take_wheel(play: Play, order: TakeWheel) -> Chase:
    """Let someone else drive, so as to attack for free at the price of harder chase rolls; or take the wheel `back`."""
    chase, role, who = mover(play, order)
    side = chase.side(role)
    if order.back:
        require(side.wheel_given, f"{play.name(who)} has the wheel already.")
    else:
        require(not side.wheel_given, f"{play.name(who)} has handed over the wheel. Take it back first.", field="back")
    use_action(play, chase, who)
    pay(play, who, side.ability, 0 if order.back else chase_rules(play).wheel_cost)
    play.tell("wheel_taken_back" if order.back else "wheel_handed_over", who=who)
    return put_side(play, chase, role, replace(side, wheel_given=not order.back))


def opening_for_escape(sight: Sight, chase: Chase) -> Step | None:
    """The round just rolled, if it lets the runner try a Sudden Escape. Its gain must still be held."""
    last = next(reversed(chase.rounds), None)
    gained = last and last.attempts[0].success and min(last.after, chase.lead) > last.before
    return last if last and gained and last.before >= chase_rules(sight).escape_lead else None


def escape_modifiers(sight: Sight, opening: Step) -> tuple[Part, ...]:
    """What goes on top of that round's Difficulty, other than the runner's present penalties."""
    kept = (part for part in opening.attempts[0].modifiers if part.key in (RAISED, WHEEL_GIVEN, CARRYING))
    return (*kept, Part("Sudden Escape", chase_rules(sight).escape_difficulty))


class Escape(RunnersMove):
    ability: Name | None = None
    spend: Points = 0
    mos: bool = False


@command("chase.escape", players="chase who ability spend mos")
def sudden_escape(play: Play, order: Escape) -> tuple[Chase, Roll]:
    """The runner stakes the chase on one test of any General `ability`: away at once, or caught in a bad crash."""
    chase, runner = _runner(play, order, "try a Sudden Escape")
    rules, opening = chase_rules(play), opening_for_escape(play, chase)
    ability = play.general_ability(order.ability or chase.runner.ability)
    if opening is None:
        needs = f"began at Lead {rules.escape_lead} or more, in which the runner succeeded and the Lead grew"
        raise Refusal("not_allowed", f"A Sudden Escape must follow a round that {needs}.")
    then, harder = opening.attempts[0], escape_modifiers(play, opening)
    play.update(chase, bids={})
    attempt = prepare_attempt(play, runner, ability, order.spend, then.base, open=True, modifiers=harder, mos=order.mos)
    label = f"Sudden Escape with {ability}"
    return chase, make_chase_roll(play, chase, "escape", label, attempt, at_risk=("runner",), crash_times=2)


@settles("chase_escape")
def _away_or_down(settling: Settling) -> None:
    away = bool(settling.roll.attempt.success)
    move_lead(settling, "escape", 0, crashed=None if away else "runner", slipped_away=away)
