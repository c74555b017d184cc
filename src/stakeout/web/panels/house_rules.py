"""The settings page: house rules, the rows of their tables, and sharing them as a file."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from stakeout.exchange.house_rule_files import read_house_rules, write_house_rules
from stakeout.views import screen_house_rules as settings
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.refusals import answered
from stakeout.web.visit import DirectorSeat, Visit

router = APIRouter()


class RowChange(BaseModel):
    rule: Annotated[str, Field(max_length=80)]
    name: Annotated[str, Field(max_length=80)] = ""
    row: Any = None
    new: bool = False


@router.post("/house-rules/row")
def change_row(change: RowChange, visit: DirectorSeat) -> Response:
    return answered(visit.send(settings.row_command(visit.sight, change.rule, change.name, change.row, new=change.new)))


@router.get("/house-rules/file")
def download(visit: DirectorSeat) -> Response:
    saved_as = {"Content-Disposition": 'attachment; filename="house-rules.toml"'}
    return Response(write_house_rules(visit.sight.campaign), media_type="application/toml", headers=saved_as)


@router.post("/house-rules/file")
async def upload(request: Request, visit: DirectorSeat) -> Response:
    """The file's house rules take the place of the campaign's, in one step."""
    campaign = visit.sight.campaign
    rules = await run_in_threadpool(read_house_rules, await request.body(), campaign.game)
    command = {"do": "house_rules.set", "reset": list(campaign.house_rules), "rules": rules}
    return answered(await run_in_threadpool(visit.send, command))


def table(visit: Visit, rule: str) -> Data:
    return settings.table_view(visit.sight, rule)


def row(visit: Visit, rule: str, name: str | None = None) -> Data:
    return settings.row_view(visit.sight, rule, name)


PANEL = Panel(
    pages=[Page("director", "house-rules", "House rules", order=90, wide=True, scripts=["house_rules.js"])],
    regions=[Region("house-rules", "director.house-rules", "house_rules/page.html", settings.settings_view)],
    fragments=[
        Fragment("house-rule-table", "house_rules/table.html", table),
        Fragment("house-rule-row", "house_rules/row.html", row),
    ],
    routes=router,
)
