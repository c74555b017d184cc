"""An operation printed as a booklet to run from. All of it is secret."""

from typing import Literal

from fastapi import APIRouter, Response

from stakeout.rules.casework.dossier import find_operation, scenes_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.refusal import require
from stakeout.views.casework.scene_map import scene_map_view
from stakeout.views.casework.writing import contents_view
from stakeout.views.steps.stat_block import stat_block_view
from stakeout.web.panel import Data, Panel
from stakeout.web.scene_map import lay_out
from stakeout.web.visit import DirectorSeat

routes = APIRouter()


@routes.get("/booklet")
def booklet(visit: DirectorSeat, operation: str, version: str = "", paper: Literal["a4", "letter"] = "a4") -> Response:
    require(version == "director", "A booklet has no players' version. Open it from the operation's page.", "invalid")
    sight = visit.sight
    found = find_operation(sight, operation)
    described: set[str] = set()
    blocks: list[list[Data]] = []
    for scene in scenes_of(sight, found.id):
        mobs: dict[str, list[Character]] = {}
        for who in map(sight.by_id, scene.cast):
            if not who.retired and who.id not in described:
                mobs.setdefault(repr((who.group or who.id, who.ratings, who.weapons)), []).append(who)
                described.add(who.id)
        blocks.append(
            [
                {"names": [it.name for it in mob], "notes": mob[0].notes, "block": stat_block_view(sight, mob[0])}
                for mob in mobs.values()
            ]
        )
    return visit.page(
        "print/booklet.html",
        **contents_view(sight, found),
        operation={"id": found.id, "notes": found.notes},
        map=lay_out(scene_map_view(sight, found)),
        blocks=blocks,
        title=found.name,
        secret=True,
        choice={"paper": paper},
        scripts=["print.js"],
    )


PANEL = Panel(routes=routes)
