"""Where an operation's scenes lead, which leads are open, and which scenes nothing leads to."""

from collections.abc import Container
from dataclasses import dataclass

from stakeout.rules.casework.casebook import copies_of
from stakeout.rules.casework.dossier import Clue, Scene, floating_in, held_in, scenes_of
from stakeout.rules.kernel.sight import Sight

UNBIDDEN = ("reaction", "hazard", "subplot")
"""The types of scene that come to the agents, and need no lead."""


@dataclass(frozen=True, slots=True)
class _Given:
    sight: Sight

    def __contains__(self, original: object) -> bool:
        return bool(copies_of(self.sight, str(original)))


def given_ids(sight: Sight) -> Container[str]:
    """The clues and handouts that anyone has been given."""
    return _Given(sight)


def lead_outs(sight: Sight, scenes: list[Scene]) -> dict[str, list[Scene]]:
    """For each scene's id: those stated, then those of its clues."""
    return {scene.id: _onward(sight, scene) for scene in scenes}


def _onward(sight: Sight, scene: Scene) -> list[Scene]:
    ids = dict.fromkeys((*scene.leads_to, *(clue.leads_to for clue in held_in(sight, Clue, scene.id))))
    return [it for each in ids if (it := sight.get(Scene, each))]


def open_leads(sight: Sight, operation: str) -> list[Scene]:
    """The operation's scenes, not yet begun, to which a given clue leads; then where else its given clues lead."""
    given, own = given_ids(sight), scenes_of(sight, operation)
    scenes = [it for it in own if any(clue.id in given for clue in sight.where(Clue, "leads_to", it.id))]
    held = [clue for scene in own for clue in held_in(sight, Clue, scene.id) if not clue.floats_in]
    clues = (clue for clue in (*held, *floating_in(sight, operation)) if clue.leads_to and clue.id in given)
    onward = (sight.get(Scene, clue.leads_to) for clue in clues)
    scenes += {scene.id: scene for scene in onward if scene and scene.operation != operation}.values()
    return [scene for scene in scenes if scene.progress == "prepared"]


def unreachable(sight: Sight, operation: str) -> list[Scene]:
    """A floating clue can be given in the first scene, so where it leads is within reach."""
    scenes = scenes_of(sight, operation)
    reached = set()
    ahead = [*(scene.id for scene in scenes[:1]), *(clue.leads_to for clue in floating_in(sight, operation))]
    while ahead:
        if (key := ahead.pop()) not in reached:
            reached.add(key)
            ahead += [each.id for each in _onward(sight, scene)] if (scene := sight.get(Scene, key)) else []
    return [scene for scene in scenes if scene.id not in reached and scene.type not in UNBIDDEN]
