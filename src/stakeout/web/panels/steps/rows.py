"""The table's own hazards, cherries and backgrounds. The first two are made in the editor of conditions and powers."""

from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel

from stakeout import rulesets
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets import Ruleset
from stakeout.rulesets.building import Background, Cherry
from stakeout.rulesets.conditions import PLAIN_TAG
from stakeout.rulesets.dangers import Hazard
from stakeout.views.campaign.settings import row_command
from stakeout.views.characters.cherries import background_text, cherry_text
from stakeout.views.steps.editor import lasts_choices, steps_to_edit
from stakeout.views.steps.traits import hazard_text
from stakeout.web.panel import Data, Extension, Fragment, Panel
from stakeout.web.panels.steps.editor import CONDITIONS, ConditionChange, Short, condition_fields, kit_of
from stakeout.web.refusals import answered
from stakeout.web.visit import DirectorSeat, Visit

router = APIRouter()


def _frame(sort: str, rule: str, noun: str, name: str, *, new: bool) -> Data:
    back = ["house-rule-table", {"rule": rule}]
    return {"sort": sort, "rule": rule, "noun": noun, "name": "" if new else name, "back": back}


def edit_hazard(visit: Visit, name: str = "", back: Literal["", "harm"] = "", who: str = "") -> Data:
    harm = visit.sight.rules.harm
    hazard, condition = harm.hazards.get(name, Hazard()), harm.going_on(name)
    return {
        **kit_of(visit.sight),
        **_frame("hazard", "hazards", "hazard", name, new=name not in harm.hazards),
        **condition_fields(name, harm.conditions.get(condition, PLAIN_TAG)),
        **({"back": [back, {"who": who}]} if back else {}),
        "hazard": hazard.model_dump(),
        "at_once": steps_to_edit(hazard.does),
        "goes_on": bool(condition),
        "groups": list(dict.fromkeys(each.group for each in harm.hazards.values())),
        "spans": lasts_choices(),
    }


class HazardChange(ConditionChange):
    hazard: dict[str, Any]


@router.post("/hazards/save")
def save_hazard(change: HazardChange, visit: DirectorSeat) -> Response:
    """It goes on if any of its condition's fields is filled."""
    sight, harm = visit.sight, visit.sight.rules.harm
    kept = harm.hazards.get(change.name, Hazard()).model_dump(include={"also", "least", "most"}, exclude_defaults=True)
    command = row_command(sight, "hazards", change.name, kept | change.hazard, new=change.new)
    goes_on = any(change.row.values())
    if goes_on or (harm.going_on(change.name) and not change.new):
        tag = row_command(sight, CONDITIONS, change.name, goes_on and change.row, new=change.new)
        command |= {"reset": command["reset"] + tag["reset"], "rules": command["rules"] | tag["rules"]}
    return answered(visit.send(command))


def edit_cherry(visit: Visit, name: str = "") -> Data:
    rules = visit.sight.rules
    cherry = rules.build.cherries.get(name) or Cherry(ability=rules.abilities.all_general[0])
    exact = {field: rules.abilities.printed(getattr(cherry, field)) for field in ("ability", "free", "pool")}
    return {
        **kit_of(visit.sight),
        **_frame("cherry", "cherries", rules.build.cherry, name, new=name not in rules.build.cherries),
        "trait": cherry.model_dump() | exact | {"name": name},
        "steps": steps_to_edit(cherry.does),
        "spans": lasts_choices(),
        "agent": True,
        "fuel": "Its own ability",
        "mastery": rules.build.mastery,
        "rated": [[each, each] for each in (*rules.abilities.all_investigative, *rules.abilities.all_general)],
    }


class CherryChange(BaseModel):
    was: Short = ""
    trait: dict[str, Any]


@router.post("/cherries/save")
def save_cherry(change: CherryChange, visit: DirectorSeat) -> Response:
    """Under a new name, the old one goes."""
    sight, fields = visit.sight, dict(change.trait)
    name, blank = " ".join(str(fields.pop("name", "")).split()), Cherry(ability="-").model_dump(exclude={"ability"})
    renamed = name_key(name) != name_key(change.was)
    command = row_command(sight, "cherries", name, blank | fields, new=renamed)
    if renamed and change.was:
        others = row_command(sight, "cherries", change.was, False)["rules"].get("cherries", {})
        added = {key: row for key, row in command["rules"]["cherries"].items() if key != change.was}
        command["rules"]["cherries"] = others | added
    return answered(visit.send(command))


def edit_background(visit: Visit, name: str = "") -> Data:
    rules = visit.sight.rules
    background = rules.build.backgrounds.get(name, Background())
    return _frame("background", "backgrounds", "background", name, new=name not in rules.build.backgrounds) | {
        "text": background.text,
        "ratings": {rules.abilities.printed(ability): rating for ability, rating in background.ratings.items()},
        "groups": {"General": rules.abilities.all_general, **rules.abilities.groups},
    }


class BackgroundChange(BaseModel):
    name: Short
    new: bool = False
    text: str = ""
    ratings: dict[str, Any] = {}


@router.post("/backgrounds/save")
def save_background(change: BackgroundChange, visit: DirectorSeat) -> Response:
    """A rating of the published row that has been cleared is laid over with 0."""
    published = rulesets.load(visit.sight.rules.key).build.backgrounds.get(change.name, Background())
    row = {"text": change.text, "ratings": dict.fromkeys(published.ratings, 0) | change.ratings}
    return answered(visit.send(row_command(visit.sight, "backgrounds", change.name, row, new=change.new)))


def _cherry_cells(rules: Ruleset, name: str) -> list[str]:
    cherry = rules.build.cherries[name]
    return [rules.abilities.printed(cherry.ability), cherry_text(rules, name, cherry)]


TABLES: dict[str, tuple[str, list[str], Callable[[Ruleset, str], list[str]]]] = {
    "hazards": ("hazard-editor", ["what it does"], lambda rules, name: [hazard_text(rules, name)]),
    "cherries": ("cherry-editor", ["ability", "what it gives"], _cherry_cells),
    "backgrounds": ("background-editor", ["ratings"], lambda rules, name: [background_text(rules, name)]),
}


def in_words(sight: Sight, data: Data) -> Data | None:
    """Among the house rules, these are told in words and changed in their own editors."""
    if data["rule"] not in TABLES:
        return None
    editor, columns, cells = TABLES[data["rule"]]
    rows = [
        row | {"cells": [""] * len(columns) if row["differs"] == "removed" else cells(sight.rules, row["name"])}
        for row in data["rows"]
    ]
    return {"editor": editor, "columns": columns, "rows": rows}


PANEL = Panel(
    fragments=[
        Fragment("hazard-editor", "steps/row_editor.html", edit_hazard),
        Fragment("cherry-editor", "steps/row_editor.html", edit_cherry),
        Fragment("background-editor", "steps/row_editor.html", edit_background),
    ],
    extensions=[Extension("house-rule-table", in_words)],
    routes=router,
)
