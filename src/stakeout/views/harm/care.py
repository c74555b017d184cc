"""Whom a treatment would help, and how many points it could use."""

from stakeout.rules.condition.fitness import first_roll, incapacity, is_alive
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.condition.whereabouts import apart, attending
from stakeout.rules.harm.care import medic_can_restore, medic_pool
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.remembering import shared


def useful_points_view(sight: Sight, treatment: str, name: str) -> dict[str, int]:
    """By patient, for `heal`, `stabilize` or the care of the mind, given by the character with this name."""
    carer = sight.character(name)
    useful = {
        sight.name(each): _useful(sight, treatment, carer, each) for each in sight.known() if is_alive(sight, each)
    }
    return {patient: points for patient, points in useful.items() if points > 0}


def _useful(sight: Sight, treatment: str, carer: Character, patient: Character) -> int:
    """Of an opponent, a player goes only by the wound that they can see."""
    harm, mind, own = sight.rules.harm, sight.rules.mind, carer.id == patient.id
    known = sight.seat.directs or patient.is_agent
    if not sight.seat.directs and known and apart(sight, carer, patient):
        return 0
    if treatment != mind.care_command and not can_spend(sight, carer, medic_pool(sight, carer, patient)):
        return 0
    if treatment == "stabilize":
        return harm.stabilize_cost * (patient.wound == "seriously_wounded" and not (known and patient.stabilized))
    if treatment == mind.care_command:
        room = patient.rating(mind.ability) - patient.pool(mind.ability) if known else 0
        each = mind.carer_restores_self if own else mind.carer_restores
    elif patient.wound == "seriously_wounded":
        return 0
    elif not known:
        return can_spend(sight, carer, harm.medic) * (patient.wound != "unhurt")
    else:
        room, each = medic_can_restore(sight, patient), harm.medic_heals_self if own else harm.medic_heals
    return -(-room // each) if each else 0


def bleeding_view(sight: Sight) -> list[View]:
    """The agents who are bleeding, each with the best `medic` of this seat's who could stop it now."""
    harm, views = sight.rules.harm, []
    for patient in map(sight.by_id, _bleeding(sight)):
        near = (each for each in attending(sight) if sight.plays(each) and not apart(sight, each, patient))
        able = (each for each in near if not (incapacity(sight, each) or first_roll(sight, each)))
        medic = max(able, key=lambda each: each.pool(harm.medic), default=None)
        if medic and medic.pool(harm.medic) >= harm.stabilize_cost:
            views.append({"name": patient.name, "medic": medic.name})
    return views


@shared
def _bleeding(sight: Sight) -> list[str]:
    wounded = (who for who in sight.agents() if who.wound == "seriously_wounded" and not who.stabilized)
    return [who.id for who in wounded if is_alive(sight, who)]
