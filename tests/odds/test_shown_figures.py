"""A figure that is shown is what play gives, and where the truth is secret none is shown."""

import random
from collections import Counter
from functools import cache

import pytest

from stakeout.odds.forecast.bouts import fight_bouts
from stakeout.odds.forecast.plan import Plan, lineup
from stakeout.odds.forecast.summary import Tally
from stakeout.rules.kernel.arithmetic import FACES, lead_change
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.seat import Seat
from stakeout.views.core.screens import owed_cards_view
from stakeout.web.templating import render
from tests.odds.test_in_place import BID, CLIMB, SHOT, a_chase, a_table, chances
from tests.playing import Game


@pytest.mark.parametrize("seed", range(12))
def test_any_chance_of_success_that_is_shown_is_the_share_of_dice_that_succeed(seed):
    pick = random.Random(seed)
    game = a_table(
        {"hit_threshold": pick.randint(2, 9), "modifiers": [{"reason": "speed", "value": pick.randint(0, 2)}]}
    )
    game("fight.start", order=["Vera", "Brute"])
    game("stance", who="Brute", cover=pick.choice(["exposed", "partial", "full"]))
    game("pool.set", who="Vera", ability="Health", to=pick.choice([8, -1]))
    game("test.call", who="Vera", ability="Athletics", difficulty=pick.randint(2, 9), secret=seed % 3 > 0)
    for command in (CLIMB, SHOT):
        for spend in (0, 3):
            played = (
                run(Play(game.table.sight().state, lambda: 1), command | {"spend": spend, "dice": [die]})
                for die in FACES
            )
            attempts = [roll.attempt for roll in played]
            truth = pytest.approx(sum(each.success for each in attempts) / 6)
            director, player = (chances(game, command, **seat)["spends"][spend] for seat in ({}, {"as_": "Vera"}))
            assert director["success"] == truth
            assert player["success"] == (truth if command is CLIMB and seed % 3 == 0 else None)
            assert (player["lowest"], player["highest"]) == (attempts[0].total, attempts[-1].total)


def test_a_player_gets_no_chance_of_escape_from_a_secret_pool():
    game = a_chase(a_table())
    assert game("odds.escape", as_="Vera")["escape"] is None
    assert not [row for row in chances(game, BID, as_="Vera")["spends"] if "escape" in row]


@pytest.mark.parametrize("role", ["runner", "pursuer"])
@pytest.mark.parametrize("pattern", [[3], [0, 4, 1], [0]])
def test_the_chance_of_escape_is_that_of_the_best_reply_to_a_pattern(role, pattern):
    game, other = a_table(), "pursuer" if role == "runner" else "runner"
    game("pool.set", who="Vera", ability="Athletics", to=3)
    game("chase.start", **{role: {"who": "Brute", "pattern": pattern}, other: {"who": "Vera"}}, lead=3, goal=5)

    @cache
    def escape(played, lead, mine, theirs, raises=0, raised=False):
        if not 0 < lead < 5 or played == 60:
            return float(lead >= 5)
        bid = min(theirs, pattern[played % len(pattern)])

        def after(spend, cost=0):
            runner, pursuer = (bid, spend) if role == "runner" else (spend, bid)
            steps = (
                lead_change(one + runner - 4 - raises, two + pursuer - 4 - raises) for one in FACES for two in FACES
            )
            leads = Counter(lead + step * (2 if cost else 1) for step in steps)
            return (
                sum(
                    ways * escape(played + 1, to, mine - spend - cost, theirs - bid, raises)
                    for to, ways in leads.items()
                )
                / 36
            )

        options = [*map(after, range(mine + 1)), *([after(0, 3)] if played >= 2 and mine == 3 else [])]
        if role == "pursuer" and not raised and raises < 8:
            options.append(escape(played, lead, mine, theirs, raises + 1, True))
        return (min if role == "runner" else max)(options)

    assert game("odds.escape")["escape"] == pytest.approx(escape(0, 3, 3, 6), abs=1e-6)


def test_the_card_for_a_heat_roll_shows_the_difficulty_that_is_used():
    game = a_table()
    game("city.add", name="Trieste")
    game("city.enter", name="Trieste")
    game("heat.call", who="Vera", ability="Athletics")
    game("heat.change", to=5)
    game("condition", who="Vera", add=["surprised"])
    (card,) = owed_cards_view(game.table.sight(Seat("player", "agent1")))
    assert "<b>Difficulty 7</b>" in render(
        "owed/test.html", {"owed": card, "me": {"real_dice": False, "wording": (), "general": ()}}
    )
    assert game("test", who="Vera", ability="Athletics")["difficulty"] == 7


def test_the_forecast_counts_a_bane_and_those_left_dying():
    game = Game()
    game.agent("Vera", {"Shooting": 12, "Health": 6}, weapons=["pistol"])
    monster = {"harms": {"bullet": "one"}, "banes": {"silver": 3}}
    game.opponent("Count", {"Health": 12, "Shooting": 4}, kind="monster", weapons=["pistol"], monster=monster)
    game("encounter.save", name="Crypt", opponents=["Count"])

    def forecast():
        plan, tally = Plan(encounter="Crypt"), Tally(game.table.sight().agents())
        tally.add(fight_bouts(lineup(game.table.sight(), plan), plan, range(60)))
        return {key: value["chance"] for key, value in tally.summary().items() if key.startswith(("won", "any"))}

    bare = forecast()
    assert bare["any_dead"] > bare["any_killed"] + 0.2
    game("stance", who="Vera", bane="silver")
    assert forecast()["won"] > bare["won"] + 0.3
