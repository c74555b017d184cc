"""Import with a preview, export, and restoring an export from the home page."""

import re
import sys
from collections.abc import Iterable, Iterator
from datetime import date
from tempfile import SpooledTemporaryFile, TemporaryFile
from typing import IO, Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.campaigns.large import Content
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.exporting import MEDIA_TYPES, copy_of, exported
from stakeout.exchange.files import HEAD, content_of, read_export, read_file, require_importable_size
from stakeout.exchange.importing import already_here, bring_in, keep_only, rehearse, renamings
from stakeout.exchange.limits import LARGEST_FILE
from stakeout.exchange.sheets.writing import tracking_sheet
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.table import Table
from stakeout.web.door import admit
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.refusals import Reply
from stakeout.web.templating import render
from stakeout.web.visit import DirectorSeat, Host, Visit

CHUNK = 1 << 16
CALLED = {"json": "", "toml": " house rules"}

routes, home_routes = APIRouter(), APIRouter()


async def _uploaded(request: Request) -> Content:
    head = b""
    try:
        with SpooledTemporaryFile(LARGEST_FILE) as spool:
            async for piece in request.stream():
                spool.write(piece)
                head += piece[: HEAD - len(head)]
                require_importable_size(head, spool.tell())
            return content_of(spool)
    except OSError as error:
        raise Refusal("invalid", f"The file could not be taken in: {error.strerror}.") from None


Upload = Annotated[Content, Depends(_uploaded)]
ReadAs = Annotated[list[str], Query(default_factory=list, max_length=200)]
Picks = Annotated[str | None, Query(pattern=r"^([0-9]{1,3},?)*$", max_length=1000)]
"""Which of the file's characters, by their places in it. Without it, all who are not in the campaign already."""


def _pick(haul: Haul, picks: str | None) -> list[Data]:
    taken = already_here(haul)
    wanted = None if picks is None else picks.split(",")
    found: list[Data] = [
        {"name": who.name, "taken": who.name in taken, "picked": wanted is None or str(place) in wanted}
        for place, who in enumerate(haul.arrivals)
    ]
    keep_only(haul, [each["name"] for each in found if each["picked"] and not each["taken"]])
    return found


@routes.post("/import/preview")
def preview(visit: DirectorSeat, content: Upload, read_as: ReadAs, picks: Picks = None) -> Response:
    haul = read_file(visit.sight, content, renamings(read_as))
    shown: Data = {"found": _pick(haul, picks), "labels": haul.rules.build.details}
    shown |= {"unknown": dict.fromkeys(haul.abilities, "") | haul.read_as, "known": sorted(haul.rules.abilities.every)}
    try:
        shown |= {"report": rehearse(haul)} if haul.arrivals or haul.house_rules else {}
    except Refusal as refusal:
        shown |= {"problem": refusal.message}
    return Reply({"ok": True, "html": render("exchange/preview.html", shown)})


@routes.post("/import")
def import_file(visit: DirectorSeat, content: Upload, read_as: ReadAs, picks: Picks = None) -> Response:
    haul = read_file(visit.sight, content, renamings(read_as))
    _pick(haul, picks)
    report = bring_in(visit.table, haul)
    return Reply({"ok": True, "result": {"added": [who["name"] for who in report["characters"]]}})


def sheet_file(visit: Visit, file_format: str) -> bytes:
    """The players' version of the tracking sheet, which has nobody's private notes."""
    return tracking_sheet(visit.table.sight(DISPLAY), file_format)


def _download(table: Table, file_format: str, content: Iterable[bytes], *, secret: bool) -> Response:
    """It is written out whole before the reply begins, so a fault is told as one and never as half a file."""
    spool = TemporaryFile()  # noqa: SIM115 (closed once it has been sent)
    spool.writelines(content)
    title = " ".join(re.findall(r"[\w'-]+", table.sight().campaign.name))
    name = (
        f"{title}{CALLED.get(file_format, ' tracking sheet')} {date.today()}{' SECRET' * secret}.{file_format}".strip()
    )
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return StreamingResponse(_sent(spool), media_type=MEDIA_TYPES[file_format], headers=headers)


def _sent(spool: IO[bytes]) -> Iterator[bytes]:
    with spool:
        spool.seek(0)
        while piece := spool.read(CHUNK):
            yield piece


@routes.get("/export/{file_format}")
def export(visit: DirectorSeat, file_format: str, version: str = "") -> Response:
    require(file_format in MEDIA_TYPES, f"The formats are {', '.join(MEDIA_TYPES)}.", "invalid")
    if file_format not in CALLED and version != "director":
        return _download(visit.table, file_format, [sheet_file(visit, file_format)], secret=False)
    return _download(visit.table, file_format, exported(visit.table, file_format), secret=file_format != "toml")


@home_routes.get("/export")
def export_from_home(shelf: Host, file: str) -> Response:
    with copy_of(shelf.find(file).path) as table:
        return _download(table, "json", exported(table, "json"), secret=True)


@home_routes.post("/restore-export")
def restore_export(request: Request, shelf: Host, content: Upload) -> Response:
    export = read_export(content)
    advice = "For a sheet or a Foundry actor, create a campaign and choose Import there."
    require(export, f"This is not a campaign that Stakeout exported. {advice}", "invalid")
    with Restored(export) as restored:
        path = shelf.new_path(restored.table.sight().campaign.name)
        restored.save(path)
    return admit(request, shelf.open_path(path).director_token())


def _nothing_more(visit: Visit) -> Data:
    return {}


PANEL = Panel(
    regions=[
        Region("exchange-menu", "director.menu", "exchange/menu.html", lambda _: {}, order=40),
        Region("exchange-offer", "director.team", "exchange/offer.html", lambda _: {}, order=15),
    ],
    fragments=[
        Fragment("import", "exchange/import.html", _nothing_more),
        Fragment("export", "exchange/export.html", _nothing_more),
    ],
    scripts=["import.js"],
    routes=routes,
    home_routes=home_routes,
    home={"tools": "exchange/restore.html", "campaign": "exchange/export_link.html"},
    uploads=dict.fromkeys(("import", "import/preview", "restore-export"), sys.maxsize),  # `_uploaded` limits them.
)
