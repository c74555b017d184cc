"""Telling what a file is from its contents, never its name, and handing it to its reader."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.campaigns import FORMAT
from stakeout.exchange.campaigns.characters import read_characters
from stakeout.exchange.campaigns.large import Content
from stakeout.exchange.campaigns.restoring import Restored, is_export
from stakeout.exchange.foundry.actors import read_actors
from stakeout.exchange.house_rule_files import is_rule_file, read_house_rules
from stakeout.exchange.limits import LARGEST_FILE, MOST_FILES, TOO_MANY_FILES, require_size
from stakeout.exchange.loading import (
    HEAD,
    ZIP,
    File,
    is_pdf,
    is_picture,
    json_in,
    read_export,
    require_importable_size,
    text_of,
)
from stakeout.exchange.pdfs import read_pages, stat_blocks_of
from stakeout.exchange.prose import Kind, gathered, read_text
from stakeout.exchange.settings import is_setting, read_setting
from stakeout.exchange.sheets.reading import NothingFound, read_sheets
from stakeout.exchange.sheets.workbooks import read_workbook
from stakeout.exchange.sources import Source
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.store.pictures import read_picture


@dataclass(frozen=True)
class Progress:
    name: str
    page: int
    pages: int


def _with_characters(haul: Haul, export: dict[str, Any]) -> None:
    with Restored(export) as source:
        read_characters(haul, source.table.sight())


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
            elif head.startswith(ZIP) or is_picture(head) or FORMAT.encode() in head.replace(b"\0", b""):
                others.append(file)
            elif head.strip() or len(files) == 1:
                sources.append(Source(file.name, text_of(file.content[:])))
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
    if is_picture(content[:HEAD]):
        haul.pictures[file.name.lower()] = read_picture(content[:])
    elif content[: len(ZIP)] == ZIP:
        require_size(len(content), LARGEST_FILE, "The file")
        read_sheets(haul, read_workbook(content[:], haul.remarks), Path(file.name).stem)
    elif export := read_export(content):
        _with_characters(haul, export)
    else:
        require_size(len(content), LARGEST_FILE, "The file")
        haul.sources.append(Source(file.name, text_of(content[:])))


def _read_source(haul: Haul, source: Source, kind: Kind | None, replaces: str) -> None:
    parsed = None if kind else json_in(source.text)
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
