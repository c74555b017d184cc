"""The game files in the Director's library."""

import itertools
import re
from dataclasses import dataclass, field
from pathlib import Path

from pathvalidate import sanitize_filename

from stakeout.exchange.house_rule_files import Settings, read_game_file, write_game
from stakeout.exchange.limits import LARGEST_HOUSE_RULES
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.store.home import library_folder


@dataclass(frozen=True, slots=True)
class KeptGame:
    """One that cannot be read has a `problem` and no settings."""

    file: str
    settings: Settings = field(default_factory=dict)
    problem: str = ""


def games_folder() -> Path:
    return library_folder() / "games"


def as_settings(content: bytes) -> Settings:
    """A file of house rules alone is a game too: one that differs in nothing else."""
    game, rules = read_game_file(content)
    return {"game": game, "house_rules": rules} if isinstance(game, str) else game


def _read(path: Path) -> KeptGame:
    try:
        with path.open("rb") as stream:
            return KeptGame(path.name, {"name": path.stem[:80]} | as_settings(stream.read(LARGEST_HOUSE_RULES + 1)))
    except OSError as error:
        return KeptGame(path.name, problem=f"It cannot be read: {error.strerror}.")
    except Refusal as refusal:
        return KeptGame(path.name, problem=refusal.message)


def kept_games() -> list[KeptGame]:
    return [_read(path) for path in sorted(games_folder().glob("*.toml"))]


def _path_of(file: str) -> Path:
    found = next((path for path in games_folder().glob("*.toml") if path.name == file), None)
    if found is None:
        raise Refusal("unknown_name", "That game is no longer in your library. Reload the page.")
    return found


def kept_game(file: str) -> Settings:
    found = _path_of(file)
    game = _read(found)
    require(not game.problem, game.problem, "invalid")
    return game.settings


def keep(settings: Settings, replaces: str = "") -> str:
    """Write a game to the library, over no file but the one that it `replaces`. Returns the file's name."""
    name, games = settings["name"], kept_games()
    others = (each.settings.get("name", "") for each in games if each.file != replaces)
    in_use = f"Your library already has a game called {name}. Give this one another name."
    require(name_key(name) not in map(name_key, others), in_use, "invalid", field="name")
    stem = sanitize_filename("-".join(re.findall(r"\w+", name.lower()))[:40], platform="universal") or "game"
    free = (games_folder() / f"{stem}{f'-{n}' if n > 1 else ''}.toml" for n in itertools.count(1))
    replacing = any(each.file == replaces for each in games)
    path = games_folder() / replaces if replacing else next(each for each in free if not each.exists())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        draft.write_text(write_game(settings), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise Refusal("not_allowed", f"The game could not be saved in {path.parent}: {error.strerror}.") from None
    return path.name


def put_away(file: str) -> Path:
    """Take a game off the home page. Its file is moved, and campaigns of it have their own copies."""
    found = _path_of(file)
    places = (games_folder() / "removed" / f"{found.stem}{f'-{n}' if n > 1 else ''}.toml" for n in itertools.count(1))
    place = next(each for each in places if not each.exists())
    try:
        place.parent.mkdir(exist_ok=True)
        return found.replace(place)
    except OSError as error:
        raise Refusal("not_allowed", f"{found} could not be moved: {error.strerror}.") from None
