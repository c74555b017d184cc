"""A simple chase, or another full contest, as a seat may see it."""

from stakeout.rules.chase.contest import (
    DOING_SOMETHING_ELSE,
    Contest,
    InContest,
    contest_outcome,
    contest_round,
    contests_seen,
    find_contest,
    round_id,
    to_roll,
)
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.condition.pools import pool_for
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section


@command("contest.show", query=True, players="contest")
def show_contest(play: Play, order: InContest) -> View:
    """A contest: who is still in it, and whose roll it is."""
    return contest_view(play, find_contest(play, order))


def contests_view(sight: Sight) -> list[View]:
    return [contest_view(sight, contest) for contest in contests_seen(sight)]


def contest_view(sight: Sight, contest: Contest) -> View:
    """`answers` is the id of the round, for the field of that name."""
    now, due = contest_round(sight, contest), to_roll(sight, contest)
    view: View = {
        "id": contest.id,
        "answers": round_id(sight, contest),
        "ability": contest.ability,
        "round": now,
        "busy_penalty": DOING_SOMETHING_ELSE.value,
        "outcome": contest_outcome(sight, contest),
        "to_roll": [sight.name(each) for each in map(sight.by_id, due) if sight.knows_of(each)],
    }
    if sight.seat.directs:
        view["name"] = contest.name
    for key, side in (("quarries", contest.quarries), ("pursuers", contest.pursuers)):
        known = [each for each in map(sight.by_id, side) if sight.knows_of(each) and not each.retired]
        view[key] = [_contestant_view(sight, contest, each, now) | {"to_roll": each.id in due} for each in known]
    return view


def _contestant_view(sight: Sight, contest: Contest, who: Character, now: int) -> View:
    ability = contest.ability_of(who)
    view: View = {
        "name": sight.name(who),
        "agent": who.is_agent,
        "ability": ability,
        "out": who.id in contest.failed or bool(incapacity(sight, who)),
        "rolled": contest.rolled.get(who.id, 0) >= now,
        "acted": contest.acted.get(who.id) == now,
        "busy": who.id in contest.busy,
    }
    if who.is_agent or sight.seat.directs:
        paying = pool_for(sight, who, ability)
        view |= {"pool": who.pool(paying), "rating": who.rating(paying)}
    if sight.seat.directs or (contest.open and who.is_agent):
        view["base_difficulty"] = contest.edges.get(who.id, contest.difficulty)
    return view


section("contests")(contests_view)


@replies
def _contest(outcome: Contest, sight: Sight) -> View:
    return contest_view(sight, sight.get(Contest, outcome.id) or outcome)
