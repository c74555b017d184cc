"""The cast: who is on stage, who waits in the wings, and everyone else a few letters away."""

from collections.abc import Callable
from typing import Literal

from stakeout.rules.casework.dossier import Scene
from stakeout.rules.characters.stage import Person, on_stage, person, stage
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.people import person_view
from stakeout.views.characters.sheets import glimpse
from stakeout.views.characters.team import team_names
from stakeout.views.core.remembering import remembered
from stakeout.views.core.screens import vitals_view
from stakeout.views.finding.engine import words

IN_THE_WINGS = 8
Among = Literal["all", "met", "unmet", "retired"]
AMONG: dict[Among, Callable[[Character], bool]] = {
    "all": lambda who: not who.retired,
    "met": lambda who: who.in_play and not who.retired,
    "unmet": lambda who: not (who.in_play or who.retired),
    "retired": lambda who: who.retired,
}


@remembered
def _with_a_face(sight: Sight, character_id: str) -> View:
    who = sight.by_id(character_id)
    return vitals_view(sight, who.id) | person_view(sight, who) | {"handle": sight.handle(who)}


def stage_view(sight: Sight) -> list[View]:
    return [_with_a_face(sight, each) for each in sorted(_stage_ids(sight), key=lambda each: _place(sight, each))]


@remembered
def _stage_ids(sight: Sight) -> list[str]:
    return [who.id for who in stage(sight)]


@remembered
def _place(sight: Sight, character_id: str) -> tuple[bool, int, list[str]]:
    return _standing(sight, sight.by_id(character_id))


def wings_view(sight: Sight) -> list[View]:
    return [_with_a_face(sight, each) for each in _in_the_wings(sight)]


def at_hand(sight: Sight) -> set[str]:
    """The ids of those whom a picker shows without being asked: agents, the stage and the wings."""
    return {*team_names(sight), *_stage_ids(sight), *_in_the_wings(sight)}


@remembered
def _placed(sight: Sight) -> set[str]:
    cast = {key for scene in sight.all(Scene) for key in scene.cast}
    return cast | {key for encounter in sight.all(Encounter) for key in encounter.opponents}


@remembered
def _in_the_wings(sight: Sight) -> list[str]:
    """For the Director: the latest of those who have never come on, and whom no scene or encounter will bring."""
    if not sight.seat.directs:
        return []
    come_on = {it.character for it in sight.all(Person) if it.session}
    others = {*come_on, *_placed(sight), *team_names(sight)}
    loose = [sight.by_id(each) for each in sight.ids(Character, "retired", False) if each not in others]
    latest = list(dict.fromkeys(who.group or who.id for who in reversed(loose)))[:IN_THE_WINGS]
    return [who.id for who in loose if (who.group or who.id) in latest]


def options_view(sight: Sight) -> list[View]:
    """The opponents for a picker: those on stage, then the wings, then by how lately they were seen."""
    near, opponents = at_hand(sight), [who for who in sight.known() if not who.is_agent]
    opponents.sort(key=lambda who: (who.id not in near, _standing(sight, who)))
    return [{"id": sight.name(who), "name": sight.name(who), "on_stage": on_stage(sight, who)} for who in opponents]


def _standing(sight: Sight, who: Character) -> tuple[bool, int, list[str]]:
    """A player's order rests on nothing but what that player saw."""
    was = person(sight, who)
    name = [word.zfill(4) if word.isdecimal() else word for word in words(sight.name(who))]
    return not on_stage(sight, who), -(was.session if sight.seat.directs else was.met), name


def cast_view(sight: Sight, among: Among, typed: str, most: int) -> View:
    """The first `most` whose words begin with those typed, and how many `more` there are. Retired namesakes are one."""
    wanted, known = words(typed), [who for who in sight.all(Character) if sight.knows_of(who)]
    listed = [who for who in known if AMONG[among](who) and (who.retired or not who.is_agent)]
    distinct = {((who.kind == "mook" or not sight.seat.directs) and sight.name(who)) or who.id: who for who in listed}
    found = [who for who in distinct.values() if not wanted or _answers_to(sight, who, wanted)]
    found.sort(key=lambda who: (sight.seat.directs and who.kind == "mook", _standing(sight, who)))
    return {"people": [dossier_view(sight, who) for who in found[:most]], "more": max(0, len(found) - most)}


def _answers_to(sight: Sight, who: Character, wanted: list[str]) -> bool:
    node = sight.get(Node, who.node)
    secrets = [who.alias, person(sight, who).role, node.name if node else ""] if sight.seat.directs else []
    own = words(" ".join([sight.name(who), *secrets]))
    return all(any(word.startswith(each) for word in own) for each in wanted)


def dossier_view(sight: Sight, who: Character) -> View:
    view = glimpse(sight, who) | person_view(sight, who) | {"handle": sight.handle(who)}
    return view | {"alias": who.alias, "known": who.in_play, "kind": who.kind} if sight.seat.directs else view


def find_person(sight: Sight, name: str) -> Character:
    """By name or handle, retired or not. Of namesakes, the one still at the table, or else the latest."""
    known = sorted((who for who in reversed(list(sight.all(Character))) if sight.knows_of(who)), key=AMONG["retired"])
    exact = next((who for who in known if name in (sight.handle(who), sight.name(who))), None)
    return exact or find(name, ((sight.name(who), who) for who in known), "character")


def scenes_with_view(sight: Sight, who: Character) -> list[View]:
    scenes = sight.all(Scene) if sight.seat.directs else ()
    return [{"id": scene.id, "name": scene.name} for scene in scenes if who.id in scene.cast]
