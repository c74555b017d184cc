"""Rotating backups, in a folder beside the campaign file."""

import shutil
import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from stakeout.store.database import SUFFIX, CampaignFileError, Database, peek

KEPT = 10
"""Of each occasion, so that a run of restarts never pushes out the ends of game sessions."""
_STAMP = "%Y%m%dT%H%M%S%f"


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    made: datetime
    occasion: str


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.backups")


def backups_of(campaign: Path) -> list[Backup]:
    """Latest first."""
    found = []
    for path in sorted(folder_of(campaign).glob(f"*-*{SUFFIX}"), reverse=True):
        stamp, _, occasion = path.stem.partition("-")
        try:
            found.append(Backup(path, datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC), occasion))
        except ValueError:
            continue
    return found


def back_up(database: Database, campaign: Path, occasion: str) -> Path:
    path = folder_of(campaign) / f"{datetime.now(UTC):{_STAMP}}-{occasion}{SUFFIX}"
    partial = path.with_suffix(".partial")
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        try:
            database.copy_to(partial)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        for old in [each for each in backups_of(campaign) if each.occasion == occasion][KEPT:]:
            old.path.unlink()
    except (OSError, sqlite3.Error) as error:
        raise CampaignFileError(f"The backup of {campaign.name} could not be written: {error}.") from None
    return path


def restore(backup: Path, to: Path) -> None:
    """Copy a backup to a new file. It becomes a campaign of its own, with new links, and the original is untouched."""
    peek(backup)
    if to.exists():
        raise CampaignFileError(f"{to} already exists, and is never overwritten.")
    try:
        shutil.copy(backup, to)
    except OSError as error:
        to.unlink(missing_ok=True)
        raise CampaignFileError(f"{to} cannot be written: {error.strerror}.") from None
    database = Database(to, new=False)
    try:
        with database.writing() as connection:
            connection.execute("UPDATE about SET value = lower(hex(randomblob(6))) WHERE key = 'id'")
            connection.execute("DELETE FROM seats")
    finally:
        database.close()
