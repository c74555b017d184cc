"""What a player proposes and the GM grants: a jump through time, or help from their own future self."""

from dataclasses import field

from stakeout.rules.characters.gear import Gear, equip, find_gear
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import require_points
from stakeout.rules.condition.whereabouts import Year, apart
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Line, Name, OptionalName, command
from stakeout.rules.kernel.moments import agent_goes_away, character_leaves, session_ends
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.timewatch.paradox import CallParadox, call_paradox
from stakeout.rules.timewatch.travel import living_team, send


class Proposal(Record, stored_as="proposal"):
    """An agent has one at a time: a jump to a `year`, or else help under a Paradox `preset`."""

    who: str
    reason: str = ""
    year: int | None = None
    where: str = ""
    alone: bool = False
    preset: str = ""
    gear: Gear = field(default_factory=dict)


def _propose(play: Play, proposal: Proposal) -> None:
    _withdraw(play, play.by_id(proposal.who))
    play.put(proposal.but(id=play.new_id(f"{proposal.who}.proposal")))


class AskTrip(About):
    year: Year
    where: OptionalName = ""
    alone: bool = False
    reason: Line = ""


@command("trip.ask", players="who year where alone reason")
def ask_for_a_trip(play: Play, order: AskTrip) -> None:
    """Propose a jump to a `year`, for those who are with this agent, or `alone`."""
    play.section(play.rules.time_travel, "time travel")
    who = actor(play, play.agent(order.who).name)
    _propose(play, Proposal("", who.id, order.reason, order.year, order.where, order.alone))
    play.tell("trip_proposed", who=who, year=order.year, where=order.where, alone=order.alone, reason=order.reason)


class AskAid(About):
    preset: Name | None = None
    gear: Name | None = None
    reason: Line = ""


def ways_of_aid(sight: Sight) -> list[str]:
    """The Paradox presets for helping oneself."""
    rules = sight.rules.time_travel
    return [key for key, each in rules.paradoxes.items() if each.prevention] if rules else []


@command("paradox.ask", players="who preset gear reason")
def ask_for_aid(play: Play, order: AskAid) -> None:
    """Propose help from one's future self, unseen unless the `preset` says so. It may leave `gear` behind."""
    rules, ways = play.section(play.rules.time_travel, "time travel"), ways_of_aid(play)
    who, preset = actor(play, play.agent(order.who).name), find_name(order.preset or ways[0], ways, "kind of help")
    require_points(play, who, rules.prevention_ability, rules.paradoxes[preset].prevention)
    gear = find_gear(play, order.gear) if order.gear else {}
    _propose(play, Proposal("", who.id, order.reason, preset=preset, gear=gear))
    play.tell("aid_proposed", who=who, gear=gear.get("label", ""), reason=order.reason)


class Answer(About):
    proposal: Name | None = None


def _take(play: Play, order: Answer) -> tuple[Character, Proposal]:
    who = play.agent(order.who)
    proposal = next(
        (each for each in play.all(Proposal) if each.who == who.id and order.proposal in (None, each.id)), None
    )
    if proposal is None:
        raise Refusal("not_allowed", f"{who.name} has no such proposal standing.")
    play.remove(proposal)
    return who, proposal


@command("proposal.grant")
def grant(play: Play, order: Answer) -> list[Owed]:
    """Make the trip that an agent proposed, or give the help and call for its Paradox test.

    With the `proposal`'s id, it is refused if the player has proposed something else since.
    """
    who, proposal = _take(play, order)
    if proposal.year is not None:
        team = [each for each in living_team(play) if each.id != who.id and not apart(play, who, each)]
        return send(play, [who] if proposal.alone else [who, *team], proposal.year, proposal.where)
    if proposal.gear:
        equip(play, who, proposal.gear)
    return call_paradox(
        play, CallParadox(do="paradox.call", who=who.name, preset=proposal.preset, reason=proposal.reason)
    )


@command("proposal.withdraw", players="who proposal")
def turn_down(play: Play, order: Answer) -> None:
    """Take back an agent's proposal, or turn it down."""
    play.tell("proposal_dropped", who=_take(play, order)[0])


@agent_goes_away
@character_leaves
def _withdraw(play: Play, who: Character) -> None:
    play.remove(*(each for each in play.all(Proposal) if each.who == who.id))


@session_ends
def _lapse(play: Play) -> None:
    play.remove(*play.all(Proposal))
