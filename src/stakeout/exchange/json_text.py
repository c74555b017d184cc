"""Reading JSON, with its faults put into words."""

import json
from typing import Any

from stakeout.exchange.limits import TOO_DEEP, require_shallow
from stakeout.exchange.text import quoted
from stakeout.rules.kernel.refusal import Refusal


def read_json(text: str, what: str) -> Any:
    """`what` begins the message, as in "This line". A number such as 8.0 becomes 8."""
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_whole_if_it_can_be)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}" if "\n" in text else f"column {error.colno}"
        cause = error.msg.removesuffix(" at")
        raise Refusal("invalid", f"{what} is not JSON: {cause} at {place}.{_advice(text, error.pos)}") from None
    except RecursionError:
        raise Refusal("invalid", f"{what} {TOO_DEEP}") from None
    except ValueError:
        raise Refusal("invalid", f"{what} holds a number that is too long.") from None
    require_shallow(value, what)
    return value


def _advice(text: str, position: int) -> str:
    before, after = text[:position].rstrip(), text[position:].lstrip()
    if not after:
        return " It ends too soon: part of it is missing."
    if after[0] in "“”‘’'":
        return ' Use straight double quotes (").'
    if after.startswith(("//", "/*", "#")):
        return " JSON has no comments: take this one out."
    if (before.endswith(",") and after[0] in "]}") or (after[0] == "," and after[1:].lstrip()[:1] in ("]", "}")):
        return " Take out the comma after the last item."
    return ""


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise Refusal("invalid", f"The field {quoted(key)} is given twice. Keep one.")
        fields[key] = value
    return fields


def _whole_if_it_can_be(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number
