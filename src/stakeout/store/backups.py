"""Backups, in a folder beside the campaign file: making them, thinning them out, and restoring one."""

import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain, zip_longest
from pathlib import Path

from stakeout.store.database import Database
from stakeout.store.files import SUFFIX, CampaignFileError, cause_of, claim, copied, peek, read_only

UPGRADE, SESSION = "upgrade", "session"
KEPT = 10
"""Of the latest, and also of the ends of game sessions."""
SPREAD = {"%Y %j": 14, "%G %V": 8, "%Y %m": 24}
"""The last of each day, week and month that has one is kept, for this many of them."""
MOST_BYTES = 1_000_000_000
ALWAYS_KEPT = 2
"""However large they are."""

_STAMP = "%Y%m%dT%H%M%S%f"
_NAME = re.compile(r"(?:(\d+)-)?(\d{8}T\d{12})-(.+)")


@dataclass(frozen=True, slots=True)
class Backup:
    """`number` orders them, since a clock can go back. Those of format 1 have none, and come first."""

    path: Path
    number: int
    made: datetime
    occasion: str


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.backups")


def backups_of(campaign: Path) -> list[Backup]:
    """Latest first."""
    found = []
    for path in folder_of(campaign).glob(f"*{SUFFIX}"):
        if name := _NAME.fullmatch(path.stem):
            with suppress(ValueError):
                made = datetime.strptime(name[2], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(path, int(name[1] or 0), made, name[3]))
    return sorted(found, key=lambda each: (each.number, each.made), reverse=True)


def back_up(campaign: Path, occasion: str) -> Path:
    """It reads through a connection of its own, so play goes on meanwhile."""
    folder = folder_of(campaign)
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        for left_by_a_crash in folder.glob("*.partial*"):
            left_by_a_crash.unlink()
        number = max((each.number for each in backups_of(campaign)), default=0) + 1
        path = folder / f"{number:06}-{datetime.now(UTC):{_STAMP}}-{occasion}{SUFFIX}"
        with read_only(campaign) as source, copied(source, path) as partial:
            partial.replace(path)
        backups = backups_of(campaign)
        for old in set(backups) - worth_keeping({each: each.path.stat().st_size for each in backups}):
            old.path.unlink()
    except (OSError, sqlite3.Error) as error:
        raise CampaignFileError(f"The backup of {campaign.name} could not be written: {cause_of(error)}.") from None
    return path


def worth_keeping(sizes: dict[Backup, int]) -> set[Backup]:
    """Of backups given latest first. The series take turns at the room, so that each reaches as far back as it can."""
    series = [list(sizes)[:KEPT], [each for each in sizes if each.occasion == SESSION][:KEPT]]
    for period, count in SPREAD.items():
        last: dict[str, Backup] = {}
        for each in sizes:
            last.setdefault(each.made.astimezone().strftime(period), each)
        series.append(list(last.values())[:count])
    kept = {*list(sizes)[:ALWAYS_KEPT], *[each for each in sizes if each.occasion == UPGRADE][:1]}
    room = MOST_BYTES - sum(sizes[each] for each in kept)
    for backup in chain.from_iterable(zip_longest(*series)):
        if backup and backup not in kept and sizes[backup] <= room:
            kept.add(backup)
            room -= sizes[backup]
    return kept


def restore(backup: Path, to: Path) -> None:
    """Copy a backup to a new file. It becomes a campaign of its own, with new links, and the original is untouched."""
    peek(backup)
    claim(to)
    try:
        with read_only(backup) as source, copied(source, to) as partial:
            partial.replace(to)
        with closing(Database(to, new=False)) as database:
            database.set_apart("Restored from a backup")
    except (OSError, sqlite3.Error) as error:
        to.unlink(missing_ok=True)
        raise CampaignFileError(f"{to} cannot be written: {cause_of(error)}.") from None
    except CampaignFileError as error:
        to.unlink(missing_ok=True)
        raise CampaignFileError(f"That backup cannot be restored: try an earlier one. {error}") from None
