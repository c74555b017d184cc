"""Bringing in an agent who has been played elsewhere."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.characters.roster import AddAgent, enlist
from stakeout.rules.condition.assets import Asset, AssetKind, assets_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import MOST_IN_A_LIST, Fields, Line, Name, Points, command
from stakeout.rules.kernel.names import require_unused
from stakeout.rules.kernel.play import Play


class HeldAsset(Fields):
    name: Name
    pool: Points = 0
    notes: Line = ""


class ImportAgent(AddAgent):
    contacts: Annotated[list[HeldAsset], Field(max_length=MOST_IN_A_LIST)] = []
    covers: Annotated[list[HeldAsset], Field(max_length=MOST_IN_A_LIST)] = []


@command("agent.import")
def import_agent(play: Play, order: ImportAgent) -> Character:
    """Add an agent, as `agent.add` does, with `contacts` and `covers` (`name`, `pool`) that are already paid for."""
    agent = enlist(play, order)
    held: dict[AssetKind, list[HeldAsset]] = {"contact": order.contacts, "cover": order.covers}
    for kind, assets in held.items():
        for asset in assets:
            play.section(play.rules.abilities.paid_from.get(kind), f"{kind}s")
            require_unused(asset.name, (each.name for each in assets_of(play, agent, kind)))
            play.put(Asset(play.new_id("asset"), agent.id, kind, asset.name, asset.pool, asset.notes))
    return agent
