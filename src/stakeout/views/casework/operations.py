"""Prepared operations, which are the Director's secret, and each seat's casebook."""

from stakeout.rules.casework.casebook import Finding, casebook
from stakeout.rules.casework.clues import finders, hindrance
from stakeout.rules.casework.dossier import (
    Clue,
    Handout,
    Operation,
    Scene,
    find_operation,
    held_in,
    running_operation,
    scenes_of,
)
from stakeout.rules.chase.saved import SavedChase
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.command import Command, Name, command
from stakeout.rules.kernel.events import TABLE
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.replies import reply
from stakeout.views.core.table import section


class ShowOperation(Command):
    name: Name | None = None


@command("operation.show", query=True)
def show_operation(play: Play, order: ShowOperation) -> View:
    """An operation (the running one, if no `name` is given) with its scenes, clues and handouts."""
    operation = find_operation(play, order.name) if order.name else running_operation(play)
    if operation is None:
        raise Refusal("not_allowed", "Nothing has been prepared. Add an operation first.")
    return operation_view(operation, play) | {"scenes": [scene_view(it, play) for it in scenes_of(play, operation.id)]}


def operations_view(sight: Sight) -> list[View] | None:
    if not sight.seat.directs:
        return None
    return [{"id": each.id, "name": each.name, "progress": each.progress} for each in sight.all(Operation)]


@reply.register
def operation_view(outcome: Operation, sight: Sight) -> View:
    if not sight.seat.directs:
        return {}
    scenes = [_outline(sight, scene) for scene in scenes_of(sight, outcome.id)]
    return {
        "id": outcome.id,
        "name": outcome.name,
        "notes": outcome.notes,
        "progress": outcome.progress,
        "scenes": scenes,
    }


def _outline(sight: Sight, scene: Scene) -> View:
    clues, given = held_in(sight, Clue, scene.id), {each.original for each in sight.all(Finding)}
    waiting = [clue for clue in clues if clue.id not in given]
    return {
        "id": scene.id,
        "name": scene.name,
        "place": scene.place,
        "progress": scene.progress,
        "clue_count": len(clues),
        "found": len(clues) - len(waiting),
        "unfindable": [clue.name for clue in waiting if not clue.cost and not finders(sight, clue)],
        "encounters": [each.name for each in sight.all(Encounter) if each.id in scene.encounters],
        "chases": [each.name for each in sight.all(SavedChase) if each.name in scene.chases],
    }


@reply.register
def scene_view(outcome: Scene, sight: Sight) -> View:
    if not sight.seat.directs:
        return {}
    return _outline(sight, outcome) | {
        "operation": outcome.operation,
        "notes": outcome.notes,
        "node": sight.state.name_of(outcome.node) or "",
        "clues": [clue_view(clue, sight) for clue in held_in(sight, Clue, outcome.id)],
        "handouts": [handout_view(handout, sight) for handout in held_in(sight, Handout, outcome.id)],
    }


def _given_to(sight: Sight, original: str) -> View:
    audiences = [each.audience for each in sight.all(Finding) if each.original == original]
    agents = [agent.name for agent in sight.agents() if any(agent.id in audience for audience in audiences)]
    return {"given": bool(audiences), "table_has_it": TABLE in audiences, "given_to": agents}


@reply.register
def clue_view(outcome: Clue, sight: Sight) -> View:
    if not sight.seat.directs:
        return {}
    node, onward = sight.get(Node, outcome.node), sight.get(Scene, outcome.leads_to)
    return {
        "id": outcome.id,
        "name": outcome.name,
        "scene": outcome.scene,
        "text": outcome.text,
        "ability": outcome.ability,
        "cost": outcome.cost,
        "leads_to": onward and {"id": onward.id, "name": onward.name},
        "node": node and {"name": node.name, "revealed": node.revealed},
        "finders": [
            {"name": each.name, "pool": each.pool(outcome.ability), "hindrance": hindrance(sight, outcome, each)}
            for each in finders(sight, outcome)
        ],
        **_given_to(sight, outcome.id),
    }


@reply.register
def handout_view(outcome: Handout, sight: Sight) -> View:
    if not sight.seat.directs:
        return {}
    content = {"name": outcome.name, "text": outcome.text, "image": outcome.image}
    return {"id": outcome.id, "scene": outcome.scene, **content, **_given_to(sight, outcome.id)}


@command("casebook.show", query=True, players="")
def show_casebook(play: Play, order: Command) -> View:
    """The `findings` that this seat has been given, oldest first. The Director gets those of the whole table."""
    return {"findings": casebook_view(play)}


def casebook_view(sight: Sight) -> list[View]:
    return [
        {
            "id": each.public_id,
            "kind": each.kind,
            "name": each.name,
            "text": each.text,
            "image": each.image,
            "ability": each.ability,
            "finder": sight.by_id(each.finder).name if each.finder else "",
            "private": each.audience != TABLE,
            "session": each.session,
            "fresh": each.scene == sight.campaign.scene,
        }
        for each in casebook(sight, sight.seat.agent)
    ]


section("operations")(operations_view)
section("casebook")(casebook_view)


def sees_picture(sight: Sight, digest: str) -> bool:
    if sight.seat.role == "guest":
        return False
    return sight.seat.directs or any(each.image == digest for each in casebook(sight, sight.seat.agent))
