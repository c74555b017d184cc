"""The prepared fights and saved chases that a scene holds ready."""

from stakeout.rules.casework.dossier import Scene, find_piece
from stakeout.rules.casework.operations import Named, note
from stakeout.rules.chase.saved import SavedChase
from stakeout.rules.combat.encounters import Encounter, find_encounter
from stakeout.rules.kernel.command import Name, Names, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.names import find_name, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require


class SetPiece(Named):
    encounter: Name | None = None
    chase: Name | None = None


class Attach(SetPiece):
    opponents: Names = []


def _named(play: Play, order: SetPiece) -> tuple[list[str], list[str]]:
    require(order.encounter or order.chase, "Choose an encounter or a saved chase.", "invalid", field="encounter")
    saved = [each.name for each in play.all(SavedChase)]
    return (
        [find_encounter(play, order.encounter).id] if order.encounter else [],
        [find_name(order.chase, saved, "saved chase")] if order.chase else [],
    )


@command("scene.attach")
def attach(play: Play, order: Attach) -> Scene:
    """Put a prepared `encounter` or a saved `chase` in a scene. With `opponents`, it is a new encounter of them."""
    scene = find_piece(play, Scene, order.name)
    if order.encounter and order.opponents:
        require_unused(order.encounter, (each.name for each in play.all(Encounter)))
        run(play, {"do": "encounter.save", "name": order.encounter, "opponents": order.opponents})
    encounters, chases = _named(play, order)
    note(play, scene, "is revised")
    return play.update(
        scene,
        encounters=tuple(dict.fromkeys([*scene.encounters, *encounters])),
        chases=tuple(dict.fromkeys([*scene.chases, *chases])),
    )


@command("scene.detach")
def detach(play: Play, order: SetPiece) -> Scene:
    """Take an `encounter` or a `chase` out of a scene. It stays prepared."""
    scene = find_piece(play, Scene, order.name)
    encounters, chases = _named(play, order)
    note(play, scene, "is revised")
    return play.update(
        scene,
        encounters=tuple(each for each in scene.encounters if each not in encounters),
        chases=tuple(each for each in scene.chases if each not in chases),
    )
