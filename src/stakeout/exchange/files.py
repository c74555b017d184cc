"""Telling what a file is from its contents, never its name, and handing it to its reader."""

import os
import re
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.campaigns import FORMAT
from stakeout.exchange.campaigns.characters import read_characters
from stakeout.exchange.campaigns.large import Content, begins_as_written, read_large_export
from stakeout.exchange.campaigns.restoring import Restored, is_export
from stakeout.exchange.foundry.actors import read_actors
from stakeout.exchange.house_rule_files import is_rule_file, read_house_rules
from stakeout.exchange.json_text import read_json
from stakeout.exchange.limits import LARGEST_EXPORT, LARGEST_FILE, LARGEST_PDF, MOST_FILES, TOO_MANY_FILES, require_size
from stakeout.exchange.operations.reading import PICTURE, picture_name
from stakeout.exchange.pdfs import is_pdf, read_pages, stat_blocks_of
from stakeout.exchange.prose import Kind, gathered, read_text
from stakeout.exchange.settings import is_setting, read_setting
from stakeout.exchange.sheets.reading import NothingFound, read_sheets
from stakeout.exchange.sheets.workbooks import read_workbook
from stakeout.exchange.sources import Source
from stakeout.exchange.text import decode, unfenced
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.store.pictures import LARGEST_PICTURE, read_picture

HEAD = 4096
"""An export says what it is within this many bytes of its start."""
_ZIP = b"PK\x03\x04"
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


@dataclass(frozen=True)
class Progress:
    name: str
    page: int
    pages: int


def require_importable_size(head: bytes, size: int) -> None:
    """Callers check this before they read the rest. An export as Stakeout wrote it may be of any size."""
    if is_pdf(head):
        require_size(size, LARGEST_PDF, "The PDF")
    elif _PICTURE.match(head):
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
    parsed = None if content.startswith(_ZIP) else _json_in(_text(content))
    return parsed if is_export(parsed) else None


def _with_characters(haul: Haul, export: dict[str, Any]) -> None:
    with Restored(export) as source:
        read_characters(haul, source.table.sight())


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
        text = _text(_whole(file.content)) if is_a_note and b"!" in file.content[:LARGEST_FILE] else ""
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


def opening(haul: Haul, files: Sequence[File], folder: str = "") -> Generator[Progress, None, list[File]]:
    """Gives the haul the text of each file that has any. Returns the others: pictures, workbooks and exports."""
    require(len(files) <= MOST_FILES, TOO_MANY_FILES, "invalid")
    sources, others = [], []
    for file in files:
        with _about(file.name, len(files) > 1):
            head = file.content[:HEAD]
            require_importable_size(head, len(file.content))
            if is_pdf(head):
                pages = []
                for lines, count in read_pages(file.content):
                    pages.append(lines)
                    yield Progress(file.name, len(pages), count)
                sources.append(Source(file.name, stat_blocks_of(pages, haul.any_games_ability)))
            elif head.startswith(_ZIP) or _PICTURE.match(head) or FORMAT.encode() in head.replace(b"\0", b""):
                others.append(file)
            elif head.strip() or len(files) == 1:
                sources.append(Source(file.name, _text(file.content[:])))
        require_size(sum(len(each.text) for each in sources), LARGEST_FILE, "The text")
    haul.sources = gathered(haul, sources, folder)
    for source in haul.sources:
        source.one_of_several = len(haul.sources) > 1
    return others


@contextmanager
def _about(name: str, several: bool) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{name}: {refusal.message}") if several and name else refusal from None


def read_file(sight: Sight, content: Content, read_as: Mapping[str, str] | None = None) -> Haul:
    """What the file would add to this campaign. Raises Refusal."""
    return read_files(Haul(sight, read_as or {}), [File("", content)])


def read_files(
    haul: Haul,
    files: Sequence[File],
    *,
    kind: Kind | None = None,
    replaces: str = "",
    folder: str = "",
    watch: Callable[[Progress], object] = lambda _: None,
) -> Haul:
    """`kind` settles what a text is, and with `replaces` it is that operation's new text."""
    steps = opening(haul, files, folder)
    try:
        while True:
            watch(next(steps))
    except StopIteration as done:
        others: list[File] = done.value
    for file in others:
        with _about(file.name, len(files) > 1):
            _read_other(haul, file)
    alone = "A picture comes with the note that names it, as a handout. Bring them in together."
    require(haul.sources or len(haul.pictures) < len(others), alone, "invalid")
    passed_over = []
    for source in haul.sources:
        with _about(source.name, source.one_of_several):
            try:
                _read_source(haul, source, kind, replaces)
            except NothingFound:
                if not source.one_of_several:
                    raise
                passed_over.append(source.name)
    if passed_over:
        haul.remarks.append(f"Left out, having no stat block, scene or sheet: {listed(passed_over)}.")
    return haul


def _read_other(haul: Haul, file: File) -> None:
    content = file.content
    if _PICTURE.match(content[:HEAD]):
        haul.pictures[file.name.lower()] = read_picture(content[:])
    elif content[: len(_ZIP)] == _ZIP:
        require_size(len(content), LARGEST_FILE, "The file")
        read_sheets(haul, read_workbook(content[:], haul.remarks), Path(file.name).stem)
    elif export := read_export(content):
        _with_characters(haul, export)
    else:
        require_size(len(content), LARGEST_FILE, "The file")
        haul.sources.append(Source(file.name, _text(content[:])))


def _read_source(haul: Haul, source: Source, kind: Kind | None, replaces: str) -> None:
    parsed = None if kind else _json_in(source.text)
    if parsed is not None and is_export(parsed):
        _with_characters(haul, parsed)
    elif parsed is not None:
        read_actors(haul, parsed)
    elif not kind and is_setting(source.text):
        read_setting(haul, source)
    elif not kind and is_rule_file(source.text) and not source.text.lstrip().startswith("+++"):
        haul.house_rules |= read_house_rules(source.text.encode(), haul.sight.campaign.plays)
    else:
        read_text(haul, source, kind, replaces)


def _text(content: bytes) -> str:
    for start, message in _OTHER_FORMATS.items():
        require(not content.startswith(start), message, "invalid")
    text = unfenced(decode(content))
    require(text.strip(), "The file is empty.", "invalid")
    return text


def _json_in(text: str) -> Any:
    return read_json(text, "The file") if _JSON.match(text) else None
