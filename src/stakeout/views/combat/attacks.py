"""Attacks and Hit Thresholds as a seat may see them."""

from stakeout.rules.combat.attack import PLAYERS_ATTACK, AttackOrder, attempt_of, draft_attack
from stakeout.rules.combat.mobs import Volley
from stakeout.rules.kernel.command import command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Attempt, Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.replies import replies
from stakeout.views.rolls.roll import (
    disclose,
    name_then,
    parts_view,
    roll_details,
    roll_view,
    sees_difficulty,
    sees_numbers,
)

disclose("attack", "beheaded", "through")
disclose("cross", "crossed", "damage")
disclose("flee", "damage")


def threshold_view(sight: Sight, attempt: Attempt) -> View:
    """Where the threshold is secret, the breakdown has the situation's modifiers and no base."""
    if sees_difficulty(sight, attempt):
        parts = [Part(attempt.base_reason, attempt.base or 0), *attempt.modifiers]
        return {"hit_threshold": attempt.difficulty, "breakdown": parts_view(sight, parts)}
    return {"breakdown": parts_view(sight, attempt.modifiers)} if sees_numbers(sight, attempt) else {}


@roll_details("attack")
def _attack_details(sight: Sight, roll: Roll, view: View) -> None:
    injury = roll.injury_to(roll.target)
    view |= threshold_view(sight, roll.attempt)
    view |= {
        "target": name_then(sight, roll.masks, roll.target),
        "weapon": roll.stakes["weapon"],
        "range": roll.stakes["range"],
        "hit": roll.attempt.success,
    }
    if sees_numbers(sight, roll.attempt):
        view |= {"critical": "critical" in roll.results, "rolled_damage": injury.rolled if injury else 0}
    if sight.seat.directs or sight.by_id(roll.target).is_agent:
        view["damage"] = injury.lost if injury else 0


@replies
def _volley(outcome: Volley, sight: Sight) -> View:
    return {"attacks": [roll_view(sight, roll) for roll in outcome.attacks]}


@command("threshold", query=True, players=PLAYERS_ATTACK, anyone_as_who=True)
def threshold(play: Play, order: AttackOrder) -> View:
    """The Hit Threshold of an attack, with its parts and what its options would cost. Nothing is rolled or paid."""
    require(play.seat.directs or play.character(order.who).is_agent, "Ask about an agent's attack.", "forbidden")
    attack = draft_attack(play, order)
    attempt = attempt_of(play, attack)
    costs = [(False, *each) for each in attack.costs] + [(True, *each) for each in attack.costs_on_a_hit]
    return threshold_view(play, attempt) | {
        "ability": attempt.ability,
        "bonuses": parts_view(play, attempt.bonuses),
        "cost": [{"pool": pool, "points": points, "on_a_hit": later} for later, pool, points in costs if points],
    }
