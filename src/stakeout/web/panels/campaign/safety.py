"""Telling the Director when the campaign's file or its backups are in trouble."""

from fastapi import APIRouter, Response

from stakeout.rules.kernel.sight import Sight
from stakeout.store.standing import Standing
from stakeout.web.panel import Data, Panel, Region
from stakeout.web.refusals import Reply
from stakeout.web.visit import DirectorSeat

routes = APIRouter()


def troubles(sight: Sight) -> Data | None:
    past = sight.past
    return {"troubles": past.troubles} if isinstance(past, Standing) and past.troubles else None


@routes.post("/back-up")
def back_up_now(visit: DirectorSeat) -> Response:
    visit.table.backup("play")
    return Reply({"ok": True, "result": {}})


@routes.post("/rewriting-seen")
def dismiss(visit: DirectorSeat) -> Response:
    visit.table.troubles.pop("rewritten", None)
    return Reply({"ok": True, "result": {}})


PANEL = Panel(regions=[Region("safety", "director.notices", "exchange/safety.html", troubles)], routes=routes)
