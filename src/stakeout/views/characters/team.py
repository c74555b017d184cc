"""Who is in the team. A view that asks here, and not for the agents themselves, stands while only their pools move."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.remembering import remembered, shared


@shared
def team_names(sight: Sight) -> dict[str, str]:
    """By id."""
    return {agent.id: agent.name for agent in sight.agents()}


@remembered
def name_of(sight: Sight, character_id: str) -> str:
    return sight.name(sight.by_id(character_id))


@remembered
def own_ratings(sight: Sight) -> dict[str, int]:
    return sight.by_id(sight.seat.agent or "").ratings
