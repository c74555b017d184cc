"""The Director's operations: scenes, with their clues, handouts, fights and chases."""

from stakeout.rules.casework.dossier import (
    Clue,
    Handout,
    Operation,
    Scene,
    find_operation,
    find_piece,
    floating_in,
    operation_of,
    running_operation,
    scene_in_play,
    scenes_of,
)
from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.operations import clue_view, handout_view, operation_view, operations_view, scene_view
from stakeout.views.casework.scene_map import scene_map_view
from stakeout.views.characters.cast import options_view
from stakeout.views.chase.chase import saved_chases_view
from stakeout.views.combat.fight import encounters_view
from stakeout.views.core.screens import team_vitals_view
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.panels.conspiracy.conspyramid import node_names
from stakeout.web.panels.testing.tests import names
from stakeout.web.scene_map import lay_out
from stakeout.web.visit import Visit


def dossier(sight: Sight, operation: str = "", scene: str = "", view: str = "") -> Data:
    chosen = sight.get(Scene, scene)
    opened = sight.get(Operation, chosen.operation if chosen else operation) or running_operation(sight)
    if opened is None:
        return {"operations": []}
    scenes = scenes_of(sight, opened.id)
    chosen = chosen or min(scenes, key=lambda it: ("playing", "prepared", "played").index(it.progress), default=None)
    return {
        "operations": operations_view(sight),
        "operation": operation_view(opened, sight),
        "scene": chosen and scene_view(chosen, sight),
        "map": lay_out(scene_map_view(sight, opened)) if view == "map" and scenes else None,
        "floating": [clue_view(clue, sight) for clue in floating_in(sight, opened.id) if not clue.scene],
        "agents": [agent["name"] for agent in team_vitals_view(sight)],
        "another_in_play": bool(scene_in_play(sight)),
    }


def edit_operation(visit: Visit, name: str = "") -> Data:
    return {"operation": operation_view(find_operation(visit.sight, name), visit.sight) if name else None}


def edit_scene(visit: Visit, operation: str, name: str = "") -> Data:
    scene = scene_view(find_piece(visit.sight, Scene, name), visit.sight) if name else None
    sight = visit.sight
    others = [each for each in _scenes_in(sight, find_operation(sight, operation).id) if each["id"] != name]
    return {
        "operation": operation,
        "scene": scene,
        "nodes": node_names(sight),
        "scenes": others,
        "people": options_view(sight),
    }


def _scenes_in(sight: Sight, operation: str) -> list[Data]:
    return [{"id": scene.id, "name": scene.name} for scene in scenes_of(sight, operation)]


def edit_clue(visit: Visit, scene: str, name: str = "") -> Data:
    sight = visit.sight
    rated = {ability for agent in sight.agents() for ability, rating in agent.ratings.items() if rating}
    groups = {**sight.rules.abilities.groups, "General": sight.rules.abilities.all_general}
    clue = find_piece(sight, Clue, name) if name else None
    operation = operation_of(sight, clue or find_piece(sight, Scene, scene))
    others = [it for it in sight.all(Clue) if it is not clue and operation_of(sight, it) == operation]
    return {
        "scene": scene,
        "clue": clue and clue_view(clue, sight),
        "needs": clue and clue.needs,
        "clues": [{"id": each.id, "name": each.name} for each in others],
        "groups": {group: [[each, each in rated] for each in abilities] for group, abilities in groups.items()},
        "scenes": _scenes_in(sight, operation),
        "nodes": node_names(sight),
    }


def give_clue(visit: Visit, name: str) -> Data:
    clue = clue_view(find_piece(visit.sight, Clue, name), visit.sight)
    return {"clue": clue, "agents": names(team_vitals_view(visit.sight))}


def edit_handout(visit: Visit, scene: str, name: str = "") -> Data:
    handout = handout_view(find_piece(visit.sight, Handout, name), visit.sight) if name else None
    return {"scene": scene, "handout": handout}


def set_piece(visit: Visit, scene: str) -> Data:
    sight = visit.sight
    return {
        "scene": scene_view(find_piece(sight, Scene, scene), sight),
        "encounters": encounters_view(sight),
        "chases": saved_chases_view(sight),
        "opponents": options_view(sight),
        "thriller": sight.rules.chases is not None,
    }


PANEL = Panel(
    pages=[Page("director", "operation", "{Operation}", order=20, scripts=["casework.js", "to_the_table.js"])],
    regions=[
        Region("dossier", "director.operation", "casework/page.html", dossier, params=["operation", "scene", "view"]),
    ],
    fragments=[
        Fragment("edit-operation", "casework/edit_operation.html", edit_operation),
        Fragment("edit-scene", "casework/edit_scene.html", edit_scene),
        Fragment("edit-clue", "casework/edit_clue.html", edit_clue),
        Fragment("give-clue", "casework/give_clue.html", give_clue),
        Fragment("edit-handout", "casework/edit_handout.html", edit_handout),
        Fragment("set-pieces", "casework/attach.html", set_piece),
    ],
)
