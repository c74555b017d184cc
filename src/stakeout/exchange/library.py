"""The Director's own library: a folder of the files that import reads. Each is read again when it changes."""

import os
import shutil
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from weakref import WeakKeyDictionary

from pathvalidate import sanitize_filename

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.exporting import write_whole
from stakeout.exchange.files import read_files
from stakeout.exchange.limits import LARGEST_FILE, require_size
from stakeout.exchange.loading import File, load
from stakeout.exchange.preparation import Written
from stakeout.exchange.settings import is_setting, traits_in
from stakeout.exchange.stat_blocks.exact import sheet_to_be
from stakeout.exchange.text import decode, one_line
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import EMPTY
from stakeout.rulesets.library import Entry
from stakeout.store.home import library_folder
from stakeout.views.core.telling import counted

OWN = "Your library"
MOST_IN_THE_LIBRARY = 2000
_PASSED_OVER = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bak", ".partial", ".ini", ".db")
_FOLDERS = {"operation": "operations", "opponent": "opponents", "power": "powers", "city": "cities"}
_SEEN: WeakKeyDictionary[Sight, list["Shelf"]] = WeakKeyDictionary()
_READING: ContextVar[tuple[Entry, ...] | None] = ContextVar("reading", default=None)
"""While its files are being read, the library is just its powers and weaknesses."""
_READ: dict[tuple[Path, bool], tuple[object, "Shelf"]] = {}


@dataclass(frozen=True)
class Shelf:
    """One file, by its path inside the library. `problems` say what of it is skipped."""

    file: str
    entries: tuple[Entry, ...] = ()
    problems: tuple[str, ...] = ()


def paths() -> Iterator[Path]:
    """Game files, in `games`, are read when a campaign begins."""
    folder = library_folder()
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(it for it in folders if not it.startswith(".") and Path(root, it) != folder / "games")
        kept = (name for name in sorted(names) if not name.startswith((".", "~")))
        yield from (Path(root, name) for name in kept if not name.lower().endswith(_PASSED_OVER))


def shelves(sight: Sight) -> list[Shelf]:
    """As they are when this sight first asks. Powers are read first, since a stat block may name them."""
    if (reading := _READING.get()) is not None:
        return [Shelf("", reading)]
    if sight not in _SEEN:
        every = list(paths())
        files, blank = every[:MOST_IN_THE_LIBRARY], _blank(sight)
        own = tuple(it for path in files if path.suffix == ".toml" for it in _shelf(blank, path, None).entries)
        before = _READING.set(own)
        try:
            found = [_shelf(blank, path, own) for path in files]
        finally:
            _READING.reset(before)
        full = f"A library holds {MOST_IN_THE_LIBRARY:,} files, so this and those after it are skipped."
        _SEEN[sight] = [*found, *(Shelf(path.name, problems=(full,)) for path in every[len(files) :][:1])]
    return _SEEN[sight]


def _blank(sight: Sight) -> Sight:
    """The same game with nothing in it, so that a file reads the same whatever the campaign holds."""
    return Sight(EMPTY.put(sight.campaign))


def _shelf(sight: Sight, path: Path, own: tuple[Entry, ...] | None) -> Shelf:
    """With no `own` powers given, only its powers and weaknesses."""
    file = path.relative_to(library_folder()).as_posix()
    try:
        status = path.stat()
    except OSError as error:
        return Shelf(file, problems=(f"It cannot be read: {error.strerror}.",))
    stamp = (status.st_mtime_ns, status.st_size, sight.rules.key, sight.rules.abilities.every, own)
    known, shelf = _READ.get((path, own is None), (None, Shelf(file)))
    if known != stamp:
        try:
            require(path.is_file(), "It is not a plain file.", "invalid")
            entries, problems = _traits(sight, path) if own is None else _contents(sight, path)
        except Refusal as refusal:
            entries, problems = [], [refusal.message]
        shelf = Shelf(file, tuple(replace(it, group=OWN, source=f"{OWN}: {file}") for it in entries), tuple(problems))
        _READ[path, own is None] = (stamp, shelf)
    return shelf


def _traits(sight: Sight, path: Path) -> tuple[list[Entry], list[str]]:
    content = load(path)
    require_size(len(content), LARGEST_FILE, "The file")
    text = decode(content[:])
    return traits_in(sight, text) if is_setting(text) else [], []


def _contents(sight: Sight, path: Path) -> tuple[list[Entry], list[str]]:
    haul = read_files(Haul(sight, {}), [File(path.name, load(path))])
    entries, problems = list(haul.traits), []
    for operation in haul.operations:
        summary = one_line(operation.fields["notes"][:200]) or counted(len(operation.scenes), "scene")
        entries.append(Entry("operation", operation.name, {}, summary=summary))
    entries += [Entry(piece.kind, piece.name, {}, summary=piece.summary[:200]) for piece in haul.pieces]
    for who in haul.arrivals if not haul.operations else ():
        try:
            require(not who.is_agent, "It is an agent, and the library holds opponents.", "invalid")
            require(not who.doubts, " ".join(who.doubts), "invalid")
            who.fields = {key: value for key, value in who.fields.items() if key != "node"}
            sheet = sheet_to_be(sight, who)
            entries.append(Entry("opponent", who.name, sheet, summary=one_line(sheet["notes"][:200])))
        except Refusal as refusal:
            problems.append(f"{who.name}: {refusal.message}")
    return entries, problems or ([] if entries else ["It holds nothing that a library keeps."])


def find_file(file: str) -> Path:
    found = next((path for path in paths() if path.relative_to(library_folder()).as_posix() == file), None)
    if found is None:
        raise Refusal("unknown_name", "That file is no longer in your library.")
    return found


def place_for(piece: Written) -> Path:
    folder = library_folder() / _FOLDERS.get(piece.kind, "conspiracies")
    stem = sanitize_filename(piece.name, replacement_text=" ", max_len=120).strip(" .~") or piece.kind
    return folder / f"{stem}{piece.suffix}"


def save(piece: Written, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for name, content in piece.pictures.items():
            write_whole(path.with_name(name), [content])
        write_whole(path, [piece.text.encode()])
    except OSError as error:
        raise Refusal("not_allowed", f"{path} cannot be written: {error.strerror}.") from None


def keep(piece: Written) -> Path:
    """A file that it replaces stays beside it, with .bak on its name."""
    path = place_for(piece)
    try:
        if path.exists() and path.read_bytes() != piece.text.encode():
            spares = (path.with_name(f"{path.name}{f'.{number}' * (number > 1)}.bak") for number in count(1))
            shutil.copyfile(path, next(spare for spare in spares if not spare.exists()))
    except OSError as error:
        raise Refusal("not_allowed", f"{path} cannot be written: {error.strerror}.") from None
    save(piece, path)
    return path


def keep_sources(haul: Haul) -> list[Path]:
    """The texts that were read, just as they are, with the pictures that came along."""
    named = [(it.source, "operation", it.name) for it in haul.operations]
    named += [(who.line[0], "opponent", who.name) for who in haul.arrivals if who.line]
    pictures = {sanitize_filename(name): image.content for name, image in haul.pictures.items()}
    kept = []
    for source in haul.sources:
        if is_setting(source.text):
            held = [(it.kind, it.name) for it in haul.pieces] + [("power", it.name) for it in haul.traits]
            kind, name = next(iter(held), ("opponent", "Opponents"))
            kept.append(keep(Written(kind, source.stem or name, ".toml", source.text)))
        elif found := next((it for it in named if it[0] is source), None):
            _, kind, name = found
            name = name if kind == "operation" else source.stem or name
            kept.append(keep(Written(kind, name, ".md", source.text, pictures if kind == "operation" else {})))
    require(
        kept, "The library holds stat blocks, operations, powers, cities and conspiracies, and not sheets.", "invalid"
    )
    return kept
