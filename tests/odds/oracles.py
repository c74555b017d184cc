"""The same questions put to icepool and SciPy, with the rules written out again so that they check ours."""

from collections import Counter
from functools import cache
from types import SimpleNamespace

import icepool
import numpy as np
from icepool import d6
from scipy.optimize import linprog

from stakeout.odds.chase.coming_round import course_of
from stakeout.odds.chase.solver import solve
from stakeout.rules.chase.standing import Contender, Standing


def step(runner_margin, pursuer_margin):
    if runner_margin >= 0 > pursuer_margin:
        return 2
    if pursuer_margin >= 0 > runner_margin:
        return -2
    return 1 if runner_margin >= pursuer_margin else -1


def chase_round(runner, pursuer, goal, difficulty):
    def play(lead, mine, theirs):
        if lead in (0, goal):
            return lead, 0, 0
        one, other = min(runner.spend, mine), min(pursuer.spend, theirs)
        steps = icepool.map(step, d6 + (one + runner.bonus - difficulty), d6 + (other + pursuer.bonus - difficulty))
        leads = (steps + lead).clip(0, goal)
        return leads.map(lambda new: (new, 0, 0) if new in (0, goal) else (new, mine - one, theirs - other))

    return play


def icepool_chase(runner, pursuer, lead=5, goal=10, difficulty=4):
    start = icepool.Die([(lead, runner.pool, pursuer.pool)])
    end = start.map(chase_round(runner, pursuer, goal, difficulty), star=True, repeat="inf")
    return float(end.probability((goal, 0, 0)))


def icepool_chase_length(runner, pursuer, lead=5, goal=10, difficulty=4):
    start = icepool.Die([(lead, runner.pool, pursuer.pool)])
    return float(start.mean_time_to_absorb(chase_round(runner, pursuer, goal, difficulty), star=True))


def icepool_damage(spend, hit_threshold, damage, armor, criticals=False):
    def dealt(die):
        if die + spend < hit_threshold:
            return 0
        dice = 2 @ d6 if criticals and die == 6 and die + spend - hit_threshold >= 5 else d6
        return (dice + damage - armor).clip(0, None)

    return d6.map(dealt)


FIRST_WINS, SECOND_WINS = (1, 0, 0, 0), (0, 1, 0, 0)


def icepool_duel(first, second):
    def play(my_health, their_health, mine, theirs):
        if my_health <= 0 or their_health <= 0:
            return my_health, their_health, mine, theirs
        one, other = min(first.spend, mine), min(second.spend, theirs)

        def exchange(dealt, taken):
            if dealt >= their_health:
                return FIRST_WINS
            if taken >= my_health:
                return SECOND_WINS
            return my_health - taken, their_health - dealt, mine - one, theirs - other

        dealt = icepool_damage(one, second.hit_threshold, first.damage, second.armor)
        return icepool.map(exchange, dealt, icepool_damage(other, first.hit_threshold, second.damage, first.armor))

    end = icepool.Die([(first.health, second.health, first.pool, second.pool)]).map(play, star=True, repeat="inf")
    return float(end.probability(FIRST_WINS)), float(end.probability(SECOND_WINS))


def icepool_contest(first, second):
    def play(winner, mine, theirs):
        if winner:
            return winner, 0, 0
        one, other = min(first.spend, mine), min(second.spend, theirs)
        return icepool.map(
            lambda passed, answered: (
                (2, 0, 0) if not passed else (1, 0, 0) if not answered else (0, mine - one, theirs - other)
            ),
            d6 + one >= first.difficulty,
            d6 + other >= second.difficulty,
        )

    end = icepool.Die([(0, first.pool, second.pool)]).map(play, star=True, repeat="inf")
    return float(end.probability((1, 0, 0)))


def round_chances(runner, pursuer, goal, difficulty):
    """By [runner's spend, pursuer's spend, Lead before, Lead after]."""
    chances = np.zeros((runner.pool + 1, pursuer.pool + 1, goal + 1, goal + 1))
    leads = np.arange(1, goal)
    for one, other, die, their_die in np.ndindex(runner.pool + 1, pursuer.pool + 1, 6, 6):
        moved = step(die + 1 + one + runner.bonus - difficulty, their_die + 1 + other + pursuer.bonus - difficulty)
        chances[one, other, leads, np.clip(leads + moved, 0, goal)] += 1 / 36
    return chances


def bids_game(chances, escape, mine, theirs):
    """The runner's chance after each pair of spends, by [Lead, runner's spend, pursuer's spend]."""
    return np.einsum("abln,abn->lab", chances[: mine + 1, : theirs + 1], escape[mine::-1, theirs::-1])


def linprog_value(game):
    height, width = game.shape
    answer = linprog(
        c=[0] * height + [-1],
        A_ub=np.hstack([-game.T, np.ones((width, 1))]),
        b_ub=np.zeros(width),
        A_eq=[[1] * height + [0]],
        b_eq=[1],
    )
    return -answer.fun


def chase_with_moves(goal, difficulty, sides, *, escape_lead, swerve_from):
    """The game as the rules state it, by plain iteration, as a function of (Lead, pools, round).

    Each side has a `pool`, `rating`, `speed` and `moves`. A refresh is a choice that may be made along with any bid
    or Swerve.
    """
    most_raises = 7 + max(each.rating for each in sides) + max(each.speed for each in sides) - difficulty

    def bids(side, pool, fresh):
        refreshed = min(pool + 3, side.rating)
        plain = [(spend, pool - spend, fresh) for spend in range(pool + 1)]
        return plain + [(spend, refreshed - spend, False) for spend in range(refreshed + 1) if fresh]

    def round_of(lead, raises, purses, number, swerved):
        rows = []
        for one, *mine in bids(sides[0], *purses[0]):
            rows.append([])
            for other, *theirs in bids(sides[1], *purses[1]):
                total, after = 0, (raises, (tuple(mine), tuple(theirs)), min(number + 1, swerve_from))
                adds = [
                    paid + each.speed * (not swerved) - difficulty - raises
                    for paid, each in zip((one, other), sides, strict=True)
                ]
                for (moved, won), ways in throws(*adds).items():
                    reached = lead + moved * (1 + swerved)
                    value = float(reached >= goal) if not 0 < reached < goal else later(reached, *after)
                    if "sudden_escape" in sides[0].moves and lead >= escape_lead and won and moved > 0:
                        most = max(spend for spend, *_ in bids(sides[0], *mine))
                        value = max(value, sum(die + most >= difficulty + raises + 1 for die in range(1, 7)) / 6)
                    total += value * ways / 36
                rows[-1].append(total)
        game = np.array(rows)
        floor, ceiling = game.min(axis=1).max(), game.max(axis=0).min()
        return floor if ceiling - floor < 1e-12 else linprog_value(game)

    @cache
    def throws(one, other):
        return Counter((step(a + one, b + other), a + one >= 0) for a in range(1, 7) for b in range(1, 7))

    def before(lead, raises, purses, number, raised=False):
        may_raise = "raise" in sides[0].moves and not raised and raises < most_raises

        def swerves(who):
            for spend, *left in bids(sides[who], *purses[who]):
                if spend == 3 and "swerve" in sides[who].moves and number >= swerve_from:
                    paid = (tuple(left), purses[1]) if who == 0 else (purses[0], tuple(left))
                    yield max(round_of(lead, raises + up, paid, number, True) for up in range(1 + may_raise))

        quiet = min([round_of(lead, raises, purses, number, False), *swerves(1)])
        return max([quiet, *swerves(0), *([before(lead, raises + 1, purses, number, True)] if may_raise else [])])

    values = {}

    def later(lead, *place):
        if place not in values:
            values[place], change = dict.fromkeys(range(1, goal), 0.5), 1
            while change > 1e-8:
                new = {each: before(each, *place) for each in values[place]}
                change = max(abs(new[each] - values[place][each]) for each in new)
                values[place] = new
        return values[place][lead]

    purses = tuple((side.pool, "gear_devil" in side.moves) for side in sides)
    return lambda lead, number: later(lead, 0, purses, min(number, swerve_from))


def solved_by_pools(runner, pursuer, goal, difficulty):
    """The solver's own tables for a chase without moves, by [runner's pool, pursuer's pool, Lead] as those here are."""
    sides = [Contender(each.pool, each.bonus - difficulty, each.spend) for each in (runner, pursuer)]
    solved, pools = solve(course_of(Standing(1, goal, *sides), 50)), (runner.pool + 1, pursuer.pool + 1)
    escape, rounds = (each[0].T.reshape(*pools, -1) for each in solved.figures)
    runners, pursuers = (
        np.pad(mix[0, 0], [(1, 1), (0, 0), (0, 0)]).swapaxes(0, 1).reshape(*pools, goal + 1, -1) for mix in solved.mixes
    )
    return SimpleNamespace(escape=escape, rounds=rounds, mixes={"runner": runners, "pursuer": pursuers})
