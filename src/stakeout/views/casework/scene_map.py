"""An operation as its scenes and the leads that join them."""

from stakeout.rules.casework.dossier import Clue, Operation, operation_of, scenes_of
from stakeout.rules.casework.finding import finders
from stakeout.rules.casework.leads import UNBIDDEN, given_ids, open_leads, unreachable
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View


def scene_map_view(sight: Sight, operation: Operation) -> View:
    """A scene's `state` is its progress, or `open` or `unreachable`. A lead's is that of its best clue, or `stated`."""
    if not sight.seat.directs:
        return {}
    scenes, given = scenes_of(sight, operation.id), given_ids(sight)
    names = {scene.id: scene.name for scene in scenes}
    states = dict.fromkeys((each.id for each in unreachable(sight, operation.id)), "unreachable")
    states |= dict.fromkeys((each.id for each in open_leads(sight, operation.id)), "open")
    clues = [clue for clue in sight.all(Clue) if operation_of(sight, clue) == operation.id]
    lost = {clue.id: clue for clue in clues if clue.id not in given and sight.agents() and not finders(sight, clue)}
    joins: dict[tuple[str, str], list[Clue]] = {(it.id, to): [] for it in scenes for to in it.leads_to if to in names}
    for clue in clues:
        if clue.scene in names and clue.leads_to in names:
            joins.setdefault((clue.scene, clue.leads_to), []).append(clue)

    def state_of(joining: list[Clue]) -> str:
        if any(clue.id in given for clue in joining):
            return "given"
        return "stated" if not joining else "lost" if all(clue.id in lost for clue in joining) else "waiting"

    return {
        "scenes": [
            {
                "id": scene.id,
                "name": scene.name,
                "number": number,
                "state": states.get(scene.id, "prepared") if scene.progress == "prepared" else scene.progress,
                "unbidden": scene.type in UNBIDDEN,
                "type": scene.type,
                "lost": sum(clue.scene == scene.id for clue in lost.values()),
            }
            for number, scene in enumerate(scenes, 1)
        ],
        "leads": [
            {
                "from": origin,
                "to": onward,
                "state": state_of(joining),
                "abilities": list(dict.fromkeys(clue.ability or "Anyone" for clue in joining)),
                "clues": [clue.name for clue in joining],
            }
            for (origin, onward), joining in joins.items()
            if origin != onward
        ],
        "lost": [
            {
                "name": clue.name,
                "scene": clue.scene,
                "in": names.get(clue.scene, ""),
                "abilities": clue.abilities,
                "core": not clue.cost,
            }
            for clue in lost.values()
        ],
    }
