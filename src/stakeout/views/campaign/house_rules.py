"""The house rules: what each is set to beside its default. Everyone at the table may know them."""

from functools import lru_cache
from json import dumps, loads
from typing import Any

from pydantic_core import to_jsonable_python

from stakeout import rulesets
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.house_rules import known_house_rules
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets import Ruleset
from stakeout.views import View
from stakeout.views.core.telling import plain


def settings_of(rules: Ruleset) -> dict[str, View]:
    """Each house rule by its key. One that is a table has `rows`: those added, changed or removed."""
    published = rulesets.load(rules.key)
    settings = {}
    for key, rule in rules.house_rules.items():
        default, value = (to_jsonable_python(each.value_of(key)) for each in (published, rules))
        kind = "table" if isinstance(default, dict) else "switch" if isinstance(default, bool) else "number"
        settings[key] = {
            "label": rule.label,
            "help": rule.help,
            "group": rule.group,
            "kind": kind,
            "default": default,
            "value": value,
            "changed": value != default,
            **({"min": rule.min, "max": rule.max} if kind == "number" else {}),
            **({"rows": _differences(default, value)} if kind == "table" else {}),
        }
    return settings


def _differences(default: dict[str, Any], value: dict[str, Any]) -> dict[str, str]:
    return {
        name: "removed" if name not in value else "changed" if name in default else "added"
        for name in {**default, **value}
        if default.get(name) != value.get(name)
    }


def row_title(name: str, row: object) -> str:
    label = row.get("label") if isinstance(row, dict) else row
    return label if label and isinstance(label, str) else spoken(name)


def setting_text(setting: View, which: str = "value") -> str:
    """A setting's `value` or `default` in words. For a table, the value is how it differs from the default."""
    held = setting[which]
    if setting["kind"] == "switch":
        return "on" if held else "off"
    if setting["kind"] == "number":
        return plain(held)
    if which == "value" and setting["changed"]:
        rows = setting["default"] | setting["value"]
        return ", ".join(f"{row_title(name, rows[name])} {how}" for name, how in setting["rows"].items())
    if 0 < len(held) <= 5 and all(isinstance(row, int) for row in held.values()):
        return ", ".join(f"{row} for {name}" for name, row in held.items())
    return f"{len(held)} row{'' if len(held) == 1 else 's'}" if held else "none"


@lru_cache(maxsize=8)
def _settings(game: str, house_rules: str) -> dict[str, View]:
    return settings_of(rulesets.load(game, loads(house_rules)))


def house_rules_view(sight: Sight) -> dict[str, View]:
    """Shared between callers: do not change it."""
    return _settings(sight.rules.key, dumps(known_house_rules(sight)))


@command("house_rules.show", query=True, players="")
def show_house_rules(play: Play, order: Command) -> View:
    """Every house rule of this game: what it does, its default, and its value at this table."""
    return {"rules": house_rules_view(play)}
