"""The Vampyramid, and the prompt to respond when a node has been taken down."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.conspiracy.vampyramid import targets_view, unanswered_view, vampyramid_view
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.panels.conspiracy.conspyramid import has_conspiracy, node_names
from stakeout.web.pyramid import RESPONSES, curve, lay_out
from stakeout.web.visit import Visit


def drawing(sight: Sight) -> Data:
    """The variables of vampyramid/pyramid.html."""
    view = vampyramid_view(sight) or {}
    plan = lay_out(view["tiers"], RESPONSES)
    cards = {card["name"]: card for card in plan["cards"]}
    lines = [
        {"path": curve(card, cards[above]), "open": card["used"]} for card in plan["cards"] for above in card["under"]
    ]
    return {"plan": plan, "lines": lines, "suggested": view["suggested"]}


def editor(sight: Sight, response: str = "") -> Data:
    data = drawing(sight)
    chosen = next((card for card in data["plan"]["cards"] if card["id"] == response), None)
    return data | {"chosen": chosen, "nodes": node_names(sight)}


def prompt(sight: Sight) -> Data | None:
    unanswered = unanswered_view(sight)
    return {"unanswered": unanswered} if unanswered else None


def respond(
    visit: Visit, name: str = "", lost: str = "", result: Data | None = None, command: Data | None = None
) -> Data:
    """`lost` is the node to avenge, unless the `result` of taking one down says which."""
    view = vampyramid_view(visit.sight) or {}
    responses = [each for tier in view["tiers"] for each in tier]
    wanted = (result or {}).get("name", lost)
    picked = (command or {}).get("name", name)
    return view | {
        "creature": next((each["creature"] for each in responses if each["name"] == picked), ""),
        "lost": wanted if wanted in view["unanswered"] else next(iter(view["unanswered"]), None),
        "responses": responses,
        "chosen": next((each for each in responses if each["name"] == name), None),
        "targets": targets_view(visit.sight),
        "nodes": node_names(visit.sight),
    }


def add_response(visit: Visit, tier: int) -> Data:
    return {"tier": tier}


PROMPTED = ["director.rail", "director.conspyramid", "director.vampyramid"]

PANEL = Panel(
    pages=[Page("director", "vampyramid", "Vampyramid", 31, has_conspiracy, wide=True, scripts=["pyramid.js"])],
    regions=[
        Region("vampyramid", "director.vampyramid", "conspiracy/vampyramid/editor.html", editor, params=["response"]),
        Region("response-prompt", PROMPTED, "conspiracy/vampyramid/prompt.html", prompt, order=25),
    ],
    fragments=[
        Fragment("respond", "conspiracy/vampyramid/respond.html", respond),
        Fragment("add-response", "conspiracy/vampyramid/add.html", add_response),
    ],
)
