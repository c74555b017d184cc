"""The Director's page for forecasting a prepared fight."""

from weakref import WeakKeyDictionary

from fastapi import APIRouter, Response

from stakeout.odds.forecast.bouts import MOST_ROUNDS
from stakeout.odds.forecast.plan import MOST_FIGHTS, MOST_MOOKS, MOST_SPEND, Plan, lineup, mooks_in, read_plan
from stakeout.odds.forecast.running import Forecast
from stakeout.rules.combat.encounters import Encounter, opponents_in
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.table import Table
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.refusals import answered
from stakeout.web.visit import DirectorSeat, Visit

KEPT = 20
router = APIRouter()
_forecasts: WeakKeyDictionary[Table, list[Forecast]] = WeakKeyDictionary()
"""Each table's recent forecasts, latest last. They are no part of the campaign."""


def planning(sight: Sight, encounter: str = "") -> Data:
    encounters = list(sight.all(Encounter))
    chosen = next((each for each in encounters if each.name == encounter), encounters[0] if encounters else None)
    if chosen is None:
        return {"encounters": []}
    return {
        "encounters": [each.name for each in encounters],
        "encounter": chosen.name,
        "foes": [who.name for who in opponents_in(sight, chosen) if who.kind != "mook"],
        "mooks": len(mooks_in(sight, chosen)),
        "agents": [who.name for who in sight.agents() if is_alive(sight, who)],
        "away": [who.name for who in sight.agents() if who.away],
        "usual": Plan(encounter=chosen.name).model_dump(),
        "most": {"mooks": MOST_MOOKS, "fights": MOST_FIGHTS, "spend": MOST_SPEND, "rounds": MOST_ROUNDS},
    }


@router.post("/forecast/start")
def start(fields: Data, visit: DirectorSeat) -> Response:
    if fields.get("agents") == []:
        raise Refusal("invalid", "Choose at least one agent.")
    forecast = Forecast(visit.sight, read_plan(fields))
    earlier = _forecasts.setdefault(visit.table, [])
    earlier.append(forecast)
    for each in earlier[:-1]:
        each.cancel()
    del earlier[:-KEPT]
    return answered({"ok": True, "result": {}})


@router.post("/forecast/cancel")
def cancel(visit: DirectorSeat) -> Response:
    for each in _forecasts.get(visit.table, ()):
        each.cancel()
    return answered({"ok": True, "result": {}})


def outcome(visit: Visit, encounter: str) -> Data | None:
    """The latest forecast of this encounter, with those that differ from it only in their mooks."""
    ours = [each for each in _forecasts.get(visit.table, ()) if each.plan.encounter == encounter]
    if not ours:
        return None
    latest = ours[-1]
    alike = [each.summary() for each in ours if each.is_complete and each.differs_only_in_mooks(latest)]
    data: Data = {"fought": latest.fought, "of": latest.plan.fights, "running": not latest.wait(0)}
    data["compared"] = sorted({each["mooks"]: each for each in alike}.values(), key=lambda each: each["mooks"])
    if data["running"]:
        return data | {"summary": alike[-1] if alike else None}
    try:
        summary = latest.summary()
    except Refusal as refusal:
        return data | {"problem": refusal.message}
    before = next((each for each in reversed(alike) if each["mooks"] != latest.mooks), None)
    return data | {"summary": summary, "before": before, "stale": _is_stale(visit.sight, latest)}


def _is_stale(sight: Sight, forecast: Forecast) -> bool:
    try:
        return lineup(sight, forecast.plan) != forecast.lineup
    except Refusal:
        return True


PANEL = Panel(
    pages=[Page("director", "forecast", "Forecast", order=45, wide=True, scripts=["forecast.js"])],
    regions=[
        Region("forecast", "director.forecast", "odds/forecast.html", planning, params=["encounter"]),
        Region(
            "forecast-link",
            "dialog.encounter",
            "odds/forecast_link.html",
            lambda _, name: {"name": name},
            params=["name"],
        ),
    ],
    fragments=[Fragment("forecast-outcome", "odds/outcome.html", outcome)],
    routes=router,
)
