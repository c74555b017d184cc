"""Fights on every screen: the Director's tracker, a player's turn, the shared display, and preparing encounters."""

from stakeout.rules.combat.encounters import find_encounter
from stakeout.rules.sight import Sight
from stakeout.views.fights import encounters_view, fights_view
from stakeout.views.table import campaign_view
from stakeout.views.tracker import bystanders_view, trackers_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def scenery(sight: Sight) -> Data:
    combat = sight.rules.combat
    darknesses = [["none", "Good light"], *combat.darkness] if combat.darkness else []
    return {"darknesses": darknesses, "covers": list(combat.cover)}


def trackers(sight: Sight) -> Data | None:
    fights = trackers_view(sight)
    return {"fights": fights, **(scenery(sight) if sight.seat.directs else {})} if fights else None


def prepared(sight: Sight) -> Data | None:
    encounters = encounters_view(sight)
    return {"encounters": encounters} if encounters else None


def _muster(sight: Sight, *, fighting_too: bool = False) -> Data:
    combat = sight.rules.combat
    return scenery(sight) | {
        "groups": bystanders_view(sight, fighting_too=fighting_too),
        "abilities": combat.abilities,
        "arms": [[key, weapon.label] if weapon.label else key for key, weapon in combat.weapons.items()],
        "pistol": next((key for key, weapon in combat.weapons.items() if "pistol" in weapon.traits), None),
    }


def start(visit: Visit) -> Data:
    sight = visit.sight
    return _muster(sight) | {"encounters": encounters_view(sight), "darkness": campaign_view(sight)["darkness"]}


def encounter(visit: Visit, name: str = "") -> Data:
    """With no `name`, the form for a new one."""
    sight = visit.sight
    wanted = find_encounter(sight, name).id if name else None
    saved = next((each for each in encounters_view(sight) or () if each["id"] == wanted), {})
    return _muster(sight, fighting_too=True) | {"saved": saved, "free": bystanders_view(sight)}


def manage(visit: Visit, fight: str) -> Data | None:
    sight = visit.sight
    shown = next((each for each in fights_view(sight) if each["id"] == fight), None)
    return shown and _muster(sight) | {"fight": shown, "lines": sight.rules.combat.is_on("suppress")}


PANEL = Panel(
    regions=[
        Region("fight-tool", "director.tools", "fight/tool.html", lambda _: {}, order=20),
        Region("fight-tracker", "director.play", "fight/tracker.html", trackers, order=30),
        Region("fight-encounters", "director.table", "fight/encounters.html", prepared, order=25),
        Region("fight-turn", "phone.now", "fight/phone.html", trackers, order=24),
        Region("fight-display", "display.play", "fight/display.html", trackers, order=30),
    ],
    fragments=[
        Fragment("fight-start", "fight/start.html", start),
        Fragment("encounter", "fight/encounter.html", encounter),
        Fragment("fight-join", "fight/join.html", manage),
        Fragment("fight-arrange", "fight/arrange.html", manage),
    ],
    scripts=["fights.js"],
)
