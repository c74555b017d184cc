"""The team's board: what may hang on it, what play does to a pin, and that it never touches Undo."""

import json

import pytest

from stakeout import Table
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.campaigns.writing import campaign_export
from stakeout.rules.board import tidying
from stakeout.rules.kernel.seat import DISPLAY, Seat
from stakeout.rules.kernel.state import KINDS
from stakeout.web.panels.campaign.printing import print_sheet
from stakeout.web.visit import Visit
from tests.playing import Game
from tests.properties.random_play import RandomPlay, cast
from tests.properties.test_secrets import everything_sent


def team(name="nba"):
    game = Game(name)
    game.agent("Petra")
    game.agent("Osei")
    game.opponent("Varga", alias="The tall man")
    game("operation.add", name="Danube")
    game("scene.add", name="Quay")
    game("clue.add", name="Ledger", scene="Quay", text="Paid in gold.")
    return game


def petra(game, do, **fields):
    return game(do, as_="Petra", **fields)


def pins(game):
    return {pin["name"]: pin for pin in petra(game, "board.show")["pins"]}


def strings(game):
    return [(*each["names"], each["label"]) for each in petra(game, "board.show")["strings"]]


def node(game, name, level=1):
    game("node.add", name=name, level=level)
    game("node.reveal", name=name)


@pytest.mark.parametrize("name", ["nba", "timewatch", "gumshoe"])
def test_only_what_the_whole_table_knows_can_be_pinned(name):
    game = team(name)
    game("clue.give", name="Ledger", to="Petra")
    for seat in ({}, {"as_": "Petra"}):
        for person in ("Varga", "The tall man"):
            game.refused("unknown_name", "board.pin", person=person, **seat)
    assert "Show the others" in game.refused("not_allowed", "board.pin", clue="Ledger", as_="Petra")
    game.refused("unknown_name", "board.pin", clue="Ledger", as_="Osei")
    game.refused("invalid", "board.pin", card="A secret", secret=True)
    game("npc.reveal", who="Varga")
    petra(game, "casebook.share", who="Petra", name="Ledger")
    game.refused("unknown_name", "board.pin", person="Varga")
    for thing in ({"person": "the tall man"}, {"clue": "Ledger"}, {"card": "Why gold?", "guess": True}):
        petra(game, "board.pin", **thing)
    game("board.tie", as_="Osei", pin="Ledger", to="The tall man", label="signed by", guess=True)
    assert list(pins(game)) == ["The tall man", "Ledger", "Why gold?"]
    assert len({(pin["x"], pin["y"]) for pin in pins(game).values()}) == 3
    assert strings(game) == [("Ledger", "The tall man", "signed by")]
    assert game("board.show") == petra(game, "board.show") == game.table.send({"do": "board.show"}, DISPLAY)["result"]


def test_revealed_nodes_start_as_a_pyramid_and_stay_where_they_are():
    game = team()
    for name, level in (("Pawnshop", 1), ("Bank", 3), ("Gang", 1)):
        node(game, name, level)
    game("node.link", name="Gang", to="Bank", revealed=True)
    game("node.link", name="Pawnshop", to="Bank")
    before = pins(game)
    assert before["Bank"]["y"] < before["Gang"]["y"] == before["Pawnshop"]["y"]
    assert strings(game) == [("Gang", "Bank", "reports to")]
    petra(game, "board.move", pin=before["Pawnshop"]["id"], x=50, y=60)
    assert pins(game) == before | {"Pawnshop": before["Pawnshop"] | {"x": 50, "y": 60}}
    petra(game, "board.unpin", pin="Gang")
    assert (list(pins(game)), strings(game)) == (["Pawnshop", "Bank"], [])
    petra(game, "board.pin", node="Gang")
    assert pins(game)["Gang"] == before["Gang"]


def test_tidying_and_reading_leave_undo_and_redo_alone_through_a_restart_and_an_export(tmp_path):
    game = team()
    game("note.add", text="Look up.", to="table")
    game.table = game.table.saved_as(tmp_path / "c.stakeout")
    game("harm", who="Petra", amount=1)
    game("harm", who="Osei", amount=1)
    game("undo")
    history, log = game("table.show")["history"], game.log()
    for words in ("One", "Two"):
        petra(game, "board.pin", card=words)
    game("board.move", pin="One", x=1, y=2)
    petra(game, "board.tie", pin="One", to="Two")
    petra(game, "note.read")
    petra(game, "notebook.add", title="Plates")
    board = game("board.show")
    export = json.loads(b"".join(campaign_export(game.table)))
    game.table.close()
    with Table.open(tmp_path / "c.stakeout") as reopened, Restored(export) as restored:
        for game.table in (reopened, restored.table):
            assert (game("table.show")["history"], game.log()) == (history, log)
            game("redo", entry=history["redo"]["entry"])
            game("undo")
            game("undo", entry=history["undo"]["entry"])
            assert game.pool("Petra", "Health") == game.pool("Osei", "Health") == 4
            assert game("board.show") == board
            assert not petra(game, "note.show")["notes"][0]["unread"]


@pytest.mark.parametrize(
    ("thing", "making", "unmaking"),
    [
        ({"person": "The tall man"}, {"do": "npc.reveal", "who": "Varga"}, {"do": "npc.hide", "who": "Varga"}),
        ({"node": "Bank"}, {"do": "node.reveal", "name": "Bank"}, {"do": "node.hide", "name": "Bank"}),
        ({"node": "Bank"}, {"do": "node.reveal", "name": "Bank"}, {"do": "node.remove", "name": "Bank"}),
        ({"clue": "Ledger"}, {"do": "clue.give", "name": "Ledger"}, None),
        ({"person": "Yun"}, {"do": "agent.add", "name": "Yun"}, None),
    ],
)
def test_a_pin_goes_with_its_subject_and_comes_back_with_its_strings(thing, making, unmaking):
    game = team()
    game("node.add", name="Bank", level=2)
    petra(game, "board.pin", card="Who?")
    alone = game("board.show")
    game(**making)
    petra(game, "board.tie", pin=petra(game, "board.pin", **thing, x=7, y=9, caption="Hm")["id"], to="Who?")
    both = game("board.show")
    for away, back in [({"do": "undo"}, "redo"), *([(unmaking, "undo")] if unmaking else [])]:
        game(**away)
        petra(game, "board.move", pin="Who?", x=alone["pins"][0]["x"], y=alone["pins"][0]["y"])
        assert game("board.show") == alone
        game(back)
        assert game("board.show") == both


def test_a_pin_follows_a_name_that_changes_in_view_but_never_gives_away_a_disguise():
    game = team()
    game("npc.reveal", who="Varga")
    node(game, "Bank")
    petra(game, "board.tie", pin=petra(game, "board.pin", person="The tall man")["id"], to="Bank", label="owns")
    game("character.edit", who="Varga", alias="")
    game("node.edit", name="Bank", rename="Orlau")
    petra(game, "board.move", pin="Varga", x=5, y=5)
    assert strings(game) == [("Varga", "Orlau", "owns")]
    game("undo")
    game("undo")
    assert strings(game) == [("The tall man", "Bank", "owns")]
    petra(game, "board.move", pin="Bank", x=500, y=5)
    game("npc.hide", who="Varga")
    game("character.edit", who="Varga", alias="The nun")
    game("npc.reveal", who="Varga")
    game("node.hide", name="Bank")
    game("node.edit", name="Bank", rename="Charity")
    game("node.reveal", name="Charity")
    assert list(pins(game)) == ["Charity"]
    assert pins(game)["Charity"]["x"] != 500
    petra(game, "board.pin", person="The nun")
    assert strings(game) == []
    game.opponent("A double", alias="The tall man")
    game("npc.reveal", who="A double")
    assert pins(game)["The tall man"]["x"] == 5


def test_the_director_makes_a_guess_real_and_undo_gives_the_guess_back():
    game = team()
    node(game, "Pawnshop")
    card = petra(game, "board.pin", card="A bank", guess=True)
    petra(game, "board.tie", pin="Pawnshop", to="A bank", label="pays", guess=True)
    guessed = game("board.show")
    game.refused("forbidden", "board.confirm", as_="Petra", pin="A bank")
    game.refused("not_allowed", "board.confirm", pin="Pawnshop", to="A bank", line="command")
    game("board.confirm", pin="A bank", node="Orlau", level=3)
    game("board.confirm", pin="Pawnshop", to="Orlau", line="command")
    assert [pins(game)["Orlau"][key] for key in ("kind", "guess", "x", "y")] == ["node", False, card["x"], card["y"]]
    assert strings(game) == [("Pawnshop", "Orlau", "reports to")]
    assert petra(game, "conspiracy.show")["links"] == [{"kind": "command", "source": "Pawnshop", "target": "Orlau"}]
    game("undo")
    game("undo")
    assert game("board.show") == guessed
    game("board.confirm", pin="A bank", level=3, secret=True)
    assert (game("board.show"), len(game("conspiracy.show")["nodes"])) == (guessed, 2)
    game("node.reveal", name="A bank")
    assert [pin["kind"] for pin in pins(game).values()] == ["node", "node"]


def test_a_card_that_was_a_known_node_joins_it_and_a_stamp_does_not_outlast_the_words():
    game = team()
    node(game, "Orlau")
    for words in ("A bank", "A mole"):
        petra(game, "board.pin", card=words, guess=True)
    petra(game, "board.tie", pin="A mole", to="A bank")
    game.refused("not_allowed", "board.confirm", pin="A bank", node="Orlau", secret=True)
    game("board.confirm", pin="A bank", node="Orlau")
    game("board.confirm", pin="A mole")
    assert (list(pins(game)), strings(game)) == (["Orlau", "A mole"], [("A mole", "Orlau", "")])
    assert pins(game)["A mole"]["confirmed"]
    assert not petra(game, "board.edit", pin="A mole", card="Osei is a mole")["confirmed"]
    petra(game, "board.unpin", pin="Orlau")
    assert list(pins(game)) == ["Osei is a mole"]


def test_a_right_guess_and_a_wrong_one_look_the_same():
    """In one campaign every guess is true, and the Director has even taken one up. In the other, none is."""

    def campaign(right):
        game = team()
        for name in ("Decoy", "Orlau") if right else ():
            game("node.add", name=name, level=4)
        for name in ("Pawnshop", "Gang"):
            game("node.add", name=name, level=1, reports_to=["Orlau"] * right)
        if right:
            game("node.link", name="Gang", to="Pawnshop")
            game("node.staff", name="Gang", people=["Varga"])
        game("character.edit", who="Varga", name="Count Orlok" if right else "Nobody")
        game("npc.reveal", who="The tall man")
        for name in ("Gang", "Pawnshop"):
            game("node.reveal", name=name, state="suspected")
        guesses = [
            {"do": "board.pin", "node": "Orlau"},
            {"do": "board.pin", "person": "Count Orlok"},
            {"do": "board.pin", "person": "The tall man", "caption": "Count Orlok", "guess": True},
            {"do": "board.pin", "card": "Orlau", "guess": True},
            {"do": "board.move", "pin": "Decoy", "x": 1, "y": 1},
            *(
                {"do": "board.tie", "pin": "Gang", "to": to, "label": "reports to", "guess": True}
                for to in ("Pawnshop", "Orlau", "The tall man")
            ),
        ]
        replies = [game.table.send(guess, Seat("player", "agent1")) for guess in guesses]
        if right:
            game("board.confirm", pin="Orlau", node="Orlau", secret=True)
            game("board.confirm", pin="Gang", to="Pawnshop", line="command", secret=True)
        replies.append(game.table.send({"do": "board.pin", "card": "Next"}, Seat("player", "agent1")))
        game("display.put", board=True)
        printed = print_sheet("board", Visit(game.table, Seat("director"), "token", None)).body
        return replies, printed, everything_sent(game.table, ["The tall man"], dialogs=True)

    right, wrong = campaign(True), campaign(False)
    assert [reply["ok"] for reply in right[0]].count(True) == 6
    assert "reports to?" in right[2]["display", "exhibit"]
    assert right == wrong


def test_one_seat_cannot_fill_the_board_against_the_others(monkeypatch):
    monkeypatch.setattr(tidying, "MOST_PINS", 2)
    game = team()
    for words in ("One", "Two"):
        petra(game, "board.pin", card=words)
    petra(game, "board.tie", pin="One", to="Two")
    game.refused("not_allowed", "board.pin", as_="Petra", card="Three")
    game("board.pin", as_="Osei", card="Three")
    game("board.unpin", pin="One")
    game("board.pin", card="One")
    assert strings(game) == [("One", "Two", "")]


@pytest.mark.parametrize("name", ["nba", "timewatch"])
def test_play_and_asides_never_change_the_same_kind_of_record(name):
    table = Table.create(game=name, seed=3)
    assert all(table.send(command)["ok"] for command in cast(name))
    play = RandomPlay(table, 3)
    play.weights = [20 if verb.startswith(("board", "note")) else 1 for verb in play.verbs]
    for seat, command in (play.next() for _ in range(400)):
        table.send(command, seat)
    kinds = {(line.kind, KINDS[each.record].aside) for line in table.log.lines() for each in line.entry.changes}
    assert kinds == {("play", False), ("aside", True)}
