"""The campaigns that one server holds: those in the user's data folder, and any file that it was given."""

import contextlib
import itertools
import os
import re
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import platformdirs

from stakeout import demos
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.seat import Seat
from stakeout.store import SUFFIX, peek
from stakeout.table import CampaignFileError, Table


def data_folder() -> Path:
    return Path(os.environ.get("STAKEOUT_HOME") or platformdirs.user_data_path("stakeout", appauthor=False))


@dataclass(frozen=True)
class Shelved:
    """A campaign file as the home page lists it. One that cannot be read has a `problem` and no id."""

    path: Path
    played: float
    id: str = ""
    name: str = ""
    game: str = ""
    problem: str = ""


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve() / "campaigns"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self.home_token = _home_token(folder / "home-token")
        except OSError as error:
            raise CampaignFileError(
                f"Cannot keep campaigns in {folder}: {error.strerror}. Set STAKEOUT_HOME."
            ) from None
        self._open: dict[str, Table] = {}
        self._given: list[Path] = []
        self._watchers: set[Callable[[], None]] = set()
        self._lock = threading.RLock()

    def is_home_token(self, token: str) -> bool:
        return token.isascii() and secrets.compare_digest(token, self.home_token)

    def campaigns(self) -> list[Shelved]:
        """The latest played first."""
        return sorted(map(_shelved, self._paths()), key=lambda each: -each.played)

    def find(self, file: str) -> Shelved:
        """The campaign that the home page listed under this path."""
        for campaign in self.campaigns():
            if str(campaign.path) == file:
                return campaign
        raise Refusal("unknown_name", "That campaign is no longer in the folder. Reload the page.")

    def seat_for(self, token: str) -> tuple[Table, Seat] | None:
        campaign_id = token.partition(".")[0]
        table = self._open.get(campaign_id)
        if table is None and campaign_id:
            held = (path for path in self._paths() if _id_in(path, path.stat().st_mtime_ns) == campaign_id)
            table = next(map(self.open_path, held), None)
        seat = table.seat_for(token) if table else None
        return (table, seat) if table and seat else None

    def open_path(self, path: Path) -> Table:
        path = path.resolve()
        with self._lock:
            if table := self._table_at(path):
                return table
            table = self.hold(Table.open(path))
            # A folder that cannot take a backup is no reason to stop an evening's play.
            with contextlib.suppress(CampaignFileError):
                table.backup()
            return table

    def open_latest(self) -> Table | None:
        for campaign in self.campaigns():
            with contextlib.suppress(CampaignFileError):
                return self.open_path(campaign.path)
        return None

    def open_demo(self, game: str, *, fresh: bool = False) -> Table:
        """The copy of the demo that was played last, or a new one."""
        with self._lock:
            name = re.compile(rf"demo-{game}(-\d+)?")
            played = [each.path for each in self.campaigns() if each.id and name.fullmatch(each.path.stem)]
            if played and not fresh:
                return self.open_path(played[0])
            return self.hold(demos.create(game, self.new_path(f"demo {game}")))

    def new_path(self, name: str) -> Path:
        """A path in the folder that no campaign has."""
        stem = "-".join(re.findall(r"\w+", name.lower()))[:40] or "campaign"
        paths = (self.folder / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in itertools.count(1))
        return next(path for path in paths if not path.exists())

    def hold(self, table: Table) -> Table:
        """Serve this table. If a copy of the same campaign is open it is closed, since their links are the same."""
        assert table.path is not None
        with self._lock:
            if twin := self._open.get(table.campaign_id):
                self._release(twin)
            self._open[table.campaign_id] = table
            self._given.append(table.path.resolve())
        return table

    def is_open(self, table: Table) -> bool:
        return self._open.get(table.campaign_id) is table

    def on_closing(self, watcher: Callable[[], None]) -> Callable[[], None]:
        self._watchers.add(watcher)
        return lambda: self._watchers.discard(watcher)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()

    def _paths(self) -> list[Path]:
        return [path for path in sorted({*self._given, *self.folder.glob(f"*{SUFFIX}")}) if path.is_file()]

    def _table_at(self, path: Path) -> Table | None:
        return next((table for table in [*self._open.values()] if table.path and table.path.resolve() == path), None)

    def _release(self, table: Table) -> None:
        self._open.pop(table.campaign_id).close()
        for watcher in list(self._watchers):
            watcher()


def _home_token(path: Path) -> str:
    if not (path.exists() and path.read_bytes().strip()):
        path.touch(mode=0o600)
        path.write_text(f"home.{secrets.token_urlsafe(24)}")
    return path.read_text().strip()


@lru_cache(maxsize=1024)
def _id_in(path: Path, modified: int) -> str:
    """Remembered until the file changes, so that a run of bad tokens does not have every file read each time."""
    return _shelved(path).id


def _shelved(path: Path) -> Shelved:
    played = path.stat().st_mtime
    with contextlib.suppress(OSError):
        # SQLite writes to the file beside it until the campaign is closed.
        recent = Path(f"{path}-wal").stat()
        played = max(played, recent.st_mtime if recent.st_size else 0)
    try:
        cover = peek(path)
    except CampaignFileError as error:
        return Shelved(path, played, name=path.stem, problem=str(error))
    return Shelved(path, played, cover.id, cover.name, cover.game)
