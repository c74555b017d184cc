"""When the players go off the script: someone on stage, or a mob in a fight, in one step."""

from stakeout.rules.characters.roster import AddOpponent, Several, add_opponents
from stakeout.rules.characters.saved_opponents import Count, ReuseOpponent, reuse_opponent
from stakeout.rules.characters.stage import person, take_the_stage
from stakeout.rules.combat.fight import Fight, fight_of
from stakeout.rules.combat.fighting import begin_fight, bring_in, in_turn_order
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.whereabouts import every_agent
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, OptionalName, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require


def _engage(play: Play, opponents: list[Character]) -> Fight:
    team = [agent for agent in every_agent(play) if is_alive(play, agent)]
    require(team, "No agent is here to fight.")
    fights = {fight.id: fight for agent in team if (fight := fight_of(play, agent))}
    require(len(fights) < 2, "Several fights are going on. Add them first, and then bring them into one.")
    if fights:
        return bring_in(play, fights.popitem()[1], opponents)
    return begin_fight(play, in_turn_order(play, [*team, *opponents]))


@command("fight.engage")
def engage(play: Play, order: Several) -> Fight:
    """Set opponents on the agents who are here: they join the fight that is going on, or start one."""
    opponents = play.characters([order.who] if isinstance(order.who, str) else order.who)
    require(opponents and not any(who.is_agent for who in opponents), "Choose opponents.", "invalid", field="who")
    return _engage(play, opponents)


class Improvise(Command):
    name: OptionalName = ""
    role: OptionalName = ""
    saved: Name | None = None
    node: Name | None = None
    count: Count = 1
    fight: bool = False


@command("npc.improvise")
def improvise(play: Play, order: Improvise) -> list[Character]:
    """Put someone new on stage, with a `name` and a `role`; or, with `fight`, set a mob of `count` on the agents.

    Their numbers are `saved` ones, or a `node`'s. A mob goes by its role, or by what it was saved as.
    """
    name, count = (order.role, order.count) if order.fight else (order.name or order.role, 1)
    if order.saved:
        made = ReuseOpponent(do="npc.reuse", saved=order.saved, name=name or None, node=order.node, count=count)
        people = reuse_opponent(play, made)
    elif order.fight:
        people = add_opponents(
            play, AddOpponent(do="npc.add", name=name or "Guard", node=order.node, kind="mook", count=count)
        )
    else:
        require(name, "Give them a name or a role.", "invalid", field="name")
        people = add_opponents(play, AddOpponent(do="npc.add", name=name, node=order.node))
    for who in people:
        if order.role and name != order.role:
            play.put(person(play, who).but(role=order.role))
        take_the_stage(play, who)
    if order.fight:
        _engage(play, people)
    return [play.now(who) for who in people]
