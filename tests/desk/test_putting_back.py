"""Preparation is never lost: not to an erasure, an undo, or something new of the same name."""

import pytest

from stakeout import Table
from stakeout.rules.casework.dossier import Clue, Scene
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.conspiracy.conspyramid import Link
from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Mara", {"Athletics": 8, "Network": 5})
    game.opponent("Guard", {"Athletics": 4})
    game("operation.add", name="Cold Harbour")
    game("scene.add", name="The quay", notes="Fog, and a crane")
    game("clue.add", scene="The quay", text="A torn manifest")
    return game


def lost(game):
    return {each["name"]: each for each in game("lost.show")["lost"]}


def put_back(game, name):
    game("lost.restore", entry=lost(game)[name]["entry"])


def records(game, kind):
    return list(game.table.sight().all(kind))


def a_player_rolls(game):
    game("test", as_="Mara", who="Mara", ability="Athletics", spend=1)


def test_an_erased_scene_comes_back_with_its_clues_and_later_play_stands(game):
    before = records(game, Scene), records(game, Clue)
    game("scene.remove", name="The quay")
    a_player_rolls(game)
    assert lost(game)["The quay"]["along_with"] == "1 clue"
    game.refused("forbidden", "lost.show", as_="Mara")
    heard = game.log(as_="Mara")
    entry = lost(game)["The quay"]["entry"]
    put_back(game, "The quay")
    assert (records(game, Scene), records(game, Clue)) == before
    assert (game.pool("Mara", "Athletics"), lost(game), game.log(as_="Mara")) == (7, {}, heard)
    game.refused("not_allowed", "lost.restore", entry=entry)
    game("undo")
    assert list(lost(game)) == ["The quay"]


def test_five_undone_scenes_outlive_the_roll_that_ends_redo_and_a_restart(game, tmp_path):
    for number in range(5):
        game("scene.add", name=f"Scene {number}", notes=f"Notes {number}")
    for _ in range(5):
        game("undo")
    a_player_rolls(game)
    game.table.saved_as(tmp_path / "night.stakeout").close()
    with Table.open(tmp_path / "night.stakeout") as game.table:
        put_back(game, "Scene 3")
        assert records(game, Scene)[-1].notes == "Notes 3"
        assert list(lost(game)) == ["Scene 4", "Scene 2", "Scene 1", "Scene 0"]


def test_a_clue_brings_back_the_scene_that_it_needs_under_a_free_name(game):
    game("clue.remove", name="A torn manifest")
    game("scene.begin", name="The quay")
    game("scene.remove", name="The quay")
    game("scene.add", name="The quay")
    put_back(game, "A torn manifest")
    assert [(each.name, each.progress) for each in records(game, Scene)][1] == ("The quay (2)", "prepared")
    assert len(records(game, Clue)) == 1


def test_an_undone_edit_can_be_put_back_but_undone_play_is_not_listed(game):
    game("scene.edit", name="The quay", notes="Rewritten")
    game("harm", who="Guard", amount=2)
    game("undo")
    game("undo")
    a_player_rolls(game)
    assert list(lost(game)) == ["The quay"]
    put_back(game, "The quay")
    assert (records(game, Scene)[0].notes, lost(game)) == ("Rewritten", {})


def test_an_undone_encounter_brings_back_its_undone_opponents(game):
    game.opponent("Sniper", {"Shooting": 9})
    game("encounter.save", name="Rooftop", opponents=["Sniper"])
    game("undo")
    game("undo")
    a_player_rolls(game)
    put_back(game, "Rooftop")
    game("encounter.start", name="Rooftop")
    assert game.pool("Sniper", "Shooting") == 9


def test_nodes_lines_and_responses_come_back(game):
    game("node.add", name="Gang", level=1)
    game("node.add", name="Bank", level=2)
    game("node.link", name="Gang", to="Bank")
    tiers = game("vampyramid.show")["tiers"]
    game("response.remove", name="Shadow Agent")
    game("node.remove", name="Bank")
    put_back(game, "Bank")
    put_back(game, "Shadow Agent")
    assert (len(records(game, Link)), game("vampyramid.show")["tiers"], lost(game)) == (1, tiers, {})


def test_the_vampyramid_remembers_a_target_and_a_node_that_are_gone(game):
    game("node.add", name="Gang", level=1)
    game("contact.add", who="Mara", name="The ferryman", points=1)
    game("response.fire", name="Shadow Agent", target="The ferryman", node="Gang")
    game("node.remove", name="Gang")
    game("contact.remove", who="Mara", name="The ferryman")
    [use] = [use for tier in game("vampyramid.show")["tiers"] for each in tier for use in each["uses"]]
    assert (use["target"], use["node"]) == ("The ferryman", "Gang")


def test_something_new_never_replaces(game):
    sides = {"runner": {"who": "Mara"}, "pursuer": {"who": "Guard"}}
    for do, fields in (("encounter.save", {"opponents": ["Guard"]}), ("chase.save", sides)):
        game(do, name="Dawn", new=True, **fields)
        assert "in use" in game.refused("invalid", do, name="dawn", new=True, **fields)
    for _ in range(2):
        game("npc.save", who="Guard", new=True)
    game("npc.forget", saved="Guard (2)")
    game("npc.forget", saved="Guard")


def test_an_encounter_keeps_the_fields_that_an_edit_leaves_out(game):
    game("encounter.save", name="Dawn", hidden=["Guard"], notes="On the crane", surprised="agents")
    [before] = records(game, Encounter)
    game("encounter.save", name="Dawn", keep=True, surprised=None)
    assert records(game, Encounter) == [before.but(surprised=None)]
