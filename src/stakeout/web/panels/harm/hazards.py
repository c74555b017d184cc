"""Hazards beside the Harm dialog, and a grenade from the throw to the blast."""

from stakeout.rules.combat.options.grenade import GRENADE
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.cast import options_view
from stakeout.views.core.screens import team_vitals_view
from stakeout.views.harm.hazards import blast_view, blasts_view, hazards_view
from stakeout.web.panel import Data, Extension, Fragment, Panel, Region
from stakeout.web.panels.testing.tests import difficulties, names
from stakeout.web.visit import Visit


def hazard(visit: Visit, who: str = "", command: Data | None = None) -> Data:
    """With a modifier of any size, a delay, or a test first."""
    sight, chosen = visit.sight, command or {}
    hazards = [each for group in hazards_view(sight).values() for each in group]
    return {
        "who": who,
        "agents": names(team_vitals_view(sight)),
        "opponents": options_view(sight),
        "hazards": [each["name"] for each in hazards],
        "hazard": next((each for each in hazards if each["name"] == chosen.get("preset")), None),
        "abilities": [[each, each] for each in sight.rules.abilities.all_general],
        "avoiding": bool(chosen.get("avoid")),
        "difficulties": difficulties(sight),
        "usual": sight.rules.tests.difficulty,
    }


def blasts(sight: Sight) -> Data | None:
    thrown = blasts_view(sight)
    return {"blasts": thrown} if thrown else None


def blast(visit: Visit, who: str) -> Data | None:
    return blast_view(visit.sight, who)


def throw(sight: Sight, who: str, ability: str) -> Data | None:
    rules = sight.rules
    offered = rules.combat.is_on(GRENADE) and GRENADE in rules.harm.hazards
    return {"who": who} if offered and sight.ability(ability) == rules.roles.athletics else None


PANEL = Panel(
    regions=[
        Region("blasts", "director.rail", "harm/blasts.html", blasts, order=18),
        Region("throw-a-grenade", "dialog.ability", "harm/throw.html", throw, params=["who", "ability"]),
    ],
    fragments=[
        Fragment("hazard", "harm/hazard.html", hazard),
        Fragment("blast", "harm/blast.html", blast),
    ],
    extensions=[Extension("harm", lambda sight, _: {"hazards": hazards_view(sight)})],
)
