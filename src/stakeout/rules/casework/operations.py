"""Preparing an operation, and beginning it. `operation.end` closes it."""

from stakeout.rules.casework.dossier import (
    Clue,
    Handout,
    Operation,
    Prose,
    Scene,
    find_operation,
    floating_in,
    held_in,
    require_room,
    scenes_of,
)
from stakeout.rules.kernel.command import Command, Name, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.moments import operation_ends
from stakeout.rules.kernel.names import require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.state import Record


class Named(Command):
    name: Name


def note(play: Play, what: Record, how: str) -> None:
    """Preparation is the Director's secret."""
    play.tell("prepared", what=what, how=how, audience=NOBODY)


class AddOperation(Named):
    notes: Prose = ""


@command("operation.add")
def add_operation(play: Play, order: AddOperation) -> Operation:
    """Start preparing an operation or mission. Players never see its name or its notes."""
    require_room(play, Operation)
    require_unused(order.name, (each.name for each in play.all(Operation)))
    operation = play.put(Operation(play.new_id("operation"), order.name, order.notes))
    note(play, operation, "is in preparation")
    return operation


class EditOperation(AddOperation):
    rename: Name | None = None


@command("operation.edit")
def edit_operation(play: Play, order: EditOperation) -> Operation:
    """Change an operation's notes, or `rename` it."""
    operation = find_operation(play, order.name)
    name, notes = order.rename or operation.name, order.notes if order.given("notes") else operation.notes
    require_unused(name, (each.name for each in play.all(Operation) if each.id != operation.id))
    note(play, operation, "is revised")
    return play.update(operation, name=name, notes=notes)


@command("operation.remove")
def remove_operation(play: Play, order: Named) -> None:
    """Erase an operation and its scenes. What players have been given stays in their casebooks."""
    operation = find_operation(play, order.name)
    note(play, operation, "is erased")
    for scene in scenes_of(play, operation.id):
        erase_scene(play, scene)
    play.remove(operation, *floating_in(play, operation.id))


def erase_scene(play: Play, scene: Scene) -> None:
    """Its floating clues stay, since they belong to the operation."""
    for clue in held_in(play, Clue, scene.id):
        if clue.floats_in:
            play.update(clue, scene="")
    play.remove(scene, *held_in(play, Clue, scene.id), *held_in(play, Handout, scene.id))


def take_up(play: Play, operation_id: str) -> None:
    """One operation is played at a time."""
    for operation in play.all(Operation):
        if operation.id == operation_id or operation.progress == "playing":
            play.update(operation, progress="playing" if operation.id == operation_id else "prepared")


@operation_ends
def _file_away(play: Play) -> None:
    for operation in play.all(Operation):
        if operation.progress == "playing":
            play.update(operation, progress="played")
