"""The hazards on offer, and the grenades that wait to go off. Both are for the Director."""

from stakeout.rules.characters.stage import ready_to_fight
from stakeout.rules.combat.fight import combatants, fight_of
from stakeout.rules.combat.options.grenade import GRENADE, Blast
from stakeout.rules.condition.fitness import is_gone
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import signed
from stakeout.views.steps.traits import hazard_text


def _grades(sight: Sight, name: str) -> list[list[object]]:
    hazard = sight.rules.harm.hazards.get(name)
    return [[each.modifier, each.label, signed(each.modifier)] for each in hazard.grades] if hazard else []


def hazards_view(sight: Sight) -> dict[str, list[View]]:
    """By group."""
    groups: dict[str, list[View]] = {}
    for name, hazard in sight.rules.harm.hazards.items() if sight.seat.directs else ():
        view = {"name": name, "does": hazard_text(sight.rules, name), "grades": _grades(sight, name)}
        limits = {"rolled": bool(hazard.rolled), "least": hazard.least, "most": hazard.most}
        groups.setdefault(hazard.group, []).append(view | limits)
    return groups


def blasts_view(sight: Sight) -> list[View]:
    thrown = ((each, sight.by_id(each.who)) for each in sight.all(Blast) if sight.seat.directs)
    return [{"id": each.id, "who": who.name, "on_target": each.on_target} for each, who in thrown if not who.retired]


def blast_view(sight: Sight, name: str) -> View | None:
    """With everyone who might be caught by it, the thrower last."""
    who = sight.character(name)
    blast = next((each for each in blasts_view(sight) if each["who"] == who.name), None)
    fight = fight_of(sight, who)
    around = [
        each for each in (combatants(sight, fight) if fight else ready_to_fight(sight)) if not is_gone(sight, each)
    ]
    around.sort(key=lambda each: (each.is_agent == who.is_agent, each.id == who.id))
    return blast and blast | {"around": [each.name for each in around], "grades": _grades(sight, GRENADE)}
