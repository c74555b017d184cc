"""A thriller chase as a seat may see it. Only the side that sealed a bid learns more than that it is in."""

from stakeout.rules.chase.chase import (
    ROLES,
    Chase,
    InChase,
    Role,
    Step,
    awaited,
    chase_rules,
    chases_seen,
    find_chase,
    leader,
)
from stakeout.rules.chase.rounds import Bidding, standing_bid
from stakeout.rules.chase.saved import SavedChase
from stakeout.rules.chase.terms import bonuses, next_attempt
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.condition.pools import pool_for
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.sheets import glimpse
from stakeout.views.chase.sentences import why_the_lead_moved
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section
from stakeout.views.rolls.roll import attempt_view, parts_view, roll_view, sees_difficulty


@command("chase.show", query=True, players="chase")
def show_chase(play: Play, order: InChase) -> View:
    """A chase: its Lead, its sides, the path so far and the latest reveal."""
    return chase_view(play, find_chase(play, order))


def chases_view(sight: Sight) -> list[View]:
    return [chase_view(sight, chase) for chase in chases_seen(sight)]


def saved_chases_view(sight: Sight) -> list[View] | None:
    if not sight.seat.directs:
        return None
    return [
        {"name": each.name, "thriller": isinstance(each.plan, Chase), "members": _names(sight, each.plan.members)}
        for each in sight.all(SavedChase)
    ]


def _names(sight: Sight, ids: tuple[str, ...]) -> list[str]:
    return [sight.by_id(each).name for each in ids]


section("chases")(chases_view)
section("saved_chases")(saved_chases_view)


def chase_view(sight: Sight, chase: Chase) -> View:
    """`answers` is the id of the round, for the field of that name."""
    rules, owed = chase_rules(sight), awaited(sight, chase)
    sides = {role: _side_view(sight, chase, role) for role in ROLES}
    view: View = {
        "id": chase.id,
        "answers": chase.round_id,
        "lead": chase.lead,
        "goal": chase.goal,
        "round": chase.round,
        "runner_bonus": sides["runner"]["bonus"],
        "pursuer_bonus": sides["pursuer"]["bonus"],
        "outcome": chase.outcome,
        "crashed": chase.crashed,
        "terrain": chase.terrain,
        "raises": chase.raises,
        "hazard": chase.hazard,
        "swerved": chase.swerved,
        "ram_lead": rules.ram_lead,
        "escape_lead": rules.escape_lead,
        "waiting_for": sight.name(sight.by_id(owed.who)) if owed else None,
        "runner": sides["runner"],
        "pursuer": sides["pursuer"],
        "path": [_point(step) for step in chase.steps.values()],
        "reveal": _reveal(sight, chase),
    }
    if sight.seat.directs:
        view |= {"base_difficulty": chase.difficulty, "crash_modifier": chase.crash_modifier}
        view |= {"faster": chase.faster, "nimbler": chase.nimbler, "secret": chase.secret, "name": chase.name}
    return view


def _side_view(sight: Sight, chase: Chase, role: Role) -> View:
    side, who, parts = chase.side(role), leader(sight, chase, role), bonuses(sight, chase, role)
    view: View = {
        **_member_view(sight, chase, who),
        "ability": side.ability,
        "vehicle": side.vehicle,
        "on_foot": side.on_foot(sight),
        "wheel_given": side.wheel_given,
        "bonus": sum(part.value for part in parts),
        "bonuses": parts_view(sight, parts),
        "has_bid": standing_bid(chase, role) is not None,
    }
    for group, members in (("passengers", side.passengers), ("piggyback", side.piggyback)):
        view[group] = [_member_view(sight, chase, each) for each in map(sight.by_id, members) if sight.knows_of(each)]
    if who.is_agent or sight.seat.directs:
        view |= {"speed": side.speed, "maneuver": side.maneuver, "weight": side.weight}
        paying = pool_for(sight, who, side.ability)
        view |= {"pool": who.pool(paying), "rating": who.rating(paying)}
        attempt = next_attempt(sight, chase, role)
        if sees_difficulty(sight, attempt):
            base = {"reason": attempt.base_reason, "value": attempt.base}
            view |= {"difficulty": attempt.difficulty, "breakdown": [base, *parts_view(sight, attempt.modifiers)]}
    if sight.seat.directs:
        view["pattern"] = list(side.pattern)
    bid = chase.bids.get(role)
    if bid and (bid.by == sight.seat.key or (who.is_agent and sight.seat.agent in side.members)):
        view["bid"] = bid.spend
    return view


def _member_view(sight: Sight, chase: Chase, who: Character) -> View:
    if not sight.knows_of(who):
        return {"name": sight.name(who), "agent": False}
    return {**glimpse(sight, who), "acted": who.id in chase.acted, "able": not incapacity(sight, who)}


def _point(step: Step) -> View:
    return {"kind": step.kind, "round": step.round, "from": step.before, "to": step.after}


def _reveal(sight: Sight, chase: Chase) -> View | None:
    """The latest roll that this seat heard."""
    step = next((each for each in reversed(chase.steps.values()) if sight.seat.directs or not each.secret), None)
    if step is None:
        return None
    attempts = [
        attempt_view(sight, Roll("", step.kind), attempt) | {"who": sight.name(sight.by_id(attempt.who))}
        for attempt in step.attempts
    ]
    why = why_the_lead_moved(step.attempts, step.swerved) if step.kind == "round" else ""
    return {**_point(step), "attempts": attempts, "why": why}


@replies
def _chase(outcome: Chase, sight: Sight) -> View:
    return chase_view(sight, sight.get(Chase, outcome.id) or outcome)


@replies
def _bidding(outcome: Bidding, sight: Sight) -> View:
    roll = roll_view(sight, outcome.roll) if outcome.roll else {}
    return roll | _chase(outcome.chase, sight) | {"resolved": bool(outcome.roll and not outcome.roll.waiting)}
