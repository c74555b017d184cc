"""A guest's invitation to build their own agent."""

from dataclasses import dataclass

from stakeout.rules.names import find
from stakeout.rules.sight import Sight
from stakeout.rules.state import Record


@dataclass(frozen=True)
class Invitation(Record, stored_as="invitation"):
    """Its id is reserved for the agent, so the guest's token becomes that player's once the agent is accepted."""

    name: str


def find_invitation(sight: Sight, name: str) -> Invitation:
    return find(name, ((each.name, each) for each in sight.all(Invitation)), "guest")
