"""The editor of steps, drawn from their union: each is its sentence, with a field in every gap."""

from functools import cache
from typing import Any, get_args

from stakeout.rules.characters.library import entries
from stakeout.rules.characters.saved_opponents import SavedOpponent
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.steps.summonable import ITSELF
from stakeout.rulesets.steps import DEEPEST, KINDS, Dice, Json, Side, parsed
from stakeout.views import View
from stakeout.views.steps.wording import (
    BRANCH_TITLES,
    GAP,
    SUSCEPTIBILITIES,
    WHATEVER_THE_ARMOR,
    WORDINGS,
    lasting,
    shape_of,
    usual_pool,
)

_LABELS = {
    **dict.fromkeys(["harm", "drain", "lose", "heal", "refresh"], "Points"),
    **dict.fromkeys(["condition", "cure"], "Condition"),
    **dict.fromkeys(["test", "ability"], "Ability"),
    "on": "Who",
    "lasts": "How long",
    "into": "Pool refilled",
    "count": "How many",
    "summon": "Who comes",
    "harm.dice": "Dice",
    "harm.modifier": "Added to the dice",
    "harm.kind": "Kind of harm",
    "harm.ignores_armor": "Armor",
    "skip": "Turns",
}
_SUGGESTED = {"condition": "conditions", "cure": "conditions", "summon": "opponents", "harm.kind": "kinds"}


@cache
def _schema(kind: str, path: str) -> Json:
    model, name = (Dice, path.partition(".")[2]) if "." in path else (KINDS[kind], path)
    field: Json = model.model_json_schema()["properties"][name]
    return {**field, **field.get("anyOf", [{}])[0]}


def lasts_choices() -> list[list[Any]]:
    spans: list[str | int] = ["round", "scene", "until_removed", *range(1, 11)]
    return [[each, lasting(each)] for each in spans]


def _field(sight: Sight, kind: str, path: str) -> View:
    """It starts at its `default`. Left blank, it is left out of the step."""
    schema, abilities = _schema(kind, path), sight.rules.abilities
    field = {"path": path, "label": _LABELS.get(path, path.capitalize()), "default": schema.get("default")}
    pools = [[each, each] for each in abilities.every if each != abilities.monstrous]
    usual = usual_pool(sight.rules, kind)
    unset = {"ability": usual, "into": "the same pool", "lasts": "for the usual time"}
    choices: dict[str, list[list[Any]]] = {
        "on": [["" if side == KINDS[kind].falls_on else side, f"The {side}"] for side in get_args(Side)],
        "lasts": lasts_choices(),
        "harm.ignores_armor": [["", "less any armor"], [True, WHATEVER_THE_ARMOR]],
        "test": [[each, each] for each in (*abilities.all_general, abilities.monstrous)],
        "into": [[abilities.monstrous, abilities.monstrous], *pools],
        "ability": [[each, each] for each in abilities.every if each != usual],
    }
    if path in choices:
        blank = [["", unset[path]]] if path in unset and not field["default"] else []
        tested = [*sight.rules.at_stake, *abilities.all_general][0] if path == "test" else ""
        return field | {"type": "choice", "options": blank + choices[path], "default": tested}
    if schema["type"] == "integer":
        start = 1 if field["default"] is None else field["default"]
        return field | {"type": "number", "min": schema["minimum"], "max": schema["maximum"], "default": start}
    if schema["type"] == "object":
        return field | {"type": "harms", "default": {"all": "nothing"}}
    return field | {"type": "text", "list": _SUGGESTED[path], "required": field["default"] is None, "default": ""}


def _form(sight: Sight, shape: str) -> View:
    kind, wording = shape.partition(".")[0], WORDINGS[shape]
    pieces = GAP.split(sight.rules.say(wording.sentence).replace("[", "").replace("]", ""))
    names = {field.alias or name for name, field in KINDS[kind].model_fields.items()}
    return {
        "title": wording.title,
        "parts": [_field(sight, kind, each) if odd % 2 else each.strip(" ,") for odd, each in enumerate(pieces)],
        "fixed": {kind: True} if _schema(kind, kind)["type"] == "boolean" else {},
        "branches": {key: title for key, title in BRANCH_TITLES.items() if key in names},
    }


def step_forms_view(sight: Sight) -> View:
    """All that the macros in steps/steps.html need. For the Director: it names hidden conditions and the library."""
    assert sight.seat.directs
    opponents = [each.name for each in sight.all(SavedOpponent)] + [each.name for each in entries(sight, "opponent")]
    return {
        "forms": {shape: _form(sight, shape) for shape in WORDINGS},
        "deepest": DEEPEST,
        "susceptibilities": SUSCEPTIBILITIES,
        "suggestions": {
            "conditions": list(sight.rules.harm.conditions),
            "opponents": list(dict.fromkeys([ITSELF, *opponents])),
            "kinds": list(sight.rules.harm.kinds),
        },
    }


def _values(step: Json) -> Json:
    dice, model = step["harm"] if "." in shape_of(step) else {}, parsed(step)
    side = "" if model.side == model.falls_on else model.side
    return step | {f"harm.{key}": value for key, value in dice.items()} | {"on": side}


def steps_to_edit(steps: list[Json] | tuple[Json, ...]) -> list[View]:
    """Each with the `shape` of its form, its `values` by path, and its `branches`."""
    return [
        {
            "shape": shape_of(step),
            "values": _values(step),
            "branches": {key: steps_to_edit(step.get(key, [])) for key in BRANCH_TITLES},
        }
        for step in steps
    ]
