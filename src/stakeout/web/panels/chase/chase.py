"""Thriller chases: the Lead track on every screen, bids and moves, and the Director's forms."""

from pydantic import BaseModel

from stakeout.rules.chase.attacks import CHASE_FLOURISHES
from stakeout.rules.chase.chase import ROLES, chase_rules, running_chase
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.sheets import character_view
from stakeout.views.chase.chase import chases_view, saved_chases_view
from stakeout.views.chase.moves import (
    candidates_view,
    fugitives_view,
    live_chases_view,
    opening_view,
    staked_roll_view,
    swerve_abilities,
)
from stakeout.views.core.screens import ability_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def chases(sight: Sight) -> Data | None:
    live = live_chases_view(sight)
    return {"chases": live} if live else None


class SideDraft(BaseModel):
    who: str = ""
    vehicle: str = ""


class Draft(BaseModel):
    runner: SideDraft = SideDraft()
    pursuer: SideDraft = SideDraft()


def _form(sight: Sight) -> Data:
    rules = chase_rules(sight)
    return {
        "people": candidates_view(sight),
        "vehicles": {name: vehicle.model_dump() for name, vehicle in rules.vehicles.items()},
        "abilities": [*sight.rules.abilities.all_general, sight.rules.abilities.monstrous],
        "usual": {"goal": rules.goal, "base_difficulty": rules.difficulty, "crash_modifier": rules.crash_modifier},
    }


def start(visit: Visit, command: Draft | None = None) -> Data:
    """It opens with the first agent running from the first opponent, and follows the form from then on."""
    form, draft = _form(visit.sight), command or Draft()
    free = [each for each in form["people"] if each["free"]]
    usual = [*free[:1], *sorted(free[1:], key=lambda each: each["agent"])]
    sides = {
        role: next((each for each in free if each["name"] == side.who), first) | {"on_foot": not side.vehicle}
        for role, side, first in zip(ROLES, (draft.runner, draft.pursuer), usual, strict=False)
    }
    return form | {"people": free, "sides": sides, "saved": saved_chases_view(visit.sight)}


def opening(visit: Visit, command: Data) -> Data:
    return {"chase": opening_view(visit.sight, command)}


def adjust(visit: Visit, chase: str) -> Data | None:
    found = next((each for each in chases_view(visit.sight) if each["id"] == chase), None)
    return found and _form(visit.sight) | {"chase": found}


def _staked(visit: Visit, move: Data, **changes: object) -> Data | None:
    """None, which closes the dialog, once the move has stopped being legal."""
    try:
        roll = staked_roll_view(visit.sight, move | {key: value for key, value in changes.items() if value is not None})
    except Refusal:
        return None
    return {"move": move, "roll": roll}


class Choices(BaseModel):
    ability: str | None = None
    weight: int | None = None


def ram(visit: Visit, move: Data, command: Choices | None = None) -> Data | None:
    return _staked(
        visit, move, weight=max(0, min(command.weight, 99)) if command and command.weight is not None else None
    )


def escape(visit: Visit, move: Data, command: Choices | None = None) -> Data | None:
    sight = visit.sight
    if not (staked := _staked(visit, move, ability=command and command.ability)):
        return None
    who, ability = staked["roll"]["who"], staked["roll"]["ability"]
    pools = character_view(sight, sight.character(who))["pools"]
    ranked = sorted(sight.rules.abilities.all_general, key=lambda name: -pools[name])
    abilities = [[name, f"{name} ({pools[name]})"] for name in ranked]
    return staked | {"abilities": abilities, "mos": ability_view(sight, who, ability)["mos"]}


def swerve(visit: Visit, move: Data) -> Data | None:
    sight = visit.sight
    who = sight.character(str(move.get("who")))
    if not sight.plays(who) or not (chase := running_chase(sight, who)):
        return None
    pools = character_view(sight, who)["pools"]
    abilities = [[name, f"{name} ({pools[name]})"] for name in swerve_abilities(sight, chase, who)]
    return {"move": move, "abilities": abilities, "cost": chase_rules(sight).swerve_cost}


def flourish(visit: Visit, move: Data) -> Data | None:
    label, _ = CHASE_FLOURISHES.get(str(move.get("kind")), ("", []))
    return {"move": move, "label": label, "points": chase_rules(visit.sight).refresh} if label else None


def fled(sight: Sight) -> Data | None:
    return (view := fugitives_view(sight)) and view | {"thriller": bool(sight.rules.chases)}


PANEL = Panel(
    regions=[
        Region("fugitives", "director.play", "chase/fled.html", fled, order=5),
        Region("chases", ["director.play", "display.play"], "chase/table.html", chases, order=40),
        Region("chases-in-hand", "phone.now", "chase/phone.html", chases, order=30),
        Region("start-chase", "director.tools", "chase/tool.html", lambda at: {"thriller": bool(at.rules.chases)}, 30),
    ],
    fragments=[
        Fragment("chase-start", "chase/start.html", start),
        Fragment("chase-opening", "chase/opening.html", opening),
        Fragment("chase-adjust", "chase/adjust.html", adjust),
        Fragment("chase-flourish", "chase/flourish.html", flourish, AT_THE_TABLE),
        Fragment("chase-swerve", "chase/swerve.html", swerve, AT_THE_TABLE),
        Fragment("chase-ram", "chase/ram.html", ram, AT_THE_TABLE),
        Fragment("chase-escape", "chase/escape.html", escape, AT_THE_TABLE),
    ],
)
