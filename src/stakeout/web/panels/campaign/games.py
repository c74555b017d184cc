"""The page that makes or changes a game, and the Director's games on the home page."""

from typing import Annotated, Any, get_args
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from stakeout import rulesets
from stakeout.exchange.games import library
from stakeout.exchange.games.form import (
    FreeRow,
    GameForm,
    TrackRow,
    WeaponRow,
    following_its_lists,
    form_of,
    inherited_weapons,
    remarks_on,
    settings_of,
    with_lists,
)
from stakeout.exchange.games.lists import read_actor, read_list
from stakeout.exchange.house_rule_files import is_rule_file, write_game
from stakeout.exchange.json_text import read_json
from stakeout.exchange.limits import LARGEST_FILE
from stakeout.exchange.text import decode, unfenced
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rulesets.core import Accent
from stakeout.rulesets.roles import Roles
from stakeout.rulesets.subsystems import SUBSYSTEMS
from stakeout.views.reference.abilities import about_view
from stakeout.web.panel import Data, Panel
from stakeout.web.refusals import Reply
from stakeout.web.templating import render
from stakeout.web.visit import host

router = APIRouter(dependencies=[Depends(host)])


class Pasted(BaseModel):
    form: GameForm
    text: str


class Kept(BaseModel):
    file: str


def _with_a_blank(rows: dict[int, Any], blank: BaseModel, field: str) -> dict[int, Data]:
    full = all(getattr(row, field) for row in list(rows.values())[-1:])
    rows = rows | ({max(rows, default=-1) + 1: blank} if full else {})
    return {at: row.model_dump() for at, row in rows.items()}


def _fields(form: GameForm, remarks: list[str] | None = None) -> Data:
    """What the form shows. While it has a mistake, the weapons are as in the base."""
    form = following_its_lists(form)
    try:
        settings, problem = settings_of(form), ""
    except Refusal as refusal:
        settings, problem = {"game": form.game}, refusal.message
    rules = rulesets.load(settings)
    idle = [role for key, subsystem in SUBSYSTEMS.items() if key not in form.subsystems for role in subsystem.roles]
    return {
        "form": form.model_dump(),
        "problem": problem,
        "remarks": [*(remarks or ()), *(() if problem else remarks_on(settings))],
        "file": "" if problem else write_game(settings),
        "general": [[name, name] for name in form.abilities_for("health")],
        "every": [[name, name] for name in form.abilities_for()],
        "about": {name: about_view(rules, name) or {} for name in form.abilities_for()},
        "accents": get_args(Accent),
        "subsystems": [[key, each.label, each.help] for key, each in SUBSYSTEMS.items()],
        "roles": [
            {"role": role, "job": field.description, "options": [[name, name] for name in form.abilities_for(role)]}
            for role, field in Roles.model_fields.items()
            if role != "powers" and (role not in idle or form.roles.get(role))
        ],
        "free": _with_a_blank(form.free, FreeRow(), "ability"),
        "tracks": _with_a_blank(form.tracks, TrackRow(), "ability"),
        "weapons": _with_a_blank(form.weapons, WeaponRow(), "name"),
        "inherited": [
            {"key": key, "name": row.label or spoken(key), **row.model_dump(include=set(WeaponRow.model_fields))}
            for key, row in inherited_weapons(settings).items()
        ],
        "ranges": list(rules.combat.ranges.items()),
        "kinds": list(dict.fromkeys([*rules.harm.kinds, *(row.harm for row in form.weapons.values())])),
    }


def _drawn(form: GameForm, remarks: list[str] | None = None) -> Response:
    return Reply({"ok": True, "html": render("games/fields.html", _fields(form, remarks))})


@router.get("/game")
def game_page(start: str = "gumshoe", edit: bool = False) -> Response:
    """`start` is one of our games, or a file in the library."""
    ours = start in rulesets.GAMES
    form = form_of({"game": start} if ours else library.kept_game(start))
    form = form.model_copy(update={"replaces": start} if edit and not ours else {"name": ""})
    starts = [[game, rulesets.load(game).words.title] for game in rulesets.GAMES]
    starts += [[each.file, each.settings["name"]] for each in library.kept_games() if each.settings]
    title = form.name if form.replaces else "New game"
    return HTMLResponse(render("games/page.html", {**_fields(form), "start": start, "starts": starts, "title": title}))


@router.post("/game/check")
def check(form: GameForm) -> Response:
    return _drawn(form)


async def _body(request: Request) -> bytes:
    return await request.body()


@router.post("/game/text")
def text_of_a_file(content: Annotated[bytes, Depends(_body)]) -> Response:
    return Reply({"ok": True, "text": decode(content)})


@router.post("/game/paste")
def paste(pasted: Pasted) -> Response:
    """A game file replaces the whole form; a list of abilities or a Foundry actor, its abilities."""
    text = unfenced(pasted.text.encode(errors="replace").decode())
    if is_rule_file(text):
        form = form_of(library.as_settings(text.encode()))
        return _drawn(form.model_copy(update={"replaces": pasted.form.replaces}), ["Read as a game file."])
    lists = read_actor(read_json(text, "The file")) if text.lstrip()[:1] in ("{", "[") else read_list(text)
    form = with_lists(pasted.form, lists)
    found = ", ".join(f"{len(names)} {group}" for group, names in lists.groups.items())
    return _drawn(form, [f"Abilities read: {found}. Check the roles that were suggested.", *lists.remarks])


@router.post("/game/save")
def save(form: GameForm) -> Response:
    require(form.name.strip(), "Give the game a name.", "invalid", field="name")
    file = library.keep(settings_of(following_its_lists(form)), form.replaces)
    return Reply({"ok": True, "result": {"go": f"/home/#{quote(file)}"}})


@router.post("/game/remove")
def remove(kept: Kept) -> Response:
    library.put_away(kept.file)
    return Reply({"ok": True, "result": {"go": "/home/"}})


@router.get("/game/file")
def download(file: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file)}"}
    return Response(write_game(library.kept_game(file)), media_type="application/toml", headers=headers)


PANEL = Panel(
    home_routes=router,
    home={"tools": "games/button.html"},
    uploads=dict.fromkeys(("game/text", "game/paste"), LARGEST_FILE),
)
