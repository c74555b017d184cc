import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from stakeout import Table
from stakeout.cli import app_with
from tests.exchange.bringing import FILES


@pytest.fixture(autouse=True)
def in_a_folder_with_a_campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "files"))
    Table.create("night.stakeout", game="nba", name="Night Work").close()


def stakeout(words, *more, exits=0):
    done = CliRunner().invoke(app_with(), [*words.split(), *more], catch_exceptions=False)
    assert done.exit_code == exits, done.output
    return done.stderr if exits else done.stdout


def agents(path="night.stakeout"):
    with Table.open(path) as table:
        return [agent["name"] for agent in table.play("table.show")["agents"]]


def test_import_adds_the_characters_reports_and_is_undone_in_one_step():
    told = stakeout("import foundry-agent.json --campaign night.stakeout")
    assert told.startswith("Added Odile Marsh (agent, 7 abilities).")
    assert "nearest known name is Surveillance" in told
    with Table.open("night.stakeout") as table:
        table.play("undo")
        assert table.play("table.show")["campaign"]["house_rules"] == {}
    assert agents() == []


def test_a_dry_run_shows_the_sheets_and_changes_nothing():
    report = json.loads(stakeout("import team-in-rows.csv --campaign night.stakeout --dry-run --json"))
    assert report["characters"][0]["pools"]["Health"] == 6
    assert agents() == []


def test_a_name_in_use_refuses_the_file_and_only_brings_in_the_rest():
    stakeout("import team-in-rows.csv --campaign night.stakeout")
    assert "already has Vera Koss and Émile Daou" in stakeout(
        "import team-in-columns.csv --campaign night.stakeout", exits=1
    )
    stakeout("import team-in-columns.csv --campaign night.stakeout --only", "sunniva berg")
    assert agents() == ["Vera Koss", "Émile Daou", "Sunniva Berg"]


def test_a_sheet_starts_a_campaign_only_when_told_the_game():
    assert "--game nba" in stakeout("import team-in-rows.csv --campaign new.stakeout", exits=1)
    Path("faulty.csv").write_text("Agent,Health\nVera,10-Aug")
    assert "Cell B2" in stakeout("import faulty.csv --campaign new.stakeout --game nba", exits=1)
    assert not Path("new.stakeout").exists()
    stakeout("import team-in-rows.csv --campaign new.stakeout --game nba")
    assert agents("new.stakeout") == ["Vera Koss", "Émile Daou"]


def test_a_campaign_is_exported_while_it_is_open_and_restored_to_a_new_file():
    with Table.open("night.stakeout") as table:
        table.play("agent.add", name="Vera")
        stakeout("export night.json --campaign night.stakeout")
    told = stakeout("import night.json --campaign copy.stakeout")
    assert told == "Restored Night Work: 1 character, 2 log lines.\n"
    assert stakeout("export - --campaign copy.stakeout") == Path("night.json").read_text()


@pytest.mark.parametrize("file", ["sheet.csv", "sheet.tsv", "SHEET.XLSX"])
def test_the_files_ending_picks_the_format(file):
    stakeout("import team-in-columns.csv --campaign night.stakeout")
    stakeout(f"export {file} --campaign night.stakeout")
    stakeout(f"import {file} --campaign copy.stakeout --game nba")
    assert Path(file).read_bytes().startswith(b"PK") == file.endswith("XLSX")
    assert agents("copy.stakeout") == agents()


def test_export_replaces_a_file_only_when_forced_and_never_the_campaign():
    assert "--force" in stakeout("export team-in-rows.csv --campaign night.stakeout", exits=1)
    stakeout("export team-in-rows.csv --campaign night.stakeout --force")
    assert "Vera" not in Path("team-in-rows.csv").read_text()
    assert "exists" in stakeout("export night.stakeout --campaign night.stakeout --format json --force", exits=1)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("import lost.csv --campaign night.stakeout", "lost.csv cannot be read"),
        ("import night.stakeout --campaign night.stakeout", "This is a campaign file"),
        ("import team-in-rows.csv --campaign team-in-columns.csv", "not a Stakeout campaign"),
        ("import team-in-rows.csv --campaign night.stakeout --game timewatch", "Night's Black Agents"),
        ("export sheet.pdf --campaign night.stakeout", ".xlsx"),
        ("export out.json --campaign lost.stakeout", "no campaign at lost.stakeout"),
        ("export lost/out.json --campaign night.stakeout", "cannot be written"),
    ],
)
def test_a_mistake_is_one_line_that_names_the_cause(words, said):
    (line,) = stakeout(words, exits=1).splitlines()
    assert said in line


def test_a_misspelled_ability_can_be_read_as_one_of_ours():
    Path("team.csv").write_text("Agent,Health,Schießen\nVera,8,5/7", encoding="utf-8")
    report = json.loads(stakeout("import team.csv --campaign night.stakeout --json --read-as schiessen=shooting"))
    assert (report["characters"][0]["pools"]["Shooting"], report["remarks"]) == (5, [])
