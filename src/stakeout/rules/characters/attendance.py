"""An agent whose player cannot come, and their return."""

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, command
from stakeout.rules.kernel.moments import agent_goes_away, session_ends
from stakeout.rules.kernel.owed import owed_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


class Absence(Record, stored_as="absence"):
    """It spans the log entries after `since`, up to `until` once the agent is back. It is kept until they catch up."""

    since: int
    until: int | None = None


def absence_of(sight: Sight, agent: Character) -> Absence | None:
    return sight.get(Absence, f"{agent.id}.absence")


def set_away(play: Play, agent: Character, away: bool) -> None:
    if play.now(agent).away == away:
        return
    play.update(agent, away=away)
    latest, absence = play.past.to_undo(), absence_of(play, agent)
    place = latest.number if latest else 0
    play.tell("went_away" if away else "came_back", who=agent)
    if away:
        play.put(Absence(f"{agent.id}.absence", place))
        agent_goes_away.run(play, agent)
    elif absence:
        play.update(absence, until=place)


@agent_goes_away
def _excuse(play: Play, agent: Character) -> None:
    """What the Director asked of them is withdrawn. What a wound or a trip brought on is still owed."""
    play.remove(*(owed for owed in owed_by(play, agent, "test", "zero_sum") if not owed.caused))


@command("absence.dismiss", players="who")
def dismiss(play: Play, order: About) -> None:
    """Put away the account of what an agent missed."""
    agent = play.agent(order.who)
    absences = [each for each in [absence_of(play, agent)] if each and not agent.away]
    require(absences, f"{agent.name} has nothing to catch up on.")
    play.remove(*absences)
    play.tell("caught_up", who=agent, audience=(agent.id,))


@session_ends
def _caught_up_by_now(play: Play) -> None:
    play.remove(*(absence for absence in play.all(Absence) if absence.until is not None))
