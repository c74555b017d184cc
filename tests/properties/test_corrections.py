"""Correcting a roll leaves the campaign in which it was rolled so at first, wherever later outcomes are the same."""

import os
import random

import pytest

from stakeout import Refusal
from tests.playing import Game

SEEDS = int(os.environ.get("STAKEOUT_SEEDS", "4"))
TEAM = ("Petra", "Osei")
FOLLOWS_FROM_A_WOUND = {"consciousness", "stun", "stabilize", "hospital", "finish", "autofire"}
COMPARED = ("pools", "ratings", "wound", "mind", "conditions", "pending")


def begun(name):
    game = Game(name)
    mind = {"Stability": 7, "Shrink": 30} if name == "nba" else {"Chronal Stability": 7, "Reality Anchor": 30}
    for who in TEAM:
        game.agent(who, {"Health": 8, "Shooting": 20, "Athletics": 9, "Medic": 30, **mind})
    return game


def a_roll(name, dice):
    who, other = dice.sample(TEAM, 2)
    shot = {"who": who, "target": other, "spend": dice.randint(0, 3), "weapon": "smg"}
    shot |= {"called_shot": "limb"} if name == "nba" else dice.choice([{}, {"weapon": "pacifist"}])
    do, fields = dice.choice(
        [
            ("harm", {"who": who, "amount": dice.randint(0, 14)}),
            ("attack", shot),
            ("test", {"who": who, "ability": dice.choice(["Athletics", "Shooting"]), "spend": dice.randint(0, 4)}),
            ("stability.test" if name == "nba" else "paradox", {"who": who, "loss": dice.randint(2, 9), "spend": 1}),
        ]
    )
    return do, fields | {"dice": [dice.randint(1, 6) for _ in range(3)]}


def what_follows(name, dice):
    who, other = dice.sample(TEAM, 2)
    return dice.choice(
        [
            *[a_roll(name, dice), ("consciousness", {"who": who, "strain": dice.randint(0, 1), "dice": [1]})] * 3,
            ("stun", {"who": who, "dice": [dice.randint(1, 6), 2]}),
            ("heal", {"who": who, "target": other, "points": dice.randint(1, 3)}),
            ("shrink" if name == "nba" else "anchor", {"who": who, "target": other, "points": 2}),
            ("stabilize", {"who": who, "target": other}),
            ("hospital", {"who": who}),
            ("finish", {"who": who, "target": other}),
            ("autofire", {"who": who, "targets": [other], "dice": [3]}),
            ("refresh", {"who": who, "abilities": ["Shooting", "Athletics"], "points": dice.choice([2, None])}),
            ("time.pass", dice.choice([{"minutes": 45}, {"days": 1, "resting": True}, {"days": 4}])),
            ("pool.set", {"who": who, "ability": "Health", "to": dice.randint(-3, 8)}),
            (dice.choice(["scene.end", "operation.end"]), {}),
        ]
    )


def corrected(do, fields, dice):
    """The fields of the correction, and of the command as it should have been."""
    if do == "harm":
        amount = dice.randint(0, 16)
        return {"damage": amount}, fields | {"amount": amount}
    if dice.random() < 0.4:
        spend = dice.randint(0, 4)
        return {"spend": spend}, fields | {"spend": spend}
    die = dice.choice([1, 5])
    return {"die": die}, fields | {"dice": [die, *fields["dice"][1:]]}


def attempt(game, do, fields):
    try:
        return game(do, **fields)
    except Refusal:
        return None


def twins(name, dice):
    """A campaign with corrections among its play, and its twin; or None where later outcomes differ."""
    game, script, changed = begun(name), [], set()
    for do, fields in [a_roll(name, dice), *(what_follows(name, dice) for _ in range(14))]:
        if result := attempt(game, do, fields):
            script.append([do, fields, result])
        rolls = [line for line in script if line[0] in ("harm", "attack", "test", "stability.test", "paradox")]
        if dice.random() < 0.2:
            line = dice.choice(rolls)
            correction, meant = corrected(line[0], line[1], dice)
            if attempt(game, "amend", {"entry": line[2]["entry"], "dice": meant["dice"][1:], **correction}):
                line[1] = meant
                changed.add(line[2]["entry"])
    twin = begun(name)
    for do, fields, first in script:
        result = attempt(twin, do, fields)
        stands = game.table.sight().past.roll(first.get("roll", ""))
        if result is None and do not in FOLLOWS_FROM_A_WOUND:
            return None
        if result and stands and stands.attempts and result["margin"] != stands.attempt.margin:
            return None
    return (game, twin) if changed else None


@pytest.mark.parametrize("name", ["nba", "timewatch"])
@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_correction_leaves_the_twin_campaign(name, seed):
    pairs = [(case, pair) for case in range(seed * 25, seed * 25 + 25) if (pair := twins(name, random.Random(case)))]
    assert len(pairs) >= 5
    for case, (game, twin) in pairs:
        sheets = [[{key: each.show(who)[key] for key in COMPARED} for who in TEAM] for each in (game, twin)]
        assert sheets[0] == sheets[1], (case, game.log())
