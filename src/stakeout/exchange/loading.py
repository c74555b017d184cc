"""Getting a file's bytes or text within the limits. It needs none of the readers, which are slow to load."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from stakeout.exchange.campaigns import FORMAT
from stakeout.exchange.campaigns.large import Content, begins_as_written, read_large_export
from stakeout.exchange.campaigns.restoring import is_export
from stakeout.exchange.json_text import read_json
from stakeout.exchange.limits import LARGEST_EXPORT, LARGEST_FILE, LARGEST_PDF, MOST_FILES, TOO_MANY_FILES, require_size
from stakeout.exchange.text import PICTURE, decode, picture_name, unfenced
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.store.pictures import LARGEST_PICTURE

HEAD = 4096
"""An export says what it is within this many bytes of its start."""
ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "This is an old Excel file, or one with a password. Save it as a plain xlsx or as CSV.",
    b"{\\rtf": "This is a word processor's own file. Copy its text and paste it, or save it as plain text.",
    b"SQLite format 3": "This is a campaign file, or another database. Open it with `stakeout serve`, or export it.",
}
_JSON = re.compile(r"\s*+(?:\{|\[\s*+(?:[\]{]|\[(?![^\W\d]))|//[^\n]*+\s++\{)")
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_BROUGHT_ALONG = (".md", ".markdown", ".txt", ".png", ".jpg", ".jpeg", ".gif", ".webp")


@dataclass(frozen=True)
class File:
    """Pasted text has no `name`."""

    name: str
    content: Content


def is_pdf(head: bytes) -> bool:
    return head.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"%PDF")


def is_picture(head: bytes) -> bool:
    return bool(_PICTURE.match(head))


def require_importable_size(head: bytes, size: int) -> None:
    """Callers check this before they read the rest. An export as Stakeout wrote it may be of any size."""
    if is_pdf(head):
        require_size(size, LARGEST_PDF, "The PDF")
    elif is_picture(head):
        require_size(size, LARGEST_PICTURE, "The picture")
    elif not begins_as_written(head):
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
    if file.seek(0, os.SEEK_END) > LARGEST_FILE:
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
    if is_pdf(content[:HEAD]):
        return None
    content = _whole(content)
    parsed = None if content.startswith(ZIP) else json_in(text_of(content))
    return parsed if is_export(parsed) else None


def load_all(paths: Sequence[Path]) -> list[File]:
    """A folder gives its notes and pictures. A note brings the pictures that it names, from its own folder or below."""
    found: dict[Path, None] = {}
    for path in paths:
        found |= dict.fromkeys(sorted(_under(path), key=_in_counting_order) if path.is_dir() else [path])
    require(found, "The folder has no notes in it.", "invalid")
    require(len(found) <= MOST_FILES, TOO_MANY_FILES, "invalid")
    files = [File(path.name, load(path)) for path in found]
    had = {file.name.lower() for file in files}
    for path, file in zip(found, list(files), strict=True):
        is_a_note = path.suffix.lower() in _BROUGHT_ALONG[:3] and not is_pdf(file.content[:HEAD])
        text = text_of(_whole(file.content)) if is_a_note and b"!" in file.content[:LARGEST_FILE] else ""
        wanted = {picture_name(each).lower() for each in PICTURE.finditer(text)} - had
        for picture in _under(path.parent) if wanted else ():
            if picture.name.lower() in wanted - had and picture.suffix.lower() in _BROUGHT_ALONG[3:]:
                files.append(File(picture.name, load(picture)))
                had.add(picture.name.lower())
    return files


def _under(folder: Path) -> Iterator[Path]:
    for root, folders, names in islice(os.walk(folder), 500):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(root, it) for it in names if it.lower().endswith(_BROUGHT_ALONG) and not it.startswith("."))


def _in_counting_order(path: Path) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), str(path).lower())


def text_of(content: bytes) -> str:
    for start, message in _OTHER_FORMATS.items():
        require(not content.startswith(start), message, "invalid")
    text = unfenced(decode(content))
    require(text.strip(), "The file is empty.", "invalid")
    return text


def json_in(text: str) -> Any:
    return read_json(text, "The file") if _JSON.match(text) else None
