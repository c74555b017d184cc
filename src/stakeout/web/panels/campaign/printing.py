"""Sheets to print, on A4 or Letter. Paper gets handed over, so secrets are printed only when asked for by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from fastapi import APIRouter, HTTPException, Response

from stakeout.rules.kernel.seat import DISPLAY
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets import Ruleset
from stakeout.views.board.board import board_view
from stakeout.views.campaign import printing
from stakeout.web.panel import AT_THE_TABLE, DIRECTOR_ONLY, Data, Panel, Region
from stakeout.web.panels.board.board import still
from stakeout.web.panels.conspiracy.conspyramid import drawing
from stakeout.web.visit import AnySeat

router = APIRouter()


@dataclass(frozen=True)
class Sheet:
    title: str
    view: Callable[[Sight, bool], Data]
    roles: tuple[str, ...] = AT_THE_TABLE
    needs: Callable[[Ruleset], object] = lambda rules: True
    landscape: bool = False
    has_blank: bool = True
    secrets: Literal["none", "some", "all"] = "none"
    """With some there is a Director's version. With all, any other version is blank."""


def _conspyramid(sight: Sight, blank: bool) -> Data:
    return drawing(sight) | printing.conspyramid_sheet(sight, blank)


SHEETS = {
    "agent": Sheet("Agent sheet", printing.agent_sheets),
    "tracking": Sheet("Tracking sheet", printing.tracking_sheet, DIRECTOR_ONLY),
    "conspyramid": Sheet("Conspyramid", _conspyramid, needs=lambda it: it.conspiracy, landscape=True, secrets="some"),
    "vampyramid": Sheet(
        "Vampyramid", printing.vampyramid_sheet, DIRECTOR_ONLY, lambda it: it.conspiracy, True, secrets="all"
    ),
    "lead": Sheet("Lead track", printing.lead_track, needs=lambda it: it.chases, landscape=True, secrets="some"),
    "board": Sheet("Team's board", lambda sight, _: still(sight) | board_view(sight), landscape=True, has_blank=False),
    "reference": Sheet("Reference", printing.reference_sheet, has_blank=False, secrets="some"),
}


@router.get("/print/{name}")
def print_sheet(
    name: str,
    visit: AnySeat,
    paper: Literal["a4", "letter"] = "a4",
    blank: bool = False,
    who: str = "",
    version: str = "",
) -> Response:
    sight = visit.sight
    sheets = {
        key: replace(each, title=sight.rules.say(each.title))
        for key, each in SHEETS.items()
        if visit.seat.role in each.roles and each.needs(sight.rules)
    }
    if name not in sheets:
        raise HTTPException(403 if name in SHEETS else 404, "This seat has no such sheet to print.")
    sheet = sheets[name]
    has_versions = visit.seat.directs and sheet.secrets != "none"
    secret = has_versions and version == "director" and not (blank and sheet.has_blank)
    blank = sheet.has_blank and (blank or (sheet.secrets == "all" and not secret))
    if name == "agent":  # each is its own player's version
        data = printing.agent_sheets(sight, blank, who)
    else:
        data = sheet.view(visit.table.sight(DISPLAY) if visit.seat.directs and not (secret or blank) else sight, blank)
    return visit.page(
        f"print/{name}.html",
        **data,
        title=sheet.title,
        current=name,
        sheet=sheet,
        sheets=sheets,
        has_versions=has_versions,
        secret=secret,
        choice={"paper": paper, "blank": int(blank), "who": who, "version": "director" if secret else ""},
        names=[agent.name for agent in sight.agents()] if name == "agent" and visit.seat.directs else [],
        scripts=["print.js", "lookup.js"],
    )


PANEL = Panel(
    regions=[Region("print", ["director.menu", "phone.menu"], "print/menu.html", lambda _: {}, order=40)],
    routes=router,
)
