"""The chance of each spend on a command about to be sent, and the odds of a running chase."""

from itertools import product

import pytest

from stakeout.odds import ChaseSide, chase_odds
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.play import Play
from tests.playing import Game

SHOT = {"do": "attack", "who": "Vera", "target": "Brute", "weapon": "pistol"}
CLIMB = {"do": "test", "who": "Vera", "ability": "Athletics"}
BID = {"do": "chase.bid", "who": "Vera"}


def a_table(brute=None, ratings=None, **house_rules):
    game = Game(**house_rules)
    game.agent("Vera", {"Athletics": 7, "Shooting": 8, "Health": 8, "Stability": 8})
    game.opponent("Brute", {"Athletics": 6, "Health": 7} | (ratings or {}), **(brute or {}))
    game("npc.reveal", who="Brute")
    return game


def a_chase(game):
    game("chase.start", runner={"who": "Vera"}, pursuer={"who": "Brute"})
    return game


def chances(game, command, **fields):
    return game("odds.preview", command=command, **fields)["rolls"][0]


def sixths(rows):
    return [round(row["success"] * 6) for row in rows]


def test_an_open_call_gives_exact_chances_with_penalties_counted():
    game = a_table()
    game("condition", who="Vera", add=["surprised"])
    game("test.call", who="Vera", ability="Athletics", difficulty=5, secret=False)
    asked = chances(game, CLIMB, as_="Vera")
    assert sixths(asked["spends"]) == [0, 1, 2, 3, 4, 5, 6]


def test_a_secret_difficulty_gives_the_chances_across_the_likely_ones():
    game = a_table()
    game("test.call", who="Vera", ability="Athletics", difficulty=7)
    across = chances(game, CLIMB, as_="Vera")["spends"][1]["across"]
    assert ([row["base"] for row in across], sixths(across)) == ([3, 4, 5, 6, 8], [5, 4, 3, 2, 0])
    assert sixths(chances(game, CLIMB)["spends"])[1] == 1


@pytest.mark.parametrize("spend", [0, 3])
def test_the_directors_attack_odds_are_those_of_every_throw(spend):
    game = a_table({"kind": "monster", "armor": 1, "hit_threshold": 4})
    shot = SHOT | {"range": "point_blank"}
    lost = []
    for dice in product(range(1, 7), repeat=3):
        play = Play(game.table.sight().state, None)
        run(play, shot | {"spend": spend, "dice": list(dice)})
        lost.append(7 - play.character("Brute").health)
    row = chances(game, shot)["spends"][spend]
    assert row["mean_damage"] == pytest.approx(sum(lost) / 216)
    assert row["drop"] == pytest.approx(sum(each >= 7 for each in lost) / 216)


def test_the_cheapest_stability_spend_counts_what_the_scene_has_already_cost():
    game = a_table()
    steady = {"do": "stability.test", "who": "Vera", "loss": 7}
    assert chances(game, steady)["cheapest"] == 3
    game("stability.test", who="Vera", loss=4, dice=[1])
    assert (chances(game, steady)["loss"], chances(game, steady)["cheapest"]) == (3, 0)


def test_the_least_strain_that_is_certain():
    game = a_table()
    game("harm", who="Vera", amount=12)
    assert chances(game, {"do": "consciousness", "who": "Vera"}, as_="Vera")["certain"] == 3


def test_a_players_odds_are_the_same_whatever_the_secrets():
    def seen_by_vera(brute, ratings, difficulty, loss, bid):
        game = a_table(brute, ratings)
        game("test.call", who="Vera", ability="Athletics", difficulty=difficulty)
        game("test.call", who="Vera", ability="Stability", difficulty=difficulty, loss=loss)
        a_chase(game)("chase.round", runner_spend=1, pursuer_spend=2, dice=[4, 4])
        game("chase.bid", who="Brute", spend=bid)
        asked = [SHOT, CLIMB, BID, {"do": "stability.test", "who": "Vera"}]
        return [game("odds.escape", as_="Vera"), *(chances(game, each, as_="Vera") for each in asked)]

    tough = {"hit_threshold": 6, "armor": 3, "modifiers": [{"reason": "speed", "value": 2}]}
    assert seen_by_vera({}, {"Athletics": 3}, 3, 2, 0) == seen_by_vera(tough, {"Athletics": 7, "Health": 30}, 8, 7, 4)


def test_a_house_rule_turns_the_odds_off_for_players_only():
    game = a_chase(a_table(player_odds=False))
    game.refused("forbidden", "odds.preview", command=CLIMB, as_="Vera")
    game.refused("forbidden", "odds.escape", as_="Vera")
    assert chances(game, CLIMB)["spends"]


def test_a_player_may_not_ask_about_an_opponents_roll():
    game = a_chase(a_table())
    game.refused("forbidden", "odds.preview", command=BID | {"who": "Brute"}, as_="Vera")
    game.refused("forbidden", "odds.preview", command=CLIMB | {"who": "Brute"}, as_="Vera")
    game.refused("forbidden", "odds.bid", who="Brute", as_="Vera")


def best(runner, pursuer, **terms):
    """Vera has every move but Parkour, and her Shooting could pay for a Sudden Escape."""
    vera = ChaseSide(runner, "best", moves=["raise", "swerve", "sudden_escape"], spare=8)
    return pytest.approx(chase_odds(vera, ChaseSide(pursuer, "best", moves=["swerve"]), **terms).escape, abs=1e-7)


def test_a_chase_keeps_the_chance_before_each_round():
    game = a_chase(a_table())
    game("chase.round", runner_spend=3, pursuer_spend=1, dice=[4, 1])
    asked = game("odds.escape")
    assert [point["escape"] for point in asked["history"]] == [best(7, 6), best(4, 5, lead=7, round=2)]
    assert asked["escape_if_raised"] == best(4, 5, lead=7, round=2, raised=True)
    game("chase.raise")
    assert game("odds.escape")["escape"] == pytest.approx(asked["escape_if_raised"])


def test_a_players_guess_falls_by_each_bid_shown():
    game = a_chase(a_table())
    game("chase.round", runner_spend=0, pursuer_spend=2, dice=[1, 6])
    asked = game("odds.escape", guess=11, as_="Vera")
    assert (asked["pools"], asked["escape"]) == ({"runner": 7, "pursuer": 9}, best(7, 9, lead=3, round=2))


def test_a_swerve_doubles_the_coming_round_only():
    game = a_chase(a_table())
    for dice in ([6, 5], [5, 6]):
        game("chase.round", dice=dice)
    game("chase.swerve", who="Vera")
    game("chase.raise")
    for who in ("Vera", "Brute"):
        game("pool.set", who=who, ability="Athletics", to=0)
    steps = {4: 8, 2: 13, -2: 7, -4: 8}  # out of 36 throws
    later = {step: best(0, 0, lead=5 + step, difficulty=5).expected for step in steps}
    assert game("odds.escape")["escape"] == pytest.approx(sum(later[step] * ways / 36 for step, ways in steps.items()))


def test_each_strength_of_opponent_does_better_than_the_last():
    game = a_chase(a_table())
    game("chase.raise")
    escapes = [row["escape"] for row in chances(game, BID | {"who": "Brute"})["spends"]]
    careless, capable, ruthless = (
        sum(row["chance"] * escapes[row["spend"]] for row in game("odds.bid", who="Brute", strength=strength)["advice"])
        for strength in ("careless", "capable", "ruthless")
    )
    assert careless > capable > ruthless == best(7, 6, raised=True)


def test_the_opponent_does_not_peek_at_a_sealed_bid():
    game = a_chase(a_table())
    before = game("odds.bid", who="Brute")["advice"]
    game("chase.bid", who="Vera", spend=5, as_="Vera")
    assert game("odds.bid", who="Brute")["advice"] == before


def test_an_opponent_who_runs_takes_a_sure_sudden_escape():
    game = a_table(ratings={"Infiltration": 6})
    game("chase.start", runner={"who": "Brute"}, pursuer={"who": "Vera"}, lead=7)
    game("chase.round", dice=[5, 4])
    assert game("odds.escape")["moves"]["runner"] == ["sudden_escape"]
    assert game.table.send(game("odds.bid", who="Brute")["command"] | {"dice": [1]})["result"]["outcome"] == "escaped"
