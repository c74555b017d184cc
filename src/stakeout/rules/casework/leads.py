"""Where an operation's scenes lead, which leads are open, and which scenes nothing leads to."""

from stakeout.rules.casework.casebook import Finding
from stakeout.rules.casework.dossier import Clue, Scene, floating_in, operation_of, scenes_of
from stakeout.rules.kernel.sight import Sight

UNBIDDEN = ("reaction", "hazard", "subplot")
"""The types of scene that come to the agents, and need no lead."""


def given_ids(sight: Sight) -> set[str]:
    """The clues and handouts that anyone has been given."""
    return {each.original for each in sight.all(Finding)}


def lead_outs(sight: Sight, scenes: list[Scene]) -> dict[str, list[Scene]]:
    """For each scene's id: those stated, then those of its clues."""
    ids = {scene.id: list(scene.leads_to) for scene in scenes}
    for clue in sight.all(Clue):
        if clue.leads_to and clue.scene in ids:
            ids[clue.scene].append(clue.leads_to)
    return {
        key: [it for each in dict.fromkeys(onward) if (it := sight.get(Scene, each))] for key, onward in ids.items()
    }


def open_leads(sight: Sight, operation: str) -> list[Scene]:
    """The operation's scenes, not yet begun, to which a given clue leads; then where else its given clues lead."""
    given = given_ids(sight)
    clues = [clue for clue in sight.all(Clue) if clue.leads_to and clue.id in given]
    led_to = {clue.leads_to for clue in clues}
    scenes = [scene for scene in scenes_of(sight, operation) if scene.id in led_to]
    onward = (sight.get(Scene, clue.leads_to) for clue in clues if operation_of(sight, clue) == operation)
    scenes += {scene.id: scene for scene in onward if scene and scene.operation != operation}.values()
    return [scene for scene in scenes if scene.progress == "prepared"]


def unreachable(sight: Sight, operation: str) -> list[Scene]:
    """A floating clue can be given in the first scene, so where it leads is within reach."""
    scenes = scenes_of(sight, operation)
    onward, reached = lead_outs(sight, list(sight.all(Scene))), set()
    ahead = [*(scene.id for scene in scenes[:1]), *(clue.leads_to for clue in floating_in(sight, operation))]
    while ahead:
        if (key := ahead.pop()) not in reached:
            reached.add(key)
            ahead += [scene.id for scene in onward.get(key, ())]
    return [scene for scene in scenes if scene.id not in reached and scene.type not in UNBIDDEN]
