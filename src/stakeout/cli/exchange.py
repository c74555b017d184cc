"""`stakeout import` and `stakeout export`."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stakeout.cli.play import fail, print_any_text

if TYPE_CHECKING:
    from stakeout.exchange.campaigns.large import Content


def import_file(
    file: Annotated[Path, typer.Argument(help="A sheet (CSV, TSV, xlsx), a Foundry actor, an export or house rules.")],
    campaign: Annotated[Path, typer.Option(help="The campaign to add to. An export is restored here if it is new.")],
    game: Annotated[str | None, typer.Option(help="Start the campaign if it is new: nba or timewatch.")] = None,
    only: Annotated[list[str] | None, typer.Option(help="Import just this character. May be repeated.")] = None,
    read_as: Annotated[
        list[str] | None, typer.Option(help="Read an ability as one of ours: Surveilance=Surveillance. Repeatable.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON, with each sheet.")] = False,
) -> None:
    """Add a file's characters to a campaign, in one step that undo takes back; or restore an export."""
    from stakeout.exchange.files import load, read_export
    from stakeout.rules.kernel.refusal import Refusal
    from stakeout.table import CampaignFileError

    print_any_text()
    try:
        content = load(file)
        if not campaign.exists() and not game and not only and (export := read_export(content)):
            report = _restore(export, campaign, dry_run)
        else:
            report = _add(content, campaign, game, only or [], read_as or [], dry_run)
    except (Refusal, CampaignFileError) as error:
        fail(str(error))
    print(json.dumps(report) if as_json else "\n".join(_told(report, dry_run)))


def _restore(export: dict[str, Any], path: Path, dry_run: bool) -> dict[str, Any]:
    from stakeout.exchange.campaigns.restoring import Restored
    from stakeout.views.core.table import agents_view, opponents_view

    with Restored(export) as restored:
        if not dry_run:
            restored.save(path)
        sight = restored.table.sight()
        characters = [*agents_view(sight), *opponents_view(sight)]
        return {"restored": sight.campaign.name, "entries": restored.table.log.length, "characters": characters}


def _add(
    content: "Content", path: Path, game: str | None, only: list[str], read_as: list[str], dry_run: bool
) -> dict[str, Any]:
    from stakeout.exchange.files import read_file
    from stakeout.exchange.importing import bring_in, keep_only, rehearse, renamings
    from stakeout.table import Table

    if not path.exists() and not game:
        fail(f"There is no campaign at {path}. To start one from this file, add --game nba or --game timewatch.")
    with Table.open(path) if path.exists() else Table.create(game=game or "", name=path.stem[:80].strip()) as table:
        if game not in (None, table.sight().campaign.game):
            fail(f"{path} is a campaign of {table.sight().rules.words.title}. Leave out --game.")
        haul = read_file(table.sight(), content, renamings(read_as))
        if only:
            keep_only(haul, only)
        report = rehearse(haul) if dry_run else bring_in(table, haul)
        if not table.path and not dry_run:
            table.saved_as(path).close()
        return report


def _told(report: dict[str, Any], dry_run: bool) -> Iterable[str]:
    from stakeout.rules.kernel.names import listed
    from stakeout.views.core.telling import counted

    if "restored" in report:
        held = f"{counted(len(report['characters']), 'character')}, {counted(report['entries'], 'log line')}"
        yield f"{'Would restore' if dry_run else 'Restored'} {report['restored']}: {held}."
        return
    if report["house_rules"]:
        yield f"{'Would set' if dry_run else 'Set'} house rules: {listed(report['house_rules'])}."
    for who in report["characters"]:
        rated = counted(sum(map(bool, who["ratings"].values())), "ability", "abilities")
        yield f"{'Would add' if dry_run else 'Added'} {who['name']} ({who['kind']}, {rated})."
        yield from (f"  {remark}" for remark in who["remarks"])
    yield from report["remarks"]


def export_file(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for standard output.")],
    campaign: Annotated[Path, typer.Option(help="The campaign to export. It may be open in a server.")],
    file_format: Annotated[
        str | None, typer.Option("--format", help="json, csv, tsv, xlsx or toml. By default, as FILE ends.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Write the whole campaign (.json), the tracking sheet (.csv, .tsv, .xlsx) or the house rules (.toml)."""
    from stakeout.exchange.exporting import MEDIA_TYPES, copy_of, exported
    from stakeout.table import CampaignFileError

    to_output = str(file) == "-"
    file_format = (file_format or ("json" if to_output else file.suffix[1:])).lower()
    if file_format not in MEDIA_TYPES:
        fail(f"End the file's name in one of .{', .'.join(MEDIA_TYPES)}, or give one of those as --format.")
    try:
        if (
            not to_output
            and file.exists()
            and (not force or not file.is_file() or (campaign.exists() and file.samefile(campaign)))
        ):
            fail(f"{file} already exists. Pick another name{'' if force else ', or replace it with --force'}.")
        with copy_of(campaign) as table:
            pieces = exported(table, file_format)
            sys.stdout.buffer.writelines(pieces) if to_output else _write_whole(file, pieces)
    except CampaignFileError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror}.")


def _write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    """A full disk or a damaged log leaves no half of a file, and an older export as it was."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as stream:
            stream.writelines(pieces)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
