"""The one editor of powers, weaknesses, own attacks and conditions."""

from typing import Annotated, Any, Literal, get_args

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from stakeout.rules.characters.traits import (
    OwnAttack,
    PowerFields,
    WeaknessFields,
    weakness_fields,
    weaknesses_of,
)
from stakeout.rules.kernel.character import Character, Monster
from stakeout.rules.kernel.names import find, name_key
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.combat import Trait
from stakeout.rulesets.conditions import PLAIN_TAG, ConditionRow
from stakeout.views.campaign.settings import row_command
from stakeout.views.steps.editor import lasts_choices, step_forms_view, steps_to_edit
from stakeout.views.steps.library import traits_view
from stakeout.views.steps.traits import KINDS_OF_WEAKNESS, UNITS, condition_text, in_units
from stakeout.web.panel import Data, Extension, Fragment, Panel
from stakeout.web.refusals import answered
from stakeout.web.visit import DirectorSeat, Visit

Sort = Literal["power", "weakness", "weapon"]
Short = Annotated[str, Field(max_length=80)]
LISTS = {"power": "powers", "weakness": "weaknesses", "weapon": "weapons"}
CONDITIONS = "conditions"

router = APIRouter()


def _blank(sort: Sort) -> Data:
    blanks = {"power": PowerFields(name="-"), "weakness": WeaknessFields(name="-", kind="bane")}
    return blanks.get(sort, OwnAttack(name="-")).model_dump() | {"name": ""}


def _held(who: Character, sort: Sort) -> list[Data]:
    monster = who.monster or Monster()
    if sort == "weakness":
        return [weakness_fields(monster, each) for each in weaknesses_of(who)]
    return list(to_jsonable_python(monster.powers if sort == "power" else who.own_attacks))


def kit_of(sight: Sight) -> Data:
    abilities = sight.rules.abilities
    return {
        "kit": step_forms_view(sight),
        "fuel": abilities.monstrous,
        "general": [[each, each] for each in (*abilities.all_general, abilities.monstrous)],
    }


def edit_trait(visit: Visit, who: str, sort: Sort, name: str = "") -> Data:
    """With no `name`, a new one, beside those in the library."""
    sight, rules = visit.sight, visit.sight.rules
    found = sight.character(who)
    held = _held(found, sort)
    trait = _blank(sort) | (find(name, ((each["name"], each) for each in held), sort) if name else {})
    has = {name_key(each["name"]): each["name"] for each in held}
    return kit_of(sight) | {
        "who": found.name,
        "agent": found.is_agent,
        "sort": sort,
        "list": LISTS[sort],
        "trait": trait,
        "steps": steps_to_edit(trait["on_hit" if sort == "weapon" else "does"]),
        "library": [each | {"has": has.get(name_key(each["name"]))} for each in traits_view(sight, sort) if not name],
        "spans": lasts_choices(),
        "weakness_kinds": [[key, key.capitalize(), note] for key, note in KINDS_OF_WEAKNESS.items()],
        "ranges": list(rules.combat.ranges.items()),
        "traits": get_args(Trait),
        "stuns": rules.stun is not None,
    }


class TraitChange(BaseModel):
    who: Short
    sort: Sort
    was: Short = ""
    trait: dict[str, Any]


@router.post("/traits/save")
def save_trait(change: TraitChange, visit: DirectorSeat) -> Response:
    fields = {LISTS[change.sort]: [change.trait], f"drop_{change.sort}": change.was}
    return answered(visit.send({"do": "monster.edit", "who": change.who, **fields}))


def edit_condition(visit: Visit, name: str = "", like: str = "", who: str = "") -> Data:
    """With no `name`, a new one, which may start `like` another. Afterwards it goes back to `who`, or to the table."""
    sight, rows = visit.sight, visit.sight.rules.harm.conditions
    row = rows.get(name or like, PLAIN_TAG)
    listed = [{"name": key, "does": condition_text(sight.rules, each)} for key, each in rows.items() if not name]
    form = {"sort": "condition", "who": who, "new": name not in rows, "library": listed}
    return kit_of(sight) | form | condition_fields(name, row)


def condition_fields(name: str, row: ConditionRow) -> Data:
    after, every = (row.clock.after, row.clock.every) if row.clock else (0, 0)
    return {
        "trait": row.model_dump() | {"name": name},
        "steps": steps_to_edit(row.each_turn),
        "clock": {"after": in_units(after), "every": in_units(every)},
        "clock_steps": steps_to_edit(row.clock.does if row.clock else []),
        "units": list(UNITS),
        "way_out": row.way_out.model_dump() if row.way_out else {},
    }


class Span(BaseModel):
    count: int = 0
    unit: Literal["day", "hour", "minute", "second"] = "minute"

    @property
    def seconds(self) -> int:
        return self.count * UNITS[self.unit]


class ConditionChange(BaseModel):
    """The clock and the way out come as the form asks for them."""

    name: Short
    new: bool = False
    trait: dict[str, Any]
    after: Span = Span()
    every: Span = Span()
    by_the_clock: list[Any] = []
    way: Literal["", "test", "pay", "per_turn"] = ""
    way_ability: Short = ""
    way_number: int = 1

    @property
    def row(self) -> Data:
        clock = {"after": self.after.seconds, "every": self.every.seconds, "does": self.by_the_clock}
        way, number = ("test", "difficulty") if self.way == "test" else ("pay", "price")
        way_out = {"test": "", "pay": "", way: self.way_ability, number: self.way_number}
        way_out["per_turn"] = self.way == "per_turn"
        return self.trait | {"clock": clock if self.by_the_clock else None, "way_out": way_out if self.way else None}


@router.post("/conditions/save")
def save_condition(change: ConditionChange, visit: DirectorSeat) -> Response:
    return answered(visit.send(row_command(visit.sight, CONDITIONS, change.name, change.row, new=change.new)))


def conditions_table(sight: Sight, data: Data) -> Data | None:
    """Among the house rules, conditions are told in words and changed in this editor."""
    if data["rule"] != CONDITIONS:
        return None
    rows = sight.rules.harm.conditions
    cells = {name: [condition_text(sight.rules, row)] for name, row in rows.items()}
    listed = [row | {"cells": cells.get(row["name"], [""])} for row in data["rows"]]
    return {"editor": "condition-editor", "columns": ["what it does"], "rows": listed}


PANEL = Panel(
    fragments=[
        Fragment("trait-editor", "steps/editor.html", edit_trait),
        Fragment("condition-editor", "steps/editor.html", edit_condition),
    ],
    extensions=[Extension("house-rule-table", conditions_table)],
    scripts=["steps.js"],
    routes=router,
)
