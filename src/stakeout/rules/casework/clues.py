"""Preparing clues."""

from typing import Annotated, Any

from pydantic import Field

from stakeout.rules.casework.dossier import (
    Clue,
    Scene,
    find_operation,
    find_piece,
    operation_of,
    require_room,
    running_operation,
    scenes_of,
)
from stakeout.rules.casework.operations import Named, note
from stakeout.rules.casework.scenes import AddScene, add_scene
from stakeout.rules.conspiracy.conspyramid import node_id
from stakeout.rules.kernel.command import Command, Name, Names, OptionalName, Points, Text, command
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight

TITLE_LENGTH = 60
Delay = Annotated[int, Field(ge=0, le=1_000_000)]


class ClueFields(Command):
    text: Text = ""
    ability: OptionalName = ""
    cost: Points = 0
    leads_to: OptionalName = ""
    node: OptionalName = ""
    alternatives: Names = []
    needs: OptionalName = ""
    floating: bool = False
    delay: Delay = 0
    new_scene: OptionalName = ""


def written_clue(play: Play, clue: Clue, order: ClueFields) -> Clue:
    operation = operation_of(play, clue)
    fields: dict[str, Any] = {
        "text": order.text,
        "cost": order.cost,
        "ability": order.ability and play.ability(order.ability),
        "leads_to": order.leads_to and find_piece(play, Scene, order.leads_to, operation).id,
        "node": node_id(play, order.node),
        "alternatives": tuple(dict.fromkeys(map(play.ability, order.alternatives))),
        "needs": order.needs and find_piece(play, Clue, order.needs, operation).id,
        "delay": order.delay,
    }
    if order.given("floating"):
        clue = clue.but(floats_in=operation if order.floating else "")
    require(
        clue.floats_in or play.get(Scene, clue.scene),
        "A clue needs a scene, unless it floats.",
        "invalid",
        field="scene",
    )
    clue = clue.but(**{field: value for field, value in fields.items() if order.given(field)})
    require(
        clue.abilities or not clue.cost,
        "A benefit with a cost needs the ability that pays it.",
        "invalid",
        field="ability",
    )
    if order.new_scene:
        clue = clue.but(leads_to=_scene_called(play, order.new_scene, operation).id)
    _require_no_circle(play, play.put(clue))
    return clue


def _scene_called(play: Play, name: str, operation: str) -> Scene:
    there = next((it for it in scenes_of(play, operation) if name_key(it.name) == name_key(name)), None)
    return there or add_scene(play, AddScene(do="scene.add", name=name, operation=operation))


def _require_no_circle(sight: Sight, clue: Clue) -> None:
    passed, needed = set(), sight.get(Clue, clue.needs)
    while needed and needed.id not in passed:
        require(needed.id != clue.id, f"“{clue.name}” would have to be found before itself.", "invalid", field="needs")
        passed.add(needed.id)
        needed = sight.get(Clue, needed.needs)


def first_words(text: str) -> str:
    """For a title. Text with no spaces to break at, as in Japanese, is cut where it reaches the length."""
    words = " ".join(text.split())
    return words if len(words) <= TITLE_LENGTH else f"{words[:TITLE_LENGTH].rsplit(' ', 1)[0]}…"


class AddClue(ClueFields):
    scene: Name | None = None
    operation: Name | None = None
    name: Name | None = None


@command("clue.add")
def add_clue(play: Play, order: AddClue) -> Clue:
    """Put a clue in a `scene`: core, or a benefit with a `cost`. It `leads_to` another scene, or to a `node`.

    Players get its `name` and `text` when it is given. The name defaults to the text's first words. `alternatives`
    are other abilities that find it, and it `needs` another clue first. A `floating` one belongs to its `operation`,
    and need have no scene. One with a `delay` arrives that many minutes after `clue.give` sets it going. With
    `new_scene` it leads to the scene of that name, which is added if the operation has none.
    """
    require_room(play, Clue)
    name = order.name or first_words(order.text)
    require(name, "A clue needs a name or some text.", "invalid", field="text")
    operation = find_operation(play, order.operation) if order.operation else None
    clue = Clue(play.new_id("clue"), name, "")
    if order.scene:
        clue = clue.but(scene=find_piece(play, Scene, order.scene, operation.id if operation else "").id)
    elif order.floating:
        operation = operation or running_operation(play)
        require(operation, f"A floating clue belongs to its {play.rules.words.operation}. Add one first.")
        clue = clue.but(floats_in=operation.id if operation else "")
    clue = written_clue(play, clue, order)
    note(play, clue, "is planted")
    return clue


class EditClue(Named, ClueFields):
    rename: Name | None = None
    scene: Name | None = None


@command("clue.edit")
def edit_clue(play: Play, order: EditClue) -> Clue:
    """Change the fields given, `rename` a clue, or move it to another `scene`. Players keep their copy."""
    clue = find_piece(play, Clue, order.name)
    if order.scene:
        scene = find_piece(play, Scene, order.scene, operation_of(play, clue))
        clue = clue.but(scene=scene.id, floats_in=clue.floats_in and scene.operation)
    name = order.rename or clue.name
    if name == clue.name == first_words(clue.text):
        name = first_words(order.text) or name
    note(play, clue, "is revised")
    return written_clue(play, clue.but(name=name), order)


@command("clue.remove")
def remove_clue(play: Play, order: Named) -> None:
    """Erase a clue."""
    clue = find_piece(play, Clue, order.name)
    note(play, clue, "is erased")
    play.remove(clue)
