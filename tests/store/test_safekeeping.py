"""Whatever is done to an open campaign's file, its copies and its backups, no play is lost."""

import errno
import os
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path, PureWindowsPath
from time import monotonic, sleep

import pytest

from stakeout import Table
from stakeout.store import backups, files, keeper, peek
from stakeout.web.shelf import Shelf

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and lets nobody move an open file")


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "SECONDS_BETWEEN_ROUNDS", 0.02)
    with Table.create(tmp_path / "campaigns" / "night.stakeout", game="nba", name="Night") as table:
        table.play("agent.add", name="Petra", ratings={"Athletics": 8})
        yield table


def play(table, times=1):
    for number in range(times):
        table.play("character.edit", who="Petra", notes=f"{table.log.length} " * 50 + str(number))


def until(condition):
    deadline = monotonic() + 20
    while not condition():
        assert monotonic() < deadline
        sleep(0.01)


def whole(table):
    until(lambda: not files.beside(table.path)[0].stat().st_size)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


MISHAPS = {
    "renamed": lambda path, copy: path.rename(path.with_stem("day")),
    "deleted": lambda path, copy: path.unlink(),
    "its -wal deleted": lambda path, copy: files.beside(path)[0].unlink(),
    "its folder deleted": lambda path, copy: shutil.rmtree(path.parent),
    "replaced by an older copy": lambda path, copy: copy.replace(path),
    "overwritten by an older copy": lambda path, copy: shutil.copyfile(copy, path),
    "emptied": lambda path, copy: path.write_bytes(b""),
}


@posix
@pytest.mark.parametrize("idle", [False, True], ids=["in play", "idle"])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_file_that_is_taken_away_is_written_anew_before_more_is_acknowledged(table, tmp_path, mishap, idle):
    whole(table)
    copy = Path(shutil.copy(table.path, tmp_path / "copy"))
    play(table, 30)
    if idle:
        whole(table)
    with table._database.lock:
        MISHAPS[mishap](table.path, copy)
    play(table)
    assert peek(table.path).lines == 33
    play(table, 30)
    state = table.log.state
    table.close()
    with Table.open(table.path) as again:
        assert (again.log.length, again.log.state) == (63, state)
    assert mode(table.path) == 0o600


@posix
def test_a_replacement_with_other_play_in_it_is_kept(table, tmp_path):
    whole(table)
    with Table.open(shutil.copy(table.path, tmp_path / "theirs")) as theirs:
        theirs.play("agent.add", name="Osei")
    play(table)
    (tmp_path / "theirs").replace(table.path)
    until(lambda: "night (set aside 1).stakeout" in table.troubles.get("rewritten", ""))
    with Table.open(table.path.with_stem("night (set aside 1)")) as theirs:
        assert theirs.play("show", who="Osei")


def test_a_file_that_is_only_touched_is_left_alone(table):
    whole(table)
    os.utime(table.path, (5, 5))
    play(table)
    assert not table.troubles


@posix
def test_when_it_cannot_be_written_anew_play_is_refused_until_it_can(table):
    folder = table.path.parent
    with table._database.lock:
        shutil.rmtree(folder)
        folder.write_text("in the way")
    assert "Save a copy" in table.send({"do": "roll"})["error"]["message"]
    folder.unlink()
    play(table)
    assert (peek(table.path).lines, list(table.troubles)) == (3, ["rewritten"])


def test_the_file_alone_is_whole_soon_after_the_last_command(table, tmp_path):
    play(table, 5)
    until(lambda: not files.beside(table.path)[0].stat().st_size)
    assert peek(Path(shutil.copy(table.path, tmp_path / "alone"))).lines == 7
    assert table._database._file.connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@posix
def test_a_file_that_was_once_read_only_is_writable_after_chmod(table):
    table.close()
    table.path.chmod(0o400)
    with closing(sqlite3.connect(f"{table.path.as_uri()}?mode=ro", uri=True)) as reader:
        reader.execute("SELECT * FROM about")
    assert mode(files.beside(table.path)[1]) == 0o400
    table.path.chmod(0o600)
    with Table.open(table.path) as again:
        play(again)
        assert [mode(each) for each in files.beside(table.path)] == [0o600, 0o600]


def test_a_windows_share_has_a_uri_that_sqlite_takes(table):
    assert files.uri_of(PureWindowsPath(r"\\nas\games\a b#.stakeout")) == "file:////nas/games/a%20b%23.stakeout"
    assert files.uri_of(PureWindowsPath(r"C:\games\a.stakeout")) == "file:///C:/games/a.stakeout"


@pytest.mark.parametrize("name", ["Con", "NUL", "com1"])
def test_a_campaign_may_have_a_name_that_windows_keeps_for_a_device(tmp_path, name):
    assert Shelf(tmp_path).new_path(name).name == f"{name.lower()}_.stakeout"


@pytest.mark.parametrize("copy_first", [False, True])
def test_a_copy_never_takes_over_the_links(table, tmp_path, copy_first):
    token = table.director_token()
    table.close()
    copy = Path(shutil.copy(table.path, table.path.with_stem("night copy")))
    with closing(Shelf(tmp_path)) as shelf:
        told = {each.path: each.origin for each in shelf.campaigns()}
        assert told == {table.path: "", copy: "A copy of night.stakeout"}
        if copy_first:
            assert shelf.open_path(copy).director_token() != token
        assert shelf.seat_for(token)[0].path == table.path
        assert shelf.open_path(copy).campaign_id != table.campaign_id
        assert shelf.seat_for(token)[0].path == table.path
        assert {each.path: each.origin for each in shelf.campaigns()} == told


def test_a_campaign_that_is_renamed_while_stopped_keeps_its_links(table, tmp_path):
    token = table.director_token()
    table.close()
    moved = table.path.rename(table.path.with_stem("day"))
    with closing(Shelf(tmp_path)) as shelf:
        assert shelf.seat_for(token)[0].path == moved


@posix
def test_closing_leaves_a_backup_that_restores_for_its_owner_alone(table):
    play(table, 3)
    table.close()
    Table.open(table.path).close()
    (backup,) = backups.backups_of(table.path)
    assert mode(backup.path) == 0o600
    backup.path.chmod(0o644)
    backups.restore(backup.path, restored := table.path.with_stem("restored"))
    assert (peek(restored).lines, mode(restored)) == (5, 0o600)
    assert peek(restored).id != table.campaign_id


def test_backups_are_made_during_play_while_there_is_something_new(table, monkeypatch):
    monkeypatch.setattr(keeper, "SECONDS_BETWEEN_BACKUPS", 0)
    until(lambda: backups.backups_of(table.path))
    play(table)
    until(lambda: peek(backups.backups_of(table.path)[0].path).lines == 3)
    table.close()
    assert [each.occasion for each in backups.backups_of(table.path)] == ["play", "play"]


def test_a_backup_that_fails_leaves_nothing_and_is_told_until_one_succeeds(table, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", no_room)
        assert "warning" in table.play("session.end")
    assert not list(backups.folder_of(table.path).iterdir())
    until(lambda: "No space left" in table.log.now.troubles.get("backup", ""))
    monkeypatch.setattr(keeper, "SECONDS_BETWEEN_RETRIES", 0)
    until(lambda: not table.log.now.troubles)
    assert backups.backups_of(table.path)


def test_a_backup_made_after_the_clock_went_back_is_the_latest(table):
    first = table.backup()
    for day in range(10, 25):
        shutil.copy(first, first.with_name(f"209901{day}T000000000000-start.stakeout"))
    made = [table.backup() for _ in range(backups.KEPT + 2)]
    assert [each.path for each in backups.backups_of(table.path)][: backups.KEPT] == made[:1:-1]


@pytest.mark.parametrize("size", [1, backups.MOST_BYTES // 20, backups.MOST_BYTES])
def test_a_year_of_weekly_evenings_keeps_a_spread_within_the_size(size):
    start, kept = datetime(2030, 1, 1, 12, tzinfo=UTC), []
    for number in range(52 * 16):
        made = start + timedelta(weeks=number // 16, minutes=15 * (number % 16))
        kept.insert(0, backups.Backup(Path(str(number)), number, made, "session" if number % 16 == 14 else "play"))
        worth = backups.worth_keeping(dict.fromkeys(kept, size))
        kept = [each for each in kept if each in worth]
    assert [each.number for each in kept[:2]] == [831, 830]
    assert len(kept) * size <= max(backups.MOST_BYTES, 2 * size)
    assert (kept[0].made - kept[-1].made).days >= {1: 300, backups.MOST_BYTES: 0}.get(size, 90)
