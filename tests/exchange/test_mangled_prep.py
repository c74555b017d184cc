"""However a file has been cut, shuffled or spoiled, it is imported or refused, and never crashes a reader."""

import os
import random
from contextlib import suppress

import pytest

from stakeout import Refusal
from stakeout.exchange.files import read_file
from stakeout.exchange.importing import rehearse
from tests.exchange.bringing import FILES, IN_COLUMNS
from tests.exchange.layouts import LOW_TIDE, SEXTON
from tests.exchange.paper import pdf_of
from tests.playing import Game

TRIES = 120 * int(os.environ.get("STAKEOUT_SEEDS", "1"))
BITS = [
    *"\n\t#*_>|()[]:,;-+/\\`×→²٣İ\u2028\x0c 0",
    *("\n\n", "\n## ", "\n- ", "\n> ", "[[", "]]", "->", "```", "---\n", "%%", "![](", " or ", "999999", "\n===\n"),
    *("Core", "Handout:", "\nYear: 0\n", "\nCast: ", "\n  - Needs: ", "\nExact details: {", '"kind": []}', "Stun 5"),
    *('\nExact details: {"monster": 3}\n', '\nExact details: {"weapons": [[]]}\n', "<!-- as written -->\n"),
]
SETTING = """
[city.Varna]
hooks = ["A ship"]
[node.Bank]
level = 4
reports_to = ["Dock"]
[node.Dock]
level = 1
[opponent.Foreman]
node = "Dock"
ratings = { Health = 4 }
[opponent.Clerk]
weapons = ["pistol"]
monster = { powers = ["Flight"] }
[response.Flood]
tier = 2
[power.Hum]
does = [{ harm = 1 }]
"""
SAMPLES = {
    "stat blocks": list(SEXTON.values()),
    "operations": list(LOW_TIDE.values()),
    "sheets": [
        IN_COLUMNS,
        "Vera\nAbility,Rating,Pool,Notes\nHP,9,6,x\nH2H,3,3",
        "Agent,Health (rating/pool)\nVera,9/-1",
    ],
    "Foundry": [(FILES / "foundry-agent.json").read_text(encoding="utf-8").replace('"pool": 8', '"combatBonus": 1')],
    "settings": [
        SETTING,
        *(SETTING.replace(old, new) for old in ('"Dock"', "4", '["pistol"]') for new in ("[[]]", "{}", "7")),
    ],
}


def mangled(text, dice):
    for _ in range(dice.randint(0, 6)):
        at, other = dice.randrange(len(text) + 1), dice.randrange(len(text) + 1)
        piece = dice.choice([dice.choice(BITS), dice.choice(BITS), "", text[other : other + dice.randint(1, 90)]])
        text = text[:at] + piece + text[at + dice.choice([0, 0, 1, 9, 60]) :]
    return text


@pytest.mark.parametrize("reader", SAMPLES)
def test_mangled_text(reader):
    dice, sights, read = random.Random(reader), [Game(game).table.sight() for game in ("nba", "nba", "timewatch")], 0
    for _ in range(TRIES):
        text = mangled(dice.choice(SAMPLES[reader]), dice)
        with suppress(Refusal):
            read += bool(rehearse(read_file(dice.choice(sights), text.encode())))
    assert read


def test_a_mangled_pdf():
    dice, sight, read = random.Random(1), Game().table.sight(), 0
    whole = pdf_of([[SEXTON["a book"].split("\n")] * 2])
    for _ in range(TRIES):
        content = bytearray(whole[: dice.choice([None, None, dice.randrange(len(whole))])])
        for _ in range(dice.randint(1, 8) * bool(content)):
            content[dice.randrange(len(content))] = dice.choice(b"0123456789abcdef<>/ \xff")
        with suppress(Refusal):
            read += bool(rehearse(read_file(sight, bytes(content))))
    assert read
