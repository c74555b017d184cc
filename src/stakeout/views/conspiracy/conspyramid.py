"""The Conspyramid as the Director sees it, and the players' board."""

from dataclasses import asdict

from stakeout.rules.casework.dossier import Clue
from stakeout.rules.conspiracy.cities import City
from stakeout.rules.conspiracy.conspyramid import Link, Node, conspiracy_rules, strength_at
from stakeout.rules.conspiracy.people import people_of
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section


@command("conspiracy.show", query=True, players="")
def show_conspiracy(play: Play, order: Command) -> View:
    """The `nodes` and `links` of the Conspyramid. Players get those revealed, in the order they were found."""
    return conspiracy_view(play)


def conspiracy_view(sight: Sight) -> View:
    names = conspiracy_rules(sight).nodes.levels
    levels = [{"level": level, "name": name} for level, name in enumerate(names, 1)]
    if not sight.seat.directs:
        return {"levels": levels, **_board(sight)}
    led_to = _led_to(sight)
    return {
        "levels": [each | asdict(strength_at(sight, level)) for level, each in enumerate(levels, 1)],
        "nodes": [_directors_node(sight, node, led_to) for node in sight.all(Node)],
        "links": [_link(sight, link) | {"revealed": link.revealed} for link in sight.all(Link)],
    }


@section("conspiracy")
def _conspiracy_section(sight: Sight) -> View | None:
    return conspiracy_view(sight) if sight.rules.conspiracy else None


def _board(sight: Sight) -> View:
    """Nothing here follows the Director's order of nodes or lines, which would hint at those left out."""
    nodes = sorted((node for node in sight.all(Node) if node.revealed), key=lambda node: node.found)
    rank = {node.id: index for index, node in enumerate(nodes)}
    links = [link for link in sight.all(Link) if link.revealed and link.source in rank and link.target in rank]
    links.sort(key=lambda link: (rank[link.source], rank[link.target], link.kind))
    return {"nodes": [_known_node(node) for node in nodes], "links": [_link(sight, link) for link in links]}


def _known_node(node: Node) -> View:
    return {"name": node.name, "level": node.level, "state": node.state, "summary": node.summary}


def _link(sight: Sight, link: Link) -> View:
    nodes = sight.state.table(Node)
    return {"kind": link.kind, "source": nodes[link.source].name, "target": nodes[link.target].name}


def _led_to(sight: Sight) -> set[str]:
    return {link.target for link in sight.all(Link) if link.kind == "trail"} | {clue.node for clue in sight.all(Clue)}


def _directors_node(sight: Sight, node: Node, led_to: set[str]) -> View:
    city = sight.get(City, node.city)
    return {
        **_known_node(node),
        **asdict(strength_at(sight, node.level)),
        "id": node.id,
        "place": node.place,
        "notes": node.notes,
        "city": city.name if city else "",
        "exposure": node.exposure,
        "revealed": node.revealed,
        "unreachable": node.state == "unknown" and node.id not in led_to,
    }


@replies
def node_view(outcome: Node, sight: Sight) -> View:
    """One node in full, for the Director alone."""
    if not sight.seat.directs:
        return {}
    return _directors_node(sight, outcome, _led_to(sight)) | {
        "people": [each.name for each in people_of(sight, outcome)],
        "clues": [clue.name for clue in sight.all(Clue) if clue.node == outcome.id],
    }
