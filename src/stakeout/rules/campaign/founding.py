"""Starting a campaign, and changing its name and house rules."""

from typing import Any

from stakeout import rulesets
from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.command import Command, Name, Names, command
from stakeout.rules.kernel.house_rules import change_house_rules, rules_in_force
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rulesets.house_rules import merged


class NewCampaign(Command):
    game: rulesets.Game | dict[Name, Any]
    name: Name = "Untitled campaign"
    mode: Name | None = None
    house_rules: dict[Name, Any] = {}


@command("campaign.new", needs_campaign=False, alone=True)
def new_campaign(play: Play, order: NewCampaign) -> None:
    """Start a campaign. Its `game` is one of ours, or the keys of a game file. A `mode` is a preset of house rules."""
    require(not play.get(Campaign, CAMPAIGN), "This campaign has begun, and is never overwritten. Use another file.")
    published = rules_in_force(order.game, {})
    require(published.modes or not order.mode, f"{published.words.title} has no modes.")
    mode = find_name(order.mode, published.modes, "mode") if order.mode else ""
    house_rules = {**(published.modes[mode].rules if mode else {}), **order.house_rules}
    game_file: dict[str, Any] = {} if isinstance(order.game, str) else order.game | {"game": published.game}
    if conditions := game_file.get("house_rules", {}).get("conditions"):
        # Some may be hidden, and it is among the table's own rules that those are kept from the players.
        others = {key: value for key, value in game_file["house_rules"].items() if key != "conditions"}
        game_file, house_rules = game_file | {"house_rules": others}, merged({"conditions": conditions}, house_rules)
    campaign = play.put(Campaign(CAMPAIGN, published.game, order.name, mode, house_rules, game_file=game_file))
    rules_in_force(campaign.plays, house_rules)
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
