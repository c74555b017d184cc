"""A guest's invitation to build their own agent."""

from dataclasses import field
from typing import Any

from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


class Invitation(Record, stored_as="invitation"):
    """Its id is reserved for the agent, so the guest's token becomes that player's once the agent is accepted."""

    name: str
    proposal: dict[str, Any] = field(default_factory=dict)
    """The fields of `agent.add`, as the guest last sent them."""
    waiting: bool = False
    """Whether the proposal waits for an answer."""
    note: str = ""
    """What the Director said on sending it back."""


def find_invitation(sight: Sight, name: str) -> Invitation:
    return find(name, ((each.name, each) for each in sight.all(Invitation)), "guest")
