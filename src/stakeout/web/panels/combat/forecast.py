"""The Director's page for forecasting a prepared fight."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Response
from pydantic import BaseModel

from stakeout.odds.forecast.bouts import MOST_ROUNDS
from stakeout.odds.forecast.plan import (
    MOST_FIGHTS,
    MOST_MOOKS,
    MOST_SPEND,
    Plan,
    leaders_in,
    lineup,
    mooks_in,
    read_plan,
)
from stakeout.odds.forecast.running import Forecast
from stakeout.odds.forecast.studies import DANGERS, Danger, Lever, Study, balancing, commands_to_apply, what_decides
from stakeout.rules.combat.encounters import Encounter, find_encounter
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import State
from stakeout.table import Table
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.refusals import answered
from stakeout.web.visit import DirectorSeat, Visit

KEPT = 20
router = APIRouter()


@dataclass
class Desk:
    """A table's recent forecasts, latest last, and the studies of the latest. They are no part of the campaign."""

    forecasts: list[Forecast] = field(default_factory=list)
    reasons: Study | None = None
    balance: Study | None = None

    def cancel(self) -> None:
        for each in (*self.forecasts, self.reasons, self.balance):
            if each:
                each.cancel()


_desks: WeakKeyDictionary[Table, Desk] = WeakKeyDictionary()


def planning(sight: Sight, encounter: str = "") -> Data:
    encounters = list(sight.all(Encounter))
    chosen = next((each for each in encounters if each.name == encounter), encounters[0] if encounters else None)
    if chosen is None:
        return {"encounters": []}
    return {
        "encounters": [each.name for each in encounters],
        "encounter": chosen.name,
        "foes": [who.name for who in leaders_in(sight, chosen)],
        "mooks": len(mooks_in(sight, chosen)),
        "agents": [who.name for who in sight.agents() if is_alive(sight, who)],
        "away": [who.name for who in sight.agents() if who.away],
        "dangers": [[key, title, most] for key, (title, most) in DANGERS.items()],
        "usual": Plan(encounter=chosen.name).model_dump(),
        "most": {"mooks": MOST_MOOKS, "fights": MOST_FIGHTS, "spend": MOST_SPEND, "rounds": MOST_ROUNDS},
    }


def _plan(fields: Data) -> Plan:
    require(fields.get("agents") != [], "Choose at least one agent.", "invalid")
    return read_plan(fields)


@router.post("/forecast/start")
def start(fields: Data, visit: DirectorSeat) -> Response:
    forecast, desk = Forecast(visit.sight, _plan(fields)), _desks.setdefault(visit.table, Desk())
    desk.cancel()
    desk.forecasts, desk.reasons, desk.balance = [*desk.forecasts, forecast][-KEPT:], None, None
    return answered({"ok": True, "result": {}})


class Balance(BaseModel, extra="allow"):
    danger: Danger
    by: Lever


@router.post("/forecast/balance")
def balance(asked: Balance, visit: DirectorSeat) -> Response:
    sight, plan, desk = visit.sight, _plan(asked.model_extra or {}), _desks.setdefault(visit.table, Desk())
    search = balancing(sight, plan, asked.danger, asked.by)
    desk.cancel()
    desk.forecasts = [each for each in desk.forecasts if each.is_complete]
    desk.balance = Study(sight, plan, search)
    return answered({"ok": True, "result": {}})


@router.post("/forecast/cancel")
def cancel(visit: DirectorSeat) -> Response:
    _desks.get(visit.table, Desk()).cancel()
    return answered({"ok": True, "result": {}})


def outcome(visit: Visit, encounter: str) -> Data | None:
    desk = _desks.get(visit.table, Desk())
    balanced = (
        _balanced(visit.sight, desk.balance) if desk.balance and desk.balance.plan.encounter == encounter else None
    )
    latest = _latest(visit.sight, desk, encounter)
    return {"balanced": balanced, **latest} if balanced or latest else None


def _latest(sight: Sight, desk: Desk, encounter: str) -> Data:
    """The latest forecast of this encounter, with those that differ from it only in their mooks."""
    ours = [each for each in desk.forecasts if each.plan.encounter == encounter]
    if not ours:
        return {}
    latest = ours[-1]
    alike = [each.summary() for each in ours if each.is_complete and each.differs_only_in_mooks(latest)]
    data: Data = {"fought": latest.fought, "of": latest.plan.fights, "running": not latest.wait(0)}
    data["compared"] = sorted({each["mooks"]: each for each in alike}.values(), key=lambda each: each["mooks"])
    if data["running"]:
        return data | {"summary": latest.so_far()}
    try:
        summary = latest.summary()
    except Refusal as refusal:
        return data | {"problem": refusal.message}
    data |= {"summary": summary, "stale": _is_stale(sight, latest.plan, latest.lineup)}
    data["before"] = next((each for each in reversed(alike) if each["mooks"] != latest.mooks), None)
    if latest is desk.forecasts[-1] and not data["stale"] and not (desk.reasons or desk.balance):
        desk.reasons = Study(sight, latest.plan, what_decides)
    if desk.reasons and desk.reasons.plan is latest.plan:
        weighing = not desk.reasons.wait(0)
        data["reasons"] = {
            "weighing": weighing,
            "found": list(desk.reasons.findings),
            "cut": bool(desk.reasons.problem),
        }
    return data


def _balanced(sight: Sight, study: Study) -> Data:
    if not study.wait(0) or not study.findings:
        return {"searching": not study.wait(0), "problem": study.problem}
    found, plan = study.findings[0], study.plan
    if _is_stale(sight, plan, lineup(study.sight, plan)) or _cast(sight, plan) != _cast(study.sight, plan):
        return {"stale": True}
    commands = commands_to_apply(sight, plan.encounter, found["summary"]["mooks"], found["summary"]["strength"])
    return found | {"title": DANGERS[found["danger"]][0], "commands": commands}


def _cast(sight: Sight, plan: Plan) -> tuple[str, ...]:
    return find_encounter(sight, plan.encounter).opponents


def _is_stale(sight: Sight, plan: Plan, was: State) -> bool:
    try:
        return lineup(sight, plan) != was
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
