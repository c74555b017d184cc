"""From a seat's Sight to HTML: the regions of a page, and fragments."""

import inspect
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError, validate_call
from pydantic_core import PydanticSerializationError, to_json

from stakeout.rules.kernel.faults import refusal_for
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.remembering import Memory, Moment, remembered
from stakeout.views.core.screens import seat_view
from stakeout.web.catalogue import catalogue
from stakeout.web.panel import Data, Fragment, Region
from stakeout.web.templating import Me, part, region_for, render
from stakeout.web.visit import Visit

log = logging.getLogger("stakeout.web")
NOTHING = Markup()
Drawn = dict[str, Memory[Markup]]
"""What one seat's regions were last drawn from, by name."""


def extended(name: str, sight: Sight, data: Mapping[str, Any]) -> Data:
    whole = dict(data)
    for extend in catalogue().extensions.get(name, ()):
        whole.update(extend(sight, whole) or {})
    return whole


@lru_cache(maxsize=64)
def _made_ready(view: bytes) -> Me:
    return Me(view)


@remembered
def _me(sight: Sight) -> Me:
    return _made_ready(to_json(seat_view(sight)))


def _draw(sight: Sight, region: Region, params: Mapping[str, Any]) -> Markup:
    data = region.view(sight, **{name: params[name] for name in region.params if name in params})
    if data is None:
        return NOTHING
    return region_for(_me(sight), region.template, to_json(extended(region.name, sight, data)))


def draw_regions(
    regions: Sequence[Region], visit: Visit, params: Mapping[str, Any], memories: Drawn | None = None
) -> dict[str, Markup]:
    """Each region's HTML by name. One that fails says so in its place and leaves the rest of the screen working.

    A live screen passes the same `memories` each time, and so draws only the regions that a command has touched.
    """
    sight = visit.sight
    now, memories = Moment.of(sight), {} if memories is None else memories
    drawn = {}
    for region in regions:
        try:
            if not ((memory := memories.get(region.name)) and memory.stands(sight, now)):
                memory = memories[region.name] = Memory(sight, now, _draw, region, params)
            drawn[region.name] = memory.result
        except Refusal as refusal:
            drawn[region.name] = part("frame/problem.html", message=refusal.message)
        except Exception:
            # A Sight's state stands still but its log does not, and may now name someone who is not in that state.
            if (afresh := replace(visit)).sight.state is not sight.state:
                return draw_regions(regions, afresh, params, memories)
            log.exception("The region %s could not be drawn.", region.name)
            drawn[region.name] = part("frame/problem.html", message="This part of the screen could not be drawn.")
    return drawn


def is_drawn(regions: Sequence[Region], visit: Visit, memories: Drawn) -> bool:
    """Whether drawing these again would give what it last gave."""
    now = Moment.of(visit.sight)
    return all(region.name in memories and memories[region.name].stands(visit.sight, now) for region in regions)


def fill_slot(slot: str, drawn: Mapping[str, Markup]) -> Markup:
    wrapper = Markup('<div class="region" id="region-{}">{}</div>')
    return NOTHING.join(wrapper.format(r.name, drawn.get(r.name, NOTHING)) for r in catalogue().in_slot(slot))


@cache
def _checked(view: Callable[..., Any]) -> tuple[Callable[..., Any], list[str]]:
    names = list(inspect.signature(view).parameters)[1:]
    return validate_call(config={"arbitrary_types_allowed": True})(view), names


def draw_fragment(fragment: Fragment, visit: Visit, arguments: Mapping[str, Any]) -> Markup | None:
    view, names = _checked(fragment.view)
    try:
        data = view(visit, **{name: arguments[name] for name in names if name in arguments})
    except ValidationError as error:
        raise refusal_for(error) from None
    if data is None:
        return None
    sight = visit.sight

    def slot(name: str, /, **more: Any) -> Markup:
        return fill_slot(name, draw_regions(catalogue().in_slot(name), visit, {**arguments, **more}))

    try:
        return render(fragment.template, {**extended(fragment.name, sight, data), "me": seat_view(sight), "slot": slot})
    except PydanticSerializationError:
        raise Refusal("invalid", "The request holds text that is not Unicode, or is nested too deeply.") from None
