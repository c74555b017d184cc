"""A player's casebook a page at a time, opening on the current operation."""

from collections.abc import Iterable
from itertools import islice, takewhile

from stakeout.rules.casework.casebook import Finding, casebook_backwards, held_by_reader
from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.casework.operations import finding_view

ON_A_PAGE = 25


def _scene_after(entry: Entry, operation: int) -> int | None:
    """The scene that this entry leads to, if it begins that operation."""
    campaign = next((change.now for change in entry.changes if change.record == "campaign" and change.now), {})
    return campaign.get("scene") if campaign.get("operation") == operation else None


def _first_scene(sight: Sight) -> int:
    """Of the current operation. The log is searched once, and again only if that entry has been undone."""
    operation, past = sight.campaign.operation, sight.past
    if operation == 1:
        return 1
    key = ("first scene", operation)
    if key not in past.derived or (past.derived[key] and not past.entry(past.derived[key])):
        past.derived[key] = next(
            (each.number for each in past.heard_by("director") if _scene_after(each, operation)), 0
        )
    entry = past.entry(past.derived[key])
    return (entry and _scene_after(entry, operation)) or 1


def casebook_page_view(sight: Sight, skip: int, *, older: bool) -> View:
    """Latest first. A casebook that fits one page is whole; a longer one keeps the `older` operations apart."""
    agent = sight.seat.agent
    long = any(islice(casebook_backwards(sight, agent), ON_A_PAGE, None))
    first = _first_scene(sight) if long else 1
    wanted: Iterable[Finding] = (each for each in casebook_backwards(sight, agent) if (each.scene < first) == older)
    if first > 1 and not older:
        since = list(takewhile(lambda each: each.scene >= first, reversed(list(sight.all(Finding)))))
        wanted = held_by_reader(since[::-1], agent)[::-1]
    findings = list(islice(wanted, skip, skip + ON_A_PAGE + 1))
    return {
        "findings": [finding_view(sight, each) for each in findings[:ON_A_PAGE]],
        "long": long,
        "older": older,
        "has_older": first > 1 and any(each.scene < first for each in casebook_backwards(sight, agent)),
        "later": max(0, skip - ON_A_PAGE) if skip else None,
        "earlier": skip + ON_A_PAGE if findings[ON_A_PAGE:] else None,
    }
