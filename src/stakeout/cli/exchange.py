"""`stakeout import`, `stakeout export` and `stakeout library`."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from stakeout.cli.play import fail, print_any_text

if TYPE_CHECKING:
    from stakeout.exchange.loading import File
    from stakeout.exchange.preparation import PieceKind


def import_file(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="Stat blocks (text, Markdown, PDF), an operation, a folder of notes, a sheet (CSV, TSV, xlsx), "
            "a Foundry actor, an export, house rules or a game file.",
        ),
    ],
    campaign: Annotated[Path, typer.Option(help="The campaign to add to. An export is restored here if it is new.")],
    game: Annotated[
        str | None, typer.Option(help="Start the campaign if it is new: nba, timewatch or gumshoe.")
    ] = None,
    only: Annotated[list[str] | None, typer.Option(help="Import just this character or operation. Repeatable.")] = None,
    read_as: Annotated[
        list[str] | None, typer.Option(help="Read an ability as one of ours: Surveilance=Surveillance. Repeatable.")
    ] = None,
    kind: Annotated[
        Literal["operation", "opponents"] | None, typer.Option("--as", help="What a text is, if it is taken amiss.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON, with each sheet.")] = False,
) -> None:
    """Add what files hold to a campaign, in one step that undo takes back; or restore an export."""
    from stakeout.exchange.loading import load_all, read_export
    from stakeout.rules.kernel.refusal import Refusal
    from stakeout.table import CampaignFileError

    print_any_text()
    try:
        brought = load_all(files)
        if not campaign.exists() and not game and not only and (export := read_export(brought[0].content)):
            report = _restore(export, campaign, dry_run)
        else:
            folder = files[0].resolve().name if files[0].is_dir() else ""
            report = _add(brought, campaign, game, only or [], read_as or [], dry_run, kind=kind, folder=folder)
    except (Refusal, CampaignFileError) as error:
        fail(str(error))
    print(json.dumps(report) if as_json else "\n".join(_told(report, dry_run)))


def _restore(export: dict[str, Any], path: Path, dry_run: bool) -> dict[str, Any]:
    from stakeout.exchange.campaigns.restoring import Restored
    from stakeout.views.core.table import agents_view, opponents_view

    with _progress_bar("Checking the log") as watch:
        restored = Restored(export, watch)
    with restored:
        if not dry_run:
            restored.save(path)
        sight = restored.table.sight()
        characters = [*agents_view(sight), *opponents_view(sight)]
        return {"restored": sight.campaign.name, "entries": restored.table.log.length, "characters": characters}


def _add(
    files: list["File"], path: Path, game: str | None, only: list[str], read_as: list[str], dry_run: bool, **how: Any
) -> dict[str, Any]:
    from stakeout.exchange.arrivals import Haul
    from stakeout.exchange.files import read_files
    from stakeout.exchange.games.form import remarks_on
    from stakeout.exchange.games.starting import game_among
    from stakeout.exchange.importing import bring_in, keep_only, rehearse, renamings
    from stakeout.table import Table

    new, files = (None, files) if path.exists() else game_among(files, game)
    if not path.exists() and not new:
        fail(f"There is no campaign at {path}. To start one from this file, add --game nba, timewatch or gumshoe.")
    with Table.create(game=new, name=path.stem[:80].strip()) if new else Table.open(path) as table:
        if game not in (None, table.sight().campaign.game):
            fail(f"{path} is a campaign of {table.sight().rules.words.title}. Leave out --game.")
        haul = Haul(table.sight(), renamings(read_as))
        with _progress_bar("Reading the PDF") as show:
            haul = read_files(haul, files, watch=lambda it: show(it.page, it.pages), **how) if files else haul
        if only:
            keep_only(haul, only)
        report: dict[str, Any] = {key: [] for key in ("characters", "operations", "others", "house_rules", "remarks")}
        if files:
            report = rehearse(haul) if dry_run else bring_in(table, haul)
        if isinstance(new, dict):
            report |= {"game": haul.rules.words.title, "remarks": [*remarks_on(new), *report["remarks"]]}
        if not table.path and not dry_run:
            table.saved_as(path).close()
        return report


@contextmanager
def _progress_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """On a terminal. It is told how much is done, and of how much."""
    if not sys.stderr.isatty():
        yield lambda done, whole: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, visible=False)
        yield lambda done, whole: bar.update(task, completed=done, total=whole, visible=True)


def _told(report: dict[str, Any], dry_run: bool) -> Iterable[str]:
    from stakeout.rules.kernel.names import listed
    from stakeout.views.core.telling import counted

    if "restored" in report:
        held = f"{counted(len(report['characters']), 'character')}, {counted(report['entries'], 'log line')}"
        yield f"{'Would restore' if dry_run else 'Restored'} {report['restored']}: {held}."
        return
    if "game" in report:
        yield f"{'Would start' if dry_run else 'Started'} a campaign of {report['game']}."
    if report["house_rules"]:
        yield f"{'Would set' if dry_run else 'Set'} house rules: {listed(report['house_rules'])}."
    verbs = {"added": ("Added", "Would add"), "updated": ("Updated", "Would update"), "kept": ("Kept", "Would keep")}
    for each in report["operations"]:
        counts = [(sum(len(it[f"{noun}s"]) for it in each["scenes"]), noun) for noun in ("clue", "handout")]
        held = ", ".join(counted(*count) for count in [(len(each["scenes"]), "scene"), *counts])
        yield f"{verbs['added' if each['new'] else 'updated'][dry_run]} {each['name']} ({held})."
        yield from (f"  {remark}" for remark in each["remarks"])
    for each in report["others"]:
        yield f"{verbs['added'][dry_run]} the {each['kind']} {each['name']}."
    for who in report["characters"]:
        rated = counted(sum(map(bool, who["ratings"].values())), "ability", "abilities")
        yield f"{verbs[who['change']][dry_run]} {who['name']} ({who['kind']}, {rated})."
        yield from (f"  {remark}" for remark in who["remarks"])
    yield from report["remarks"]


def export_file(
    campaign: Annotated[Path, typer.Option(help="The campaign to export. It may be open in a server.")],
    file: Annotated[Path | None, typer.Argument(help="The file to write, or - for standard output.")] = None,
    operation: Annotated[str | None, typer.Option(help="Write this operation, as Markdown.")] = None,
    opponent: Annotated[str | None, typer.Option(help="Write this opponent's stat block, as Markdown.")] = None,
    power: Annotated[str | None, typer.Option(help="Write this power, as TOML.")] = None,
    city: Annotated[str | None, typer.Option(help="Write this city, as TOML.")] = None,
    conspiracy: Annotated[bool, typer.Option("--conspiracy", help="Write the whole conspiracy, as TOML.")] = False,
    library: Annotated[bool, typer.Option("--library", help="Keep it in your library, and name no FILE.")] = False,
    file_format: Annotated[
        str | None, typer.Option("--format", help="json, csv, tsv, xlsx or toml. By default, as FILE ends.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Write the whole campaign (.json), the tracking sheet (.csv, .tsv, .xlsx), house rules (.toml) or prep."""
    from stakeout.exchange.exporting import MEDIA_TYPES, copy_of, exported, write_whole
    from stakeout.table import CampaignFileError

    named: dict[PieceKind, str | None] = {"operation": operation, "opponent": opponent, "power": power, "city": city}
    named["conspiracy"] = "" if conspiracy else None
    asked = [(kind, name) for kind, name in named.items() if name is not None]
    if library == bool(file):
        fail("Name the FILE to write, or give --library in its place.")
    if asked or not file or file.suffix.lower() == ".md":
        if len(asked) != 1:
            fail("Say what to write, with one of --operation, --opponent, --power, --city and --conspiracy.")
        _export_piece(campaign, *asked[0], file, force)
        return
    to_output = str(file) == "-"
    file_format = (file_format or ("json" if to_output else file.suffix[1:])).lower()
    if file_format not in MEDIA_TYPES:
        fail(f"End the file's name in one of .{', .'.join(MEDIA_TYPES)}, or give one of those as --format.")
    try:
        if not to_output:
            _require_free(file, campaign, force)
        with copy_of(campaign) as table:
            pieces = exported(table, file_format)
            sys.stdout.buffer.writelines(pieces) if to_output else write_whole(file, pieces)
    except CampaignFileError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror}.")


def _require_free(file: Path, campaign: Path, force: bool) -> None:
    if file.exists() and (not force or not file.is_file() or (campaign.exists() and file.samefile(campaign))):
        fail(f"{file} already exists. Pick another name{'' if force else ', or replace it with --force'}.")


def _export_piece(campaign: Path, kind: "PieceKind", name: str, file: Path | None, force: bool) -> None:
    from stakeout.exchange.exporting import copy_of
    from stakeout.exchange.library import place_for, save
    from stakeout.exchange.preparation import written
    from stakeout.rules.kernel.refusal import Refusal
    from stakeout.table import CampaignFileError

    try:
        with copy_of(campaign) as table:
            piece = written(table, kind, name)
        if str(file) == "-":
            sys.stdout.buffer.write(piece.text.encode())
            return
        _require_free(path := file or place_for(piece), campaign, force)
        save(piece, path)
    except (Refusal, CampaignFileError) as error:
        fail(str(error))
    if not file:
        print_any_text()
        print(f"Kept {piece.name} as {path}.")


def show_library(game: Annotated[str, typer.Option(help="The game to read it as.")] = "nba") -> None:
    """Say where your library is, what each of its files holds, and which cannot be read."""
    from stakeout import Refusal, Table
    from stakeout.exchange.library import shelves
    from stakeout.store.home import library_folder

    print_any_text()
    try:
        found = shelves(Table.create(game=game).sight())
    except Refusal as refusal:
        fail(refusal.message)
    print(f"Your library is {library_folder()}.{'' if found else ' It is empty.'}")
    for shelf in found:
        print(
            shelf.file,
            *(f"  {it.kind}: {it.name}" for it in shelf.entries),
            *(f"  Skipped. {it}" for it in shelf.problems),
            sep="\n",
        )
