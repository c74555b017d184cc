"""What is slow to work out from a log, kept beside its backups for the next time. Losing it costs only that time."""

import zlib
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from stakeout.store.backups import folder_of
from stakeout.store.database import CampaignFileError, Database


def read_cache(database: Database, name: str) -> bytes:
    """Empty unless it is whole, and was made from this very log or from a beginning of it."""
    if database.path:
        with suppress(OSError, ValueError, OverflowError):
            heading, _, content = _place(database.path, name).read_bytes().partition(b"\n")
            if heading == _heading(database, int(heading.partition(b" ")[0]), content):
                return content
    return b""


def write_cache(database: Database, name: str, length: int, content: bytes) -> None:
    if database.path:
        with suppress(OSError, CampaignFileError):
            place = _place(database.path, name)
            for folder in (place.parent.parent, place.parent):
                folder.mkdir(mode=0o700, exist_ok=True)
            place.write_bytes(_heading(database, length, content) + b"\n" + content)


def _place(campaign: Path, name: str) -> Path:
    return folder_of(campaign.resolve()) / "cache" / quote(name, safe="")


def _heading(database: Database, length: int, content: bytes) -> bytes:
    last_line = database.query("SELECT checksum FROM log WHERE number = ?", length)
    return f"{length} {database.campaign_id} {last_line} {zlib.crc32(content)}".encode()
