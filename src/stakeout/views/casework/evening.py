"""The scene as the Director runs it, and where the story can go from it."""

from stakeout.rules.casework.dossier import Scene, floating_in, running_operation, scene_in_play, scenes_of
from stakeout.rules.casework.leads import given_ids, lead_outs, open_leads
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.casework.operations import clue_view, scene_view
from stakeout.views.core.remembering import remembered


def scene_in_play_view(sight: Sight) -> View | None:
    """Its `clues` are those still to give, floating ones too. Any that wait on another come last."""
    scene = scene_in_play(sight) if sight.seat.directs else None
    if scene is None:
        return None
    view, given = scene_view(scene, sight), given_ids(sight)
    adrift = [clue for clue in floating_in(sight, scene.operation) if clue.scene != scene.id and clue.id not in given]
    clues = [*view["clues"], *(clue_view(clue, sight) for clue in adrift)]
    done = [it for it in clues if it["table_has_it"] and not (it["node"] and not it["node"]["revealed"])]
    to_give = sorted((it for it in clues if it not in done), key=lambda it: (not it["ready"], it["floating"]))
    return view | {"clues": to_give, "done": done}


@remembered
def onward_view(sight: Sight) -> View | None:
    """The running operation's open `leads`, the scenes that come `next` without one, and the `others` not yet begun."""
    operation = running_operation(sight) if sight.seat.directs else None
    if operation is None or operation.progress == "played":
        return None
    scene, leads = scene_in_play(sight), open_leads(sight, operation.id)
    waiting = [each for each in scenes_of(sight, operation.id) if each.progress == "prepared" and each not in leads]
    stated = [each for each in lead_outs(sight, [scene])[scene.id] if each in waiting] if scene else []
    coming = stated or ([] if leads else waiting[:1])

    def brief(scenes: list[Scene]) -> list[View]:
        return [{"id": each.id, "name": each.name, "type": each.type} for each in scenes]

    others = [each for each in waiting if each not in coming]
    return {"operation": operation.name, "leads": brief(leads), "next": brief(coming), "others": brief(others)}
