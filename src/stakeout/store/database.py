"""Creating, checking, locking and writing to the SQLite database."""

import os
import secrets
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any

SUFFIX = ".stakeout"
FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"STKO")

_LOG_TABLES = (
    """CREATE TABLE log (
        number INTEGER PRIMARY KEY, kind TEXT NOT NULL, target INTEGER, seat TEXT NOT NULL, key TEXT,
        body TEXT NOT NULL, checksum INTEGER NOT NULL
    )""",
    "CREATE UNIQUE INDEX log_keys ON log (seat, key) WHERE key IS NOT NULL",
    "CREATE TRIGGER log_is_never_changed BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END",
    "CREATE TRIGGER log_is_never_cut BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END",
    "CREATE TABLE standing (label TEXT, number INTEGER, PRIMARY KEY (label, number)) WITHOUT ROWID",
    "CREATE TABLE snapshot (number INTEGER PRIMARY KEY, body TEXT NOT NULL, checksum INTEGER NOT NULL)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
{";".join(_LOG_TABLES)};
CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE seats (token TEXT PRIMARY KEY, role TEXT NOT NULL, agent TEXT, real_dice INTEGER NOT NULL DEFAULT 0);
CREATE TABLE images (digest TEXT PRIMARY KEY, media_type TEXT NOT NULL, content BLOB NOT NULL);
"""


class CampaignFileError(Exception):
    """A campaign file that cannot be opened or written. The message is one line, fit to show."""


@dataclass(frozen=True, slots=True)
class Summary:
    path: Path
    id: str
    name: str
    game: str


def peek(path: Path) -> Summary:
    """Which campaign a file holds. It takes no lock and writes nothing, so it works while the file is open."""
    with _reading(path) as connection:
        about = dict(connection.execute("SELECT key, value FROM about"))
    return Summary(path, about.get("id", ""), about.get("name", ""), about.get("game", ""))


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise CampaignFileError(f"{path} is a folder." if path.is_dir() else f"There is no campaign at {path}.")
    at_rest = "" if Path(f"{path.resolve()}-wal").exists() else "&immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro{at_rest}", uri=True)) as connection:
            if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise CampaignFileError(f"{path} is not a Stakeout campaign.")
            if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
                raise CampaignFileError(f"{path} was saved by a newer Stakeout. Update Stakeout to open it.")
            yield connection
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_NOTADB:
            raise CampaignFileError(f"{path} is not a Stakeout campaign.") from None
        if code == sqlite3.SQLITE_CANTOPEN:
            raise CampaignFileError(f"{path} cannot be read. Check its permissions.") from None
        raise damaged(path, str(error)) from None


def damaged(path: Path | None, cause: str) -> CampaignFileError:
    return CampaignFileError(f"{path} is damaged ({cause}). It has not been touched: restore a backup.")


class Database:
    """One open campaign, in memory if it has no path. Any thread may use it."""

    def __init__(self, path: Path | None, *, new: bool) -> None:
        self.path = path
        self.lock = RLock()
        with ExitStack() as stack:
            if path and new:
                _claim(path)
                stack.callback(path.unlink, missing_ok=True)
            if path:
                if not new:
                    peek(path)
                self._unlock = stack.enter_context(_locked(path))
                if not new:
                    _check(path)
            try:
                self._connection = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
                stack.callback(self._connection.close)
                self._connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
                if new:
                    self._connection.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
                    self._connection.execute("INSERT INTO about VALUES ('id', ?)", (secrets.token_hex(6),))
            except sqlite3.Error as error:
                raise CampaignFileError(f"{path} cannot be opened for writing: {error}.") from None
            stack.pop_all()
        self.campaign_id: str = self.query("SELECT value FROM about WHERE key = 'id'")[0][0]

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.lock:
            try:
                return self._connection.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                raise CampaignFileError(f"The campaign cannot be read: {error}.") from None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. When the block ends it is on disk, or CampaignFileError is raised and nothing is."""
        with self.lock:
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                with self._connection:
                    yield self._connection
            except sqlite3.Error as error:
                raise CampaignFileError(f"The campaign could not be saved ({error}), so nothing changed.") from None

    @property
    def version(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    @contextmanager
    def rewriting_log(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which begins with an empty log in the present format."""
        with self.writing() as connection:
            for statement in ("DROP TABLE log", "DROP TABLE standing", "DROP TABLE snapshot", *_LOG_TABLES):
                connection.execute(statement)
            yield connection

    def copy_to(self, path: Path) -> None:
        with self.lock, closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)

    def close(self) -> None:
        with self.lock:
            self._connection.close()
            if self.path:
                self._unlock.close()


def _claim(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except FileExistsError:
        raise CampaignFileError(f"{path} already exists, and is never overwritten.") from None
    except OSError as error:
        raise CampaignFileError(f"{path} cannot be created: {error.strerror}.") from None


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


def _check(path: Path) -> None:
    with _reading(path) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise damaged(path, "its pages do not add up")
        lines = connection.execute("SELECT number, CAST(body AS BLOB), checksum FROM log")
        for expected, (number, body, checksum) in enumerate(lines, 1):
            if number != expected or zlib.crc32(body) != checksum:
                raise damaged(path, f"entry {expected} of the log is not as it was written")
