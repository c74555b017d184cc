"""The Director's operations: scenes, with their clues, handouts, fights and chases."""

from stakeout.rules.casework.dossier import (
    Clue,
    Handout,
    Operation,
    Scene,
    find_operation,
    find_piece,
    running_operation,
    scene_in_play,
    scenes_of,
)
from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.operations import clue_view, handout_view, operation_view, operations_view, scene_view
from stakeout.views.characters.cast import options_view
from stakeout.views.chase.chase import saved_chases_view
from stakeout.views.combat.fight import encounters_view
from stakeout.views.core.screens import team_vitals_view
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.panels.conspiracy.conspyramid import node_names
from stakeout.web.panels.testing.tests import names
from stakeout.web.visit import Visit


def dossier(sight: Sight, operation: str = "", scene: str = "") -> Data:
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
        "agents": [agent["name"] for agent in team_vitals_view(sight)],
        "another_in_play": bool(scene_in_play(sight)),
    }


def edit_operation(visit: Visit, name: str = "") -> Data:
    return {"operation": operation_view(find_operation(visit.sight, name), visit.sight) if name else None}


def edit_scene(visit: Visit, operation: str, name: str = "") -> Data:
    scene = scene_view(find_piece(visit.sight, Scene, name), visit.sight) if name else None
    return {"operation": operation, "scene": scene, "nodes": node_names(visit.sight)}


def _scenes_beside(sight: Sight, scene: str) -> list[Data]:
    operation = find_operation(sight, find_piece(sight, Scene, scene).operation)
    return list(operation_view(operation, sight)["scenes"])


def edit_clue(visit: Visit, scene: str, name: str = "") -> Data:
    sight = visit.sight
    rated = {ability for agent in sight.agents() for ability, rating in agent.ratings.items() if rating}
    groups = {**sight.rules.abilities.groups, "General": sight.rules.abilities.all_general}
    return {
        "scene": scene,
        "clue": clue_view(find_piece(sight, Clue, name), sight) if name else None,
        "groups": {group: [[each, each in rated] for each in abilities] for group, abilities in groups.items()},
        "scenes": _scenes_beside(sight, scene),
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
        Region("dossier", "director.operation", "casework/page.html", dossier, params=["operation", "scene"]),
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
