"""House rules: named values that a table may lay over the published data."""

from difflib import get_close_matches
from typing import Any

from stakeout.rulesets.names import name_key
from stakeout.rulesets.section import Section

MOST_TABLE_ROWS = 200


class HouseRuleError(ValueError):
    """A house rule that this game lacks, or a value that it cannot take."""


class HouseRule(Section):
    """One thing that a table may change. It is a switch, a number or a table, as the value at `path` is."""

    path: str
    label: str
    help: str = ""
    group: str = "Table"
    min: int = 0
    max: int = 20
    any_case: bool = False
    """Whether a row of its table is the same row however its name is written."""


class Mode(Section):
    """A preset of house rules, chosen when a campaign is created."""

    label: str
    help: str
    rules: dict[str, int | bool] = {}


def overlay(data: dict[str, Any], house_rules: dict[str, Any]) -> dict[str, Any]:
    """Write each house rule into the data. In a table, a row is added or changed, and `false` removes one."""
    known = data["house_rules"]
    for key, value in house_rules.items():
        if key not in known:
            near = get_close_matches(key, known, n=1)
            hint = f" Did you mean {near[0]}?" if near else ""
            raise HouseRuleError(f"{data['words']['title']} has no house rule called {key!r}.{hint}")
        rule = HouseRule(**known[key])
        *steps, last = rule.path.split(".")
        holder = data
        for step in steps:
            holder = holder[step]
        holder[last] = _changed(rule, holder[last], value)
    return data


def _changed(rule: HouseRule, default: Any, value: Any) -> Any:
    if isinstance(default, dict):
        return _changed_table(rule, default, value)
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise HouseRuleError(f"“{rule.label}” is a switch: give true or false.")
    elif type(value) is not int or not rule.min <= value <= rule.max:
        raise HouseRuleError(f"“{rule.label}” takes a whole number from {rule.min} to {rule.max}.")
    return value


def _changed_table(rule: HouseRule, default: dict[str, Any], value: Any) -> dict[str, Any]:
    if type(value) is int and default and all(name.isdecimal() for name in default):
        value = dict.fromkeys(default, value)
    if not isinstance(value, dict) or len(value) > MOST_TABLE_ROWS:
        raise HouseRuleError(f"“{rule.label}” takes a table of up to {MOST_TABLE_ROWS} named rows.")
    rows = default
    for name, row in value.items():
        if rule.path == "build.details" and (row is True or row == "" or isinstance(row, dict)):
            row = row.get("label", name) if isinstance(row, dict) else name
        same = (each for each in rows if rule.any_case and name_key(each) == name_key(name))
        rows = merged(rows, {next(same, name): row})
    return {name: row for name, row in rows.items() if row is not False}


def merged(base: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    """One layer of a ruleset over another. Tables are merged at every depth, and any other value is replaced."""
    return base | {
        key: merged(base[key], value) if isinstance(value, dict) and isinstance(base.get(key), dict) else value
        for key, value in more.items()
    }
