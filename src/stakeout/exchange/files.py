"""Telling what a file is from its contents, never its name, and handing it to its reader."""

import re
from collections.abc import Mapping
from mmap import ACCESS_READ, mmap
from os import SEEK_END
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.campaigns import FORMAT
from stakeout.exchange.campaigns.characters import read_characters
from stakeout.exchange.campaigns.large import Content, begins_as_written, read_large_export
from stakeout.exchange.campaigns.restoring import Restored, is_export
from stakeout.exchange.foundry.actors import read_actors
from stakeout.exchange.house_rule_files import read_house_rules
from stakeout.exchange.json_text import read_json
from stakeout.exchange.limits import LARGEST_EXPORT, LARGEST_FILE, require_size
from stakeout.exchange.sheets.delimited import read_delimited
from stakeout.exchange.sheets.labels import Labels
from stakeout.exchange.sheets.reading import read_sheets
from stakeout.exchange.sheets.workbooks import read_workbook
from stakeout.exchange.text import decode, unfenced
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight

HEAD = 4096
"""An export says what it is within this many bytes of its start."""
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "This is an old Excel file, or one with a password. Save it as a plain xlsx or as CSV.",
    b"%PDF": "This is a PDF, which cannot be imported. Import a spreadsheet, or paste its cells.",
    b"SQLite format 3": "This is a campaign file, or another database. Open it with `stakeout serve`, or export it.",
    b"\x89PNG": "This is a picture, which cannot be imported.",
    b"\xff\xd8\xff": "This is a picture, which cannot be imported.",
}
_JSON = re.compile(r"\s*+(?:\{|\[\s*+[\[\]{]|//[^\n]*+\s++\{)")
_HOUSE_RULES = re.compile(r"^(?:\[house.?rules[\].]|game\s?=)", re.MULTILINE | re.IGNORECASE)


def require_importable_size(head: bytes, size: int) -> None:
    """Callers check this before they read the rest. An export as Stakeout wrote it may be of any size."""
    if not begins_as_written(head):
        _require_size_to_read_whole(head, size)


def _require_size_to_read_whole(head: Content, size: int) -> None:
    if FORMAT.encode() in head[:HEAD].replace(b"\0", b""):
        require_size(size, LARGEST_EXPORT, "The export")
    else:
        require_size(size, LARGEST_FILE, "The file")


def load(path: Path) -> Content:
    try:
        with path.open("rb") as stream:
            head = stream.read(HEAD)
            require_importable_size(head, path.stat().st_size)
            if path.is_file():
                return content_of(stream)
            # A pipe has no size to check, so reading stops at the limit.
            with TemporaryFile() as spool:
                spool.write(head)
                while piece := stream.read(LARGEST_FILE):
                    spool.write(piece)
                    require_importable_size(head, spool.tell())
                return content_of(spool)
    except OSError as error:
        raise Refusal("invalid", f"{path} cannot be read: {error.strerror}.") from None


def content_of(file: IO[bytes]) -> Content:
    """A large file is left on disk, and read as it is needed."""
    if file.seek(0, SEEK_END) > LARGEST_FILE:
        return mmap(file.fileno(), 0, access=ACCESS_READ)
    file.seek(0)
    return file.read()


def _whole(content: Content) -> bytes:
    _require_size_to_read_whole(content, len(content))
    return content[:]


def read_export(content: Content) -> dict[str, Any] | None:
    """The parsed export, or None if the file is something else."""
    if large := read_large_export(content):
        return large
    content = _whole(content)
    parsed = None if content.startswith(_ZIP) else _json_in(_text(content))
    return parsed if is_export(parsed) else None


def _with_characters(haul: Haul, export: dict[str, Any]) -> Haul:
    with Restored(export) as source:
        read_characters(haul, source.table.sight())
    return haul


def read_file(sight: Sight, content: Content, read_as: Mapping[str, str] | None = None) -> Haul:
    """What the file would add to this campaign. Raises Refusal."""
    haul = Haul(sight, read_as or {})
    if large := read_large_export(content):
        return _with_characters(haul, large)
    content = _whole(content)
    if content.startswith(_ZIP):
        require_size(len(content), LARGEST_FILE, "The file")
        read_sheets(haul, read_workbook(content, haul.remarks))
        return haul
    text = _text(content)
    parsed = _json_in(text)
    if is_export(parsed):
        return _with_characters(haul, parsed)
    require_size(len(content), LARGEST_FILE, "The file")
    if parsed is not None:
        read_actors(haul, parsed)
    elif _HOUSE_RULES.search(text):
        haul.house_rules = read_house_rules(content, sight.campaign.game)
    else:
        read_sheets(haul, {"": read_delimited(text, Labels(haul).is_label)})
    return haul


def _text(content: bytes) -> str:
    for start, message in _OTHER_FORMATS.items():
        require(not content.startswith(start), message, "invalid")
    text = unfenced(decode(content))
    require(text.strip(), "The file is empty.", "invalid")
    return text


def _json_in(text: str) -> Any:
    return read_json(text, "The file") if _JSON.match(text) else None
