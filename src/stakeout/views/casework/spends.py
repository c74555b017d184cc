"""The Investigative spends of this scene that have had no clue yet, each beside the clues that it could buy."""

from stakeout.rules.casework.dossier import Clue, floating_in, held_in, running_operation, scene_in_play
from stakeout.rules.casework.finding import under_way
from stakeout.rules.casework.leads import given_ids
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.spends import OpenSpend
from stakeout.views import View
from stakeout.views.casework.operations import clue_view
from stakeout.views.characters.team import name_of


def open_spends_view(sight: Sight) -> list[View]:
    """For the Director, latest first. A clue that waits on another comes last, and one at the price paid first."""
    spends = list(sight.all(OpenSpend)) if sight.seat.directs else []
    if not spends:
        return []
    scene, operation, given = scene_in_play(sight), running_operation(sight), given_ids(sight)
    at_hand = [
        *(held_in(sight, Clue, scene.id) if scene else ()),
        *(floating_in(sight, operation.id) if operation else ()),
    ]
    waiting = {clue.id: clue for clue in at_hand if clue.id not in given and not under_way(sight, clue)}
    views = []
    for spend in reversed(spends):
        offers = [
            it for clue in waiting.values() if spend.ability in clue.abilities and (it := _offer(sight, spend, clue))
        ]
        offers.sort(key=lambda each: (not each["ready"], abs(each["cost"] - spend.points)))
        facts = {"ability": spend.ability, "points": spend.points, "reason": spend.reason}
        views.append({"id": spend.id, "agent": spend.who, "who": name_of(sight, spend.who), **facts, "clues": offers})
    return views


def _offer(sight: Sight, spend: OpenSpend, clue: Clue) -> View | None:
    """`more` is what is still to pay."""
    view = clue_view(clue.but(ability=spend.ability, alternatives=()), sight)
    finder = next((each for each in view["finders"] if each["id"] == spend.who), None)
    shown = {key: view[key] for key in ("id", "name", "text", "cost", "ready", "needs", "delay")}
    return finder and shown | {"more": max(0, clue.cost - spend.points), "hindrance": finder["hindrance"]}
