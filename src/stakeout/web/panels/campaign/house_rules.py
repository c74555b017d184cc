"""The settings page: house rules, and the rows of those that are tables."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from stakeout.views.campaign import settings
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


def table(visit: Visit, rule: str) -> Data:
    return settings.table_view(visit.sight, rule)


def row(visit: Visit, rule: str, name: str | None = None) -> Data:
    return settings.row_view(visit.sight, rule, name)


PANEL = Panel(
    pages=[Page("director", "house-rules", "House rules", order=90, wide=True)],
    regions=[Region("house-rules", "director.house-rules", "house_rules/page.html", settings.settings_view)],
    fragments=[
        Fragment("house-rule-table", "house_rules/table.html", table),
        Fragment("house-rule-row", "house_rules/row.html", row),
    ],
    routes=router,
)
