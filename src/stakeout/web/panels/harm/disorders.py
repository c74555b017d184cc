"""Disorders on the sheet: naming one, a lucid scene, and the cure."""

from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.screens import ability_view
from stakeout.views.harm.disorders import afflicted_view, disorders_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def _terms(sight: Sight) -> Data:
    mind = sight.rules.mind
    return {"carer": mind.carer, "rules": mind.disorders and mind.disorders.model_dump()}


def on_the_phone(sight: Sight) -> Data | None:
    """A player's own, and their friends' if they have the ability to help."""
    own = sight.by_id(sight.seat.agent or "")
    helps = own.rating(sight.rules.mind.carer)
    afflicted = {name: held for name, held in afflicted_view(sight).items() if helps or name == own.name}
    return _terms(sight) | {"afflicted": afflicted} if afflicted else None


def to_name(sight: Sight) -> Data | None:
    unnamed = [name for name, held in afflicted_view(sight).items() if not all(each["named"] for each in held)]
    return {"unnamed": unnamed} if unnamed else None


def in_the_dialog(sight: Sight, who: str) -> Data | None:
    found = sight.character(who)
    if not (found.is_agent and sight.rules.mind.disorders):
        return None
    return _terms(sight) | {"who": found.name, "disorders": disorders_view(sight, found)}


def name_it(visit: Visit, who: str, was: str = "") -> Data:
    return _terms(visit.sight) | {"who": visit.sight.agent(who).name, "was": was}


def treat(visit: Visit, target: str, command: Data | None = None) -> Data:
    sight, ability = visit.sight, visit.sight.rules.mind.carer
    patient = sight.agent(target)
    able = [who for who in attending(sight) if sight.plays(who) and who.id != patient.id and not incapacity(sight, who)]
    able.sort(key=lambda who: -who.pool(ability))
    require(ability and able, f"Nobody is here to treat {patient.name}.")
    carer = next((who for who in able if who.name == (command or {}).get("who")), able[0])
    return _terms(sight) | {
        "target": patient.name,
        "disorders": disorders_view(sight, patient),
        "carers": [[who.name, who.name, f"{who.pool(ability)} left"] for who in able],
        "roll": ability_view(sight, carer.name, ability),
    }


PANEL = Panel(
    regions=[
        Region("disorders", "phone.sheet", "harm/disorders/phone.html", on_the_phone, order=27),
        Region("unnamed-disorders", "director.rail", "harm/disorders/unnamed.html", to_name, order=22),
        Region("own-disorders", "dialog.character", "harm/disorders/director.html", in_the_dialog, 12, ["who"]),
    ],
    fragments=[
        Fragment("disorder", "harm/disorders/name.html", name_it),
        Fragment("treat-disorder", "harm/disorders/treat.html", treat, AT_THE_TABLE),
    ],
)
