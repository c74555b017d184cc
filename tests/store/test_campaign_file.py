"""The campaign file keeps everything, and a bad one is refused untouched."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from stakeout import CampaignFileError, Table
from stakeout.store import log, peek


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "night work #1?.stakeout"
    with Table.create(path, game="nba", name="Night Work") as table:
        table.play("agent.add", name="Petra", ratings={"Athletics": 8})
        table.play("test", who="Petra", ability="Athletics", spend=2, id="first")
    return path


def tamper(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def athletics(table):
    return table.play("show", who="Petra")["pools"]["Athletics"]


def test_state_seats_ids_and_the_redo_stack_survive_a_restart(path):
    with Table.open(path) as table:
        token = table.play("seat.invite", who="Petra")["token"]
        table.play("spend", who="Petra", ability="Athletics", points=1)
        table.play("undo")
    with Table.open(path) as table:
        assert table.seat_for(token).role == "player"
        assert table.play("test", who="Petra", ability="Athletics", spend=2, id="first")["entry"] == 3
        table.play("redo")
        assert athletics(table) == 5


@pytest.mark.parametrize("loss", ["", "DELETE FROM snapshot", "UPDATE snapshot SET body = '{'"])
def test_the_log_alone_rebuilds_what_a_snapshot_holds(path, loss, monkeypatch):
    monkeypatch.setattr(log, "SNAPSHOT_EVERY", 20)
    with Table.open(path) as table:
        for number in range(25):
            table.play("pool.set", who="Petra", ability="Athletics", to=number)
        for _ in range(10):
            table.play("undo")
        state, tallies = table.log.state, table.log.tallies
    tamper(path, loss)
    with Table.open(path) as table:
        assert (table.log.state, table.log.tallies) == (state, tallies)


def test_closing_brings_the_snapshot_up_to_date_once_it_is_well_behind(path):
    def snapshots_after(commands):
        with Table.open(path) as table:
            for number in range(commands):
                table.play("pool.set", who="Petra", ability="Athletics", to=number)
        with closing(sqlite3.connect(path)) as connection:
            return connection.execute("SELECT number FROM snapshot").fetchall()

    assert [snapshots_after(commands) for commands in (40, 10, 5)] == [[], [(53,)], [(53,)]]


def test_the_log_cannot_be_rewritten(path):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        tamper(path, "DELETE FROM log")


def flip_a_letter(path):
    path.write_bytes(path.read_bytes().replace(b"Petra", b"Pedra"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary"), "not a Stakeout campaign"),
        (lambda path: path.write_bytes(b""), "not a Stakeout campaign"),
        (lambda path: tamper(path, "PRAGMA application_id = 7"), "not a Stakeout campaign"),
        (lambda path: tamper(path, "PRAGMA user_version = 99"), "newer Stakeout"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: tamper(path, "DROP TABLE log"), "damaged"),
        (flip_a_letter, "entry 2 of the log"),
    ],
)
def test_a_bad_file_is_refused_untouched(path, spoil, cause):
    spoil(path)
    content = path.read_bytes()
    with pytest.raises(CampaignFileError, match=cause):
        Table.open(path)
    assert path.read_bytes() == content


def test_a_missing_file_is_not_created_and_an_existing_one_is_not_overwritten(path):
    with pytest.raises(CampaignFileError, match="no campaign at"):
        Table.open(path.with_name("other.stakeout"))
    assert not path.with_name("other.stakeout").exists()
    with pytest.raises(CampaignFileError, match="never overwritten"):
        Table.create(path, game="timewatch")
    assert peek(path).game == "nba"


def test_a_second_process_cannot_open_it_even_by_another_name(path):
    link = path.with_name("link.stakeout")
    link.symlink_to(path)
    with Table.open(path) as table:
        command = [sys.executable, "-m", "stakeout", "play", "-", "--campaign", link]
        other = subprocess.run(command, input='{"do": "roll"}', capture_output=True, text=True)
        assert (other.returncode, other.stderr.count("\n"), table.log.length) == (1, 1, 3)
        assert "locked" in other.stderr


@pytest.mark.parametrize(
    ("fail", "mend", "cause"),
    [
        ("PRAGMA max_page_count = 1", "PRAGMA max_page_count = 100000", "disk is full"),
        ("PRAGMA query_only = 1", "PRAGMA query_only = 0", "readonly"),
    ],
)
def test_a_write_that_fails_leaves_memory_and_file_in_agreement(path, fail, mend, cause):
    with Table.open(path) as table:
        before = table.log.state
        table._database._file.connection.execute(fail)
        error = table.send({"do": "character.edit", "who": "Petra", "notes": "x" * 10_000})["error"]
        assert cause in error["message"]
        assert table.log.state is before
        table._database._file.connection.execute(mend)
        table.play("spend", who="Petra", ability="Athletics", points=1)
        after = table.log.state
    with Table.open(path) as table:
        assert table.log.state == after
