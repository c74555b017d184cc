"""The cast: the stage on every screen, the list of everyone, one person's file, and portraits."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from stakeout.rules.characters.stage import fallen_mooks, on_stage
from stakeout.rules.kernel.command import MOST_IN_A_LIST
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.store.pictures import LARGEST_PICTURE, as_portrait, read_picture
from stakeout.views.characters.cast import (
    Among,
    cast_view,
    dossier_view,
    find_person,
    scenes_with_view,
    stage_view,
    wings_view,
)
from stakeout.views.characters.sheets import character_view
from stakeout.views.core.screens import team_vitals_view
from stakeout.web.pace import PORTRAITS
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Page, Panel, Region
from stakeout.web.refusals import Reply
from stakeout.web.visit import AnySeat, Visit

AT_A_TIME = 30
router = APIRouter()


@router.post("/portraits")
async def upload_portrait(request: Request, visit: AnySeat) -> Response:
    require(visit.seat.role in AT_THE_TABLE, "That cannot be done from this seat.", "forbidden")
    request.app.state.pace.count_writing(visit.token, visit.seat.role, PORTRAITS)
    portrait = await run_in_threadpool(as_portrait, read_picture(await request.body()))
    return Reply({"ok": True, "result": {"image": await run_in_threadpool(visit.table.images.add, portrait)}})


def _groups(people: list[Data]) -> list[list[Data]]:
    groups: dict[tuple[str, bool], list[Data]] = {}
    for who in people:
        groups.setdefault((who["group"] or who["id"], who["presence"] == "in_play"), []).append(who)
    return list(groups.values())


def stage(sight: Sight) -> Data:
    return {
        "on_stage": _groups(stage_view(sight)),
        "wings": _groups(wings_view(sight)),
        "left_lying": [who.id for who in fallen_mooks(sight) if not on_stage(sight, who)][:MOST_IN_A_LIST],
    }


def in_view(sight: Sight) -> Data | None:
    people = stage_view(sight)
    return {"people": people} if people else None


def people(sight: Sight) -> Data:
    """The team, and those whom it has seen most lately."""
    agents = [{key: each[key] for key in ("id", "name", "player", "portrait")} for each in team_vitals_view(sight)]
    return cast_view(sight, "all", "", AT_A_TIME) | {"agents": agents}


class Sought(BaseModel):
    typed: Annotated[str, Field(max_length=300)] = ""
    among: Among = "all"


def cast(
    visit: Visit,
    among: Among = "all",
    typed: Annotated[str, Field(max_length=300)] = "",
    most: Annotated[int, Field(ge=1, le=10_000)] = AT_A_TIME,
    command: Sought | None = None,
) -> Data:
    sought = command or Sought(typed=typed, among=among)
    return (
        cast_view(visit.sight, sought.among, sought.typed, most) | sought.model_dump() | {"most": most + 2 * AT_A_TIME}
    )


def person(visit: Visit, who: str) -> Data:
    sight = visit.sight
    found = find_person(sight, who)
    sheet = character_view(sight, found) if sight.seat.directs else None
    return {"who": dossier_view(sight, found), "sheet": sheet, "scenes": scenes_with_view(sight, found)}


def face(sight: Sight, who: str) -> Data:
    found = sight.character(who)
    return {"who": dossier_view(sight, found)}


PANEL = Panel(
    pages=[Page("phone", "people", "People", order=34)],
    regions=[
        Region("stage", "director.beside", "characters/cast/stage.html", stage, order=20),
        Region("in-view", ["phone.team", "display.main"], "characters/cast/in_view.html", in_view, order=20),
        Region("people", "phone.people", "characters/cast/people.html", people),
        Region("face", "dialog.character", "characters/cast/face.html", face, order=4, params=["who"]),
        Region("cast-menu", "director.menu", "characters/cast/menu.html", lambda _: {}, order=60),
    ],
    fragments=[
        Fragment("cast", "characters/cast/list.html", cast, AT_THE_TABLE),
        Fragment("person", "characters/cast/person.html", person, AT_THE_TABLE),
    ],
    routes=router,
    uploads={"portraits": LARGEST_PICTURE},
    scripts=["pictures.js"],
)
