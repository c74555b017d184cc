"""Twin campaigns, one of them full of secrets in the very words that a player looks for. The player finds the same."""

from itertools import islice

from benchmarks.campaign import FACTS, LAST, PLACES, ROLES, THINGS, campaign
from benchmarks.evenings import AGENTS
from stakeout import Table
from stakeout.rules.kernel.seat import DIRECTOR, DISPLAY, Seat
from stakeout.web.catalogue import catalogue
from stakeout.web.drawing import draw_fragment
from stakeout.web.network import Network
from stakeout.web.visit import Visit

PETRA, FRIEND = Seat("player", "agent1"), AGENTS[1]
# "ledgr" is a slip that only the secrets spell that way, so forgiving it must not depend on them.
WORDS = " ".join(["ledgr zeppelin", *THINGS, *PLACES, *ROLES, *LAST, *FACTS]).replace("{", "").replace("}", "")
QUESTIONS = ["ledgr", "zeppelin", "guard", "grave soil", "the", "a", "secret", "cell", "petra", *THINGS[:4], *ROLES[:3]]
LINES = ["attack z", "attack zeppelin 1", "shoot guard", "give ledger", "begin the", "petra is cursed", "take down the"]


def secrets(number):
    name = f"Zeppelin {LAST[number % len(LAST)]} {number}"
    return [
        {"do": "npc.add", "name": name, "alias": f"Guard ledgr {number}", "role": "priest", "notes": WORDS},
        {"do": "npc.stage", "who": name},
        {"do": "harm", "who": name, "amount": 1},
        {"do": "test", "who": AGENTS[0], "ability": "Athletics", "secret": True, "reason": WORDS[:300]},
        {"do": "note.add", "text": WORDS},
        {"do": "note.add", "text": WORDS, "to": FRIEND},
        {"do": "note.add", "as": FRIEND, "text": WORDS},
        {"do": "character.edit", "as": FRIEND, "who": FRIEND, "notes": f"{WORDS} {number}"},
        {"do": "node.add", "name": name, "level": 1, "summary": WORDS[:300]},
        {"do": "city.add", "name": name, "description": WORDS},
        {"do": "operation.add", "name": name, "notes": WORDS},
        {"do": "scene.add", "operation": name, "name": name, "read_aloud": WORDS},
        {"do": "clue.add", "scene": name, "name": name, "text": WORDS},
        {"do": "handout.add", "scene": name, "name": name, "text": WORDS},
        {"do": "handout.give", "name": name, "to": FRIEND},
        *[{"do": "character.retire", "who": name}] * (number % 2),
    ]


def twisted(command):
    """Whatever of a public person or place is the Director's alone."""
    if command["do"] == "npc.add":
        return command | {"notes": WORDS, "role": "zeppelin priest"}
    return command | {"notes": WORDS} if command["do"] in ("scene.add", "node.add") else command


def findings(table, seat, names):
    visit, fragments = Visit(table, seat, "token", Network(0)), catalogue().fragments
    for text in [*QUESTIONS, *LINES, *names, *(name[:3] for name in names)]:
        yield table.send({"do": "search", "text": text}, seat)
        yield table.send({"do": "parse", "text": text}, seat)
        yield draw_fragment(fragments["lookup"], visit, {"search": text})
    for among in ("all", "met", "unmet", "retired") if seat == PETRA else ():
        yield from (
            draw_fragment(fragments["cast"], visit, {"among": among, "typed": it}) for it in ("", "priest", "z")
        )


def test_hits_and_their_order_owe_nothing_to_secrets():
    plain, secretive = Table.unbegun(seed=1), Table.unbegun(seed=1)
    for number, command in enumerate(islice(campaign(), 330)):
        command = command | {"dice": [3]} if command["do"] == "test" else command
        assert plain.send(command)["ok"], command
        for each in [twisted(command), *(secrets(number) if number % 37 == 30 else ())]:
            assert secretive.send(each)["ok"], each
    names = [who.name.split()[-1] for who in plain.sight().known()[4:14]]
    for seat in (PETRA, DISPLAY):
        assert list(findings(plain, seat, names)) == list(findings(secretive, seat, names))
    kinds = {
        hit["kind"] for text in QUESTIONS for hit in plain.send({"do": "search", "text": text}, PETRA)["result"]["hits"]
    }
    assert kinds >= {"person", "agent", "clue", "log", "rule"}
    assert secretive.send({"do": "search", "text": "zeppelin"}, DIRECTOR)["result"]["hits"]
