"""The way in: a link's token is exchanged for a cookie and the path of its seat."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from stakeout.web.refusals import Reply, json_object
from stakeout.web.templating import render
from stakeout.web.visit import COOKIE, visit_with

HOME = "/home/"
LONGEST_COOKIE_LIFE = 400 * 24 * 3600

router = APIRouter()


def door_page(message: str = "", status: int = 200) -> HTMLResponse:
    return HTMLResponse(render("frame/door.html", {"message": message, "no_seat": status == 401}), status)


def admit(request: Request, token: str) -> Reply:
    """A reply that names the path for this token, and leaves the token with the browser for that path only."""
    path = HOME if request.app.state.shelf.is_home_token(token) else visit_with(request, token).base
    reply = Reply({"ok": True, "result": {"go": path}})
    secure = request.headers.get("origin", "").startswith("https:")
    reply.set_cookie(COOKIE, token, max_age=LONGEST_COOKIE_LIFE, path=path, httponly=True, secure=secure)
    return reply


@router.get("/")
@router.get("/join")
async def door() -> Response:
    return door_page()


@router.post("/join")
async def join(request: Request) -> Response:
    return admit(request, str((await json_object(request)).get("token", "")))
