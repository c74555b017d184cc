"""What writing a whole operation has done."""

from collections import defaultdict

from stakeout.rules.casework.dossier import Clue, Handout, Operation, Scene, scenes_of
from stakeout.rules.casework.writing import Rewriting
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.casework.operations import operation_view
from stakeout.views.core.replies import replies
from stakeout.views.timewatch.years import year_text


@replies
def rewriting_view(outcome: Rewriting, sight: Sight) -> View:
    return operation_view(outcome.operation, sight) | {
        "new": outcome.is_new,
        "renamed": dict(outcome.renamed),
        "erased": [{"kind": each.stored_as, "name": each.name} for each in outcome.erased],
        "kept": [{"kind": each.stored_as, "name": each.name} for each in outcome.kept],
    }


def written_operation_view(outcome: Rewriting, sight: Sight) -> View:
    """With all that its scenes hold."""
    return rewriting_view(outcome, sight) | contents_view(sight, outcome.operation)


def contents_view(sight: Sight, operation: Operation) -> View:
    """Every scene in full, as it is prepared. It asks nothing about the team, so a long operation is quick."""
    named: list[Scene | Clue | Node] = [*sight.all(Scene), *sight.all(Clue), *sight.all(Node)]
    names = {each.id: each.name for each in named}
    held: dict[str, dict[str, list[View]]] = defaultdict(lambda: {"clues": [], "handouts": []})
    for clue in sight.all(Clue):
        leads = {key: names.get(getattr(clue, key), "") for key in ("leads_to", "needs", "node")}
        facts = {key: getattr(clue, key) for key in ("name", "text", "cost", "delay")}
        facts["abilities"] = list(clue.abilities)
        held[clue.scene or clue.floats_in]["clues"].append(facts | leads | {"floating": bool(clue.floats_in)})
    for handout in sight.all(Handout):
        held[handout.scene]["handouts"].append({"name": handout.name, "text": handout.text, "image": handout.image})
    scenes = [
        {key: getattr(scene, key) for key in ("name", "type", "progress", "notes", "read_aloud", "where")}
        | {"date": year_text(scene.year) if scene.year else "", "node": names.get(scene.node, "")}
        | {"leads_to": [names[each] for each in scene.leads_to if each in names]}
        | {"cast": [who.name for who in map(sight.by_id, scene.cast) if not who.retired]}
        | held[scene.id]
        for scene in scenes_of(sight, operation.id)
    ]
    return {"scenes": scenes, "floating": held[operation.id]["clues"]} if sight.seat.directs else {}
