"""The file of an open campaign: locked, written durably, and put back if something else takes it away."""

import os
import sqlite3
import stat
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from stakeout.store.files import CampaignFileError, beside, check, copied, reading

_DURABLY = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
_LAST_LINE = "SELECT number, checksum FROM log ORDER BY number DESC LIMIT 1"
_TELLTALES = (_LAST_LINE, "SELECT * FROM about", "SELECT * FROM seats", "SELECT digest FROM images ORDER BY digest")


class HeldFile:
    def __init__(self, path: Path, copy: sqlite3.Connection, *, new: bool) -> None:
        """One that is not `new` is checked, and read into the `copy`."""
        self.path = path.resolve()
        self._files = (str(self.path), str(beside(self.path)[0]))
        self._noted: tuple[object, object] = (None, None)
        self._unlock = _locked(path)
        try:
            if not new:
                check(path, copy)
            self._connect()
        except BaseException:
            self._unlock.close()
            raise

    def close(self) -> None:
        self.connection.close()
        self._unlock.close()

    def note_own_write(self) -> None:
        """SQLite may have moved pages into the file. One that has gone from its place is still taken to be gone."""
        marks = self._marks()
        if marks[0] == self._noted[0]:
            self._noted = marks

    def in_place(self) -> bool:
        """Whether the path still leads to the very file that is being written."""
        return self._marks()[0] == self._noted[0]

    def checkpoint(self) -> bool:
        """Move recent play from the `-wal` file into the file itself. It never waits, and says if all was moved."""
        (patience,) = self.connection.execute("PRAGMA busy_timeout").fetchone()
        self.connection.execute("PRAGMA busy_timeout = 0")
        try:
            busy, _, _ = self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            self.connection.execute(f"PRAGMA busy_timeout = {patience}")
            self.note_own_write()
        return not busy

    def keep_as(self, truth: sqlite3.Connection) -> str:
        """See that the file still holds what `truth` does. If it had to be written anew, say so."""
        marks = self._marks()
        if marks == self._noted or (self.in_place() and self._agrees_with(truth)):
            self._noted = marks
            if not self._writable and os.access(self.path, os.W_OK):
                self.connection.close()
                self._connect()
            return ""
        return self._write_anew(truth)

    def _marks(self) -> tuple[object, object]:
        """Which files are at the path, and then the size and time of the main one."""
        main, recent = map(_status, self._files)
        files = [each and (each.st_dev, each.st_ino) for each in (main, recent)]
        return files, main and (main.st_size, main.st_mtime_ns)

    def _connect(self) -> None:
        self._writable = os.access(self.path, os.W_OK)
        # SQLite gives these the permissions that the file had when they were made, and leaves them if it was read-only.
        for each in beside(self.path):
            with suppress(OSError):
                each.chmod(stat.S_IMODE(self.path.stat().st_mode))
        self.connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        try:
            self.connection.executescript(f"{_DURABLY} SELECT count(*) FROM sqlite_master;")
        except sqlite3.Error:
            self.connection.close()
            raise
        self._noted = self._marks()

    def _agrees_with(self, truth: sqlite3.Connection) -> bool:
        """A sync client may touch a file and change nothing."""
        try:
            check(self.path)
            with reading(self.path) as found:
                return all(found.execute(sql).fetchall() == truth.execute(sql).fetchall() for sql in _TELLTALES)
        except CampaignFileError:
            return False

    def _is_earlier_than(self, truth: sqlite3.Connection) -> bool:
        try:
            with reading(self.path) as found:
                last = found.execute(_LAST_LINE).fetchone() or (0, 0)
        except CampaignFileError:
            return False
        return bool(truth.execute("SELECT 1 FROM log WHERE number = ? AND checksum = ?", last).fetchone())

    def _write_anew(self, truth: sqlite3.Connection) -> str:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not Path(f"{self.path}.lock").exists():
            self._unlock.close()
            self._unlock = _locked(self.path)
        what = "replaced by another program" if self.path.exists() else "moved or deleted"
        told = f"{self.path.name} was {what} during play. It has been written anew, with nothing lost."
        with copied(truth, self.path) as partial:
            for each in beside(self.path):
                each.unlink(missing_ok=True)
            if self.path.exists() and not self._is_earlier_than(truth):
                names = (self.path.with_stem(f"{self.path.stem} (set aside {number})") for number in count(1))
                aside = self.path.rename(next(each for each in names if not each.exists()))
                told += f" What was in its place is kept as {aside.name}."
            partial.replace(self.path)
        # Only now: SQLite writes to its file on closing, unless it sees that the file has been moved.
        self.connection.close()
        self._connect()
        return told


def _status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)  # noqa: PTH116  (it is asked three times a command, and pathlib is slow)
    except OSError:
        return None


def _locked(path: Path) -> ExitStack:
    from filelock import FileLock, Timeout

    held = ExitStack()
    try:
        held.enter_context(FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False))
    except Timeout:
        raise CampaignFileError(f"{path} is locked: another Stakeout has it open. Close that one first.") from None
    except OSError as error:
        raise CampaignFileError(f"{path} cannot be locked for writing: {error.strerror}.") from None
    return held
