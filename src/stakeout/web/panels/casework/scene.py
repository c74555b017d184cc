"""The Table page as the scene: its text and clues, the leads from it, and what has been noted in it."""

from stakeout.rules.casework.dossier import Clue, Handout, Scene, find_piece, scene_in_play
from stakeout.rules.casework.notes import notes_for
from stakeout.rules.chase.chase import Chase
from stakeout.rules.combat.fight import Fight
from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.evening import onward_view, scene_in_play_view
from stakeout.views.casework.notes import note_view
from stakeout.views.casework.operations import clue_view, handout_view
from stakeout.views.characters.team import team_names
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit

MOST_NOTES = 8


def sheet_is_up(sight: Sight, sheet: str) -> bool:
    """The tracking sheet takes the scene's place when it is asked for, and whenever no scene is in play."""
    return bool(sheet) or scene_in_play(sight) is None


def _agents(sight: Sight) -> list[str]:
    return list(team_names(sight).values())


def at_the_table(sight: Sight, sheet: str = "") -> Data | None:
    if sheet:
        scene = scene_in_play(sight)
        return {"scene": {"name": scene.name}, "folded": True} if scene else None
    view = scene_in_play_view(sight)
    return view and {"scene": view, "agents": _agents(sight)}


def onward(sight: Sight, sheet: str = "") -> Data | None:
    between, view = scene_in_play(sight) is None, onward_view(sight)
    if view is None or (sheet and not between) or not (view["leads"] or view["next"] or view["others"]):
        return None
    return view | {"between": between, "interrupts": not between and any((*sight.all(Fight), *sight.all(Chase)))}


def jottings(sight: Sight, sheet: str = "") -> Data | None:
    if sheet_is_up(sight, sheet):
        return None
    notes = [note for note in notes_for(sight) if note.scene == sight.campaign.scene][::-1]
    return {"notes": [note_view(note, sight) for note in notes[:MOST_NOTES]]} if notes else None


def _found_in(sight: Sight, scene_id: str) -> Data | None:
    scene = sight.get(Scene, scene_id)
    return {"id": scene.id, "name": scene.name} if scene else None


def clue(visit: Visit, name: str) -> Data:
    view = clue_view(find_piece(visit.sight, Clue, name), visit.sight)
    return {"clue": view, "scene": _found_in(visit.sight, view["scene"])}


def handout(visit: Visit, name: str) -> Data:
    view = handout_view(find_piece(visit.sight, Handout, name), visit.sight)
    return {"handout": view, "scene": _found_in(visit.sight, view["scene"]), "agents": _agents(visit.sight)}


PANEL = Panel(
    regions=[
        Region("scene-in-play", "director.scene", "casework/in_play.html", at_the_table, params=["sheet"]),
        Region("leads", "director.beside", "casework/leads.html", onward, order=40, params=["sheet"]),
        Region("scene-notes", "director.beside", "casework/notes/in_scene.html", jottings, order=60, params=["sheet"]),
    ],
    fragments=[Fragment("clue", "casework/piece.html", clue), Fragment("handout", "casework/piece.html", handout)],
)
