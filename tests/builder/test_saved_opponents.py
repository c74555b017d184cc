"""Copying opponents, and saving them for another night."""

import pytest

from stakeout import Table
from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Mara")
    game.opponent("Thug", {"Health": 5}, kind="mook", count=2, weapons=["knife"], alias="Stranger")
    game.opponent("Orsk", {"Health": 17}, kind="monster", monster={"regeneration": 3}, notes="Fears salt", armor=2)
    return game


def names(added):
    return [(each["name"], each["alias"]) for each in added["characters"]]


def test_copies_number_on_from_their_group(game):
    assert names(game("npc.copy", who="Thug 1", count=2)) == [("Thug 3", "Stranger 3"), ("Thug 4", "Stranger 4")]
    assert game.show("Thug 4")["group"] == "Thug"
    assert names(game("npc.copy", who="Orsk")) == [("Orsk 2", "")]
    assert names(game("npc.copy", who="Orsk", name="Lilith")) == [("Lilith", "")]


def test_a_copy_is_the_same_creature_before_anything_happened_to_it(game):
    before = game.show("Orsk")
    game("npc.reveal", who="Orsk")
    game("harm", who="Orsk", amount=6)
    game("condition", who="Orsk", add=["blinded"])
    [copy] = game("npc.copy", who="Orsk", name="Lilith")["characters"]
    assert copy == before | {"name": "Lilith", "id": copy["id"]}


def test_a_saved_opponent_outlasts_the_original_and_the_file_being_closed(game, tmp_path):
    game("npc.save", who="Orsk", name="Old vampire")
    game("character.retire", who="Orsk")
    game.table.saved_as(tmp_path / "kept.stakeout").close()
    with Table.open(tmp_path / "kept.stakeout") as table:
        [again] = table.play("npc.reuse", saved="old vampire")["characters"]
    assert (again["name"], again["monster"]["regeneration"], again["notes"]) == ("Old vampire", 3, "Fears salt")


def test_saving_again_replaces_and_forgetting_removes(game):
    game("npc.save", who="Thug 1")
    game("character.edit", who="Thug 2", ratings={"Health": 7})
    game("npc.save", who="Thug 2")
    [saved] = game("table.show")["saved_opponents"]
    assert (saved["name"], saved["ratings"]["Health"]) == ("Thug", 7)
    game("npc.forget", saved="Thug")
    game.refused("unknown_name", "npc.forget", saved="Thug")


def test_players_hear_nothing_of_it(game):
    heard = [game("table.show", as_="Mara"), game.log(as_="Mara")]
    game("npc.reveal", who="Orsk")
    game("npc.save", who="Orsk")
    game("npc.reuse", saved="Orsk", count=3)
    assert [each["name"] for each in game("table.show", as_="Mara")["opponents"]] == ["Orsk"]
    assert "saved_opponents" not in game("table.show", as_="Mara")
    assert len(game.log(as_="Mara")) == len(heard[1]) + 1


def test_agents_are_not_copied(game):
    game.refused("not_allowed", "npc.copy", who="Mara")
