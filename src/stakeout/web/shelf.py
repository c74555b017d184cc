"""The campaigns that one server holds: those in the user's data folder, and any file that it was given."""

import contextlib
import itertools
import re
import secrets
import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from pathvalidate import sanitize_filename

from stakeout import demos
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.seat import Seat
from stakeout.store import SUFFIX, peek
from stakeout.store.backups import folder_of
from stakeout.store.database import Database
from stakeout.store.files import holds
from stakeout.table import CampaignFileError, Table


@dataclass(frozen=True)
class Shelved:
    """A campaign file as the home page lists it. One that cannot be read has a `problem` and no id."""

    path: Path
    played: float
    id: str = ""
    name: str = ""
    game: str = ""
    problem: str = ""
    lines: int = 0
    home: str = ""
    origin: str = ""
    game_file: str = ""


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
        self._lock = threading.RLock()

    def is_home_token(self, token: str) -> bool:
        return token.isascii() and secrets.compare_digest(token, self.home_token)

    def campaigns(self) -> list[Shelved]:
        """The latest played first."""
        found = sorted(map(_shelved, self._paths()), key=lambda each: -each.played)
        return [replace(each, origin=self._copied_from(each.path) or each.origin) for each in found]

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
            original = self._original(campaign_id)
            table = self.open_path(original) if original in self._paths() else None
        seat = table.seat_for(token) if table else None
        return (table, seat) if table and seat else None

    def open_path(self, path: Path) -> Table:
        path = path.resolve()
        with self._lock:
            if table := self._table_at(path):
                return table
            if origin := self._copied_from(path):
                with contextlib.closing(Database(path, new=False)) as copy:
                    copy.set_apart(origin)
            table = self.hold(Table.open(path))
            # The Director is told of a backup that fails, and it is no reason to stop an evening's play.
            with contextlib.suppress(CampaignFileError):
                table.backup()
            return table

    def open_latest(self) -> Table | None:
        """A copy that has never been opened is passed over, however new its file is."""
        for campaign in sorted(self.campaigns(), key=lambda each: bool(self._copied_from(each.path))):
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
        words = "-".join(re.findall(r"\w+", name.lower()))[:40]
        stem = sanitize_filename(words, platform="universal") or "campaign"
        paths = (self.folder / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in itertools.count(1))
        return next(path for path in paths if not path.exists())

    def hold(self, table: Table) -> Table:
        """Serve this table."""
        assert table.path is not None
        with self._lock:
            self._open[table.campaign_id] = table
            self._given.append(table.path.resolve())
        return table

    def close(self) -> None:
        """Close every campaign, even if one cannot be."""
        with contextlib.ExitStack() as closing:
            while self._open:
                closing.callback(self._open.popitem()[1].close)

    def _original(self, campaign_id: str) -> Path | None:
        """Of the files that hold one campaign, the one that its links lead to. The others are copies."""
        if (table := self._open.get(campaign_id)) and table.path:
            return table.path.resolve()
        covers = [cover for path in self._paths() if (cover := _cover(path)).id == campaign_id]
        for each in covers:
            home = Path(each.home)
            if self.folder in (each.path.parent, home.parent) and holds(home, campaign_id):
                return home
        # Files of format 1, and those of a folder that has moved, do not say which it is.
        covers.sort(key=lambda each: (not folder_of(each.path).exists(), -each.lines, len(each.path.name)))
        return covers[0].path if covers else None

    def _copied_from(self, path: Path) -> str:
        campaign_id = _cover(path).id
        original = self._original(campaign_id) if campaign_id else None
        return f"A copy of {original.name}" if original and original.resolve() != path.resolve() else ""

    def _paths(self) -> list[Path]:
        return [path for path in sorted({*self._given, *self.folder.glob(f"*{SUFFIX}")}) if path.is_file()]

    def _table_at(self, path: Path) -> Table | None:
        return next((table for table in [*self._open.values()] if table.path and table.path.resolve() == path), None)


def _home_token(path: Path) -> str:
    if not (path.exists() and path.read_bytes().strip()):
        path.touch(mode=0o600)
        path.write_text(f"home.{secrets.token_urlsafe(24)}")
    return path.read_text().strip()


def _cover(path: Path) -> Shelved:
    try:
        return _remembered(path, path.stat().st_mtime_ns)
    except OSError:
        return Shelved(path, 0)


@lru_cache(maxsize=1024)
def _remembered(path: Path, modified: int) -> Shelved:
    """Remembered until the file changes, so that a run of bad tokens does not have every file read each time."""
    return _shelved(path)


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
    return Shelved(
        path, played, cover.id, cover.name, cover.game, "", cover.lines, cover.home, cover.origin, cover.game_file
    )
