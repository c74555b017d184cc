import io

import PIL.Image
import pytest

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.files import read_files
from stakeout.exchange.importing import bring_in
from stakeout.exchange.loading import File
from stakeout.exchange.preparation import written
from stakeout.rules.casework.dossier import find_operation
from stakeout.store.pictures import read_picture
from stakeout.views.casework.writing import contents_view
from tests.exchange.bringing import Imported, bring, refusal_of
from tests.exchange.layouts import LOW_TIDE, SAVED
from tests.playing import Game

PLAIN = LOW_TIDE["plain Markdown"]


def picture():
    PIL.Image.new("RGB", (4, 4), "red").save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def bring_files(game, files, **how):
    brought = [File(name, it.encode() if isinstance(it, str) else it) for name, it in files.items()]
    return bring_in(game.table, read_files(Haul(game.table.sight(), {}), brought, **how))


def contents(game, name="Low Tide"):
    operation = find_operation(sight := game.table.sight(), name)
    return contents_view(sight, operation) | {"notes": operation.notes}


def test_an_operation_becomes_scenes_clues_a_handout_and_a_cast():
    quay, shop, vault = contents(Imported(PLAIN))["scenes"]
    assert [it["type"] for it in (quay, shop, vault)] == ["introduction", "alternate", "conclusion"]
    assert (quay["name"], quay["read_aloud"], quay["notes"]) == (
        "The Quay",
        "Gulls, and diesel.",
        "The watchman drinks.",
    )
    assert [(it["abilities"], it["cost"], it["text"], it["leads_to"]) for it in quay["clues"]] == [
        (["Notice", "Streetwise"], 0, "The crates are wet inside.", "The Vault"),
        (["Cop Talk"], 2, "Nobody filed a report.", ""),
    ]
    assert quay["handouts"] == [{"name": "The manifest", "text": "Forty crates of *ice*.", "image": ""}]
    assert (quay["leads_to"], vault["cast"], vault["notes"]) == (["Salt, Rope and Tar"], ["Porter 1", "Porter 2"], "")


@pytest.mark.parametrize("layout", LOW_TIDE)
def test_it_reads_the_same_however_it_is_laid_out_and_saved(layout):
    wanted = contents(Imported(PLAIN))
    for save in (str.encode, *SAVED.values()):
        bring_files(game := Game(), {"Low Tide.md": save(LOW_TIDE[layout])})
        assert contents(game) == wanted


def test_what_cannot_be_placed_is_kept_and_reported_and_nothing_hidden_reaches_a_player():
    game = Imported(
        "# Low Tide\n## Quay\nScene Type: Chase\nLead-Outs: The Moon\n- Notice the gulls.\n"
        "- Forensic Patholgy: Drowned.\n"
        "- Core (Heraldry): A crest. %%forged%% -> Nowhere\n- Athletics test (Difficulty 4): the wall.\n"
        "- **Law** reveals a lien.\n  - He lies about it.\n\n> [!warning] GM only\n> She is the killer.\n\n"
        "### Handout: Note\nCome alone.\n![[lost.png]]\n\nGM note: it is a trap.\n"
    )
    [quay] = contents(game)["scenes"]
    assert [it["text"] for it in quay["clues"]] == ["A crest.", "**Law** reveals a lien."]
    assert (quay["read_aloud"], quay["handouts"][0]["text"]) == ("", "Come alone.")
    for words in (
        "Chase",
        "The Moon",
        "gulls",
        "Drowned",
        "Heraldry",
        "forged",
        "Nowhere",
        "wall",
        "lies",
        "killer",
        "trap",
    ):
        assert words in quay["notes"]
    for words in ("Line 3: “Chase”", "“The Moon”", "“Forensic Patholgy”", "“Heraldry”", "“Nowhere”", "“lost.png”"):
        assert words in game.remarks
    assert "Line 3: " in refusal_of("# A\n## B\n- Core (Law, 1 point): Which?")
    assert "Line 3: " in refusal_of("# A\n## B\nYear: 1914 or 1918\n- Core (Notice): When?", Game("timewatch"))


def test_a_changed_file_updates_it_with_no_doubles_and_keeps_what_was_played_given_or_added_by_hand():
    game = Imported(PLAIN)
    game.agent("Vera", {"Notice": 1})
    game("scene.begin", name="The Quay")
    game("clue.give", name="The crates are wet inside.")
    game("clue.add", scene="The Quay", text="Added at the table.")
    game("harm", who="Porter 1", amount=1)
    game("character.retire", who="Porter 2")
    changed = (
        PLAIN.replace("are wet inside", "are damp, and cold inside").replace("(2)", "(3)").replace("ics 4", "ics 7")
    )
    changed = changed.replace("- **Cop Talk, 2 points:** Nobody filed a report.", "- Law: A lien.")
    report = bring(game, changed.replace("## 2. Salt, Rope and Tar", "## The Ferry"))
    scenes = game("operation.show")["scenes"]
    assert [it["name"] for it in scenes] == ["The Quay", "The Ferry", "The Vault", "Salt, Rope and Tar"]
    assert scenes[0]["progress"] == "playing" and len(scenes[0]["handouts"]) == 1
    assert [(it["text"], it["given"]) for it in scenes[0]["clues"]] == [
        *(("The crates are damp, and cold inside.", True), ("Added at the table.", False), ("A lien.", False))
    ]
    assert len(scenes[2]["cast"]) == 2 and (game.pool("Porter 1", "Health"), game.pool("Porter 1", "Athletics")) == (
        2,
        7,
    )
    assert "The clue “Nobody filed a report.” is not in this text, and is erased." in report["operations"][0]["remarks"]
    before = contents(game)
    bring(game, changed.replace("## 2. Salt, Rope and Tar", "## The Ferry"))
    assert contents(game) == before


def test_editing_the_text_renames_and_erases_but_never_what_was_played():
    game = Imported(PLAIN)
    game("scene.begin", name="The Quay")
    old = game("operation.show")["id"]
    text = written(game.table, "operation", old).text.replace("Low Tide", "High Tide").replace("The Quay", "The Pier")
    bring_files(game, {"": text.partition("## 3.")[0]}, kind="operation", replaces=old)
    now = game("operation.show")
    assert (now["id"], now["name"]) == (old, "High Tide")
    assert [(it["name"], it["progress"]) for it in now["scenes"]] == [
        ("The Pier", "playing"),
        ("Salt, Rope and Tar", "prepared"),
    ]
    bring_files(game, {"": "# High Tide"}, kind="operation", replaces=old)
    assert [it["name"] for it in game("operation.show")["scenes"]] == ["The Pier"]


def test_whatever_the_forms_can_hold_is_written_so_that_it_imports_back_the_same():
    game, odd = (
        Game("timewatch"),
        "## Not a scene\n> unread\n- Notice: no clue\nYear: 3\n\n\nAbilities: Health 3, Medic 2",
    )
    game("operation.add", name="*Low* Tide #", notes=odd)
    game(
        "npc.reuse",
        saved=game("library.show", kind="opponent")["entries"][-1]["name"],
        name="Guard",
        count=3,
        alias="Man",
    )
    game.opponent("Vey, the Elder", notes="Two\n\nlines")
    game(
        "scene.add",
        name="2. Rome, and after",
        year=-70,
        where="Ostia",
        notes=odd,
        cast=["Guard 1", "Guard 2", "Guard 3"],
    )
    game("scene.add", name="Handout: x", type="reaction", read_aloud="One.\n\n- Two", leads_to="2. Rome, and after")
    game("scene.edit", name="Handout: x", cast=["Guard 2", "Vey, the Elder"], notes="Plain **notes**.\n\n- a list")
    game("clue.add", scene="Handout: x", name="Key", text="A -> B [[c]]\n- d\n\ne", ability="History (Ancient)", cost=1)
    game("clue.add", scene="Handout: x", text="7", needs="Key", delay=90, leads_to="2. Rome, and after", floating=True)
    game("clue.add", name="Adrift", floating=True, ability="Science!", alternatives=["Hacking"], leads_to="Handout: x")
    game("clue.add", scene="Handout: x", text="Law: none (leads to ruin)", ability="Charm")
    game("handout.add", scene="Handout: x", name="Map", text=odd, image=game.table.images.add(read_picture(picture())))
    piece = written(game.table, "operation", "*Low* Tide #")
    bring_files(away := Game("timewatch"), {"x.md": piece.text} | piece.pictures)
    assert contents(away, piece.name) == contents(game, piece.name)
    assert written(away.table, "operation", piece.name) == piece
    before = game.table.sight().state
    bring_files(game, {"": piece.text}, kind="operation", replaces=game("operation.show")["id"])
    assert game.table.sight().state == before


def test_a_folder_of_notes_is_one_operation_with_its_pictures_and_people():
    files = {
        "The Vault.md": "Scene Type: Conclusion\nCast: The Banker\n## Handout: Plan\n![](attachments/floor%20plan.PNG)",
        "Low Tide.md": "The harbour is being bought.\n\n1. [[The Quay]]\n2. [[The Vault]]",
        "The Quay.md": "---\ntags: scene\n---\n# The Quay\n## Clues\n- Notice: Wet crates. [[The Vault]]",
        "The Banker.md": "Abilities: Health 4, Shooting 2",
        "Shopping.md": "eggs",
        "floor plan.png": picture(),
    }
    report = bring_files(game := Game(), files)
    quay, vault = contents(game)["scenes"]
    assert (quay["clues"][0]["leads_to"], vault["cast"]) == ("The Vault", ["The Banker"])
    assert game.table.images.get(vault["handouts"][0]["image"]).content == picture()
    assert "Shopping.md" in report["remarks"][0]


def test_a_clue_may_lead_to_a_scene_that_is_not_there_yet():
    game = Imported(PLAIN)
    for _ in range(2):
        assert (
            game("clue.add", scene="The Quay", text="Tyre marks.", new_scene="The Garage")["leads_to"]["name"]
            == "The Garage"
        )
    assert len(game("operation.show")["scenes"]) == 4


def test_a_clue_may_be_a_sentence_or_run_over_lines():
    long = "The crates are wet inside, though it has not rained since the feast of"
    text = "# Low Tide\n\u200b## Quay\n- **Core (Notice)**\n  Mud.\n- A 1-point Law spend gets them in.\n"
    text += f"- Notice: {long}\nSaint Anne.\nHe lies.\n```\n# x\n```"
    [quay] = contents(Imported(text))["scenes"]
    assert [(it["cost"], it["text"]) for it in quay["clues"]] == [
        (0, "Mud."),
        (1, "A 1-point Law spend gets them in."),
        (0, f"{long} Saint Anne."),
    ]
    assert quay["notes"] == "He lies.\n```\n# x\n```"
