"""House rules: named values that a table may lay over the published data."""

from difflib import get_close_matches
from typing import Any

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
        holder[last] = _changed(key, rule, holder[last], value)
    return data


def _changed(key: str, rule: HouseRule, default: Any, value: Any) -> Any:
    if isinstance(default, dict):
        return _changed_table(key, default, value)
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise HouseRuleError(f"The house rule {key} is a switch: give true or false.")
    elif type(value) is not int or not rule.min <= value <= rule.max:
        raise HouseRuleError(f"The house rule {key} takes a whole number from {rule.min} to {rule.max}.")
    return value


def _changed_table(key: str, default: dict[str, Any], value: Any) -> dict[str, Any]:
    if not isinstance(value, dict) or len(value) > MOST_TABLE_ROWS:
        raise HouseRuleError(f"The house rule {key} takes a table of up to {MOST_TABLE_ROWS} named rows.")
    rows = dict(default)
    for name, row in value.items():
        if row is False:
            rows.pop(name, None)
        elif isinstance(row, dict) and isinstance(rows.get(name), dict):
            rows[name] = rows[name] | row
        else:
            rows[name] = row
    return rows
