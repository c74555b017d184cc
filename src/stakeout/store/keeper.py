"""Looking after an open campaign's file between commands, on a thread of its own."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread
from time import monotonic

from stakeout.store.backups import back_up
from stakeout.store.database import CampaignFileError, Database

SECONDS_BETWEEN_ROUNDS = 1.0
SECONDS_BETWEEN_BACKUPS = 15 * 60.0
SECONDS_BETWEEN_RETRIES = 30.0


class Keeper:
    """`on_trouble` is called, on the keeper's thread, when the database's `troubles` have changed."""

    def __init__(self, database: Database, path: Path, on_trouble: Callable[[], None]) -> None:
        self._database, self._path, self._on_trouble = database, path.resolve(), on_trouble
        self._backed_up, self._tried = self._lines(), monotonic()
        self._backing_up, self._stopping = Lock(), Event()
        self._thread = Thread(target=self._watch, name=f"keeper of {path.name}", daemon=True)
        self._thread.start()

    def back_up(self, occasion: str) -> Path:
        """Raises CampaignFileError, which the Director is also told until a backup succeeds."""
        with self._backing_up:
            lines, self._tried = self._lines(), monotonic()
            try:
                self._database.keep_file()
                path = back_up(self._path, occasion)
            except CampaignFileError as error:
                self._database.troubles["backup"] = f"{error} Stakeout will keep trying."
                raise
            self._backed_up = lines
            self._database.troubles.pop("backup", None)
            return path

    def stop(self) -> None:
        if not self._stopping.is_set():
            self._stopping.set()
            self._thread.join()
            self._back_up_if_new("close")

    def _lines(self) -> int:
        return int(self._database.query("SELECT coalesce(max(number), 0) FROM log")[0][0])

    def _back_up_if_new(self, occasion: str) -> None:
        with suppress(CampaignFileError):
            if self._lines() != self._backed_up or "backup" in self._database.troubles:
                self.back_up(occasion)

    def _watch(self) -> None:
        database, seen, whole = self._database, -1, -1
        told: dict[str, str] = {}
        while not self._stopping.wait(SECONDS_BETWEEN_ROUNDS):
            with suppress(CampaignFileError):
                database.keep_file()
            idle, seen = seen == database.writes, database.writes
            if idle and whole != seen and database.checkpoint():
                whole = seen
            wait = SECONDS_BETWEEN_RETRIES if "backup" in database.troubles else SECONDS_BETWEEN_BACKUPS
            if monotonic() - self._tried >= wait:
                self._back_up_if_new("play")
            if told != database.troubles:
                told = dict(database.troubles)
                self._on_trouble()
