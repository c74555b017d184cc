"""The settings page, and the editor that a table of house rules gets from the model of its rows."""

from collections import Counter
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter

from stakeout import rulesets
from stakeout.rules.kernel.house_rules import rows_in_use
from stakeout.rules.kernel.names import find_name, name_key, spoken
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets import Ruleset
from stakeout.views import View
from stakeout.views.campaign.house_rules import house_rules_view, row_title, setting_text
from stakeout.views.core.telling import plain

FIELD_HINTS = {
    "label": "As it is shown, if not by its name",
    "damage": "Added to the die",
    "harm": "What armor and monsters go by",
    "bane": "Such as silver, for monsters that fear it",
    "stun": "The Stun test's Difficulty; 0 to wound instead",
    "suppresses": "Rounds of suppressive fire, if automatic",
    "pick": "How many General pools the agent chooses",
    "points": "0 refreshes in full",
    "source": "It is not to be had once this is lost",
    "group": "The heading of an Investigative ability",
}


def settings_view(sight: Sight) -> View:
    groups: dict[str, list[View]] = {}
    rules, combat = sight.rules, sight.rules.combat
    for key, setting in house_rules_view(sight).items():
        shown = {name: setting.get(name) for name in ("label", "help", "kind", "changed", "min", "max")}
        value = setting_text(setting) if setting["kind"] == "table" else setting["value"]
        shown |= {"key": key, "value": value, "default": setting_text(setting, "default")}
        shown["overruled"] = value is True and key.startswith("option_") and not combat.is_on(key.split("_", 1)[1])
        groups.setdefault(setting["group"], []).append(shown)
    return {
        "groups": dict(sorted(groups.items(), key=lambda group: group[0] == "Combat options")),
        "set": list(sight.campaign.house_rules),
        "in_use": rows_in_use(sight),
        "changed": sum(setting["changed"] for setting in house_rules_view(sight).values()),
        "modes": [
            mode.model_dump() | {"in_force": all(rules.value_of(key) == value for key, value in mode.rules.items())}
            for mode in rules.modes.values()
            if mode.rules
        ],
    }


def _table(sight: Sight, rule: str) -> tuple[str, View]:
    key = find_name(rule, sight.rules.house_rules, "house rule")
    setting = house_rules_view(sight)[key]
    require(setting["kind"] == "table", f"“{setting['label']}” is not a table.", "invalid")
    return key, setting


@cache
def _row_schema(game: str, key: str) -> dict[str, Any]:
    """The JSON Schema of one row, from the annotation of the nearest model above the table."""
    held: Any = rulesets.load(game)
    annotation: Any = None
    for step in held.house_rules[key].path.split("."):
        if isinstance(held, BaseModel):
            annotation, held = type(held).model_fields[step].annotation, getattr(held, step)
        else:
            annotation, held = get_args(annotation)[1], held[step]
    return TypeAdapter(get_args(annotation)[1]).json_schema()


def _names_for(rules: Ruleset, field: str) -> list[Any]:
    """The values that the rules accept in a field that the schema calls plain text."""
    sources = rules.conspiracy.sources if rules.conspiracy else []
    known: dict[str, list[Any]] = {
        "ability": [*rules.abilities.all_general, rules.abilities.monstrous],
        "abilities": [name for name in rules.abilities.all_general if name not in rules.refresh.never],
        "reach": [list(pair) for pair in rules.combat.ranges.items()],
        "source": [["", "None"], *sources],
    }
    return known.get(field, [])


def _fields(rules: Ruleset, key: str) -> list[View]:
    schema = _row_schema(rules.key, key)
    suggestions = {"harm": rules.harm.kinds, "group": list(rules.abilities.groups)}
    needs = {"stun": rules.stun, "suppresses": "suppress" in rules.combat.options, "source": rules.conspiracy}
    unused = {name for name, held in needs.items() if not held}
    return [
        {
            "name": name,
            "type": field.get("type"),
            "default": field.get("default"),
            "min": field.get("minimum"),
            "max": field.get("maximum"),
            "options": field.get("items", field).get("enum") or _names_for(rules, name),
            "suggestions": suggestions.get(name, []),
            "hint": rules.say(field.get("description") or FIELD_HINTS.get(name, "")),
        }
        for name, field in schema.get("properties", {"": schema}).items()
        if name not in unused
    ]


def _cell(row: Any, field: View) -> str:
    value = row[field["name"]] if field["name"] else row
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return plain(value) if isinstance(value, int) else spoken(str(value or ""))


def table_view(sight: Sight, rule: str) -> View:
    key, setting = _table(sight, rule)
    listed = setting["default"] | setting["value"]
    columns = [
        field
        for field in _fields(sight.rules, key)
        if field["name"] != "suppresses"
        and not _is_its_name(field)
        and any(_cell(row, field) for row in listed.values())
    ]
    rows = [
        {
            "name": name,
            "title": row_title(name, row),
            "cells": [_cell(row, field) for field in columns],
            "differs": setting["rows"].get(name, ""),
        }
        for name, row in listed.items()
    ]
    heads = [field["name"] or "value" for field in columns]
    return {"rule": key, "label": setting["label"], "help": setting["help"], "columns": heads, "rows": rows}


def _is_its_name(field: View) -> bool:
    """Whether a new row takes this from its name."""
    return field["name"] == "label" or (not field["name"] and field["type"] == "string")


def row_view(sight: Sight, rule: str, name: str | None) -> View:
    """The form for one row, or for a new one, which starts from the defaults or else the commonest values."""
    key, setting = _table(sight, rule)
    row = setting["value"][find_name(name, setting["value"], "row")] if name else None

    def value(field: View) -> Any:
        if row is not None:
            return row[field["name"]] if field["name"] else row
        if field["name"] and field["default"] is None and field["type"] == "string" and setting["value"]:
            return Counter(each[field["name"]] for each in setting["value"].values()).most_common(1)[0][0]
        return field["default"]

    fields = [field | {"value": value(field)} for field in _fields(sight.rules, key) if name or not _is_its_name(field)]
    return {
        "rule": key,
        "label": setting["label"],
        "name": name,
        "title": name and row_title(name, row),
        "fields": fields,
    }


def row_command(sight: Sight, rule: str, name: str, row: Any, *, new: bool = False) -> View:
    """The command that sets one row. False removes the row, and None puts it back as it was published."""
    key, setting = _table(sight, rule)
    name = " ".join(name.split())
    require(name, "Give it a name.", "invalid")
    same = next((each for each in setting["default"] | setting["value"] if name_key(each) == name_key(name)), None)
    require(not (new and same in setting["value"]), f"There is already a row called {spoken(same or '')}.", "invalid")
    by_number = setting["default"] and all(each.isdecimal() for each in setting["default"])
    require(name.isdecimal() or not by_number, "The rows of this table are named by numbers, such as 6.", "invalid")
    name = same or name
    if new and isinstance(row, dict) and "label" in _row_schema(sight.rules.key, key).get("required", ()):
        row = {"label": name, **row}
    rows = {each: kept for each, kept in sight.campaign.house_rules.get(key, {}).items() if each != name}
    if row is not None and (row is not False or name in setting["default"]):
        rows[name] = row
    elif new and key == "details":
        rows[name] = name
    return {"do": "house_rules.set", "reset": [key], "rules": {key: rows} if rows else {}}
