"""The table: bad commands, undo, repeats, house rules and the library's own surface."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from stakeout import Refusal, Table
from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Petra", {"Athletics": 8})
    return game


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ([], "JSON object"),
        ({"do": 7}, "JSON object"),
        ({"do": "atack"}, "Did you mean attack?"),
        ({"do": "test", "ability": "Athletics"}, "Choose the character"),
        ({"do": "test", "who": "Petra", "abilty": "Athletics"}, "Did you mean ability?"),
        ({"do": "test", "who": "Petra", "ability": "Athletics", "spend": True}, "spend must be"),
        ({"do": "test", "who": "Petra", "ability": "Athletics", "spend": "2"}, "spend must be"),
        ({"do": "test", "who": "Petra", "ability": "Athletics", "dice": [0]}, "die must be 1"),
        ({"do": "agent.add", "name": "  "}, "blank"),
        ({"do": "agent.add", "name": "a\x00b"}, "control characters"),
        ({"do": "agent.add", "name": "\ud800"}, "name must be text"),
        ({"do": "agent.add", "name": "x" * 81}, "80 characters or fewer"),
        ({"do": "agent.add", "name": "Wren", "ratings": {"Law": 1, "LAW": 2}}, "twice"),
        ({"do": "npc.add", "name": "Thug", "count": 10**9}, "100 or less"),
        ({"do": "house_rules.set", "rules": {"head_shoot": 3}}, "Did you mean head_shot?"),
        ({"do": "house_rules.set", "rules": {"head_shot": "3"}}, "whole number"),
        ({"do": "house_rules.set", "rules": {"weapons": {"stake": {"ability": "Law"}}}}, "not a General ability"),
    ],
)
def test_a_malformed_command_is_refused_with_its_cause(game, command, cause):
    before = game.table.sight().state
    error = game.table.send(command)["error"]
    assert (error["code"], game.table.sight().state) == ("invalid", before)
    assert cause in error["message"]


def test_redo_brings_back_the_same_dice_until_something_else_is_played(game):
    game("test", who="Petra", ability="Athletics", spend=2)
    told = game.log()
    game("undo")
    assert game.log() == told[:-1]
    game("redo")
    assert game.log() == told
    game("undo")
    game("roll")
    game.refused("not_allowed", "redo")


def test_undo_passes_over_queries_and_stops_at_the_start(game):
    game.show("Petra")
    game("undo")
    assert game("table.show")["agents"] == []
    game.refused("not_allowed", "undo")


def test_undo_of_a_named_entry_is_refused_once_play_has_moved_on(game):
    entry = game("roll")["entry"]
    game("roll")
    game.refused("not_allowed", "undo", entry=entry)


def test_an_id_counts_once_for_each_seat(game):
    first = game("test", who="Petra", ability="Athletics", spend=1, id="tap")
    assert game("test", who="Petra", ability="Athletics", spend=1, id="tap") == first
    game("test", as_="Petra", who="Petra", ability="Athletics", spend=1, id="tap")
    assert game.pool("Petra", "Athletics") == 6
    assert game("undo", id="back") == game("undo", id="back")
    assert game.pool("Petra", "Athletics") == 7
    game.refused("not_allowed", "test", as_="Petra", who="Petra", ability="Athletics", spend=1, id="tap")


def test_a_batch_happens_whole_or_not_at_all(game):
    spend = {"do": "spend", "who": "Petra", "ability": "Athletics", "points": 3}
    game.refused("insufficient_pool", "batch", commands=[spend] * 3)
    game.refused("forbidden", "batch", as_="Petra", commands=[spend, {"do": "harm", "who": "Petra", "amount": 1}])
    game("batch", commands=[spend] * 2)
    game("undo")
    assert game.pool("Petra", "Athletics") == 8


def test_a_secret_roll_is_not_heard_by_players(game):
    seen = (game("table.show", as_="Petra"), game("log.show", as_="Petra"))
    game("test", who="Petra", ability="Sense Trouble", secret=True)
    assert (game("table.show", as_="Petra"), game("log.show", as_="Petra")) == seen


def test_a_house_rule_changes_play_from_now_on_and_not_the_past(game):
    game("pool.set", who="Petra", ability="Health", to=-6)
    entry = game("test", who="Petra", ability="Athletics", dice=[5])["entry"]
    game("house_rules.set", rules={"seriously_wounded_penalty": 3})
    assert game("test", who="Petra", ability="Athletics")["difficulty"] == 7
    assert game("amend", entry=entry, modifier=1)["difficulty"] == 5


def test_threads_never_spend_a_point_twice(game):
    spend = {"do": "spend", "who": "Petra", "ability": "Athletics", "points": 1}
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(game.table.send, [spend] * 40))
    assert (sum(reply["ok"] for reply in replies), game.pool("Petra", "Athletics")) == (8, 0)


def test_subscribers_hear_of_changes_and_not_of_queries_or_refusals(game):
    heard = []
    stop = game.table.subscribe(lambda: heard.append(game.pool("Petra", "Athletics")))
    game("spend", who="Petra", ability="Athletics", points=1)
    game.refused("insufficient_pool", "spend", who="Petra", ability="Athletics", points=99)
    stop()
    game("spend", who="Petra", ability="Athletics", points=1)
    assert heard == [7]


def test_a_reply_shares_nothing_with_the_table(game):
    game("log.show")["entries"][-1]["text"] = "forged"
    game.show("Petra")["pools"]["Athletics"] = 99
    assert (game.log()[-1], game.pool("Petra", "Athletics")) == ("Petra joins the team.", 8)


def test_a_refused_start_leaves_no_file(tmp_path):
    with pytest.raises(Refusal, match="no house rule called 'head_shot'"):
        Table.create(tmp_path / "new.stakeout", game="timewatch", house_rules={"head_shot": 3})
    assert list(tmp_path.iterdir()) == []
