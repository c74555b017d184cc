"""Each game as validated data, with the table's house rules laid over it.

A game is the TOML under `common/` and then its own folder; or a game file, which starts from another game.
"""

import json
import tomllib
from collections.abc import Mapping
from copy import deepcopy
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from stakeout.rulesets.about import described
from stakeout.rulesets.deriving import at, derived, tidied
from stakeout.rulesets.fitting import Data
from stakeout.rulesets.game_file import GAMES, Game, GameFileError, cause_of, one_of, read_game
from stakeout.rulesets.house_rules import HouseRuleError, merged, overlay
from stakeout.rulesets.ruleset import Ruleset
from stakeout.rulesets.subsystems import SUBSYSTEMS

__all__ = ["GAMES", "Game", "HouseRuleError", "Ruleset", "load"]

HERE = Path(__file__).parent


def load(game: str | Mapping[str, Any], house_rules: Mapping[str, Any] | None = None) -> Ruleset:
    """The rules in force for one of GAMES, the settings of a game file, or the `key` of another ruleset.

    Raises HouseRuleError for a mistake in the game file, or a house rule that is unknown or out of range.
    """
    return _in_force(
        game if isinstance(game, str) else json.dumps(game), json.dumps(house_rules) if house_rules else "{}"
    )


@lru_cache(maxsize=32)
def _in_force(key: str, house_rules: str) -> Ruleset:
    data = data_of(key)
    if house_rules != "{}":
        data = overlay(deepcopy(data), json.loads(house_rules))
        _put_drivers_in(data)
    try:
        return Ruleset.model_validate(data | {"key": key, "about": _about(data)})
    except ValidationError as error:
        fault = error.errors()[0]
        if house_rules == "{}":
            raise _in_the_game_file(data, fault) from None
        place = " > ".join(str(step) for step in fault["loc"][1:])
        cause = fault["msg"].removeprefix("Value error, ")
        raise HouseRuleError(f"In the house rules{f' at {place}' if place else ''}: {cause}.") from None


def _about(data: Data) -> Data:
    """Rows that are not tables are left for validation to refuse."""
    if not all(isinstance(row, dict) for row in data["abilities"]["custom"].values()):
        return {}
    return described(data, _usual_roles())


@cache
def _usual_roles() -> dict[str, str]:
    return {**_read("timewatch/core")["roles"], **_read("nba/core")["roles"]}


def _read(file: str) -> Data:
    return tomllib.loads((HERE / f"{file}.toml").read_text(encoding="utf-8"))


def _in_the_game_file(data: Data, fault: Mapping[str, Any]) -> HouseRuleError:
    """With the key as the file has it, which begins with a house rule's name."""
    path = ".".join(str(step)[:80] for step in fault["loc"] if isinstance(step, str))
    for key, rule in data["house_rules"].items():
        if f"{path}.".startswith(f"{rule['path']}."):
            return GameFileError(key + path.removeprefix(rule["path"]), cause_of(fault))
    return HouseRuleError(f"In the game file, {cause_of(fault)}")


@lru_cache(maxsize=32)
def data_of(key: str) -> Data:
    """Shared between callers: do not change it."""
    if key not in GAMES:
        return _described(json.loads(key))
    if (HERE / key).is_dir():
        return _published(key)
    return _described(_read(f"games/{key}")) | {"game": key}


def _described(settings: Data) -> Data:
    file = read_game(settings)
    sources = {subsystem.source: _published(subsystem.source) for subsystem in SUBSYSTEMS.values()}
    data = tidied(derived(file, data_of(file.game), sources), file.house_rules)
    for key, value in file.house_rules.items():
        try:
            overlay(data, {key: value})
        except HouseRuleError as error:
            raise GameFileError(key[:80], str(error)) from None
    _name_abilities_exactly(data, file.house_rules)
    rated = [*data["abilities"]["general"], *chain(*data["abilities"]["investigative"].values())]
    rated += data["abilities"]["custom"]
    data["about"] = {
        one_of(f"about.{name}", name, rated, "an ability of this game"): lines.model_dump(exclude_unset=True)
        for name, lines in file.about.items()
    }
    return data


def _name_abilities_exactly(data: Data, given: Data) -> None:
    """Those of the file's own weapons and vehicles."""
    _put_drivers_in(data)
    rolled = [*data["abilities"]["general"], *data["abilities"]["custom"], data["roles"]["powers"]]
    for key in given.keys() & {"weapons", "vehicles"}:
        for name, row in at(data, data["house_rules"][key]["path"]).items():
            if isinstance(row, dict):
                named = str(row.get("ability", ""))
                row["ability"] = one_of(f"{key}.{name[:80]}.ability", named, rolled, "a General ability of this game")


@cache
def _published(game: str) -> Data:
    data: Data = {"game": game, "library": game}
    for folder in ("common", game):
        for path in sorted((HERE / folder).glob("*.toml"), key=lambda path: (path.stem != "core", path.stem)):
            more = _read(f"{folder}/{path.stem}")
            rulings = [each | {"file": f"{folder}/{path.stem}"} for each in more.get("rulings", ())]
            data = merged(data, more) | {"rulings": [*data.get("rulings", ()), *rulings]}
    _put_drivers_in(data)
    for name, option in data["combat"]["options"].items():
        option["on"] = True
        data["house_rules"][f"option_{name}"] = {
            "path": f"combat.options.{name}.on",
            "label": option["label"],
            "help": option["summary"].format_map(option.get("numbers", {})),
            "group": "Combat options",
        }
    return data


def _put_drivers_in(data: Data) -> None:
    """A vehicle that names no ability is driven with the one in that role."""
    for vehicle in data.get("chases", {}).get("vehicles", {}).values():
        if isinstance(vehicle, dict) and data["roles"]["driving"]:
            vehicle.setdefault("ability", data["roles"]["driving"])
