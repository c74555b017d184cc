"""Prepared operations, which are the Director's secret, and each seat's casebook."""

from stakeout.rules.casework.casebook import Finding, casebook, copies_of, held_by_reader
from stakeout.rules.casework.dossier import (
    Clue,
    Handout,
    Operation,
    Scene,
    find_operation,
    floating_in,
    held_in,
    running_operation,
    scenes_of,
)
from stakeout.rules.casework.finding import ability_for, finders_by, hindrance, searchers, spend_toward, under_way
from stakeout.rules.casework.leads import given_ids, lead_outs, open_leads, unreachable
from stakeout.rules.chase.saved import SavedChase
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.condition.whereabouts import parties
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, command
from stakeout.rules.kernel.events import TABLE
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.people import sees_portrait
from stakeout.views.characters.team import team_names
from stakeout.views.core.remembering import remembered
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section
from stakeout.views.harm.sentences import duration
from stakeout.views.timewatch.years import year_text

_searchers = remembered(searchers)


@remembered
def _in_line(sight: Sight, abilities: tuple[str, ...]) -> list[str]:
    return [who.id for who in finders_by(abilities, _searchers(sight))]


class ShowOperation(Command):
    name: Name | None = None


@command("operation.show", query=True)
def show_operation(play: Play, order: ShowOperation) -> View:
    """An operation (the running one, if no `name` is given) with its scenes, clues and handouts.

    `open_leads` and `unreachable` name scenes, and `floating` has the clues that may be given in any.
    """
    operation = find_operation(play, order.name) if order.name else running_operation(play)
    if operation is None:
        raise Refusal("not_allowed", "Nothing has been prepared. Add an operation first.")
    return operation_view(operation, play) | {
        "scenes": [scene_view(it, play) for it in scenes_of(play, operation.id)],
        "floating": [clue_view(it, play) for it in floating_in(play, operation.id)],
    }


def operations_view(sight: Sight) -> list[View] | None:
    if not sight.seat.directs:
        return None
    return [{"id": each.id, "name": each.name, "progress": each.progress} for each in sight.all(Operation)]


@replies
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
        "open_leads": [scene.name for scene in open_leads(sight, outcome.id)],
        "unreachable": [scene.name for scene in unreachable(sight, outcome.id)],
    }


def _setting(sight: Sight, scene: Scene) -> View:
    """`some_there` says that part of a split team is in the scene's year already."""
    years = parties(sight) if scene.year else {}
    date = year_text(scene.year) if scene.year else ""
    return {
        "year": scene.year,
        "date": date,
        "where": scene.where,
        "some_there": scene.year in years and len(years) > 1,
    }


@remembered
def _still_in(sight: Sight, cast: tuple[str, ...]) -> list[str]:
    return [who.name for each in cast if (who := sight.get(Character, each)) and not who.retired]


def _outline(sight: Sight, scene: Scene) -> View:
    clues, given = held_in(sight, Clue, scene.id), given_ids(sight)
    waiting = [clue for clue in clues if clue.id not in given]
    return {
        "id": scene.id,
        "name": scene.name,
        "place": scene.place,
        "type": scene.type,
        **(_setting(sight, scene) if sight.rules.time_travel else {}),
        "leads_to": [it.name for each in scene.leads_to if (it := sight.get(Scene, each))],
        "lead_outs": [{"id": it.id, "name": it.name} for it in lead_outs(sight, [scene])[scene.id]],
        "cast": _still_in(sight, scene.cast),
        "progress": scene.progress,
        "clue_count": len(clues),
        "found": len(clues) - len(waiting),
        "unfindable": [clue.name for clue in waiting if not clue.cost and not _in_line(sight, clue.abilities)],
        "encounters": [each.name for each in sight.all(Encounter) if each.id in scene.encounters],
        "chases": [each.name for each in sight.all(SavedChase) if each.name in scene.chases],
    }


@replies
def scene_view(outcome: Scene, sight: Sight) -> View:
    if not sight.seat.directs:
        return {}
    return _outline(sight, outcome) | {
        "operation": outcome.operation,
        "notes": outcome.notes,
        "read_aloud": outcome.read_aloud,
        "node": node.name if (node := sight.get(Node, outcome.node)) else "",
        "clues": [clue_view(clue, sight) for clue in held_in(sight, Clue, outcome.id)],
        "handouts": [handout_view(handout, sight) for handout in held_in(sight, Handout, outcome.id)],
    }


def _given_to(sight: Sight, original: str) -> View:
    audiences = [each.audience for each in copies_of(sight, original)]
    team = team_names(sight) if audiences else {}
    agents = [name for agent, name in team.items() if any(agent in audience for audience in audiences)]
    return {"given": bool(audiences), "table_has_it": TABLE in audiences, "given_to": agents}


@replies
def clue_view(outcome: Clue, sight: Sight) -> View:
    if not sight.seat.directs:
        return {}
    node, onward = sight.get(Node, outcome.node), sight.get(Scene, outcome.leads_to)
    needed, going = sight.get(Clue, outcome.needs), under_way(sight, outcome)
    return {
        "id": outcome.id,
        "name": outcome.name,
        "scene": outcome.scene,
        "text": outcome.text,
        "ability": outcome.ability,
        "cost": outcome.cost,
        "leads_to": onward and {"id": onward.id, "name": onward.name},
        "node": node and {"name": node.name, "revealed": node.revealed},
        "alternatives": list(outcome.alternatives),
        "needs": needed and needed.name,
        "ready": not needed or needed.id in given_ids(sight),
        "floating": bool(outcome.floats_in),
        "delay": outcome.delay,
        "due_in": going and going.due - sight.campaign.minutes,
        "wait": duration(going.due - sight.campaign.minutes if going else outcome.delay),
        "finders": [_finder(sight, outcome, each) for each in _in_line(sight, outcome.abilities)],
        **_given_to(sight, outcome.id),
    }


@remembered
def _finder(sight: Sight, clue: Clue, agent_id: str) -> View:
    """`spent` is what they have paid toward it already, or None."""
    who = sight.by_id(agent_id)
    made = spend_toward(sight, clue, who)
    ability = made.ability if made else ability_for(clue, who)
    rest = clue.but(ability=ability, alternatives=(), cost=max(0, clue.cost - made.points)) if made else clue
    return {
        "id": who.id,
        "name": who.name,
        "ability": ability,
        "pool": who.pool(ability),
        "spent": made and made.points,
        "hindrance": hindrance(sight, rest, who),
    }


@replies
def handout_view(outcome: Handout, sight: Sight) -> View:
    if not sight.seat.directs:
        return {}
    content = {"name": outcome.name, "text": outcome.text, "image": outcome.image}
    given = copies_of(sight, outcome.id)
    copies = {name: it for agent, name in team_names(sight).items() for it in held_by_reader(given, agent)}
    behind = [name for name, it in copies.items() if (it.name, it.text, it.image) != tuple(content.values())]
    return {"id": outcome.id, "scene": outcome.scene, **content, **_given_to(sight, outcome.id), "outdated": behind}


@command("casebook.show", query=True, players="")
def show_casebook(play: Play, order: Command) -> View:
    """The `findings` that this seat has been given, oldest first. The Director gets those of the whole table."""
    return {"findings": casebook_view(play)}


def casebook_view(sight: Sight) -> list[View]:
    return [finding_view(sight, each) for each in casebook(sight, sight.seat.agent)]


def finding_view(sight: Sight, finding: Finding) -> View:
    return {
        "id": finding.public_id,
        "kind": finding.kind,
        "name": finding.name,
        "text": finding.text,
        "image": finding.image,
        "ability": finding.ability,
        "finder": sight.by_id(finding.finder).name if finding.finder else "",
        "private": finding.audience != TABLE,
        "session": finding.session,
        "fresh": finding.scene == sight.campaign.scene,
    }


section("operations")(operations_view)
section("casebook")(casebook_view)


def sees_picture(sight: Sight, digest: str) -> bool:
    if sight.seat.role == "guest":
        return False
    given = any(each.image == digest for each in casebook(sight, sight.seat.agent))
    return sight.seat.directs or given or sees_portrait(sight, digest)
