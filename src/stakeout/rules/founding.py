"""Starting a campaign, and changing its name and house rules."""

from typing import Any, Literal

from stakeout import rulesets
from stakeout.rules.campaign import CAMPAIGN, Campaign
from stakeout.rules.characters.character import Character
from stakeout.rules.command import Command, Name, Names, command
from stakeout.rules.names import find_name
from stakeout.rules.play import Play
from stakeout.rules.refusal import Refusal, require
from stakeout.rulesets import Ruleset


class NewCampaign(Command):
    game: Literal["nba", "timewatch"]
    name: Name = "Untitled campaign"
    mode: Name | None = None
    house_rules: dict[Name, Any] = {}


@command("campaign.new", needs_campaign=False, alone=True)
def new_campaign(play: Play, order: NewCampaign) -> None:
    """Start a campaign of one game. A `mode` is a preset of house rules."""
    require(not play.get(Campaign, CAMPAIGN), "This campaign has begun, and is never overwritten. Use another file.")
    published = rulesets.load(order.game)
    require(published.modes or not order.mode, f"{published.words.title} has no modes.")
    mode = find_name(order.mode, published.modes, "mode") if order.mode else ""
    house_rules = {**(published.modes[mode].rules if mode else {}), **order.house_rules}
    _in_force(order.game, house_rules)
    campaign = play.put(Campaign(CAMPAIGN, order.game, order.name, mode, house_rules))
    play.tell("campaign_begun", campaign=campaign, title=published.words.title)


class RenameCampaign(Command):
    name: Name


@command("campaign.rename")
def rename_campaign(play: Play, order: RenameCampaign) -> None:
    """Give the campaign another name."""
    play.update(play.campaign, name=order.name)
    play.tell("campaign_renamed", name=order.name)


class SetHouseRules(Command):
    rules: dict[Name, Any] = {}
    reset: Names = []


@command("house_rules.set")
def set_house_rules(play: Play, order: SetHouseRules) -> None:
    """Change house rules from now on. Rows of a table are added to those already set; `reset` restores defaults."""
    change_house_rules(play, order.rules, order.reset)


def change_house_rules(play: Play, changes: dict[str, Any], reset: list[str]) -> None:
    reset = [find_name(key, play.rules.house_rules, "house rule") for key in reset]
    house_rules = {key: value for key, value in play.campaign.house_rules.items() if key not in reset}
    for key, value in changes.items():
        held = house_rules.get(key)
        house_rules[key] = held | value if isinstance(held, dict) and isinstance(value, dict) else value
    rules = _in_force(play.campaign.game, house_rules)
    for character in play.all(Character):
        lost = [name for name, rating in character.ratings.items() if rating and name not in rules.abilities.every]
        lost += [name for name in character.weapons if name not in rules.combat.weapons]
        if lost and not character.retired:
            raise Refusal("not_allowed", f"{character.name} has {lost[0]}. Take it off the sheet first.")
    play.update(play.campaign, house_rules=house_rules)
    play.rules_changed()
    play.tell("house_rules_changed", rules=[rules.house_rules[key].label for key in dict.fromkeys([*changes, *reset])])


def _in_force(game: str, house_rules: dict[str, Any]) -> Ruleset:
    try:
        return rulesets.load(game, house_rules)
    except rulesets.HouseRuleError as error:
        raise Refusal("invalid", str(error)) from None
    except (TypeError, RecursionError):
        raise Refusal("invalid", "House rules hold only numbers, switches, text and tables of them.") from None
