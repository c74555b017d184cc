"""A seat's pages, its fragments and the commands that it sends from them."""

import hashlib
from collections.abc import Mapping
from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse

from stakeout.rules.kernel.dispatch import in_its_words
from stakeout.rules.kernel.refusal import Refusal
from stakeout.views.core.screens import seat_view
from stakeout.web.acts import answer, play_from_a_screen
from stakeout.web.catalogue import catalogue
from stakeout.web.drawing import draw_fragment, draw_regions, fill_slot
from stakeout.web.panel import SCREEN_OF_ROLE, Page
from stakeout.web.refusals import Reply, json_object
from stakeout.web.visit import AnySeat, Visit

router = APIRouter()


def page_for(visit: Visit, name: str) -> Page | None:
    """The named page if this seat has it; with no name, its first."""
    pages = catalogue().pages_of(SCREEN_OF_ROLE[visit.seat.role])
    return next((page for page in pages if name in ("", page.name) and page.when(visit.sight)), None)


def digest(drawn: Mapping[str, str]) -> str:
    """Tells the socket what the page already shows, so that it is not sent twice."""
    return hashlib.sha256("\0".join(drawn.values()).encode(errors="replace")).hexdigest()[:16]


@router.post("/commands")
async def command(request: Request, visit: AnySeat) -> Response:
    return await answer(request, visit, play_from_a_screen)


@router.post("/regions")
async def regions_over_http(request: Request, visit: AnySeat) -> Response:
    """For a screen whose socket cannot open. It sends back the `shown` that it was last given."""
    params, had = request.query_params, await json_object(request)
    page = page_for(visit, params.get("page", ""))
    if page is None or params.get("screen", page.screen) != page.screen:
        return Reply({"ok": False, "reload": True})
    drawn = await run_in_threadpool(draw_regions, catalogue().regions_of(page), visit, {**params, "page": page.name})
    shown = {name: digest({name: html}) for name, html in drawn.items()}
    changed = {name: html for name, html in drawn.items() if had.get(name) != shown[name]}
    return Reply({"ok": True, "regions": changed, "shown": shown})


@router.post("/fragments/{name}")
async def fragment(name: str, request: Request, visit: AnySeat) -> Response:
    found = catalogue().fragments.get(name)
    if found is None or visit.seat.role not in found.roles:
        raise HTTPException(403, f"This seat has no dialog called {name}.")
    arguments = await json_object(request)
    try:
        html = await run_in_threadpool(draw_fragment, found, visit, arguments)
    except Refusal as refusal:
        # A form that is half filled in is refused as a matter of course, so this is an answer and not a failure.
        refusal.message = in_its_words(visit.sight, refusal.message)
        return Reply({"ok": False, "error": refusal.as_error()})
    return Reply({"ok": True, "html": html})


@router.get("/")
async def first_page(request: Request, visit: AnySeat) -> Response:
    return await named_page("", request, visit)


@router.get("/{name}")
async def named_page(name: str, request: Request, visit: AnySeat) -> Response:
    page = page_for(visit, name)
    if page is None:
        return RedirectResponse(visit.base)
    regions = [region for region in catalogue().regions_of(page) if not region.slow]
    drawn = draw_regions(regions, visit, {**request.query_params, "page": page.name})
    response: HTMLResponse = visit.page(
        f"frame/{page.screen}.html",
        page=page,
        title=visit.sight.rules.say(page.title).format_map(seat_view(visit.sight)["words"]),
        slot=partial(fill_slot, drawn=drawn),
        seen=digest(drawn),
        scripts=[*catalogue().scripts, *page.scripts],
    )
    return response
