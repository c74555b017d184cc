"""Inviting players: the links and their QR codes, the switch that opens the table to phones, and real dice."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from stakeout.rules.kernel.refusal import Refusal
from stakeout.views.core.screens import team_vitals_view
from stakeout.web.door import admit
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.refusals import Reply
from stakeout.web.visit import DirectorSeat, Visit

router = APIRouter()


def _result(visit: Visit, command: Data) -> Data:
    reply = visit.send(command)
    if not reply["ok"]:
        raise Refusal(**reply["error"])
    return dict(reply["result"])


def invite(visit: Visit, seat: str = "") -> Data:
    """Only the chosen `seat` has its link on the screen, so that nobody scans another's."""
    network = visit.network
    wanted = [(agent["id"], agent["name"], {"who": agent["name"]}) for agent in team_vitals_view(visit.sight)]
    seats, links = [], {}
    for key, title, which in [*wanted, ("display", "Shared display", {"role": "display"})]:
        links[key] = _result(visit, {"do": "seat.invite", **which})
        seats.append({"id": key, "title": title, "which": which, "taken": links[key]["token"] in network.taken})
    chosen = next((each for each in seats if each["id"] == seat), seats[0])
    return {
        "open": network.open_at is not None,
        "reachable": network.shared_url != network.local_url,
        "reached": bool(network.taken),
        "address": network.shared_url,
        "open_at": network.open_at,
        "addresses": network.addresses() if network.open_at and not network.public_origin else {},
        "seats": seats,
        "seat": chosen | links[chosen["id"]],
    }


class Switch(BaseModel):
    open: bool
    address: str = ""


@router.post("/phones")
async def switch(wanted: Switch, request: Request, visit: DirectorSeat) -> Response:
    await (
        visit.network.open_to_phones(request.app, wanted.address) if wanted.open else visit.network.close_to_phones()
    )
    return Reply({"ok": True, "result": {"address": visit.network.shared_url}})


@router.post("/new-link")
def replace_own_link(request: Request, visit: DirectorSeat) -> Response:
    """Revoke the Director's link, and move this browser to the new one."""
    return admit(request, _result(visit, {"do": "seat.revoke", "role": "director"})["token"])


PANEL = Panel(
    regions=[
        Region("invite", "director.header", "seats/button.html", lambda _: {}, order=80),
        Region("real-dice", ["director.menu", "phone.menu"], "seats/real_dice.html", lambda _: {}, order=70),
    ],
    fragments=[Fragment("invite", "seats/invite.html", invite)],
    scripts=["invite.js"],
    routes=router,
)
