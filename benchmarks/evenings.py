"""Endless, repeatable play for six agents: tests and spends, then a fight with six new mooks, then a new scene."""

import itertools
import random
from collections.abc import Iterator
from typing import Any

Command = dict[str, Any]

AGENTS = ["Petra Lindqvist", "Osei Boateng", "Yun Seo-ah", "Marguerite Duval", "Tadeusz Wrona", "Ines Carvalho"]
GENERAL = ["Athletics", "Shooting", "Hand-to-Hand", "Driving", "Infiltration", "Sense Trouble", "Medic", "Disguise"]
RATINGS = dict.fromkeys(GENERAL, 10) | {"Health": 12, "Stability": 10, "Notice": 3, "Tradecraft": 3}


def team() -> list[Command]:
    return [{"do": "agent.add", "name": name, "ratings": RATINGS, "weapons": ["pistol", "knife"]} for name in AGENTS]


def evenings(seed: int = 0, scenes_to_a_fight: int = 1) -> Iterator[Command]:
    """Every command is legal, and is heard by the whole table."""
    dice = random.Random(seed)
    for scene in itertools.count(1):
        for who in AGENTS * 6:
            ability = dice.choice(GENERAL)
            yield {"do": "test.call", "who": who, "ability": ability, "difficulty": dice.randint(3, 6)}
            yield {"do": "test", "as": who, "who": who, "ability": ability, "spend": dice.randint(0, 1)}
        yield from ({"do": "spend", "as": who, "who": who, "ability": "Notice", "points": 1} for who in AGENTS)
        yield from () if scene % scenes_to_a_fight else _fight(dice)
        yield {"do": "operation.end"}
        if scene % 3 == 0:
            yield {"do": "session.end"}


def _fight(dice: random.Random) -> Iterator[Command]:
    mooks = [f"Guard {number}" for number in range(1, 7)]
    guards = {"do": "npc.add", "name": "Guard", "kind": "mook", "count": 6, "ratings": {"Health": 60, "Shooting": 6}}
    yield {"do": "batch", "commands": [guards, {"do": "fight.start", "order": AGENTS + mooks}]}
    for _ in range(3):
        for who in AGENTS:
            yield {"do": "attack", "as": who, "who": who, "target": dice.choice(mooks), "spend": 1}
            yield {"do": "turn.next", "as": who}
        for who, target in zip(mooks, AGENTS, strict=True):
            yield {"do": "attack", "who": who, "target": target, "weapon": "pistol", "dice": [dice.randint(1, 6), 2]}
            yield {"do": "turn.next"}
    yield {"do": "batch", "commands": [{"do": "fight.end"}, {"do": "character.retire", "who": mooks}]}
