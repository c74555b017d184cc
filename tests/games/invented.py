"""Games as other people might write them, made from a seed."""

import random

from stakeout.rulesets import GAMES
from stakeout.rulesets.subsystems import SUBSYSTEMS

OTHER_NAMES = {
    "health": "Vigor",
    "stability": "Nerve",
    "athletics": "Legwork",
    "unarmed": "Brawling",
    "melee": "Fencing",
    "firearms": "Musketry",
    "heal": "Leechcraft",
    "calm": "Counsel",
    "preparedness": "Foresight",
    "driving": "Riding",
    "contacts": "Favors",
    "covers": "Guises",
}
TURNS = ({}, {"order": "passed"}, {"order": "rating"}, {"first": ["Lockwork"]})


def invented(seed):
    """Each base comes with each subsystem alone, and with none. Half of the games lack some roles.

    After those 21, a game keeps the subsystems of its base too.
    """
    dice = random.Random(seed)
    borrowed = [*SUBSYSTEMS, None][seed % (len(SUBSYSTEMS) + 1)]
    roles = {role: name for role, name in OTHER_NAMES.items() if seed % 2 or role == "health" or dice.random() < 0.5}
    roles |= {"stability": "Nerve"} if borrowed == "time_travel" else {}
    tracks = dice.sample(["Faith", "Renown", "Luck"], seed % 4)
    return {
        "name": "Powder & <Plot>",
        "game": GAMES[seed % len(GAMES)],
        "borrow": [borrowed] if borrowed else [],
        "without": [each for each in SUBSYSTEMS if each != borrowed and (seed < 21 or "stability" not in roles)],
        "general": [*roles.values(), *tracks, "Lockwork"],
        "investigative": {"Courtly": ["Heraldry", "Gossip"]} if seed % 5 else {},
        "details": ["Rank", "Vice"][: seed % 3],
        "words": {"director": "Chronicler", "agent": "hero", "operation": "intrigue"},
        "roles": roles | {"powers": "Sorcery"},
        "turns": TURNS[seed // 2 % len(TURNS)],
        "free": dict.fromkeys(tracks, 3),
        "tracks": [{"ability": it, "refreshes": it == "Luck", "states": {"worn": 2, "spent": -3}} for it in tracks],
    }


def cast(rules):
    """Commands that put able heroes and every kind of opponent on the table."""
    able = dict.fromkeys([*rules.abilities.all_general, *rules.abilities.all_investigative[:2]], 9)
    monster = {"stability_loss": 3, "powers": ["Distortion"]}
    return [
        *({"do": "agent.add", "name": name, "ratings": able, "build_points": 8} for name in ("Petra", "Osei")),
        {"do": "npc.add", "name": "Thug", "kind": "mook", "count": 2, "ratings": {rules.roles.health: 6}},
        {"do": "npc.add", "name": "Sable", "ratings": able, "weapons": [{"name": "cane"}]},
        {"do": "npc.add", "name": "Ghoul", "kind": "monster", "ratings": able, "monster": monster},
        {"do": "encounter.save", "name": "Ambush", "opponents": ["Thug 1", "Sable", "Ghoul"]},
        {"do": "operation.add", "name": "First"},
        {"do": "scene.add", "name": "Gate"},
        {"do": "scene.begin", "name": "Gate"},
    ]
