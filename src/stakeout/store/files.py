"""Campaign files as they lie on disk: telling what one holds, checking it and copying it. Nothing here changes one."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath
from urllib.parse import quote

SUFFIX = ".stakeout"
FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"STKO")
OWNER_ONLY = 0o600


class CampaignFileError(Exception):
    """A campaign file that cannot be opened or written. The message is one line, fit to show."""


@dataclass(frozen=True, slots=True)
class Summary:
    """`home` is where the campaign lives, which a copy of it still names. `origin` tells it from its namesakes."""

    path: Path
    id: str
    name: str
    game: str
    lines: int = 0
    home: str = ""
    origin: str = ""
    game_file: str = ""


def peek(path: Path) -> Summary:
    """Which campaign a file holds. It takes no lock and writes nothing, so it works while the file is open."""
    with reading(path) as connection:
        about = dict(connection.execute("SELECT key, value FROM about"))
        lines = connection.execute("SELECT coalesce(max(number), 0) FROM log").fetchone()[0]
    campaign_id, name, game, home, origin = (about.get(key, "") for key in ("id", "name", "game", "home", "origin"))
    return Summary(path, campaign_id, name, game, lines, home, origin, about.get("game_file", ""))


def holds(path: Path, campaign_id: str) -> bool:
    try:
        return peek(path).id == campaign_id
    except (CampaignFileError, OSError):
        return False


def beside(path: Path) -> tuple[Path, Path]:
    """The two files that SQLite keeps next to an open database."""
    return Path(f"{path}-wal"), Path(f"{path}-shm")


def uri_of(path: PurePath) -> str:
    """SQLite takes no host, so a Windows share is `file:////nas/…`, and not the `file://nas/…` of `Path.as_uri`."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


def read_only(path: Path) -> closing[sqlite3.Connection]:
    at_rest = "" if beside(path.resolve())[0].exists() else "&immutable=1"
    return closing(sqlite3.connect(f"{uri_of(path.resolve())}?mode=ro{at_rest}", uri=True))


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise CampaignFileError(f"{path} is a folder." if path.is_dir() else f"There is no campaign at {path}.")
    try:
        with read_only(path) as connection:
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


def cause_of(error: OSError | sqlite3.Error) -> str:
    return getattr(error, "strerror", None) or str(error)


def check(path: Path, copy: sqlite3.Connection | None = None) -> None:
    """And fill a working `copy`. What SQLite does alone needs no interpreter, so that has threads of its own."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(2) as threads:
        pages, copying = threads.submit(_check_pages, path), copy and threads.submit(_fill, path, copy)
        try:
            _check_lines(path)
        finally:
            pages.result()
        if copying:
            copying.result()


def _check_pages(path: Path) -> None:
    with reading(path) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise damaged(path, "its pages do not add up")


def _fill(path: Path, copy: sqlite3.Connection) -> None:
    with read_only(path) as connection:
        connection.backup(copy)


def _check_lines(path: Path) -> None:
    with reading(path) as connection:
        lines = connection.execute("SELECT number, CAST(body AS BLOB), checksum FROM log")
        for expected, (number, body, checksum) in enumerate(lines, 1):
            if number != expected or zlib.crc32(body) != checksum:
                raise damaged(path, f"entry {expected} of the log is not as it was written")


def claim(path: Path) -> None:
    """Make an empty file that no other account can read."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, OWNER_ONLY))
    except FileExistsError:
        raise CampaignFileError(f"{path} already exists, and is never overwritten.") from None
    except OSError as error:
        raise CampaignFileError(f"{path} cannot be created: {error.strerror}.") from None


@contextmanager
def copied(source: sqlite3.Connection, to: Path) -> Iterator[Path]:
    """A whole copy, flushed to disk under a passing name beside `to`. It is deleted unless the block renames it."""
    partial = to.with_name(f"{to.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(OWNER_ONLY)
        with closing(sqlite3.connect(partial)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")
            source.backup(copy)
        yield partial
    finally:
        for each in (partial, *beside(partial)):
            each.unlink(missing_ok=True)
