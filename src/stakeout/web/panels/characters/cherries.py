"""Cherries on the sheet, and the Flashback from the button to what it undoes."""

from stakeout.rules.characters.gear import gear_to_be_had
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.flashback import has_flashbacks
from stakeout.views.characters.cherries import cherries_view
from stakeout.views.characters.team import own_ratings
from stakeout.views.core.screens import ability_view
from stakeout.views.testing.flashbacks import flashbacks_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.panels.testing.tests import difficulties
from stakeout.web.visit import Visit


def cherries(sight: Sight, who: str = "") -> Data | None:
    """Of an agent in the Director's dialog, or of a player's own."""
    if sight.seat.directs and not sight.character(who).is_agent:
        return None
    held = cherries_view(sight.rules, sight.character(who).ratings if sight.seat.directs else own_ratings(sight))
    return {"cherries": held} if held["gains"] else None


def button(sight: Sight, who: str = "", ability: str = "") -> Data | None:
    agent = sight.character(who) if sight.seat.directs else sight.by_id(sight.seat.agent or "")
    fits = not ability or sight.ability(ability) == sight.rules.roles.preparedness
    return {"who": agent.name} if fits and has_flashbacks(sight, agent) else None


def flashback(visit: Visit, who: str) -> Data:
    sight = visit.sight
    return {
        "roll": ability_view(sight, who, sight.rules.roles.preparedness),
        "gear": [each["label"] for each in gear_to_be_had(sight)],
        "difficulties": difficulties(sight),
        "usual": sight.rules.tests.difficulty,
    }


def succeeded(sight: Sight) -> Data | None:
    standing = flashbacks_view(sight)
    return {"flashbacks": standing} if standing else None


BUTTON = "testing/flashback/button.html"
PANEL = Panel(
    regions=[
        Region("flashback", "phone.sheet", BUTTON, button, order=32),
        Region("flashback-for", "dialog.character", BUTTON, button, order=11, params=["who"]),
        Region("flashback-instead", "dialog.ability", BUTTON, button, params=["who", "ability"]),
        Region("flashbacks", "director.rail", "testing/flashback/undo.html", succeeded, order=19),
        Region("cherries", "phone.sheet", "characters/agent/cherries.html", cherries, order=60),
        Region("cherries-of", "dialog.character", "characters/agent/cherries.html", cherries, 60, ["who"]),
    ],
    fragments=[Fragment("flashback", "testing/flashback/form.html", flashback, AT_THE_TABLE)],
)
