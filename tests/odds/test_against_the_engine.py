"""Chases and duels played by the real engine agree with the exact figures."""

import random
from collections import defaultdict
from itertools import product
from math import sqrt

import pytest

from stakeout.odds import ChaseSide, Duelist, chase_odds, duel_odds
from stakeout.odds.forecast.bouts import fight_bouts
from stakeout.odds.forecast.plan import Plan, lineup
from stakeout.rules.chase.chase import Chase
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.state import State
from tests.playing import Game

EVERY_THROW = list(product(range(1, 7), repeat=2))


def within_chance(exact, plays):
    return pytest.approx(exact, abs=3.5 * sqrt(exact * (1 - exact) / plays))


def a_chase(runner_pool, pursuer_pool, **terms):
    game = Game()
    game.agent("Vera", {"Driving": runner_pool})
    game.opponent("Tail", {"Driving": pursuer_pool})
    sides = {"runner": {"who": "Vera", "ability": "Driving"}, "pursuer": {"who": "Tail", "ability": "Driving"}}
    game("chase.start", **sides, **terms)
    return game


def after(state: State, command, roll_die=None):
    play = Play(state, roll_die)
    run(play, command)
    return play.state


def chase_in(state):
    return next(iter(state.all(Chase)))


def test_every_throw_of_a_chase_adds_up_to_the_exact_figure():
    """The engine plays each round once for each Lead and pair of dice, and the chances are carried forward."""
    start = a_chase(8, 5, goal=6, difficulty=5).table.sight().state
    spends = [(3, 2), (3, 2), (2, 1), (0, 0)]
    moves = {}
    for (one, other), lead in product(set(spends), range(1, 6)):
        state = start.put(chase_in(start).but(lead=lead))
        command = {"do": "chase.round", "runner_spend": one, "pursuer_spend": other}
        moves[one, other, lead] = [chase_in(after(state, command | {"dice": list(dice)})).lead for dice in EVERY_THROW]

    leads, escape, rounds = {3: 1.0}, 0, 0
    for one, other in spends + [(0, 0)] * 200:
        rounds += sum(leads.values())
        moved = defaultdict(float)
        for lead, chance in leads.items():
            for new in moves[one, other, lead]:
                moved[new] += chance / 36
        escape += moved[6]
        leads = {lead: moved[lead] for lead in range(1, 6)}

    exact = chase_odds(ChaseSide(8, 3, bonus=1), ChaseSide(5, 2), lead=3, goal=6, difficulty=5)
    assert (escape, rounds) == pytest.approx((exact.escape, exact.rounds), abs=1e-9)


def test_chases_played_by_the_solver_end_as_it_says():
    game, dice, plays, escapes, moves = a_chase(8, 8, goal=9, lead=6), random.Random(7), 120, 0, set()
    game("pool.set", who="Vera", ability="Driving", to=3)
    game("house_rules.set", rules={"sudden_escape_lead": 5})
    exact, start = game("odds.escape")["escape"], game.table.sight().state
    for _ in range(plays):
        play = Play(start, lambda: dice.randint(1, 6))
        while not (chase := chase_in(play.state)).outcome:
            drawn = run(play, {"do": "odds.bid", "who": "Tail" if "runner" in chase.bids else "Vera"})
            run(play, drawn["command"])
            moves |= set(drawn["moves"])
        escapes += chase.outcome == "escaped"
    assert moves >= {"raise", "gear_devil", "sudden_escape"}
    assert escapes / plays == within_chance(exact, plays)


def test_duels_end_as_the_exact_figure_says():
    """TimeWatch has no critical hits, and mooks drop at 0, just as the duel has it."""
    game, dice, plays, wins = Game("timewatch"), random.Random(7), 2000, 0
    game.opponent("Ace", {"Health": 6, "Shooting": 5}, kind="mook", hit_threshold=4, armor=1)
    game.opponent("Deuce", {"Health": 8, "Shooting": 3}, kind="mook", hit_threshold=5)
    start = game.table.sight().state
    for _ in range(plays):
        play = Play(start, lambda: dice.randint(1, 6))
        turn = [("Ace", 2, "pistol"), ("Deuce", 1, "beam")]
        while play.character(turn[0][0]).wound != "out":
            (who, spend, weapon), (target, _, _) = turn
            spend = min(spend, play.character(who).pool("Shooting"))
            run(play, {"do": "attack", "who": who, "target": target, "weapon": weapon, "spend": spend})
            turn.reverse()
        wins += turn[0][0] == "Deuce"
    exact = duel_odds(Duelist(6, 5, 2, hit_threshold=4, damage=1, armor=1), Duelist(8, 3, 1, hit_threshold=5, damage=2))
    assert wins / plays == within_chance(exact.first_wins, plays)


def test_a_forecast_of_one_against_one_agrees_with_the_duel():
    """The agent stays unhurt exactly when they would have won a duel to 0 Health."""
    game = Game("timewatch")
    game.agent("Ada", {"Health": 6, "Shooting": 6}, weapons=["pistol"])
    game("stitch.refresh", who="Ada", ability="Shooting")
    game.opponent("Rival", {"Health": 9, "Shooting": 4}, kind="mook", weapons=["pistol"], hit_threshold=4)
    game("encounter.save", name="Dawn", opponents=["Rival"])
    plan = Plan(encounter="Dawn", fights=2000)
    results = fight_bouts(lineup(game.table.sight(), plan), plan, range(plan.fights))
    exact = duel_odds(Duelist(6, 6, 2, damage=1), Duelist(9, 4, 1, hit_threshold=4, damage=1))
    unhurt = sum(result.fates[0].wound == "unhurt" for result in results)
    assert unhurt / plan.fights == within_chance(exact.first_wins, plan.fights)
