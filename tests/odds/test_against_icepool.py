"""Seeded random questions, each answered by icepool too."""

import random

import pytest

from stakeout.odds import ChaseSide, Contestant, Duelist, attack_odds, chase_odds, contest_odds, duel_odds
from stakeout.rules.kernel.refusal import Refusal
from tests.odds import oracles


def exactly(expected):
    return pytest.approx(expected, abs=1e-9, rel=0)


@pytest.mark.parametrize("seed", range(30))
def test_an_attack(seed):
    draw = random.Random(seed).randint
    blow = (draw(0, 6), draw(1, 9), draw(-2, 3), draw(0, 4))
    criticals, health = seed % 2 == 0, draw(1, 9)
    damage = oracles.icepool_damage(*blow, criticals)
    odds = attack_odds(*blow, criticals=criticals, health=health)
    assert odds.damage == exactly({amount: float(damage.probability(amount)) for amount in damage})
    assert odds.mean_damage == exactly(float(damage.mean()))
    assert odds.drop == exactly(float(damage.probability(">=", health)))


@pytest.mark.parametrize("seed", range(20))
def test_a_contest(seed):
    draw = random.Random(seed).randint
    first, second = (Contestant(draw(0, 12), draw(0, 4), draw(least, 8)) for least in (1, 2))
    odds = contest_odds(first, second)
    assert odds.first_wins == exactly(oracles.icepool_contest(first, second))
    assert odds.first_wins + odds.second_wins == exactly(1)


@pytest.mark.parametrize("seed", range(30))
def test_a_duel(seed):
    draw = random.Random(seed).randint
    first, second = (Duelist(draw(1, 6), draw(0, 6), draw(0, 4), draw(1, 8), draw(-2, 2), draw(0, 3)) for _ in "ab")
    first_wins, second_wins = oracles.icepool_duel(first, second)
    if first_wins == second_wins == 0:
        with pytest.raises(Refusal, match="never ends"):
            duel_odds(first, second)
    else:
        odds = duel_odds(first, second)
        assert (odds.first_wins, odds.second_wins) == exactly((first_wins, second_wins))
        assert odds.stalemate == exactly(1 - first_wins - second_wins)


@pytest.mark.parametrize("seed", range(20))
def test_a_chase_and_its_length(seed):
    draw = random.Random(seed).randint
    runner, pursuer = (ChaseSide(draw(0, 7), draw(0, 4), draw(-1, 2)) for _ in "ab")
    goal = draw(2, 10)
    course = {"lead": draw(1, goal - 1), "goal": goal, "difficulty": draw(2, 7)}
    odds = chase_odds(runner, pursuer, **course)
    assert odds.escape == exactly(oracles.icepool_chase(runner, pursuer, **course))
    assert odds.rounds == exactly(oracles.icepool_chase_length(runner, pursuer, **course))
