import subprocess
import sys

import pytest

from stakeout.odds import (
    ChaseSide,
    Contestant,
    Duelist,
    attack_odds,
    chase_odds,
    contest_odds,
    duel_odds,
    roll_odds,
    spend_odds,
)
from stakeout.rules.kernel.refusal import Refusal


def test_each_point_spent_wins_one_more_face():
    assert [roll_odds(spend, 5) * 6 for spend in range(6)] == pytest.approx([2, 3, 4, 5, 6, 6])


def test_a_critical_needs_a_six_and_five_over():
    assert attack_odds(1, 3, criticals=True).critical == 0
    assert attack_odds(2, 3, criticals=True).critical == 1 / 6


@pytest.mark.parametrize(("loss", "cheapest"), [(2, 0), (5, 0), (6, 3), (8, 3)])
def test_spending_on_stability_pays_only_against_a_large_loss(loss, cheapest):
    assert spend_odds(4, loss=loss).cheapest == cheapest


def test_the_least_strain_that_keeps_one_conscious():
    assert spend_odds(5).cheapest == spend_odds(5).certain == 4
    assert spend_odds(5, chance=0.5).cheapest == 1


def test_strain_that_cannot_help_is_not_advised():
    hopeless = spend_odds(10, most=1)
    assert (hopeless.cheapest, hopeless.certain) == (0, None)


def test_a_duel_can_stall_once_the_pools_are_dry():
    odds = duel_odds(Duelist(1, pool=1, spend=1, hit_threshold=7), Duelist(1, hit_threshold=7))
    assert (odds.first_wins, odds.second_wins, odds.stalemate) == pytest.approx((1 / 6, 0, 5 / 6))


def test_a_chase_that_is_over_has_no_rounds_left():
    over = chase_odds(ChaseSide(4, "best"), ChaseSide(), lead=10)
    assert (over.escape, over.rounds) == (1, 0)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (lambda: duel_odds(Duelist(5, armor=6), Duelist(5, hit_threshold=7, damage=0)), "never ends"),
        (lambda: contest_odds(Contestant(difficulty=1), Contestant(difficulty=1)), "never ends"),
        (lambda: ChaseSide(pool=10**9), "from 0 to 100"),
        (lambda: ChaseSide(spend="most"), "best"),
        (lambda: Duelist(health=0), "from 1 to 100"),
        (lambda: roll_odds(-1), "spend"),
        (lambda: roll_odds(1.5), "whole number"),
        (lambda: spend_odds(chance=float("nan")), "from 0 to 1"),
        (lambda: chase_odds(ChaseSide(51, "best"), ChaseSide()), "from 0 to 50"),
        (lambda: chase_odds(ChaseSide(5, "best"), ChaseSide(), goal=21), "from 2 to 20"),
        (lambda: chase_odds(ChaseSide(), ChaseSide(), lead=11), "from 0 to 10"),
    ],
)
def test_a_question_out_of_bounds_or_with_no_answer_is_refused(question, words):
    with pytest.raises(Refusal, match=words) as refused:
        question()
    assert refused.value.code == "invalid"


def test_numpy_waits_for_a_question_that_needs_it():
    script = "import sys, stakeout.odds as odds; odds.roll_odds(); print('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "False"
