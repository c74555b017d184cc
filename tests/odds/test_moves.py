"""The solved chase with Raise, Swerve, Sudden Escape and the refreshes."""

import pytest

from stakeout import Refusal
from stakeout.odds import ChaseSide, chase_odds, limits
from stakeout.odds.chase.outlook import outlook_here
from stakeout.rules.chase.standing import Contender, Standing, SuddenEscape
from tests.odds import oracles

EVERY = ("raise", "swerve", "sudden_escape", "gear_devil")


def side(pool, *moves, rating=0, speed=0):
    return ChaseSide(pool, "best", moves=moves, rating=rating or pool, speed=speed)


@pytest.mark.parametrize(
    ("runner", "pursuer", "difficulty"),
    [
        (side(1, "raise", "sudden_escape"), side(2), 5),
        (side(2, "gear_devil", "sudden_escape", rating=3), side(1), 4),
        (side(3, "swerve"), side(1, speed=2), 4),
        (side(0, "raise", speed=2), side(3, "swerve"), 10),
        (side(1), side(2, "gear_devil", "swerve", rating=3), 4),
    ],
)
def test_small_chases_agree_with_brute_force(runner, pursuer, difficulty):
    brute_force = oracles.chase_with_moves(4, difficulty, (runner, pursuer), escape_lead=1, swerve_from=3)
    sides = [
        Contender(each.pool, each.speed - difficulty, speed=each.speed, swerves="swerve" in each.moves, **refresh)
        for each in (runner, pursuer)
        for refresh in [{"refresh": 3 * ("gear_devil" in each.moves), "rating": each.rating}]
    ]
    escape = SuddenEscape(1, -difficulty - 1) if "sudden_escape" in runner.moves else None
    for lead in (1, 2, 3):
        for number in (1, 2, 3):
            standing = Standing(lead, 4, *sides, "raise" in runner.moves, swerve_wait=3 - number, escape=escape)
            assert outlook_here(standing).escape == pytest.approx(brute_force(lead, number), abs=1e-6)


def test_each_move_helps_the_side_that_has_it():
    def escape(runner=(), pursuer=(), speeds=(0, 0), **more):
        ahead = ChaseSide(5, "best", moves=runner, speed=speeds[0], **more)
        return chase_odds(ahead, ChaseSide(5, "best", moves=pursuer, speed=speeds[1]), round=3).escape

    assert all(escape([move]) > escape() + 1e-4 for move in ("raise", "sudden_escape", "gear_devil"))
    assert escape(["sudden_escape"], spare=4) > escape(["sudden_escape"])
    assert escape(pursuer=["parkour"]) < escape()
    assert escape(["swerve"], speeds=(0, 3)) > escape(speeds=(0, 3)) + 1e-4
    assert escape(pursuer=["swerve"], speeds=(3, 0)) < escape(speeds=(3, 0)) - 1e-5
    with pytest.raises(Refusal, match="Only the runner"):
        escape(pursuer=["raise"])


def test_past_the_limit_it_estimates_and_says_so(monkeypatch):
    sides = ChaseSide(7, "best", moves=EVERY[:3]), ChaseSide(8, "best", moves=["swerve"])
    solved = chase_odds(*sides)
    monkeypatch.setattr(limits, "POOL_WITH_MOVES", 6)
    played = chase_odds(*sides)
    assert (solved.exact, played.exact) == (True, False)
    assert played.escape == pytest.approx(solved.escape, abs=0.03)
    assert played.rounds == pytest.approx(solved.rounds, rel=0.15)
