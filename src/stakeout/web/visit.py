"""Who is asking: the dependencies that turn a token into a seat at a table, or refuse."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from stakeout.rules.kernel.seat import Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.table import Table
from stakeout.views.core.screens import seat_view
from stakeout.web.network import Network
from stakeout.web.shelf import Shelf
from stakeout.web.templating import render

COOKIE = "stakeout"
NO_SEAT = "This link is missing, revoked or from another table. Ask for a new one."


def path_of(token: str) -> str:
    """Each seat has its own path and a cookie for that path alone, so one browser can hold several."""
    return f"/s/{hashlib.sha256(token.encode()).hexdigest()[:12]}/"


@dataclass
class Visit:
    """One request from one seat."""

    table: Table
    seat: Seat
    token: str
    network: Network

    @cached_property
    def sight(self) -> Sight:
        return self.table.sight(self.seat)

    @property
    def base(self) -> str:
        return path_of(self.token)

    def send(self, command: dict[str, Any]) -> dict[str, Any]:
        """Run a command with this seat's rights. A fragment sends only queries."""
        reply = self.table.send(command, seat=self.seat)
        if reply["ok"] and command.get("do") == "seat.invite":
            return {**reply, "result": {**reply["result"], "url": self.network.link(reply["result"]["token"])}}
        return reply

    def page(self, template: str, **data: Any) -> HTMLResponse:
        """A whole page that is not live, from a template that extends frame/base.html."""
        return HTMLResponse(render(template, {"me": seat_view(self.sight), "base": self.base, **data}))


def visit_with(connection: HTTPConnection, token: str) -> Visit:
    state = connection.app.state
    found = state.shelf.seat_for(token)
    if found is None:
        raise HTTPException(401, NO_SEAT)
    table, seat = found
    state.pace.count(token, seat.role)
    state.network.note_visit(token, connection.url.hostname, connection.client.host if connection.client else None)
    return Visit(table, seat, token, state.network)


async def any_seat(connection: HTTPConnection) -> Visit:
    token = connection.cookies.get(COOKIE, "")
    if path_of(token) != f"/s/{connection.path_params['key']}/":
        raise HTTPException(401, NO_SEAT)
    return visit_with(connection, token)


AnySeat = Annotated[Visit, Depends(any_seat)]


async def _director(visit: AnySeat) -> Visit:
    if visit.seat.role != "director":
        raise HTTPException(403, "Only the Director may do that.")
    return visit


async def host(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    if not shelf.is_home_token(request.cookies.get(COOKIE, "")):
        raise HTTPException(401, "The home page is for whoever started the server: use the link in its terminal.")
    return shelf


DirectorSeat = Annotated[Visit, Depends(_director)]
Host = Annotated[Shelf, Depends(host)]
