"""The Director's editor of the Conspyramid."""

from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.conspiracy.conspyramid import Node, find_node
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.cast import options_view
from stakeout.views.conspiracy.conspyramid import conspiracy_view, node_view
from stakeout.views.conspiracy.heat import heat_view
from stakeout.views.core.screens import team_vitals_view
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.panels.testing.tests import names
from stakeout.web.pyramid import WIDE, curve, lay_out
from stakeout.web.visit import Visit

TRAIL_ASIDE = 22


def has_conspiracy(sight: Sight) -> bool:
    return sight.rules.conspiracy is not None


def drawing(sight: Sight) -> Data:
    """The variables of conspiracy/board.html. It is laid out from this seat's view alone."""
    view = conspiracy_view(sight)
    nodes = sorted(view["nodes"], key=lambda node: node.get("place", 0))
    plan = lay_out([[node for node in nodes if node["level"] == each["level"]] for each in view["levels"]], WIDE)
    cards = {card["name"]: card for card in plan["cards"]}
    lines = [
        link | {"path": curve(cards[link["source"]], cards[link["target"]], TRAIL_ASIDE * (link["kind"] == "trail"))}
        for link in view["links"]
    ]
    return {"plan": plan, "lines": lines, "levels": view["levels"]}


def editor(sight: Sight, node: str = "") -> Data:
    chosen = sight.get(Node, node)
    view = conspiracy_view(sight)
    data = drawing(sight) | {"nodes": view["nodes"], "chosen": chosen and node_view(chosen, sight)}
    return data | {"cities": names(heat_view(sight)["cities"])}


def node_names(sight: Sight) -> list[list[str]]:
    return names(conspiracy_view(sight)["nodes"]) if has_conspiracy(sight) else []


def add_node(visit: Visit, level: int = 1, command: Data | None = None) -> Data:
    view = conspiracy_view(visit.sight)
    chosen = (command or {}).get("level", level)
    return {
        "level": next((each for each in view["levels"] if each["level"] == chosen), view["levels"][0]),
        "levels": [[each["level"], each["level"], each["name"]] for each in view["levels"]],
        "nodes": names(sorted(view["nodes"], key=lambda node: -node["level"])),
        "cities": names(heat_view(visit.sight)["cities"]),
    }


def node_in_play(visit: Visit, name: str) -> Data:
    sight = visit.sight
    return {
        "node": node_view(find_node(sight, name), sight),
        "agents": names(team_vitals_view(sight)),
        "here": [agent.name for agent in attending(sight)],
        "abilities": [[ability, ability] for ability in sight.rules.abilities.all_general],
        "opponents": options_view(sight),
        "weapons": list(sight.rules.combat.weapons),
    }


PANEL = Panel(
    pages=[
        Page(
            "director",
            "conspyramid",
            "Conspyramid",
            order=30,
            when=has_conspiracy,
            wide=True,
            scripts=["pyramid.js", "threads.js", "to_the_table.js"],
        )
    ],
    regions=[
        Region("conspyramid", "director.conspyramid", "conspiracy/editor.html", editor, params=["node"]),
    ],
    fragments=[
        Fragment("add-node", "conspiracy/add.html", add_node),
        Fragment("node-test", "conspiracy/test.html", node_in_play),
        Fragment("node-people", "conspiracy/people.html", node_in_play),
        Fragment("node-fight", "conspiracy/fight.html", node_in_play),
        Fragment("node-chase", "conspiracy/chase.html", node_in_play),
    ],
)
