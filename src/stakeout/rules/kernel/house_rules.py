"""Changing the house rules in force."""

from typing import Any

from stakeout import rulesets
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rulesets import Ruleset


def change_house_rules(play: Play, changes: dict[str, Any], reset: list[str]) -> None:
    reset = [find_name(key, play.rules.house_rules, "house rule") for key in reset]
    house_rules = {key: value for key, value in play.campaign.house_rules.items() if key not in reset}
    for key, value in changes.items():
        held = house_rules.get(key)
        house_rules[key] = held | value if isinstance(held, dict) and isinstance(value, dict) else value
    rules = rules_in_force(play.campaign.game, house_rules)
    for character in play.all(Character):
        lost = [name for name, rating in character.ratings.items() if rating and name not in rules.abilities.every]
        lost += [name for name in character.weapons if name not in rules.combat.weapons]
        if lost and not character.retired:
            raise Refusal("not_allowed", f"{character.name} has {lost[0]}. Take it off the sheet first.")
    play.update(play.campaign, house_rules=house_rules)
    play.rules_changed()
    play.tell("house_rules_changed", rules=[rules.house_rules[key].label for key in dict.fromkeys([*changes, *reset])])


def rules_in_force(game: str, house_rules: dict[str, Any]) -> Ruleset:
    try:
        return rulesets.load(game, house_rules)
    except rulesets.HouseRuleError as error:
        raise Refusal("invalid", str(error)) from None
    except (TypeError, RecursionError):
        raise Refusal("invalid", "House rules hold only numbers, switches, text and tables of them.") from None
