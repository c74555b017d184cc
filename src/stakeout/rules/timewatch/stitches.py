"""Awarding Stitches, and the uses that need no die."""

from stakeout.rules.characters.character import HEALTH
from stakeout.rules.characters.fitness import is_alive
from stakeout.rules.command import About, Command, Line, Name, command
from stakeout.rules.play import Play
from stakeout.rules.refusal import require
from stakeout.rules.sight import Sight
from stakeout.rules.time.refreshes import refresh_and_tell
from stakeout.rules.timewatch.bowl import STITCHES, in_bowl, pay_stitches


class Award(Command):
    target: Name
    reason: Line = ""


@command("stitch.give", players="target reason")
def give(play: Play, order: Award) -> None:
    """Award a Stitch from the bowl to an agent other than one's own."""
    rules, agent = play.section(play.rules.stitches, STITCHES), play.agent(order.target)
    require(agent.id != play.seat.agent, "Stitches come from someone else.")
    require(agent.stitches < rules.limit, f"{agent.name} holds {rules.limit}, the limit. A refresh would make room.")
    require(in_bowl(play), "The bowl is empty until someone spends a Stitch.")
    play.update(agent, stitches=agent.stitches + 1)
    giver = [play.by_id(play.seat.agent)] if play.seat.agent else []
    play.tell("stitch_given", giver=giver, target=agent, reason=order.reason)


def stitch_can_refresh(sight: Sight, ability: str) -> bool:
    return not sight.is_investigative(ability) and ability not in (HEALTH, sight.rules.mind.ability)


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
