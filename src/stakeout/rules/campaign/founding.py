"""Starting a campaign, and changing its name and house rules."""

from typing import Any

from stakeout import rulesets
from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.command import Command, Name, Names, command
from stakeout.rules.kernel.house_rules import MADE_OF_STEPS, change_house_rules, rules_in_force
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rulesets.house_rules import merged


class NewCampaign(Command):
    game: rulesets.Game | dict[Name, Any]
    name: Name = "Untitled campaign"
    mode: Name | Names | None = None
    house_rules: dict[Name, Any] = {}


@command("campaign.new", needs_campaign=False, alone=True)
def new_campaign(play: Play, order: NewCampaign) -> None:
    """Start a campaign. Its `game` is one of ours, or the keys of a game file. A `mode` is a preset of house rules.

    Several modes may be listed.
    """
    require(not play.get(Campaign, CAMPAIGN), "This campaign has begun, and is never overwritten. Use another file.")
    published = rules_in_force(order.game, {})
    require(published.modes or not order.mode, f"{published.words.title} has no modes.")
    named = [order.mode] if isinstance(order.mode, str) else order.mode or []
    modes = dict.fromkeys(find_name(name, published.modes, "mode") for name in named)
    house_rules = {key: value for mode in modes for key, value in published.modes[mode].rules.items()}
    house_rules, mode = house_rules | order.house_rules, ", ".join(modes)
    game_file: dict[str, Any] = {} if isinstance(order.game, str) else order.game | {"game": published.game}
    if (own := game_file.get("house_rules", {})).get("conditions"):
        # Some may be hidden, and it is among the table's own rules that those are kept from the players.
        game_file |= {"house_rules": {key: value for key, value in own.items() if key not in MADE_OF_STEPS}}
        house_rules = merged({key: own[key] for key in MADE_OF_STEPS if key in own}, house_rules)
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
