"""Each game as validated data: the TOML under `common/`, then the game's own folder, then the table's house rules."""

import json
import tomllib
from collections.abc import Mapping
from copy import deepcopy
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import ValidationError

from stakeout.rulesets.house_rules import HouseRuleError, merged, overlay
from stakeout.rulesets.ruleset import Ruleset

__all__ = ["GAMES", "Game", "HouseRuleError", "Ruleset", "load"]

Game = Literal["nba", "timewatch"]
GAMES: tuple[str, ...] = get_args(Game)


def load(game: str, house_rules: Mapping[str, Any] | None = None) -> Ruleset:
    """The rules in force for a game. Raises HouseRuleError for a house rule that is unknown or out of range."""
    return _in_force(game, json.dumps(house_rules or {}))


@lru_cache(maxsize=32)
def _in_force(game: str, house_rules: str) -> Ruleset:
    data = overlay(deepcopy(_published(game)), json.loads(house_rules))
    try:
        return Ruleset.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        place = " > ".join(str(step) for step in fault["loc"][1:])
        cause = fault["msg"].removeprefix("Value error, ")
        raise HouseRuleError(f"In the house rules{f' at {place}' if place else ''}: {cause}.") from None


@cache
def _published(game: str) -> dict[str, Any]:
    data: dict[str, Any] = {"game": game}
    for folder in ("common", game):
        paths = (Path(__file__).parent / folder).glob("*.toml")
        for path in sorted(paths, key=lambda path: (path.stem != "core", path.stem)):
            more = tomllib.loads(path.read_text(encoding="utf-8"))
            data = merged(data, more) | {"rulings": [*data.get("rulings", ()), *more.get("rulings", ())]}
    for name, option in data["combat"]["options"].items():
        option["on"] = True
        data["house_rules"][f"option_{name}"] = {
            "path": f"combat.options.{name}.on",
            "label": option["label"],
            "help": option["summary"].format_map(option.get("numbers", {})),
            "group": "Combat options",
        }
    return data
