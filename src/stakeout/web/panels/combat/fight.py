"""Fights on every screen: the Director's tracker, a player's turn, the shared display, and preparing encounters."""

from pydantic import BaseModel

from stakeout.rules.casework.dossier import Scene, running_operation, scene_in_play
from stakeout.rules.characters.stage import ready_to_fight
from stakeout.rules.combat.encounters import find_encounter
from stakeout.rules.kernel.sight import Sight
from stakeout.views.combat.fight import encounters_view, fights_view
from stakeout.views.combat.tracker import bystanders_view, own_turns_view, queues_view, trackers_view
from stakeout.views.core.table import campaign_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit

MOST_LOOSE = 8


def scenery(sight: Sight) -> Data:
    combat = sight.rules.combat
    darknesses = [["none", "Good light"], *combat.darkness] if combat.darkness else []
    return {"darknesses": darknesses, "covers": list(combat.cover)}


def trackers(sight: Sight) -> Data | None:
    fights = trackers_view(sight)
    return {"fights": fights, **(scenery(sight) if sight.seat.directs else {})} if fights else None


def own_turns(sight: Sight) -> Data | None:
    fights = own_turns_view(sight)
    return {"fights": fights} if fights else None


def queues(sight: Sight) -> Data | None:
    fights = queues_view(sight)
    return {"fights": fights} if fights else None


def _loose(sight: Sight) -> list[Data]:
    """The latest encounters that no scene holds; and between scenes, those of the running operation's to come."""
    ahead = None if scene_in_play(sight) else running_operation(sight)
    apart = (it for it in sight.all(Scene) if not (ahead and it.operation == ahead.id and it.progress == "prepared"))
    held = {key for scene in apart for key in scene.encounters}
    return [each for each in encounters_view(sight) or () if each["id"] not in held][-MOST_LOOSE:]


def prepared(sight: Sight) -> Data | None:
    encounters = _loose(sight)
    return {"encounters": encounters} if encounters else None


def _muster(sight: Sight, *, fighting_too: bool = False) -> Data:
    combat = sight.rules.combat
    return scenery(sight) | {
        "groups": bystanders_view(sight, fighting_too=fighting_too),
        "abilities": combat.abilities,
        "arms": [[key, weapon.label] if weapon.label else key for key, weapon in combat.weapons.items()],
        "pistol": next((key for key, weapon in combat.weapons.items() if "pistol" in weapon.traits), None),
    }


class Mustered(BaseModel):
    combatants: list[str] = []


def start(visit: Visit, command: Mustered | None = None) -> Data:
    """Only those who are `picked` can be hidden or surprised."""
    sight, muster, scene = visit.sight, _muster(visit.sight), scene_in_play(visit.sight)
    present = [who.name for who in ready_to_fight(sight)]
    ticked = set(command.combatants if command else present)
    picked = (
        it | {"far": False, "members": [who for who in it["members"] if who["name"] in ticked]}
        for it in muster["groups"]
    )
    encounters = encounters_view(sight) or []
    near = [*(each for each in encounters if scene and each["id"] in scene.encounters), *_loose(sight)]
    return muster | {
        "present": present,
        "fighting_with": [[each, each] for each in muster["abilities"] if sight.rules.combat.order == "rating"],
        "picked": [group for group in picked if group["members"]],
        "encounters": near,
        "elsewhere": [each for each in reversed(encounters) if each not in near],
        "darkness": campaign_view(sight)["darkness"],
    }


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
        Region("fight-tool", "director.tools", "combat/tool.html", lambda _: {}, order=20),
        Region("fight-tracker", "director.play", "combat/tracker.html", trackers, order=30),
        Region("fight-encounters", "director.table", "combat/encounters.html", prepared, order=25),
        Region("fight-turn", "phone.now", "combat/phone.html", own_turns, order=24),
        Region("fight-queue", "phone.now", "combat/queue.html", queues, order=25),
        Region("fight-display", "display.play", "combat/display.html", trackers, order=30),
    ],
    fragments=[
        Fragment("fight-start", "combat/start.html", start),
        Fragment("encounter", "combat/encounter.html", encounter),
        Fragment("fight-join", "combat/join.html", manage),
        Fragment("fight-arrange", "combat/arrange.html", manage),
    ],
    scripts=["fights.js"],
)
