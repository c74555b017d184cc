"""Preparing a scene, and beginning it. `scene.end` closes it."""

from stakeout.rules.casework.dossier import (
    Scene,
    find_operation,
    find_piece,
    require_room,
    running_operation,
    scene_in_play,
    scenes_of,
)
from stakeout.rules.casework.operations import Named, erase_scene, note, take_up
from stakeout.rules.conspiracy.conspyramid import Place, node_id
from stakeout.rules.kernel.command import Name, OptionalName, Text, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.moments import scene_ends
from stakeout.rules.kernel.names import require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require


class SceneFields(Named):
    notes: Text = ""
    node: OptionalName = ""
    place: Place | None = None


class AddScene(SceneFields):
    operation: Name | None = None


@command("scene.add")
def add_scene(play: Play, order: AddScene) -> Scene:
    """Add a scene to an `operation` (the running one, if left out), perhaps set at a `node`."""
    operation = find_operation(play, order.operation) if order.operation else running_operation(play)
    if operation is None:
        raise Refusal("not_allowed", "A scene belongs to an operation. Add one first.")
    require_room(play, Scene)
    require_unused(order.name, (scene.name for scene in scenes_of(play, operation.id)))
    scene = play.put(Scene(play.new_id("scene"), order.name, operation.id, 0, order.notes, node_id(play, order.node)))
    _put_in_place(play, scene, order.place)
    note(play, scene, "is prepared")
    return play.now(scene)


def _put_in_place(play: Play, scene: Scene, place: int | None) -> None:
    scenes = [other for other in scenes_of(play, scene.operation) if other.id != scene.id]
    scenes.insert(len(scenes) if place is None else place - 1, scene)
    for index, each in enumerate(scenes, 1):
        play.update(each, place=index)


class EditScene(SceneFields):
    rename: Name | None = None


@command("scene.edit")
def edit_scene(play: Play, order: EditScene) -> Scene:
    """Change the fields given: `rename` a scene, or move it to another `place` in its operation."""
    scene = find_piece(play, Scene, order.name)
    name, notes = order.rename or scene.name, order.notes if order.given("notes") else scene.notes
    require_unused(name, (other.name for other in scenes_of(play, scene.operation) if other.id != scene.id))
    play.update(scene, name=name, notes=notes, node=node_id(play, order.node) if order.given("node") else scene.node)
    if order.place:
        _put_in_place(play, scene, order.place)
    note(play, scene, "is revised")
    return play.now(scene)


@command("scene.remove")
def remove_scene(play: Play, order: Named) -> None:
    """Erase a scene with its clues and handouts. What players have been given stays in their casebooks."""
    scene = find_piece(play, Scene, order.name)
    note(play, scene, "is erased")
    erase_scene(play, scene)


@command("scene.begin")
def begin_scene(play: Play, order: Named) -> Scene:
    """Bring a prepared scene to the table. If another is in play, that one ends first, as with `scene.end`."""
    scene = find_piece(play, Scene, order.name)
    require(scene.progress != "playing", f"{scene.name} is already in play.")
    if scene_in_play(play):
        run(play, {"do": "scene.end"})
    take_up(play, scene.operation)
    play.tell("scene_begun", scene=scene, audience=NOBODY)
    return play.update(scene, progress="playing")


@scene_ends
def _mark_played(play: Play) -> None:
    if scene := scene_in_play(play):
        play.update(scene, progress="played")
