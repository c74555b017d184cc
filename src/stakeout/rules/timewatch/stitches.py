"""Awarding Stitches, and the uses that need no die."""

from stakeout.rules.condition.bowl import STITCHES, in_bowl, pay_stitches, shift_stitches
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Line, Name, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.time.refreshes import refresh_and_tell


class Award(Command):
    target: Name
    reason: Line = ""


def why_no_award(sight: Sight, agent: Character) -> str:
    """Why this seat cannot award this agent a Stitch; empty if it can."""
    limit = sight.rules.stitches.limit if sight.rules.stitches else 0
    if agent.id == sight.seat.agent:
        return "Stitches come from someone else."
    if agent.away and not sight.seat.directs:
        return f"{agent.name} is away."
    if agent.stitches >= limit:
        return f"{agent.name} is at the limit of {limit}. A refresh would make room."
    return "" if in_bowl(sight) else "The bowl is empty until someone spends a Stitch."


@command("stitch.give", players="target reason")
def give(play: Play, order: Award) -> None:
    """Award a Stitch from the bowl to an agent other than one's own."""
    play.section(play.rules.stitches, STITCHES)
    agent = play.agent(order.target)
    obstacle = why_no_award(play, agent)
    require(not obstacle, obstacle)
    shift_stitches(play, agent, 1)
    giver = [play.by_id(play.seat.agent)] if play.seat.agent else []
    play.tell("stitch_given", giver=giver, target=agent, reason=order.reason)


@command("stitch.deal")
def deal_afresh(play: Play, order: Command) -> None:
    """Take back the Stitches of the agents who are here, and deal each of the living a starting hand."""
    rules = play.section(play.rules.stitches, STITCHES)
    for agent in attending(play):
        _hold(play, agent, rules.start * is_alive(play, agent))
    play.tell("stitches_dealt", count=rules.start)


@deed("hold_stitches")
def _hold(play: Play, who: Character, count: int) -> None:
    play.update(who, stitches=count)


def stitch_can_refresh(sight: Sight, ability: str) -> bool:
    return not sight.is_investigative(ability) and ability not in sight.rules.vitals


class StitchRefresh(About):
    ability: Name


@command("stitch.refresh", players="who ability")
def refresh(play: Play, order: StitchRefresh) -> None:
    """Spend a Stitch to refresh part of a General pool, at any time."""
    rules = play.section(play.rules.stitches, STITCHES)
    who, ability = play.agent(order.who), play.ability(order.ability)
    require(is_alive(play, who), f"{who.name} is past refreshing.")
    require(stitch_can_refresh(play, ability), f"A Stitch cannot refresh {ability}. Pick another General ability.")
    pay_stitches(play, who, 1)
    if not refresh_and_tell(play, who, [ability], rules.refresh_points, "a Stitch"):
        play.tell("refreshed", who=who, gains={}, reason="a Stitch")
