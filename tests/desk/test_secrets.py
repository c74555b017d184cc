"""Two campaigns that differ only in the Director's preparation look the same to a player."""

import random

import pytest

from stakeout.rules.kernel.seat import Seat
from stakeout.web.catalogue import catalogue
from stakeout.web.drawing import draw_regions
from stakeout.web.network import Network
from stakeout.web.visit import Visit
from tests.playing import Game

IN_THE_OPEN = [
    ("node.add", {"name": "Gang", "level": 1}),
    ("node.add", {"name": "Pawnshop", "level": 1}),
    ("node.add", {"name": "Bank", "level": 4}),
    ("node.reveal", {"name": "Pawnshop"}),
    ("node.reveal", {"name": "Gang"}),
    ("node.reveal", {"name": "Bank", "state": "suspected"}),
    ("node.link", {"name": "Gang", "to": "Bank", "revealed": True}),
    ("node.link", {"name": "Pawnshop", "to": "Bank", "revealed": True}),
    ("city.add", {"name": "Trieste"}),
    ("city.enter", {"name": "Trieste"}),
    ("clue.add", {"scene": "Docks", "text": "Twelve crates"}),
    ("clue.give", {"name": "Twelve crates"}),
    ("trust.place", {"who": "Ilya", "target": "Mara"}),
    ("node.take_down", {"name": "Gang"}),
]


def in_secret(n, chance):
    hidden = f"Secret {n}"
    return chance.choice(
        [
            [("node.add", {"name": hidden, "level": chance.choice([1, 4]), "place": 1})],
            [
                ("node.add", {"name": hidden, "level": 2}),
                ("node.link", {"name": "Gang", "to": hidden, "revealed": True}),
            ],
            [("node.add", {"name": hidden, "level": 1}), ("node.take_down", {"name": hidden})],
            [("node.edit", {"name": chance.choice(["Gang", "Pawnshop"]), "place": 1, "notes": hidden})],
            [("node.link", {"name": "Pawnshop", "to": "Bank"}), ("node.link", {"name": "Bank", "to": "Gang"})],
            [("city.add", {"name": hidden}), ("heat.change", {"city": hidden, "by": 2})],
            [("response.fire", {"name": "Kill Solace", "target": "Mara's Solace"})],
            [("clue.add", {"scene": "Docks", "text": hidden}), ("clue.give", {"name": hidden, "to": "Ilya"})],
            [("clue.edit", {"name": "Twelve crates", "node": "Bank"})],
            [("trust.place", {"who": "Noor", "target": "Ilya"})],
        ]
    )


def all_that_mara_gets(chance=None):
    game = Game(trust=True)
    mara = Seat("player", game.agent("Mara")["id"])
    game.agent("Ilya")
    game.agent("Noor")
    game("operation.add", name="Cold Cargo")
    game("scene.add", name="Docks")
    for step, (do, fields) in enumerate(IN_THE_OPEN):
        for n in range(3 if chance else 0):
            for secret, its_fields in in_secret(f"{step}.{n}", chance):
                game.table.send({"do": secret, **its_fields})
        game(do, **fields)
    queries = [game(query, as_="Mara") for query in ("table.show", "conspiracy.show", "casebook.show", "trust.show")]
    pages = [
        draw_regions(catalogue().regions_of(page), Visit(game.table, mara, "", Network(0)), {"page": page.name})
        for page in catalogue().pages_of("phone")
        if page.name in ("case", "board", "life")
    ]
    assert "Pawnshop" in str(pages)
    return queries, game.log(as_="Mara"), game("recap.show", as_="Mara")["markdown"], pages


@pytest.mark.parametrize("seed", range(8))
def test_preparation_changes_nothing_that_a_player_is_sent(seed):
    assert all_that_mara_gets(random.Random(seed)) == all_that_mara_gets()
