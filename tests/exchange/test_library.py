import subprocess
import sys

from stakeout.exchange.library import keep, shelves
from stakeout.exchange.preparation import written
from stakeout.store.home import library_folder
from tests.exchange.bringing import bring
from tests.exchange.layouts import LOW_TIDE, SEXTON
from tests.exchange.test_operations import picture
from tests.playing import Game

CHILL = '[power."Grave Chill"]\ncost = 1\ndoes = [{ harm = 2 }]\n'


def shelve(**files):
    library_folder().mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (library_folder() / name.replace("_", ".")).write_text(text, encoding="utf-8")


def names(game, kind):
    return [each["name"] for each in game("library.show", kind=kind)["entries"]]


def test_its_files_come_before_the_built_in_ones_and_a_campaign_keeps_its_own_copy():
    thug = "Thug\nAbilities: Health 9, Shooting 1\n\nGhoul\nAbilities: Health 3/4, Weapons 2"
    shelve(
        sexton_txt=SEXTON["a book"],
        thug_md=thug,
        chill_toml=CHILL,
        tide_md=LOW_TIDE["Obsidian"],
        bad_toml="[city.A]\n=",
    )
    game = Game()
    assert names(game, "operation") == ["Low Tide"] and "Grave Chill" in names(game, "power")
    assert names(game, "opponent")[:2] == ["The Sexton", "Thug"] and "Porter" not in names(game, "opponent")
    problems = {shelf.file: " ".join(shelf.problems) for shelf in shelves(game.table.sight()) if shelf.problems}
    assert problems.keys() == {"bad.toml", "thug.md"} and "Line 5" in problems["thug.md"]
    game("npc.reuse", saved="thug")
    game("npc.reuse", saved="the sexton")
    chill = game.show("The Sexton")["monster"]["powers"][1]
    assert (chill["cost"], chill["does"]) == (3, [{"harm": 2}])
    shelve(thug_md="Thug\nAbilities: Health 12, Shooting 1")
    assert game("npc.reuse", saved="Thug")["characters"][0]["ratings"]["Health"] == 12
    assert game.pool("Thug", "Health") == 9


def test_what_is_kept_over_a_namesake_leaves_the_older_beside_it():
    game = Game()
    game.opponent("A/B", {"Health": 5}, monster={"powers": [{"name": "Hum", "cost": 1, "does": [{"harm": 1}]}]})
    keep(written(game.table, "opponent", "A/B"))
    game("character.edit", who="A/B", ratings={"Health": 6})
    path = keep(written(game.table, "opponent", "A/B"))
    keep(written(game.table, "power", "Hum"))
    assert "Health 5" in path.with_name(f"{path.name}.bak").read_text(encoding="utf-8")
    assert Game()("npc.reuse", saved="A/B")["characters"][0]["ratings"]["Health"] == 6
    assert "Hum" in names(Game("timewatch"), "power")


def test_a_whole_conspiracy_goes_to_another_campaign_unrevealed_and_adds_no_doubles():
    home, away = Game(), Game()
    home("city.add", name="Varna", hooks=["A late ship"])
    home("node.add", name="The Bank", level=4, notes="Old money")
    home("node.add", name="The Dock", level=1, city="Varna", reports_to=["The Bank"], leads_to=["The Bank"])
    home.opponent("Foreman", {"Health": 7}, node="The Dock", role="Docker", weapons=["pistol"])
    home("response.add", name="Flood the cellar", tier=2, node="The Dock")
    home("node.reveal", name="The Dock")
    piece = written(home.table, "conspiracy")
    for _ in range(2):
        bring(away, piece.text + "\n[city.Ruse]\n" * _)
    assert written(away.table, "conspiracy") == piece
    away.agent("Vera")
    assert away("conspiracy.show", as_="Vera")["nodes"] == []


def test_the_command_line_imports_a_note_with_its_picture_keeps_it_and_takes_it_back(tmp_path):
    def stakeout(*arguments):
        done = subprocess.run(
            [sys.executable, "-m", "stakeout", *arguments], cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "crate.png").write_bytes(picture())
    (tmp_path / "tide.md").write_text(LOW_TIDE["plain Markdown"].replace("*ice*.", "ice. ![[crate.png]]"), "utf-8")
    assert "Added Low Tide (3 scenes, 2 clues, 1 handout)." in stakeout(
        "import", "tide.md", "--campaign=a", "--game=nba"
    )
    stakeout("export", "--library", "--operation=low tide", "--campaign=a")
    assert "operation: Low Tide" in stakeout("library")
    kept = library_folder() / "operations" / "Low Tide.md"
    stakeout("import", str(kept), "--campaign=b", "--game=nba")
    stakeout("export", "again.md", "--operation=Low Tide", "--campaign=b")
    assert (tmp_path / "again.md").read_bytes() == kept.read_bytes()
    assert [each.read_bytes() for each in tmp_path.glob("handout-*.png")] == [picture()]


def test_a_campaign_keeps_what_a_sheet_summons_from_it():
    shelve(hound_md="Bell Hound\nAbilities: Health 7, Athletics 9")
    game, call = Game(), {"name": "Call", "does": [{"summon": "bell hound", "count": 2}, {"summon": "Rat"}]}
    game.opponent("Sexton", {"Health": 5}, monster={"powers": [call]})
    (library_folder() / "hound.md").unlink()
    game("monster.power", who="Sexton", name="Call")
    assert (game.pool("Bell Hound 2", "Health"), game.show("Bell Hound 1")["hit_threshold"]) == (7, 4)
    game.refused("unknown_name", "npc.forget", saved="Rat")
