"""The Director's own library: what is in it, taking from it, and keeping things there."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from stakeout.exchange.library import keep, shelves
from stakeout.exchange.preparation import PieceKind, written
from stakeout.rules.casework.dossier import Operation
from stakeout.rules.conspiracy.cities import City
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.sight import Sight
from stakeout.store.home import library_folder
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.refusals import Reply
from stakeout.web.visit import DirectorSeat, Visit

KINDS = {
    "operation": "Operations",
    "opponent": "Opponents",
    "power": "Powers",
    "weakness": "Weaknesses",
    "city": "Cities",
    "conspiracy": "Conspiracies",
}
routes = APIRouter()


class Keeping(BaseModel):
    kind: PieceKind
    name: str = ""


@routes.post("/library/keep")
def keep_piece(visit: DirectorSeat, keeping: Keeping) -> Response:
    return Reply({"ok": True, "result": {"file": keep(written(visit.table, keeping.kind, keeping.name)).name}})


def own_library(visit: Visit) -> Data:
    sight = visit.sight
    found = shelves(sight)
    entries = [vars(entry) | {"file": shelf.file} for shelf in found for entry in shelf.entries]
    everyone = sight.known()
    keepable = {
        "operation": [each.name for each in sight.all(Operation)][::-1],
        "opponent": sorted({who.group or who.name for who in everyone if not who.is_agent}),
        "power": sorted({it.name for who in everyone if who.monster for it in who.monster.powers}),
        "city": [city.name for city in sight.all(City)],
    }
    return {
        "folder": str(library_folder()),
        "groups": {
            title: held for kind, title in KINDS.items() if (held := [it for it in entries if it["kind"] == kind])
        },
        "problems": [(shelf.file, problem) for shelf in found for problem in shelf.problems],
        "keepable": {kind: names for kind, names in keepable.items() if names},
        "conspiracy": bool(sight.state.table(Node)),
    }


def keep_opponent(sight: Sight, who: str = "") -> Data | None:
    return None if sight.character(who).is_agent else {"who": who}


PANEL = Panel(
    regions=[Region("keep-opponent", "dialog.character", "exchange/keep.html", keep_opponent, 95, ["who"])],
    fragments=[Fragment("own-library", "exchange/library.html", own_library)],
    routes=routes,
)
