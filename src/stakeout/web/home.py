"""The home page: list, create, open, rename and restore campaigns."""

from datetime import datetime
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from stakeout import rulesets
from stakeout.exchange.games.library import KeptGame, kept_game, kept_games
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.store.backups import backups_of, restore
from stakeout.table import Table
from stakeout.web.catalogue import catalogue
from stakeout.web.door import admit
from stakeout.web.refusals import Reply
from stakeout.web.shelf import Shelved
from stakeout.web.templating import render
from stakeout.web.visit import Host

OCCASIONS = {
    "start": "On opening",
    "play": "During play",
    "session": "End of a game session",
    "close": "On closing",
    "upgrade": "Before an upgrade",
}

router = APIRouter()


class New(BaseModel):
    game: str
    name: str = ""
    mode: str | list[str] = ""


class Demo(BaseModel):
    game: str


class Chosen(BaseModel):
    file: str


class Renamed(Chosen):
    name: str


class Restored(Chosen):
    backup: str


def _when(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%b %Y, %H:%M}"


def _cover(campaign: Shelved) -> dict[str, Any]:
    """The title and look of its game, without opening the campaign."""
    try:
        return _game(rulesets.load(campaign.game_file or campaign.game))
    except ValueError:
        return {"title": "Unreadable", "look": {"style": "plain", "accent": "usual"}}


def _card(campaign: Shelved, everyone: list[Shelved]) -> dict[str, Any]:
    has_namesake = sum(each.name == campaign.name for each in everyone) > 1
    return {
        "origin": campaign.origin,
        "apart": {"file": campaign.path.name, "lines": campaign.lines} if has_namesake and campaign.id else None,
        "file": str(campaign.path),
        "name": campaign.name,
        **_cover(campaign),
        "problem": campaign.problem,
        "played": _when(datetime.fromtimestamp(campaign.played)),
        "backups": [
            {"id": each.path.name, "name": f"{_when(each.made)}: {OCCASIONS.get(each.occasion, each.occasion)}"}
            for each in backups_of(campaign.path)
        ],
    }


def _game(rules: rulesets.Ruleset) -> dict[str, Any]:
    return {
        "title": rules.words.title,
        "look": rules.look.model_dump(),
        "modes": [[key, mode.label, mode.help] for key, mode in rules.modes.items()],
    }


def _own_game(game: KeptGame) -> dict[str, Any]:
    about = {"title": game.file, "problem": game.problem} if game.problem else _game(rulesets.load(game.settings))
    return about | {"own": True}


@router.get("/")
def home(shelf: Host) -> Response:
    campaigns = shelf.campaigns()
    page = {
        "campaigns": [_card(campaign, campaigns) for campaign in campaigns],
        "games": {game: _game(rulesets.load(game)) for game in rulesets.GAMES},
        "own_games": {each.file: _own_game(each) for each in kept_games()},
        "folder": str(shelf.folder),
        "additions": catalogue().on_home,
    }
    return HTMLResponse(render("home/home.html", page))


@router.post("/new")
def new(wanted: New, request: Request, shelf: Host) -> Response:
    game = wanted.game if wanted.game in rulesets.GAMES else kept_game(wanted.game)
    table = Table.create(shelf.new_path(wanted.name), game=game, name=wanted.name, mode=wanted.mode)
    return admit(request, shelf.hold(table).director_token())


@router.post("/demo")
def demo(wanted: Demo, request: Request, shelf: Host) -> Response:
    require(wanted.game in rulesets.GAMES, f"The games are {listed(rulesets.GAMES)}.", "invalid")
    return admit(request, shelf.open_demo(wanted.game, fresh=True).director_token())


@router.post("/open")
def open_campaign(wanted: Chosen, request: Request, shelf: Host) -> Response:
    return admit(request, shelf.open_path(shelf.find(wanted.file).path).director_token())


@router.post("/rename")
def rename(wanted: Renamed, shelf: Host) -> Response:
    shelf.open_path(shelf.find(wanted.file).path).play("campaign.rename", name=wanted.name)
    return Reply({"ok": True, "result": {}})


@router.post("/restore")
def restore_backup(wanted: Restored, shelf: Host) -> Response:
    """The backup becomes a campaign beside the original, so a restore can lose nothing."""
    original = shelf.find(wanted.file).path
    backup = next((each for each in backups_of(original) if each.path.name == wanted.backup), None)
    if backup is None:
        raise Refusal("unknown_name", "That backup is no longer kept. Reload the page.")
    path: Path = shelf.new_path(f"{original.stem} restored")
    restore(backup.path, path)
    name = shelf.find(str(path)).name
    shelf.open_path(path).play("campaign.rename", name=f"{name[:50]} (as of {_when(backup.made)})")
    return Reply({"ok": True, "result": {}})
