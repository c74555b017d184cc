"""Preparing a scene, and beginning it. `scene.end` closes it."""

from typing import Any

from stakeout.rules.casework.dossier import (
    Prose,
    Scene,
    SceneType,
    find_operation,
    find_piece,
    require_room,
    running_operation,
    scene_in_play,
    scenes_of,
)
from stakeout.rules.casework.operations import Named, erase_scene, note, take_up
from stakeout.rules.characters.stage import on_stage, take_the_stage
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.condition.whereabouts import OptionalYear
from stakeout.rules.conspiracy.conspyramid import Place, node_id
from stakeout.rules.kernel.command import Name, Names, OptionalName, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.moments import scene_ends
from stakeout.rules.kernel.names import require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.timewatch.travel import living_team, set_the_story_in


class SceneFields(Named):
    notes: Prose = ""
    node: OptionalName = ""
    place: Place | None = None
    type: SceneType = "core"
    leads_to: OptionalName | Names = []
    cast: OptionalName | Names = []
    read_aloud: Prose = ""
    year: OptionalYear = None
    where: OptionalName = ""


def _each(names: str | list[str]) -> list[str]:
    return list(filter(None, [names] if isinstance(names, str) else names))


def written_scene(play: Play, scene: Scene, order: SceneFields) -> Scene:
    cast = [play.character(name) for name in _each(order.cast)]
    require(not any(each.is_agent for each in cast), "A cast lists the others who are there, not agents.", field="cast")
    onward = (find_piece(play, Scene, name, scene.operation).id for name in _each(order.leads_to))
    fields: dict[str, Any] = order.model_dump(include={"notes", "type", "read_aloud", "where"}) | {
        "node": node_id(play, order.node),
        "leads_to": tuple(dict.fromkeys(onward)),
        "cast": tuple(dict.fromkeys(each.id for each in cast)),
    }
    if "year" in order.model_fields_set:
        require(order.year is None or play.rules.time_travel, "Only a time traveller's scene has a year.", field="year")
        scene = scene.but(year=order.year)
    return play.put(scene.but(**{field: value for field, value in fields.items() if order.given(field)}))


class AddScene(SceneFields):
    operation: Name | None = None


@command("scene.add")
def add_scene(play: Play, order: AddScene) -> Scene:
    """Add a scene to an `operation` (the running one, if left out), perhaps set at a `node`.

    It `leads_to` other scenes, its `cast` comes on stage when it begins, and `read_aloud` is for the players' ears.
    In TimeWatch it may have a `year`, such as -70 or "70 BCE", and a place `where` it is, which players are told.
    """
    operation = find_operation(play, order.operation) if order.operation else running_operation(play)
    if operation is None:
        raise Refusal("not_allowed", "A scene belongs to an operation. Add one first.")
    require_room(play, Scene)
    require_unused(order.name, (scene.name for scene in scenes_of(play, operation.id)))
    scene = written_scene(play, Scene(play.new_id("scene"), order.name, operation.id), order)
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
    name = order.rename or scene.name
    require_unused(name, (other.name for other in scenes_of(play, scene.operation) if other.id != scene.id))
    written_scene(play, scene.but(name=name), order)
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


class BeginScene(Named):
    who: Names | None = None


@command("scene.begin")
def begin_scene(play: Play, order: BeginScene) -> Scene:
    """Bring a prepared scene to the table. If another is in play, that one ends first, as with `scene.end`.

    If it has a year, the agents who are not in it make the trip: all who are here tonight, or those in `who`.
    """
    scene = find_piece(play, Scene, order.name)
    require(scene.progress != "playing", f"{scene.name} is already in play.")
    if scene_in_play(play):
        run(play, {"do": "scene.end"})
    take_up(play, scene.operation)
    play.tell("scene_begun", scene=scene, audience=NOBODY)
    scene = play.update(scene, progress="playing")
    for who in play.known():
        if who.id in scene.cast or on_stage(play, who):
            take_the_stage(play, who, quietly=who.id not in scene.cast)
    if scene.year is not None:
        _travel_to(play, scene, scene.year, order.who)
    return scene


def _travel_to(play: Play, scene: Scene, year: int, names: list[str] | None) -> None:
    team = living_team(play) if names is None else play.characters(names)
    waiting = {who for each in play.all(Encounter) if each.id in scene.encounters for who in each.opponents}
    set_the_story_in(play, year, scene.where, team, [who for who in play.known() if who.id in {*scene.cast, *waiting}])


@scene_ends
def _mark_played(play: Play) -> None:
    if scene := scene_in_play(play):
        play.update(scene, progress="played")
