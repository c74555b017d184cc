"""The built-in library in the abilities of a game that is described by a file."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from stakeout.rulesets import data_of, load
from stakeout.rulesets.fitting import Data, Fitting, Missing, Skills
from stakeout.rulesets.library import Entry, built_in
from stakeout.rulesets.names import name_key


@lru_cache(maxsize=8)
def library_of(key: str) -> tuple[Entry, ...]:
    """Takes a ruleset's `key`. An opponent comes without the weapons, powers and weaknesses that the game lacks."""
    rules = load(key)
    if rules.library == key:
        return built_in(key)
    fitting = Fitting(Skills.of(data_of(rules.library)), Skills.of(data_of(key)), rules.say)
    entries, lost = [], set(map(name_key, load(rules.library).combat.weapons.keys() - rules.combat.weapons.keys()))

    def kept(listed: list[Any]) -> list[Any]:
        rows: list[Any] = []
        for each in listed:
            with suppress(Missing):
                if isinstance(each, dict) and (rules.stun or not each.get("stun")):
                    rows.append(fitting.whole(each))
                elif isinstance(each, str) and name_key(each) not in lost:
                    rows.append(each)
        return rows

    def fitted(fields: Data) -> Data:
        lists: Data = {name: kept(fields[name]) for name in ("weapons", "powers", "weaknesses") if name in fields}
        lists |= {"monster": fitted(fields["monster"])} if "monster" in fields else {}
        if "weapons" in lists and not lists["weapons"]:
            lists["weapons"] = ["fist"]
        rest: Data = fitting.whole({name: value for name, value in fields.items() if name not in lists})
        return rest | lists

    for entry in sorted(built_in(rules.library), key=lambda entry: entry.kind == "opponent"):
        try:
            entries.append(replace(entry, fields=fitted(entry.fields), summary=rules.say(entry.summary)))
        except Missing:
            lost |= {name_key(name) for name in (entry.name, *entry.also)}
    return tuple(entries)
