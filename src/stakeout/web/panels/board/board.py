"""The team's board, for everyone at the table to work on."""

from typing import Annotated

from pydantic import BaseModel, Field

from stakeout.rules.casework.exhibits import on_display
from stakeout.rules.kernel.sight import Sight
from stakeout.views.board.board import board_view, to_pin_view
from stakeout.views.conspiracy.conspyramid import conspiracy_view
from stakeout.views.core.remembering import shared
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Page, Panel, Region
from stakeout.web.visit import Visit
from stakeout.web.wall import FAR, NEAR, frame, lay_out

AT_A_TIME = 12


@shared
def _laid_out(sight: Sight, far: bool) -> Data:
    return lay_out(board_view(sight), FAR if far else NEAR)


def wall(sight: Sight) -> Data:
    return {"wall": _laid_out(sight, False)}


def still(sight: Sight, *, far: bool = False) -> Data:
    """For the display and for paper, where nobody moves it about."""
    laid_out = _laid_out(sight, far)
    return {"wall": laid_out, "frame": frame(laid_out)}


def tools(sight: Sight) -> Data:
    shown = on_display(sight) if sight.seat.directs else None
    return {"displayed": bool(shown and shown.kind == "board")}


class Sought(BaseModel):
    typed: Annotated[str, Field(max_length=300)] = ""


def to_pin(visit: Visit, command: Sought | None = None) -> Data:
    return to_pin_view(visit.sight, command.typed if command else "", AT_A_TIME)


def _conspiracy(sight: Sight) -> Data:
    """For the Director: what a card might turn out to be."""
    if not (sight.seat.directs and sight.rules.conspiracy):
        return {}
    view = conspiracy_view(sight)
    levels = [[each["level"], each["level"], each["name"]] for each in view["levels"]]
    return {"levels": levels, "nodes": sorted([node["name"], node["name"]] for node in view["nodes"])}


def one_pin(visit: Visit, pin: str) -> Data | None:
    board = board_view(visit.sight)
    found = next((each for each in board["pins"] if each["id"] == pin), None)
    others = sorted((each for each in board["pins"] if each is not found), key=lambda each: each["name"].casefold())
    return found and _conspiracy(visit.sight) | {
        "pin": found,
        "strings": [each for each in board["strings"] if pin in (each["pin"], each["to"])],
        "others": [[each["id"], each["name"][:60]] for each in others],
    }


def one_string(visit: Visit, pin: str, to: str) -> Data | None:
    """One that is there, or one about to be tied."""
    board = board_view(visit.sight)
    ends = [each for end in (pin, to) for each in board["pins"] if each["id"] == end]
    tied = (each for each in board["strings"] if {each["pin"], each["to"]} == {pin, to} and each["kind"] == "string")
    return {"ends": ends, "string": next(tied, {})} if len(ends) == 2 else None


PANEL = Panel(
    pages=[
        Page("director", "board", "Board", order=38, wide=True, in_play=True, scripts=["board.js"]),
        Page("phone", "board", "Board", order=32, wide=True, scripts=["board.js"]),
    ],
    regions=[
        Region("board-tools", ["director.board", "phone.board"], "board/tools.html", tools, order=10),
        Region("board", ["director.board", "phone.board"], "board/board.html", wall),
    ],
    fragments=[
        Fragment("to-pin", "board/to_pin.html", to_pin, AT_THE_TABLE),
        Fragment("new-card", "board/card.html", lambda visit: {}, AT_THE_TABLE),
        Fragment("pin", "board/pin.html", one_pin, AT_THE_TABLE),
        Fragment("string", "board/string.html", one_string, AT_THE_TABLE),
    ],
)
