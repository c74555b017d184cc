"""What was stored with a release opens whole, and each seat is shown what it was shown then."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing

import pytest

from stakeout import CampaignFileError, Table
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.house_rule_files import read_house_rules
from stakeout.exchange.loading import read_export
from stakeout.rules.kernel.state import EMPTY
from stakeout.store import backups
from stakeout.store.database import FORMAT_VERSION
from stakeout.store.migrations import format_1
from stakeout.views.core.telling import SENTENCES
from tests.fixtures.campaigns import FIXTURES, GAMES, PIXEL, played, records_of, shown_to
from tests.fixtures.changed_since import DIFFERENT, REWORDED
from tests.store import schema

RELEASED = range(1, FORMAT_VERSION)
FILES = sorted(FIXTURES.glob("format-*/*.stakeout"))
EXPORTS = sorted(FIXTURES.glob("format-*/*.export.json"))
ADVICE = "Lost or changed since the release. If that is meant, say so in tests/fixtures/changed_since.py.\n"


def named(file):
    return f"{file.parent.name}-{file.stem}"


def differences(now, then, place):
    """Whatever was there then and is not now, word for word. A field that has been added since is no difference."""
    if any(re.fullmatch(pattern, place) for pattern in DIFFERENT):
        return
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(now.get(key, ...), value, f"{place}/{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then, strict=True)):
            yield from differences(*pair, f"{place}/{index}")
    elif now != then:
        for pattern, words in REWORDED if isinstance(then, str) else ():
            then = re.sub(pattern, words, then)
        if now != then:
            yield f"{place}: was {then!r:.300}, is {'missing' if now is ... else repr(now):.300}"


def beside(file, suffix):
    return json.loads(file.with_name(file.name.partition(".")[0] + suffix).read_text())


def assert_as_released(table, file):
    stored, shown = beside(file, ".json"), beside(file, ".shown.json")["shown"]
    now = {"lines": table.log.length, "records": records_of(table)} | {key: shown_to(table, key) for key in shown}
    if file.parent.name == "format-1":  # its conditions were not yet effects
        now["records"]["effect"] = [each for each in now["records"].get("effect", ()) if each["kind"] != "condition"]
    found = list(differences(now, stored | shown, file.name.partition(".")[0]))
    assert not found, ADVICE + "\n".join(found[:30])


def copied(name, folder):
    return folder / shutil.copy(FIXTURES / "format-1" / f"{name}.stakeout", folder)


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def kinds_of_event(table):
    return {event.kind for line in table.log.lines() for event in line.entry.events}


def test_the_comparison_allows_additions_and_nothing_else():
    then = {"a": [{"b": "Ann rolls."}], "c": None}
    assert not list(differences({"a": [{"b": "Ann rolls.", "new": 1}], "c": None, "d": 2}, then, ""))
    for now in ({"a": [{"b": "Ann rolls"}], "c": None}, {"a": [], "c": None}, {"a": [{"b": "Ann rolls."}]}):
        assert list(differences(now, then, ""))


@pytest.mark.parametrize("version", RELEASED)
def test_a_released_format_s_fixtures_hold_every_kind_of_record_and_event(version):
    facts, held = schema.committed(version), set()
    for file in FIXTURES.glob(f"format-{version}/*.stakeout"):
        held |= {f"record {kind}.id is required" for kind in beside(file, ".json")["records"]}
        with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
            entries = [json.loads(body)["entry"] for (body,) in connection.execute("SELECT body FROM log")]
        held |= {f"event {event['kind']}" for entry in entries for event in entry.get("events", ())}
    assert held == {fact for fact in facts if re.fullmatch(r"event .*|record \w+\.id is required", fact)}


def test_the_scripts_for_the_next_release_s_fixtures_make_every_kind_of_event():
    assert set().union(*(kinds_of_event(played(game)) for game in GAMES)) == set(SENTENCES)


@pytest.mark.parametrize("file", FILES, ids=named)
def test_a_released_campaign_opens_whole_and_can_be_read_undone_and_played_on(file, tmp_path):
    path = tmp_path / shutil.copy(file, tmp_path)
    old = contents(path)
    with Table.open(path) as table:
        state = table.log.state
    assert contents(path)[0] == FORMAT_VERSION
    assert [contents(each.path) for each in backups.backups_of(path) if each.occasion == "upgrade"] == [old]
    with Table.open(path) as table:
        assert table.log.state == state
        assert_as_released(table, file)
        links = {token: [seat.role, seat.agent] for token, seat in table.seats().items()}
        assert links == beside(file, ".shown.json")["links"]
        entries, last_name = table.play("log.show", limit=10_000)["entries"], table.sight().campaign.name
        table.play("operation.end")
        while table.send({"do": "undo"})["ok"]:
            pass
        # The log calls the campaign by its present name, and the renaming has been undone.
        text = entries[0]["text"].replace(last_name, table.sight().campaign.name)
        opening = entries[0] | {"text": text, "lines": [text]}
        assert (table.play("table.show")["agents"], table.play("log.show")["entries"]) == ([], [opening])


@pytest.mark.parametrize("file", EXPORTS, ids=named)
def test_a_released_export_and_house_rule_file_are_read_whole(file):
    with Restored(read_export(file.read_bytes())) as restored:
        table = restored.table
        assert_as_released(table, file)
        assert [table.images.get(digest).content for digest in table.images.digests()] == [PIXEL]
        campaign = table.sight().campaign
    rules = file.with_name(file.name.replace(".export.json", ".toml")).read_bytes()
    assert not campaign.house_rules or read_house_rules(rules, campaign.game) == campaign.house_rules


def test_a_released_backup_restores(tmp_path):
    file = FIXTURES / "format-1" / "mid-contest.stakeout"
    backups.restore(copied(file.stem, tmp_path), tmp_path / "restored.stakeout")
    with Table.open(tmp_path / "restored.stakeout") as table:
        assert_as_released(table, file)


def test_an_old_roll_is_corrected_and_an_old_undo_redone(tmp_path):
    with Table.open(copied("between-fights", tmp_path)) as table:
        table.play("redo")
        assert table.play("show", who="Guard")["pools"]["Health"] == 15
        table.play("amend", entry=20, die=1, spend=0)
        assert table.play("show", who="Guard")["pools"]["Health"] == 20
        assert table.play("show", who="Ann")["pools"]["Shooting"] == 8
        table.play("attack", who="Ann", target="Guard", dice=[4, 2])
        assert table.play("show", who="Guard")["pools"]["Health"] == 17


def test_old_rolls_that_were_owed_are_answered(tmp_path):
    with Table.open(copied("rolls-owed", tmp_path)) as table:
        assert table.play("die", who="Ilya", dice=[5])["story"]
        assert table.play("zero_sum.bid", who="Ilya", dice=[5])["story"]
        table.play("consciousness", who="Noor", dice=[6])
        assert {owed["command"] for owed in table.play("table.show")["owed"]} == {"test"}


def test_a_step_sees_the_records_as_they_stood_before_each_entry(tmp_path, monkeypatch):
    seen = {}

    def note(entry, records):
        seen[entry["number"]] = {key: each["pools"] for key, each in records.get("character", {}).items()}

    monkeypatch.setattr(format_1, "ENTRY_STEPS", [note, *format_1.ENTRY_STEPS])
    with Table.open(copied("mid-fight", tmp_path)) as table:
        state = EMPTY
        for line in table.log.lines():
            if line.kind == "play":
                people = [each for kind in state.tables if kind.stored_as == "character" for each in state.all(kind)]
                assert seen[line.entry.number] == {each.id: each.pools for each in people}
            state = table.log._after(state, line)


CRASH = """
import os, sys
from stakeout import Table
from stakeout.store import log, migrations

def dying(lines, version):
    for number, line in enumerate(migrations.upgraded(lines, version), 1):
        yield line
        if number == int(sys.argv[2]):
            os._exit(9)

log.upgraded = dying
Table.open(sys.argv[1])
os._exit(9)
"""


@pytest.mark.parametrize(("after_line", "version"), [(10, 1), (0, FORMAT_VERSION)], ids=["during", "just after"])
def test_a_crash_in_an_upgrade_leaves_the_old_file_or_the_new(tmp_path, after_line, version):
    path = copied("mid-contest", tmp_path)
    old = contents(path)
    assert subprocess.run([sys.executable, "-c", CRASH, path, str(after_line)]).returncode == 9
    assert contents(path) == old if version == 1 else contents(path)[0] == version
    with Table.open(path) as table:
        assert_as_released(table, FIXTURES / "format-1" / path.name)


def test_a_file_that_cannot_be_backed_up_is_not_upgraded(tmp_path):
    path = copied("mid-contest", tmp_path)
    old = contents(path)
    backups.folder_of(path).write_text("in the way")
    with pytest.raises(CampaignFileError, match="backup"):
        Table.open(path)
    assert contents(path) == old


@pytest.mark.parametrize("field", ["masks", "turn_id"])
def test_a_stored_field_that_is_not_known_is_refused_and_the_file_is_left_as_it_was(tmp_path, field):
    path = copied("mid-fight", tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.create_function("crc", 1, lambda body: zlib.crc32(body.encode()))
        renamed = f"""replace(body, '"{field}"', '"strange"')"""
        connection.executescript(
            f"DROP TRIGGER log_is_never_changed; UPDATE log SET body = {renamed}, checksum = crc({renamed})"
        )
    old = contents(path)
    with pytest.raises(CampaignFileError, match="“strange”, which this Stakeout does not know"):
        Table.open(path)
    assert contents(path) == old
