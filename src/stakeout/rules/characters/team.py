"""The team as a whole: how many players its budget is for, and who covers which Investigative ability."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.characters.invitations import Invitation
from stakeout.rules.characters.roster import MOST_AGENTS
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

TEAM = "team"


class TeamPlan(Record, stored_as="team_plan"):
    players: int


def active_agents(sight: Sight) -> list[Character]:
    return [agent for agent in sight.agents() if is_alive(sight, agent)]


def planned_players(sight: Sight) -> int:
    """0 until the Director has said."""
    plan = sight.get(TeamPlan, TEAM)
    return plan.players if plan else 0


def team_size(sight: Sight, joining: int = 0) -> int:
    """What the Director planned for; otherwise the living agents, the guests and those `joining`."""
    return planned_players(sight) or max(1, len(active_agents(sight)) + len(list(sight.all(Invitation))) + joining)


def coverage(sight: Sight) -> dict[str, list[Character]]:
    """Each Investigative ability, and the living agents who have it, best first."""
    agents = active_agents(sight)
    return {
        ability: sorted((each for each in agents if each.rating(ability)), key=lambda each: -each.rating(ability))
        for ability in sight.rules.abilities.all_investigative
    }


class PlanTeam(Command):
    players: Annotated[int, Field(ge=0, le=MOST_AGENTS)]


@command("team.plan")
def plan_team(play: Play, order: PlanTeam) -> None:
    """Say how many `players` the budget for a new agent is for. With 0, agents and guests are counted."""
    play.put(TeamPlan(TEAM, order.players))
    play.tell("team_planned", players=order.players)
