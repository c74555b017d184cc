"""Seeded random play: whatever is tried, a chase stays whole and can be shown to every seat."""

import random

import pytest

from stakeout.rules.kernel.seat import DIRECTOR, DISPLAY, Seat
from stakeout.views.chase.moves import live_chases_view
from tests.chase.road import Road


def something_to_try(chance, entries):
    who, spend = chance.choice(["Mara", "Ilya", "Voss", "Voss", "Mara"]), chance.randrange(3)
    sides = [{"who": "Mara", "passengers": ["Ilya"]}, {"who": "Voss", "piggyback": ["Thug"]}]
    chance.shuffle(sides)
    correction = {"do": "amend", "entry": chance.choice(entries[-8:]), "who": who, "die": chance.randint(1, 6)}
    return chance.choice(
        [
            {"do": "chase.start", "runner": sides[0], "pursuer": sides[1], "lead": chance.choice([2, 8])},
            *[{"do": "chase.bid", "who": who, "spend": spend}] * 5,
            *[{"do": "die", "who": who}, correction] * 2,
            {"do": "chase.round"},
            {"do": "chase.raise"},
            {"do": "chase.swerve", "who": who},
            {"do": "chase.take_wheel", "who": who, "back": bool(spend)},
            {"do": "chase.ram", "who": who},
            {"do": "chase.ram", "who": who, "ask": True},
            {"do": "chase.dodge", "who": who, "spend": spend},
            {"do": "chase.escape", "spend": spend},
            {"do": "chase.set", "hazard": spend, "terrain": "open", "faster": "runner"},
            {"do": "attack", "who": who, "target": "Voss", "weapon": "pistol"},
            {"do": "refresh", "who": who, "abilities": ["Athletics", "Health"]},
            {"do": "undo"},
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_chase_stays_whole(seed):
    chance, road = random.Random(seed), Road()
    road("npc.hide", who="Thug")
    mara = Seat("player", road.show("Mara")["id"], real_dice=True)
    entries, furthest = [road.latest_entry()], 0
    for _ in range(250):
        command = something_to_try(chance, entries)
        if command["do"] == "undo" and entries[-1] == entries[0]:
            continue
        if not road.table.send(command, chance.choice([DIRECTOR, DIRECTOR, mara]))["ok"]:
            continue
        entries.append(road.latest_entry())
        for chase in live_chases_view(road.table.sight()):
            furthest = max(furthest, chase["round"])
            assert 0 <= chase["lead"] <= chase["goal"]
            assert chase["outcome"] or 0 < chase["lead"] < chase["goal"]
            assert min(chase["runner"]["pool"], chase["pursuer"]["pool"]) >= 0
        seen = [live_chases_view(road.table.sight(seat)) for seat in (mara, DISPLAY)]
        assert "Thug" not in str([seen, road.log(as_="Mara", limit=1)])
    assert furthest > 2
