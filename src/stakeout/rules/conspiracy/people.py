"""A node in play: its obstacles, and its people in a fight or a chase."""

from typing import Annotated, Any

from pydantic import Field

from stakeout.rules.characters.roster import AddOpponent, OpponentKind, add_opponents, drawn_from_node
from stakeout.rules.characters.sheet_fields import SheetFields, by_ability
from stakeout.rules.chase.chase import Role, Terrain
from stakeout.rules.chase.terms import chase_ability
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.condition.spending import rerate
from stakeout.rules.conspiracy.conspyramid import Node, conspiracy_rules, find_node, strength_at
from stakeout.rules.conspiracy.nodes import AboutNode
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Name, Names, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.tests import those_asked


@drawn_from_node
def _take_after_node(play: Play, who: Character, name: str, order: SheetFields) -> None:
    node = find_node(play, name)
    strength = strength_at(play, node.level)
    rated, pooled = by_ability(play, order.ratings), by_ability(play, order.pools)
    ratings = {each: strength.opfor_ability for each in conspiracy_rules(play).nodes.abilities if each not in rated}
    senses = {each: getattr(strength, each) for each in ("alertness", "stealth") if not order.given(each)}
    play.update(who, node=node.id, ratings=who.ratings | ratings, pools=who.pools | ratings | pooled, **senses)


def people_of(sight: Sight, node: Node) -> list[Character]:
    """Those drawn from a node who can still act."""
    return [each for each in sight.all(Character) if each.node == node.id and not incapacity(sight, each)]


class Staff(AboutNode):
    people: Names = []


@command("node.staff")
def staff_node(play: Play, order: Staff) -> Node:
    """Say which opponents are a node's `people`. Their numbers stay as they are."""
    node, people = find_node(play, order.name), play.characters(order.people)
    require(not any(each.is_agent for each in people), "A node's people are opponents.")
    for each in play.known():
        if each in people or each.node == node.id:
            play.update(each, node=node.id if each in people else "")
    play.tell("node_edited", node=node, audience=NOBODY)
    return node


class NodeTest(AboutNode):
    who: Name | Names | None = None
    ability: Name


@command("node.test")
def call_node_test(play: Play, order: NodeTest) -> object:
    """Call a test at a node's obstacle Difficulty, of `who` or of every agent. Nobody is told which node it is."""
    difficulty = strength_at(play, find_node(play, order.name).level).obstacle_difficulty
    return run(play, {"do": "test.call", "who": order.who, "ability": order.ability, "difficulty": difficulty})


class Muster(AboutNode):
    called: Name = "Guard"
    kind: OpponentKind = "mook"
    weapons: Names = []


def _recruit(play: Play, order: Muster, count: int, ratings: dict[str, int]) -> list[Character]:
    """They go by a name of their own, since players will see it and may not know the node's."""
    fields: dict[str, Any] = {"name": order.called, "kind": order.kind, "weapons": order.weapons, "ratings": ratings}
    if count > 1:
        fields["count"] = count
    else:
        taken = {name_key(name) for each in play.known() for name in (each.name, each.alias)}
        numbered = (f"{order.called[:70]} {number}" for number in range(2, len(taken) + 3))
        fields["name"] = next(name for name in (order.called, *numbered) if name_key(name) not in taken)
    return add_opponents(play, AddOpponent(do="npc.add", node=order.name, **fields))


class NodeFight(Muster):
    who: Names = []
    people: Names | None = None
    count: Annotated[int, Field(ge=0, le=100)] | None = None


@command("node.fight")
def fight_node(play: Play, order: NodeFight) -> object:
    """Start a fight between agents (`who`, or all) and a node's `people` (all), with a `count` of new ones `called` so.

    A node with nobody of its own sends one new opponent for each agent.
    """
    node = find_node(play, order.name)
    require(order.who or not order.given("who"), "Pick at least one agent for the fight.", "invalid", field="who")
    agents = those_asked(play, order.who)
    people = people_of(play, node) if order.people is None else play.characters(order.people)
    count = (0 if people else len(agents)) if order.count is None else order.count
    people += _recruit(play, order, count, {}) if count else []
    require(people, "The node sends nobody. Choose some of its people, or add new ones.", "invalid", field="people")
    combatants = [each.name for each in (*agents, *people)]
    return run(play, {"do": "fight.start", "combatants": combatants, "secret": order.secret})


class NodeChase(Muster):
    who: Name
    passengers: Names = []
    person: Name | None = None
    ability: Name | None = None
    side: Role = "pursuer"
    terrain: Terrain = "normal"


@command("node.chase")
def chase_node(play: Play, order: NodeChase) -> object:
    """Start a chase between an agent and a node's `person`, or a new one with the chase ability at the node's value.

    `side` is the node's.
    """
    node, ability = find_node(play, order.name), chase_ability(play, order.ability)
    rating = strength_at(play, node.level).opfor_ability
    person = play.character(order.person) if order.person else _recruit(play, order, 1, {ability: rating})[0]
    if ability not in person.ratings:
        rerate(play, person, ability, rating)
    theirs = {"who": person.name, "ability": ability}
    ours = {"who": order.who, "ability": ability, "passengers": [it for it in order.passengers if it != order.who]}
    runner, pursuer = (theirs, ours) if order.side == "runner" else (ours, theirs)
    sides = {"runner": runner, "pursuer": pursuer}
    return run(play, {"do": "chase.start", **sides, "terrain": order.terrain, "secret": order.secret})
