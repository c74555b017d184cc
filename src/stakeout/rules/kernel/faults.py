"""What pydantic finds wrong with a value, in the words that a form would use."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from stakeout.rules.kernel.names import listed, spoken
from stakeout.rules.kernel.refusal import Refusal

CALLED = {
    **dict.fromkeys(["who", "as"], "character"),
    **dict.fromkeys(["to", "by", "pay", "add", "remove", "reset", "using", "helps", "other", "answers"], "value"),
    **dict.fromkeys(["count", "most", "limit", "steps"], "number"),
    **dict.fromkeys(["rename", "called"], "name"),
    **dict.fromkeys(["points", "amount"], "number of points"),
    **dict.fromkeys(["dice", "die"], "die"),
    **{name: f"number of {name}" for name in ("days", "hours", "minutes", "players", "attacks", "overlaps")},
    **dict.fromkeys(["does", "on_hit"], "list of steps"),
    "lasts": "duration",
    "times": "number of times",
    "commands": "list",
    "ratings": "rating",
    "pools": "pool",
    "difficulty": "Difficulty",
    "line_difficulty": "Difficulty of suppressive fire",
    "hit_threshold": "Hit Threshold",
    "health": "Health",
    "lead": "Lead",
    "mos": "MOS",
    "drops_at": "Health at which it drops",
    "leads_to": "clue trail",
    "reports_to": "line of command",
    "how": "description",
    "when": "date",
    "where": "place",
}
"""What a field is called on screen, where that is not simply its name."""

_MUST = {
    "greater_than_equal": "must be {ge} or more",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be {le} or less",
    "less_than": "must be less than {lt}",
    "string_too_long": "must be {max_length} characters or fewer",
    "string_too_short": "must not be blank",
    "too_long": "must be {max_length} at most",
    "too_short": "must be {min_length} at least",
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], "must be a whole number"),
    **dict.fromkeys(["float_type", "float_parsing", "finite_number"], "must be a number"),
    **dict.fromkeys(["string_type", "string_unicode"], "must be text"),
    **dict.fromkeys(["bool_type", "bool_parsing"], "must be true or false"),
    "list_type": "must be a list",
}
_KEYED = ("ratings", "pools", "specialities", "details", "edges", "abilities", "using", "harms", "banes")
"""Fields whose keys are the user's own words, such as an ability."""
_SHAPES = ("PowerFields", "BaneFields", "WeaknessFields", "OwnAttack")


def refusal_for(error: ValidationError) -> Refusal:
    return refusal_for_faults(error.errors())


def refusal_for_faults(faults: Sequence[Mapping[str, Any]]) -> Refusal:
    # Of a field that takes several shapes, the fault to tell is in the shape that was given.
    siblings = [each for each in faults if each["loc"][:1] == faults[0]["loc"][:1]]
    fault = next((each for each in siblings if not each["type"].endswith("_type")), faults[0])
    path = _path(fault)
    return Refusal("invalid", _sentence(fault, _noun(path)), ".".join(path))


def _path(fault: Mapping[str, Any]) -> list[str]:
    """Without places in lists, and without pydantic's names for the shapes that a field may take."""
    steps = (str(step)[:80].encode(errors="replace").decode() for step in fault["loc"] if isinstance(step, str))
    return [
        step
        for step in steps
        if not ("[" in step or step in ("int", "str") or step.startswith("constrained-") or step in _SHAPES)
    ]


def _noun(path: list[str]) -> str:
    if len(path) > 1 and path[-2] in _KEYED:
        return f"{CALLED.get(path[-2], 'value')} for {path[-1]}"
    return CALLED.get(path[-1], spoken(path[-1])) if path else "value"


def _sentence(fault: Mapping[str, Any], noun: str) -> str:
    kind, context = fault["type"], fault.get("ctx", {})
    if kind in ("missing", "missing_argument"):
        return f"Choose the {noun} first." if noun in ("character", "target", "ability") else f"Fill in the {noun}."
    if kind == "value_error":
        return f"The {noun} will not do: {context['error']}."
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"The {noun} must be {listed(map(spoken, choices), 'or')}."
    return f"The {noun} {_MUST.get(kind, 'cannot be read').format_map(context)}."
