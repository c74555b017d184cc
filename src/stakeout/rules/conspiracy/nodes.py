"""Building the Conspyramid, revealing it, and taking it down."""

from typing import Literal

from stakeout.rules.conspiracy.cities import city_id
from stakeout.rules.conspiracy.conspyramid import (
    Level,
    Link,
    LinkKind,
    Node,
    Place,
    conspiracy_rules,
    find_node,
    on_level,
)
from stakeout.rules.kernel.command import Command, Line, Name, Names, OptionalName, Text, command
from stakeout.rules.kernel.events import NOBODY, TABLE, Audience
from stakeout.rules.kernel.names import require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require

MOST_NODES = 200


class AboutNode(Command):
    name: Name


class NodeFields(AboutNode):
    notes: Text = ""
    summary: Line = ""
    city: OptionalName = ""
    place: Place | None = None


class AddNode(NodeFields):
    level: Level
    reports_to: Names = []
    leads_to: Names = []


def _watchers(node: Node) -> Audience:
    return TABLE if node.revealed else NOBODY


@command("node.add")
def add_node(play: Play, order: AddNode) -> Node:
    """Add a node at a `level`. `leads_to` lays clue trails from it; `summary` is for players once it is revealed."""
    conspiracy_rules(play)
    require(len(play.state.table(Node)) < MOST_NODES, f"A conspiracy holds {MOST_NODES} nodes. Remove one.")
    require_unused(order.name, (node.name for node in play.all(Node)))
    superiors, onward = ([find_node(play, name) for name in names] for names in (order.reports_to, order.leads_to))
    city = city_id(play, order.city)
    node = play.put(Node(play.new_id("node"), order.name, order.level, 0, order.notes, order.summary, city))
    _seat(play, node, order.level, order.place)
    for superior in superiors:
        _join(play, "command", node, superior)
    for lead in onward:
        _join(play, "trail", node, lead)
    play.tell("node_added", node=node, level=node.level, audience=NOBODY)
    return play.now(node)


def _seat(play: Play, node: Node, level: int, place: int | None) -> None:
    row = [other for other in on_level(play, level) if other.id != node.id]
    row.insert(len(row) if place is None else place - 1, node)
    for index, each in enumerate(row, 1):
        play.update(each, level=level, place=index)


class EditNode(NodeFields):
    rename: Name | None = None
    level: Level | None = None


@command("node.edit")
def edit_node(play: Play, order: EditNode) -> Node:
    """Change the fields given: `rename` a node, or move it to a `level` and a `place` in it, counted from the left."""
    before = find_node(play, order.name)
    name = order.rename or before.name
    require_unused(name, (node.name for node in play.all(Node) if node.id != before.id))
    texts = {field: getattr(order, field) for field in ("notes", "summary") if order.given(field)}
    city = city_id(play, order.city) if order.given("city") else before.city
    guise = before.guise if before.revealed or name == before.name else name
    node = play.update(before, name=name, city=city, guise=guise, **texts)
    if order.place or order.level not in (None, node.level):
        _seat(play, node, order.level or node.level, order.place)
    if name == before.name:
        play.tell("node_edited", node=node, audience=NOBODY)
    else:
        play.tell("node_renamed", node=node, was=before.name, audience=_watchers(node))
    return play.now(node)


@command("node.remove")
def remove_node(play: Play, order: AboutNode) -> None:
    """Erase a node and its lines. One that the agents have destroyed is taken down instead."""
    node = find_node(play, order.name)
    play.tell("node_removed", node=node, audience=NOBODY)
    play.remove(node, *(link for link in play.all(Link) if node.id in (link.source, link.target)))


class RevealNode(AboutNode):
    state: Literal["suspected", "exposed"] = "exposed"


@command("node.reveal")
def reveal_node(play: Play, order: RevealNode) -> Node:
    """Put a node on the players' board, as `exposed` or only `suspected`. Its notes and its lines stay secret."""
    node = find_node(play, order.name)
    found = node.found or max(each.found for each in play.all(Node)) + 1
    play.tell("node_revealed", node=node, state=order.state)
    return play.update(node, exposure=order.state, found=found)


@command("node.hide")
def hide_node(play: Play, order: AboutNode) -> Node:
    """Take a node off the players' board."""
    node = find_node(play, order.name)
    play.tell("node_hidden", node=node, audience=NOBODY)
    return play.update(node, exposure="unknown", found=0)


@command("node.take_down")
def take_down(play: Play, order: AboutNode) -> Node:
    """Mark a node destroyed, and prompt for a response. Players hear of it only if the node has been revealed."""
    node = find_node(play, order.name)
    require(not node.taken_down, f"{node.name} is already down.")
    play.tell("node_taken_down", node=node, audience=_watchers(node))
    return play.update(node, taken_down=True, unavenged=True)


@command("node.restore")
def restore_node(play: Play, order: AboutNode) -> Node:
    """Put a node that was taken down back in business."""
    node = find_node(play, order.name)
    require(node.taken_down, f"{node.name} has not been taken down.")
    play.tell("node_restored", node=node, audience=_watchers(node))
    return play.update(node, taken_down=False, unavenged=False)


class AboutLink(AboutNode):
    to: Name
    kind: LinkKind = "command"


class LinkNodes(AboutLink):
    revealed: bool | None = None


def link_id(kind: LinkKind, source: Node, target: Node) -> str:
    return f"{source.id}.{kind}.{target.id}"


def _join(play: Play, kind: LinkKind, source: Node, target: Node) -> Link:
    require(source.id != target.id, "A line joins two different nodes.", "invalid")
    key = link_id(kind, source, target)
    return play.get(Link, key) or play.put(Link(key, kind, source.id, target.id))


@command("node.link")
def link_nodes(play: Play, order: LinkNodes) -> None:
    """Draw a line: the node reports `to` another (`command`), or its clues lead there (`trail`).

    With `revealed`, players see the line whenever they see both its ends.
    """
    source, target = find_node(play, order.name), find_node(play, order.to)
    link = _join(play, order.kind, source, target)
    if order.revealed is not None:
        play.update(link, revealed=order.revealed)
    news = order.revealed and not link.revealed and source.revealed and target.revealed
    play.tell("nodes_linked", node=source, other=target, sort=order.kind, audience=TABLE if news else NOBODY)


@command("node.unlink")
def unlink_nodes(play: Play, order: AboutLink) -> None:
    """Erase a line."""
    source, target = find_node(play, order.name), find_node(play, order.to)
    links = [link for link in play.all(Link) if link.id == link_id(order.kind, source, target)]
    require(links, f"No such line runs from {source.name} to {target.name}.")
    play.remove(*links)
    play.tell("nodes_unlinked", node=source, other=target, audience=NOBODY)
