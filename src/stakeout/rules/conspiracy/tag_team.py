"""A tag-team benefit: one agent's Investigative spend gives another a bonus or a refresh."""

from typing import Literal

from stakeout.rules.condition.fitness import actor, is_alive
from stakeout.rules.conspiracy.conspyramid import conspiracy_rules
from stakeout.rules.kernel.command import About, Line, Name, SomePoints, command
from stakeout.rules.kernel.deposit import deposit
from stakeout.rules.kernel.effects import add_effect
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.testing.spends import spend_points
from stakeout.rules.time.refreshes import refresh_and_tell


class TagTeam(About):
    ability: Name
    points: SomePoints = 1
    target: Name
    helps: Name
    benefit: Literal["bonus", "refresh"] = "bonus"
    amount: SomePoints | None = None
    reason: Line = ""


@command("tag_team")
def tag_team(play: Play, order: TagTeam) -> None:
    """Spend an Investigative `ability` for a `target`'s General one, which it `helps` with a bonus or a refresh.

    A bonus waits for the next roll of that ability. `amount` replaces the usual worth of the points.
    """
    amount = conspiracy_rules(play, "tag-team benefits").tag_team * order.points
    amount = order.amount or amount
    who, friend = actor(play, order.who), play.agent(order.target)
    ability, helps = play.ability(order.ability), play.general_ability(order.helps)
    require(who.is_agent and who.id != friend.id, "A tag-team benefit passes from one agent to another.")
    require(is_alive(play, friend), f"{friend.name} is past helping.")
    require(
        play.is_investigative(ability), f"A tag-team benefit is bought with an Investigative ability, not {ability}."
    )
    spend_points(play, who, ability, order.points, reason=order.reason)
    label = f"{who.name}'s {ability}"
    if order.benefit == "refresh":
        require(helps not in play.rules.refresh.never, f"{helps} never refreshes.")
        require(refresh_and_tell(play, friend, [helps], amount, label), f"{friend.name}'s {helps} is already full.")
        return
    terms = {"roller": friend.id, "occasion": "any", "ability": helps, "once": True, "until": "operation"}
    effect = add_effect(play, "tag_team", label, friend, bonus=amount, **terms)
    deposit(play, effect.id, who, ability, order.points)
    play.tell("tag_teamed", who=who, target=friend, ability=helps, bonus=amount)
