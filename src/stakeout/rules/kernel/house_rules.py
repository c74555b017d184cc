"""Changing the house rules in force."""

from typing import Any

from stakeout import rulesets
from stakeout.rules.kernel.campaign import Campaign
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find_name, name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets import Ruleset

MADE_OF_STEPS = ("conditions", "hazards", "cherries")
"""The tables that may name a hidden condition."""


def change_house_rules(play: Play, changes: dict[str, Any], reset: list[str]) -> None:
    reset = [find_name(key, play.rules.house_rules, "house rule") for key in reset]
    house_rules = {key: value for key, value in play.campaign.house_rules.items() if key not in reset}
    for key, value in changes.items():
        held = house_rules.get(key)
        house_rules[key] = held | value if isinstance(held, dict) and isinstance(value, dict) else value
    rules = rules_in_force(play.campaign.plays, house_rules)
    for character in play.all(Character):
        lost = [name for name, rating in character.ratings.items() if rating and name not in rules.abilities.every]
        own = {each["name"]: each["ability"] for each in character.own_attacks}
        lost += [name for name in character.weapons if name not in rules.combat.weapons and name not in own]
        lost += [name for name, ability in own.items() if ability not in rules.abilities.every]
        details = play.rules.build.details.items()
        lost += [label for key, label in details if character.details.get(key) and key not in rules.build.details]
        if lost and not character.retired:
            raise Refusal("not_allowed", f"{character.name} has {lost[0]}. Take it off the sheet first.")
    seen = open_house_rules(play.campaign)
    after = play.update(play.campaign, house_rules=house_rules)
    play.rules_changed()
    keys = list(dict.fromkeys([*changes, *reset]))
    now_seen = open_house_rules(after)
    unseen = [key for key in keys if key in MADE_OF_STEPS and seen.get(key) == now_seen.get(key)]
    if unseen:
        play.tell("house_rules_changed", rules=[_as_it_stands(rules, key) for key in unseen], audience=NOBODY)
    if keys != unseen or not keys:
        play.tell("house_rules_changed", rules=[_as_it_stands(rules, key) for key in keys if key not in unseen])


def open_house_rules(campaign: Campaign) -> dict[str, Any]:
    """Without hidden conditions, the hazards that share their names, or any step that names one."""
    if "conditions" not in campaign.house_rules:
        return campaign.house_rules
    rules = rulesets.load(campaign.plays, campaign.house_rules)
    hidden = hidden_conditions(rules)
    known = set(map(name_key, [*rules.harm.conditions, *rulesets.load(campaign.plays).harm.conditions])) - hidden
    shown = {key: value for key, value in campaign.house_rules.items() if key not in MADE_OF_STEPS}
    for key in MADE_OF_STEPS:
        rows = campaign.house_rules.get(key, {}).items()
        rows = {name: row for name, row in rows if name_key(name) in known or key != "conditions"}
        rows = {name: row for name, row in rows.items() if name_key(name) not in hidden or key != "hazards"}
        shown |= {key: without_hidden(rows, hidden)} if rows else {}
    return shown


def known_house_rules(sight: Sight) -> dict[str, Any]:
    return sight.campaign.house_rules if sight.seat.directs else open_house_rules(sight.campaign)


def hidden_conditions(rules: Ruleset) -> set[str]:
    return {name_key(name) for name, row in rules.harm.conditions.items() if row.hidden}


def without_hidden(held: Any, hidden: set[str]) -> Any:
    """Any JSON, less the steps in it that name a hidden condition."""
    if isinstance(held, dict):
        return {key: without_hidden(value, hidden) for key, value in held.items()}
    if not isinstance(held, list):
        return held
    named = ((each, each.get("condition") or each.get("cure") if isinstance(each, dict) else None) for each in held)
    return [without_hidden(each, hidden) for each, name in named if not (name and name_key(name) in hidden)]


def _as_it_stands(rules: Ruleset, key: str) -> str:
    label, value = rules.house_rules[key].label, rules.value_of(key)
    if isinstance(value, bool):
        return f"“{label}” is {'on' if value else 'off'}"
    return f"“{label}” is {value}" if isinstance(value, int) else label


def rows_in_use(sight: Sight) -> dict[str, Any]:
    """The custom abilities, weapons and details on anyone's sheet, as house rules. No reset can take them away."""
    published, held = rulesets.load(sight.campaign.plays), sight.campaign.house_rules
    characters = [each for each in sight.all(Character) if not each.retired]
    weapons = {name for each in characters for name in each.weapons} - published.combat.weapons.keys()
    abilities = {name for each in characters for name, rating in each.ratings.items() if rating}
    abilities |= {sight.rules.combat.weapons[name].ability for name in weapons if name in sight.rules.combat.weapons}
    details = {key for each in characters for key, text in each.details.items() if text}
    tables = {
        key: {name: row for name, row in held.get(key, {}).items() if name in used}
        for key, used in (("abilities", abilities), ("weapons", weapons), ("details", details))
    }
    return {key: rows for key, rows in tables.items() if rows}


def rules_in_force(game: str | dict[str, Any], house_rules: dict[str, Any]) -> Ruleset:
    try:
        return rulesets.load(game, house_rules)
    except rulesets.HouseRuleError as error:
        raise Refusal("invalid", str(error)) from None
    except (TypeError, RecursionError):
        raise Refusal("invalid", "House rules hold only numbers, switches, text and tables of them.") from None
