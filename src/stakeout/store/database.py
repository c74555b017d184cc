"""An open campaign's SQLite database: its tables, and writing to it one transaction at a time."""

import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any

from stakeout.store.files import (
    APPLICATION_ID,
    FORMAT_VERSION,
    CampaignFileError,
    cause_of,
    claim,
    copied,
    damaged,
    holds,
    peek,
)
from stakeout.store.held_file import HeldFile

__all__ = ["FORMAT_VERSION", "CampaignFileError", "Database", "Transaction", "damaged"]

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


@dataclass(frozen=True, slots=True)
class Transaction:
    """Each statement goes to the file and to the working copy, so none may depend on chance or the clock."""

    connections: list[sqlite3.Connection]

    def execute(self, sql: str, values: Sequence[object] = ()) -> None:
        for each in self.connections:
            each.execute(sql, values)

    def executemany(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        rows = list(rows)
        for each in self.connections:
            each.executemany(sql, rows)


class Database:
    """One open campaign, in memory if it has no path. Any thread may use it.

    It is read from a working copy, in a nameless temporary file that no other program can reach. So whatever is done to
    the campaign's file during play, it can be written anew. `large` gives one with no path such a file too.
    """

    def __init__(self, path: Path | None, *, new: bool, large: bool = False) -> None:
        self.path = path
        self.lock = RLock()
        self.writes = 0
        self.troubles: dict[str, str] = {}
        """What the Director should know about the campaign's safety, under `file`, `rewritten` and `backup`."""
        self._file: HeldFile | None = None
        self._closed = False
        with ExitStack() as stack:
            if path and new:
                claim(path)
                stack.callback(path.unlink, missing_ok=True)
            elif path:
                peek(path)
            try:
                place = "" if path or large else ":memory:"
                self._copy = sqlite3.connect(place, isolation_level=None, check_same_thread=False)
                stack.callback(self._copy.close)
                if path:
                    self._file = HeldFile(path, self._copy, new=new)
                    stack.callback(self._file.close)
                if new:
                    founding = f"BEGIN; {_SCHEMA} INSERT INTO about VALUES ('id', '{_new_id()}'); COMMIT;"
                    (self._file.connection if self._file else self._copy).executescript(founding)
                if self._file and new:
                    self._file.connection.backup(self._copy)
                    self._file.note_own_write()
            except sqlite3.Error as error:
                raise CampaignFileError(f"{path} cannot be opened for writing: {error}.") from None
            stack.pop_all()
        self.campaign_id: str = self.query("SELECT value FROM about WHERE key = 'id'")[0][0]

    @property
    def version(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.lock:
            try:
                return self._copy.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                raise CampaignFileError(f"The campaign cannot be read: {error}.") from None

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """One transaction. When the block ends it is on disk, or CampaignFileError is raised and nothing is."""
        with self.lock:
            self.keep_file()
            try:
                # The file commits first. If it was taken away meanwhile, the working copy puts it back.
                with ExitStack() as commits:
                    connections = [self._copy, *([self._file.connection] if self._file else ())]
                    for each in connections:
                        each.execute("BEGIN IMMEDIATE")
                        commits.enter_context(each)
                    yield Transaction(connections)
            except sqlite3.Error as error:
                raise CampaignFileError(f"The campaign could not be saved ({error}), so nothing changed.") from None
            finally:
                if self._file:
                    self._file.note_own_write()
            self.writes += 1
            with suppress(CampaignFileError):
                self.keep_file()

    @contextmanager
    def rewriting_log(self) -> Iterator[Transaction]:
        """One transaction, which begins with an empty log in the present format."""
        with self.writing() as transaction:
            for statement in ("DROP TABLE log", "DROP TABLE standing", "DROP TABLE snapshot", *_LOG_TABLES):
                transaction.execute(statement)
            yield transaction

    def keep_file(self) -> None:
        """Write the file anew if it has been moved, deleted or replaced. Raises CampaignFileError if that fails."""
        with self.lock:
            if self._file is None or self._closed:
                return
            try:
                if told := self._file.keep_as(self._copy):
                    self.troubles["rewritten"] = told
            except (OSError, sqlite3.Error, CampaignFileError) as error:
                cause = error if isinstance(error, CampaignFileError) else cause_of(error)
                self.troubles["file"] = (
                    f"{self._file.path.name} has been moved, deleted or replaced, and cannot be written anew "
                    f"({cause}). Nothing can be played until it can. Save a copy now, by exporting the campaign."
                )
                raise CampaignFileError(self.troubles["file"]) from None
            self.troubles.pop("file", None)

    def checkpoint(self) -> bool:
        """Make the file whole without its `-wal`. False means that it is worth trying again."""
        with self.lock:
            try:
                self.keep_file()
                return self._file is None or self._file.checkpoint()
            except (sqlite3.Error, CampaignFileError):
                return False

    def note_home(self) -> None:
        """Keep in the file where it lives, unless it is a copy of one that is still where it says."""
        if self._file is None:
            return
        home = next((value for (value,) in self.query("SELECT value FROM about WHERE key = 'home'")), "")
        if home != self._home() and not (home and holds(Path(home), self.campaign_id)):
            # One that cannot be written can still be read.
            with suppress(CampaignFileError), self.writing() as transaction:
                transaction.execute("REPLACE INTO about VALUES ('home', ?)", (self._home(),))

    def set_apart(self, origin: str) -> None:
        """Make it a campaign of its own, which no link that was made before leads to."""
        about = {"id": _new_id(), "home": self._home(), "origin": origin}
        with self.writing() as transaction:
            transaction.executemany("REPLACE INTO about VALUES (?, ?)", about.items())
            transaction.execute("DELETE FROM seats")
        self.campaign_id = about["id"]

    def save_as(self, path: Path) -> None:
        """Copy it to a new file, which is whole or is not there."""
        claim(path)
        try:
            with self.lock, copied(self._copy, path) as partial:
                partial.replace(path)
        except (OSError, sqlite3.Error) as error:
            path.unlink(missing_ok=True)
            raise CampaignFileError(f"{path} could not be written: {cause_of(error)}.") from None

    def close(self) -> None:
        with self.lock, ExitStack() as closing:
            closing.callback(self._copy.close)
            if self._file:
                closing.callback(self._file.close)
            try:
                self.keep_file()
            finally:
                self._closed = True

    def _home(self) -> str:
        return str(self._file.path).encode(errors="replace").decode() if self._file else ""


def _new_id() -> str:
    return secrets.token_hex(6)
