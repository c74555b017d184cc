"""Starting a campaign, and changing its name and house rules."""

from typing import Any

from stakeout import rulesets
from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.command import Command, Name, Names, command
from stakeout.rules.kernel.house_rules import change_house_rules, rules_in_force
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require


class NewCampaign(Command):
    game: rulesets.Game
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
    rules_in_force(order.game, house_rules)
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
