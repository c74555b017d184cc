"""The same questions put to icepool and SciPy, with the rules written out again so that they check ours."""

import icepool
import numpy as np
from icepool import d6
from scipy.optimize import linprog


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
