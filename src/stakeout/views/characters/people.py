"""Opponents as people. Players get the face and whether they can see it now; a role may give a secret away."""

from stakeout.rules.casework.dossier import Scene
from stakeout.rules.characters.files import FileLine
from stakeout.rules.characters.stage import on_stage, person
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.remembering import remembered


@remembered
def _files(sight: Sight) -> dict[str, list[str]]:
    files: dict[str, list[str]] = {}
    for line in sight.all(FileLine):
        files.setdefault(line.who, []).append(line.text)
    return files


def person_view(sight: Sight, who: Character) -> View:
    now = person(sight, who)
    view: View = {"on_stage": on_stage(sight, who), "portrait": now.portrait, "retired": who.retired}
    view["file"] = list(_files(sight).get(who.id, ()))
    if not sight.seat.directs:
        return view | {"last_seen": {"session": now.met, "scene": ""} if now.met else None}
    scene, node = sight.get(Scene, now.setting), sight.get(Node, who.node)
    last_seen = {"session": now.session, "scene": scene.name if scene else ""} if now.session else None
    return view | {"role": now.role, "last_seen": last_seen, "node": node.name if node else ""}


def sees_portrait(sight: Sight, digest: str) -> bool:
    return any(person(sight, who).portrait == digest for who in sight.all(Character) if sight.knows_of(who))
