"""Export, and restoring an export from the home page."""

import re
import sys
from collections.abc import Iterable, Iterator
from datetime import date
from io import BytesIO
from tempfile import SpooledTemporaryFile, TemporaryFile
from typing import IO, Annotated
from urllib.parse import quote
from zipfile import ZipFile

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from pathvalidate import sanitize_filename

from stakeout.exchange.campaigns.large import Content
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.exporting import MEDIA_TYPES, copy_of, exported
from stakeout.exchange.limits import LARGEST_FILE
from stakeout.exchange.loading import HEAD, content_of, read_export, require_importable_size
from stakeout.exchange.preparation import PieceKind, written
from stakeout.exchange.sheets.writing import tracking_sheet
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.table import Table
from stakeout.web.door import admit
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.refusals import Reply
from stakeout.web.visit import DirectorSeat, Host, Visit

CHUNK = 1 << 16
CALLED = {"json": "", "toml": " house rules"}

routes, home_routes = APIRouter(), APIRouter()
_restoring: dict[str, dict[str, int]] = {}
"""How far each restore has got, by the name that its page gave it."""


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


@routes.get("/export-piece")
def export_piece(visit: DirectorSeat, kind: PieceKind, name: str = "") -> Response:
    """With pictures, it is a zip of the text and of them."""
    piece = written(visit.table, kind, name)
    stem, suffix, content = sanitize_filename(piece.name) or kind, piece.suffix, piece.text.encode()
    if piece.pictures:
        with ZipFile(packed := BytesIO(), "w") as archive:
            for file, held in {f"{stem}{suffix}": content, **piece.pictures}.items():
                archive.writestr(file, held)
        suffix, content = ".zip", packed.getvalue()
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(f'{stem} SECRET{suffix}')}"}
    return Response(content, media_type="application/octet-stream", headers=headers)


@home_routes.get("/export")
def export_from_home(shelf: Host, file: str) -> Response:
    with copy_of(shelf.find(file).path) as table:
        return _download(table, "json", exported(table, "json"), secret=True)


@home_routes.post("/restore-export")
def restore_export(request: Request, shelf: Host, content: Upload, watched: str = "") -> Response:
    export = read_export(content)
    advice = "For a sheet or a Foundry actor, create a campaign and choose Import there."
    require(export, f"This is not a campaign that Stakeout exported. {advice}", "invalid")
    try:
        restored = Restored(export, lambda done, lines: _restoring.update({watched: {"value": done, "max": lines}}))
    finally:
        _restoring.pop(watched, None)
    with restored:
        path = shelf.new_path(restored.table.sight().campaign.name)
        restored.save(path)
    return admit(request, shelf.open_path(path).director_token())


@home_routes.post("/restore-progress")
async def restore_progress(watched: str) -> Response:
    return Reply({"ok": True, "result": _restoring.get(watched)})


def _nothing_more(visit: Visit) -> Data:
    return {}


PANEL = Panel(
    regions=[
        Region("exchange-menu", "director.menu", "exchange/menu.html", lambda _: {}, order=40),
        Region("exchange-offer", "director.team", "exchange/offer.html", lambda _: {}, order=15),
    ],
    fragments=[
        Fragment("export", "exchange/export.html", _nothing_more),
    ],
    routes=routes,
    home_routes=home_routes,
    home={"tools": "exchange/restore.html", "campaign": "exchange/export_link.html"},
    uploads={"restore-export": sys.maxsize},  # `_uploaded` limits them.
)
