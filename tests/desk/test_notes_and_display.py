"""Unread notes, the shared notebook, an agent's portrait, and what is put up on the display."""

from stakeout.rules.casework.exhibits import on_display
from stakeout.rules.kernel.seat import DISPLAY
from tests.desk.test_board import petra, team


def unread(game, **seat):
    return [note["text"] for note in game("note.show", **seat)["notes"] if note["unread"]]


def test_a_note_is_unread_for_those_whom_it_is_sent_to_until_each_has_read_it():
    game = team()
    for text, to in (("up", "director"), ("across", "Osei"), ("all", "table"), ("own", [])):
        petra(game, "note.add", text=text, to=to)
    assert (unread(game), unread(game, as_="Osei"), unread(game, as_="Petra")) == (["up", "all"], ["across", "all"], [])
    game("note.read")
    assert (unread(game), unread(game, as_="Osei")) == ([], ["across", "all"])
    petra(game, "note.add", text="again", to="director")
    game("undo")
    game("note.read")
    game("redo")
    assert unread(game) == ["again"]


def test_anyone_writes_in_the_notebook_and_a_torn_page_can_be_put_back():
    game = team("timewatch")

    def pages(**seat):
        return [(page["title"], page["text"], page["unread"]) for page in game("notebook.show", **seat)["pages"]]

    petra(game, "notebook.add", title="Plates", text="A van")
    game.refused("invalid", "notebook.add", title="plates")
    assert (pages(), pages(as_="Petra")) == ([("Plates", "A van", True)], [("Plates", "A van", False)])
    game("note.read", notebook=True)
    assert pages() == [("Plates", "A van", False)]
    game("notebook.edit", as_="Osei", page="Plates", text="A grey van")
    game("notebook.remove", as_="Osei", page="Plates")
    assert pages() == []
    petra(game, "notebook.edit", page="Plates")
    assert pages() == [("Plates", "A grey van", True)]
    assert [hit["name"] for hit in game("search", as_="Osei", text="grey van")["hits"]][:1] == ["Plates"]
    game.agent("Yun")
    game("notebook.add", as_="Yun", title="Mine")
    game("undo")
    assert game("notebook.show")["pages"][0]["editor"] == "someone"


def test_a_player_sets_their_own_portrait_alone():
    game, face = team(), "a" * 64
    petra(game, "character.edit", who="Petra", portrait=face)
    game.refused("forbidden", "character.edit", as_="Osei", who="Petra", portrait="")
    assert game.show("Petra", as_="Osei")["portrait"] == petra(game, "board.pin", person="Petra")["image"] == face


def test_the_display_shows_what_is_put_up_until_something_takes_its_place():
    game = team()

    def shown():
        exhibit = on_display(game.table.sight(DISPLAY))
        return exhibit and exhibit.kind

    game("handout.add", name="Map", scene="Quay", text="X marks it.")
    game.refused("invalid", "display.put", board=True, recap=True)
    game("display.put", handout="Map")
    assert (shown(), len(petra(game, "table.show")["casebook"])) == ("handout", 1)
    game("undo")
    assert (shown(), petra(game, "table.show")["casebook"]) == (None, [])
    game("display.put", who="Varga")
    assert (shown(), petra(game, "show", who="The tall man")["on_stage"]) == ("portrait", True)
    game("npc.hide", who="Varga")
    assert shown() is None
    game("display.put", board=True)
    game.opponent("Lurker")
    game("npc.hide", who="Lurker")
    game("fight.start", order=["Varga", "Lurker"])
    assert shown() == "board"
    game("fight.end")
    game("fight.start", order=["Petra", "Osei"])
    assert shown() is None
    game("display.put", recap=True)
    assert shown() == "recap"
    game("fight.end")
    game("chase.start", runner={"who": "Petra"}, pursuer={"who": "Osei"})
    assert shown() is None
    game("chase.end")
    assert shown() == "recap"
    game("scene.end")
    assert shown() is None
