"""The solved chase, checked by letting each side in turn play the best reply to the other's published mix."""

import random

import numpy as np
import pytest

from stakeout.odds import ChaseSide, chase_odds
from stakeout.odds.chase import coming_round, solver
from stakeout.odds.chase.sealed_bids import solve_exactly, solve_games
from tests.odds import oracles


def solved(runner, pursuer, goal=10, difficulty=4):
    chances = oracles.round_chances(runner, pursuer, goal, difficulty)
    return oracles.solved_by_pools(runner, pursuer, goal, difficulty), chances


def replayed(chances, outcome, start=0.0, each_round=0.0):
    """Plain iteration over the whole chase. `outcome` turns the games of one pair of pools into their values."""
    values = np.zeros(chances.shape[:3])
    values[:, :, -1] = start
    for mine, theirs in np.ndindex(chances.shape[:2]):
        change = 1
        while change > 1e-12:
            new = each_round + outcome(oracles.bids_game(chances, values, mine, theirs), mine, theirs)[1:-1]
            change = abs(new - values[mine, theirs, 1:-1]).max()
            values[mine, theirs, 1:-1] = new
    return values


def random_chase(seed):
    draw = random.Random(seed).randint
    return (*(ChaseSide(draw(0, 9), "best", draw(-2, 3)) for _ in "ab"), draw(2, 12), draw(1, 9))


@pytest.mark.parametrize(
    "chase",
    [
        (ChaseSide(12, "best"), ChaseSide(12, "best"), 10, 4),
        (ChaseSide(14, "best"), ChaseSide(14, "best"), 4, 12),  # only large spends succeed
        (ChaseSide(8, "best", 5), ChaseSide(8, "best"), 10, 4),  # the runner can hardly lose
        (ChaseSide(8, "best"), ChaseSide(8, "best"), 6, 0),  # nobody can fail
        *map(random_chase, range(10)),
    ],
)
def test_neither_side_gains_by_leaving_the_equilibrium(chase):
    answer, chances = solved(*chase)
    runner, pursuer = answer.mixes["runner"], answer.mixes["pursuer"]

    def runner_leaves(games, mine, theirs):
        return np.einsum("lab,lb->la", games, pursuer[mine, theirs, :, : theirs + 1]).max(axis=1)

    def pursuer_leaves(games, mine, theirs):
        return np.einsum("lab,la->lb", games, runner[mine, theirs, :, : mine + 1]).min(axis=1)

    assert abs(replayed(chances, runner_leaves, start=1) - answer.escape).max() < 1e-6
    assert abs(replayed(chances, pursuer_leaves, start=1) - answer.escape).max() < 1e-6


def test_the_length_is_that_of_both_sides_following_their_mixes():
    answer, chances = solved(ChaseSide(5, "best"), ChaseSide(6, "best", 1))

    def both_follow(games, mine, theirs):
        runner, pursuer = answer.mixes["runner"][mine, theirs], answer.mixes["pursuer"][mine, theirs]
        return np.einsum("lab,la,lb->l", games, runner[:, : mine + 1], pursuer[:, : theirs + 1])

    assert abs(replayed(chances, both_follow, each_round=1) - answer.rounds).max() < 1e-6


@pytest.mark.parametrize("fixed", [0, 1, 3])
def test_the_best_reply_to_a_fixed_spender(fixed):
    answer, chances = solved(ChaseSide(6, "best"), ChaseSide(7, fixed))
    best = replayed(chances, lambda games, _, theirs: games[:, :, min(fixed, theirs)].max(axis=1), start=1)
    assert abs(best - answer.escape).max() < 1e-6

    answer, chances = solved(ChaseSide(6, fixed), ChaseSide(7, "best"))
    best = replayed(chances, lambda games, mine, _: games[:, min(fixed, mine)].min(axis=1), start=1)
    assert abs(best - answer.escape).max() < 1e-6


def test_plain_iteration_alone_reaches_the_same_answer(monkeypatch):
    sides = ChaseSide(3, "best"), ChaseSide(4, "best")
    by_newton = chase_odds(*sides).escape
    monkeypatch.setattr(solver, "_NEWTON_STEPS", 0)
    solver.solve.cache_clear()
    coming_round._later.cache_clear()
    assert chase_odds(*sides).escape == pytest.approx(by_newton, abs=1e-7)


def test_only_a_side_at_its_best_gets_advice():
    advice = chase_odds(ChaseSide(8, 2), ChaseSide(12, "best")).advice
    assert list(advice) == ["pursuer"]
    assert sum(advice["pursuer"].values()) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(12))
def test_degenerate_games_agree_with_a_linear_program(seed):
    draw = np.random.default_rng(seed)
    height, width = draw.integers(2, 14, size=2)
    game = draw.integers(0, 3, size=(height, width)) / 2 + draw.random((height, width)) * 10.0 ** -(6 + seed)
    runner, pursuer = solve_games(game[None], np.ones((1, height), bool), np.ones((1, width), bool))
    value = oracles.linprog_value(game)
    for one, other in [(runner[0], pursuer[0]), solve_exactly(game)]:
        assert (one @ game).min() == pytest.approx(value, abs=1e-6)
        assert (game @ other).max() - (one @ game).min() < 1e-9
