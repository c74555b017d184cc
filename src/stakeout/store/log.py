"""The append-only log, and the state that it adds up to."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from stakeout.rules.kernel import changes
from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.events import Entry, WorthKeeping
from stakeout.rules.kernel.state import EMPTY, KINDS, Copyable, State
from stakeout.store.backups import UPGRADE, back_up
from stakeout.store.cache import write_cache
from stakeout.store.database import FORMAT_VERSION, CampaignFileError, Database, Transaction, damaged
from stakeout.store.migrations import upgraded
from stakeout.store.standing import Standing, labels_of

SNAPSHOT_EVERY, WORTH_A_SNAPSHOT = 1000, 50
"""Lines since the last one: during play, which has to wait for it, and on closing."""
_UNKNOWN_FIELD = ("unexpected_keyword", "extra_forbidden")


class Line(Copyable):
    """One row of the log: a command that was played, an aside, or the undoing or redoing of the one numbered `target`.

    `key` is the command's `id`, and `reply` is then kept to be sent again.
    """

    kind: Literal["play", "aside", "undo", "redo"]
    entry: Entry
    target: int | None = None
    key: str | None = None
    reply: dict[str, Any] | None = None
    tallies: dict[str, int] = field(default_factory=dict)


@cache
def line_format() -> TypeAdapter[Line]:
    return TypeAdapter(Line)


def read_line(body: str | bytes, *, strict: bool = False) -> Line:
    """A field that is not known is refused: to drop it would be to lose whatever it held."""
    return line_format().validate_json(body, strict=strict, extra="forbid")


class Log:
    """`now` is what readers use. It and `tallies` change only after a line is on disk, so memory and file agree."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.line = lru_cache(maxsize=512)(self._read)
        self.state = EMPTY
        self.tallies: dict[str, int] = {}
        self.length = self._snapshot_at = 0
        self._undone: list[int] = []
        self._run: Transaction | None = None
        self._now: Standing | None = None
        self._derived: dict[object, Any] = {}
        try:
            if database.path and database.version < FORMAT_VERSION:
                self._upgrade(database.path)
            else:
                self._catch_up()
        except (LookupError, TypeError, ValueError) as error:
            raise self._unreadable(self.length + 1, error) from None
        self.refresh()

    @property
    def now(self) -> Standing:
        return self._now or self._standing()

    def append(self, line: Line, state: State | None = None, body: bytes = b"") -> None:
        """Write a line. `state` is what it leads to, and `body` is its JSON, where the caller already has them."""
        state = state or self._after(self.state, line)
        if self._run:
            self._write(self._run, line, body, state)
            self._note(line, state)
            return
        with self._database.writing() as connection:
            self._write(connection, line, body, state)
            if line.entry.number - self._snapshot_at >= SNAPSHOT_EVERY:
                self._write_snapshot(connection, line.entry.number, state, self.tallies | line.tallies)
        self._note(line, state)
        now = self._standing(line.entry.number if line.kind == "play" else None)
        if line.kind == "play":
            now.follow_on(self.now, line.entry)
        self._now = now

    @contextmanager
    def in_one_run(self) -> Iterator[None]:
        """Lines appended meanwhile are one transaction, with one snapshot. If it fails, the log is of no more use."""
        with self._database.writing() as self._run:
            try:
                self._now = None
                yield
                self._write_snapshot(self._run, self.length, self.state, self.tallies)
            finally:
                self._run = None
        self.refresh()

    def refresh(self) -> None:
        """Have every screen that reads the past drawn again."""
        self._now = self._standing()

    def spare_the_next_opening(self) -> None:
        """Keep what it would otherwise work out again. A file in which nothing has been played is left as it is."""
        if self._database.writes and self.length - self._snapshot_at >= WORTH_A_SNAPSHOT:
            with suppress(CampaignFileError), self._database.writing() as connection:
                self._write_snapshot(connection, self.length, self.state, self.tallies)
        for name, each in list(self._derived.items()):
            if isinstance(each, WorthKeeping) and (content := each.to_keep()):
                write_cache(self._database, str(name), self.length, content)

    def lines(self) -> Iterator[Line]:
        """Every line, oldest first, undone ones too."""
        return (self._read(number) for number in range(1, self.length + 1))

    def sent_before(self, seat: str, key: str) -> Line | None:
        rows = self._database.query("SELECT number FROM log WHERE seat = ? AND key = ?", seat, key)
        return self.line(rows[0][0]) if rows else None

    def _standing(self, top: int | None = None) -> Standing:
        undone = self._undone[-1] if self._undone else None
        return Standing(self._database, self._entry, self.state, undone, self._derived, top)

    def _entry(self, number: int) -> Entry:
        return self.line(number).entry

    def _read(self, number: int) -> Line:
        rows = self._database.query("SELECT body FROM log WHERE number = ?", number)
        if not rows:
            raise damaged(self._database.path, f"the log has no entry {number}")
        try:
            return read_line(rows[0][0])
        except ValidationError as error:
            raise self._unreadable(number, error) from None

    def _unreadable(self, number: int, error: Exception) -> CampaignFileError:
        cause = "cannot be replayed"
        if isinstance(error, ValidationError) and (first := error.errors()[0])["type"].startswith(_UNKNOWN_FIELD):
            cause = f"holds “{first['loc'][-1]}”, which this Stakeout does not know"
        return damaged(self._database.path, f"entry {number} of the log {cause}")

    def _upgrade(self, path: Path) -> None:
        """It is one transaction, in which every line is replayed, so a crash or a fault leaves the old file whole."""
        version = self._database.version
        back_up(path, UPGRADE)
        old = self._database.query("SELECT CAST(body AS BLOB) FROM log ORDER BY number")
        with self._database.rewriting_log() as connection:
            for fields in upgraded((from_json(body) for (body,) in old), version):
                line = read_line(body := to_json(fields))
                state = self._after(self.state, line)
                self._write(connection, line, body, state)
                self._note(line, state)
            self._write_snapshot(connection, self.length, self.state, self.tallies)

    def _after(self, state: State, line: Line) -> State:
        played = self.line(line.target).entry if line.target else line.entry
        return (changes.revert if line.kind == "undo" else changes.apply)(state, played.changes)

    def _note(self, line: Line, state: State) -> None:
        self.state, self.length = state, line.entry.number
        self.tallies.update(line.tallies)
        self._track_undone(line.kind, line.target)

    def _track_undone(self, kind: str, target: int | None) -> None:
        if kind == "undo" and target:
            self._undone.append(target)
        elif kind != "aside":
            self._undone = self._undone[:-1] if kind == "redo" else []

    def _write(self, connection: Transaction, line: Line, body: bytes, after: State) -> None:
        body = body or line_format().dump_json(line, exclude_defaults=True)
        row = (line.entry.number, line.kind, line.target, line.entry.seat, line.key, body.decode(), zlib.crc32(body))
        connection.execute("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        played = self.line(line.target).entry if line.target else line.entry
        labels = [(label, played.number) for label in labels_of(played)]
        if line.kind == "undo":
            connection.executemany("DELETE FROM standing WHERE label = ? AND number = ?", labels)
        elif line.kind != "aside":
            connection.executemany("INSERT INTO standing VALUES (?, ?)", labels)
        was, campaign = self.state.table(Campaign).get(CAMPAIGN), after.table(Campaign)[CAMPAIGN]
        if not was or was.name != campaign.name:
            own = {"game_file": json.dumps(campaign.game_file)} if campaign.game_file else {}
            about = {"name": campaign.name, "game": campaign.game} | own
            connection.executemany("REPLACE INTO about VALUES (?, ?)", list(about.items()))

    def _write_snapshot(self, connection: Transaction, number: int, state: State, tallies: dict[str, int]) -> None:
        """It is the largest thing that play writes, so it is kept as bytes and copied as little as may be."""
        body = bytearray(b'{"tallies":%s,"records":{' % to_json(tallies))
        for place, kind in enumerate(state.tables):
            body += b'%s"%s":' % (b"," * bool(place), kind.stored_as.encode())
            body += changes.table_json(state, kind)
        body += b"}}"
        connection.execute("DELETE FROM snapshot")
        connection.execute("INSERT INTO snapshot VALUES (?, CAST(? AS TEXT), ?)", (number, body, zlib.crc32(body)))
        self._snapshot_at = number

    def _catch_up(self) -> None:
        """Start from the snapshot if it is sound, since the log alone can always rebuild it."""
        for number, body, checksum in self._database.query("SELECT number, CAST(body AS BLOB), checksum FROM snapshot"):
            if zlib.crc32(body) == checksum:
                snapshot = from_json(body)
                for kind, records in snapshot["records"].items():
                    table = {record.id: record for record in changes.all_from_fields(kind, records)}
                    self.state = self.state.with_table(KINDS[kind], table)
                self.tallies, self.length = snapshot["tallies"], number
        self._snapshot_at = self.length
        last = self._database.query("SELECT coalesce(max(number), 0) FROM log")[0][0]
        for number in range(self.length + 1, last + 1):
            line = self._read(number)
            self._note(line, self._after(self.state, line))
        self._undone = []
        since_last_play = (
            "SELECT kind, target FROM log WHERE number > "
            "(SELECT number FROM log WHERE kind = 'play' ORDER BY number DESC LIMIT 1) ORDER BY number"
        )
        for kind, target in self._database.query(since_last_play):
            self._track_undone(kind, target)
