"""The players' casebook, and the pictures in handouts."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from stakeout.rules.casework.casebook import Finding, held_by_reader
from stakeout.rules.kernel.sight import Sight
from stakeout.store.pictures import LARGEST_PICTURE, as_portrait, read_picture, without_metadata
from stakeout.views.casework.casebook_page import casebook_page_view
from stakeout.views.casework.operations import finding_view, sees_picture
from stakeout.web.panel import Data, Page, Panel, Region
from stakeout.web.refusals import Reply
from stakeout.web.visit import AnySeat, DirectorSeat

router = APIRouter()


@router.post("/pictures")
async def upload_picture(request: Request, visit: DirectorSeat) -> Response:
    image = read_picture(await request.body())
    await run_in_threadpool(without_metadata, image)  # refuses one that could not be shown
    digest = await run_in_threadpool(visit.table.images.add, image)
    return Reply({"ok": True, "result": {"image": digest}})


@router.get("/pictures/{digest}")
def picture(digest: str, visit: AnySeat, small: bool = False) -> Response:
    """A picture that a seat has not been given is answered as one that does not exist."""
    image = visit.table.images.get(digest) if sees_picture(visit.sight, digest) else None
    if image is None:
        raise HTTPException(404, "There is no such picture.")
    headers = {"Content-Security-Policy": "default-src 'none'; sandbox", "Cache-Control": "private, max-age=86400"}
    shown = as_portrait(image) if small else without_metadata(image)
    return Response(shown.content, media_type=shown.media_type, headers=headers)


def page_of_findings(sight: Sight, skip: str = "", older: str = "") -> Data:
    return casebook_page_view(sight, int(skip) if skip.isdecimal() and len(skip) < 9 else 0, older=bool(older))


def latest(sight: Sight, page: str) -> Data | None:
    """The last thing given in this scene, except on the page that lists them all."""
    fresh = held_by_reader(sight.where(Finding, "scene", sight.campaign.scene), sight.seat.agent)
    return {"finding": finding_view(sight, fresh[-1]), "count": len(fresh)} if fresh and page != "case" else None


PANEL = Panel(
    pages=[Page("phone", "case", "Case", order=30)],
    regions=[
        Region("casebook", "phone.case", "casework/casebook/page.html", page_of_findings, 80, ["skip", "older"]),
        Region("latest-finding", "phone.now", "casework/casebook/latest.html", latest, 65, ["page"]),
        Region("finding-on-display", "display.main", "casework/casebook/latest.html", latest, 10, ["page"]),
    ],
    routes=router,
    uploads={"pictures": LARGEST_PICTURE},
)
