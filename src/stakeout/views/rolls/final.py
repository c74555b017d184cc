"""Events with each roll told once, as it finally stood."""

from collections.abc import Iterable
from dataclasses import replace

from stakeout.rules.kernel.events import Event
from stakeout.rules.rolls.amending import STATES

_OF_THE_CORRECTION = ("pools_corrected", "stay_corrected")


def final_events(heard: Iterable[Event]) -> list[Event]:
    """Oldest first. A roll stays where it was first made, with the results that it ended up with."""
    told: list[list[Event]] = []
    places: dict[str, list[Event]] = {}
    for event in heard:
        if event.roll and event.roll.id in places:
            place = places[event.roll.id]
            place[:] = [replace(place[0], roll=event.roll), *(each for each in place[1:] if each.kind in STATES)]
        elif event.roll:
            told.append(places.setdefault(event.roll.id, [event]))
        elif event.of in places:
            _add_result(places[event.of], event)
        elif event.kind not in _OF_THE_CORRECTION:
            told.append([event])
    return [event for group in told for event in group]


def _add_result(place: list[Event], event: Event) -> None:
    """A state that a correction ended is one that never began."""
    kind = "knocked_out" if event.kind == "woke" else event.kind
    earlier = [each for each in place[1:] if kind in STATES and (each.kind, each.cast) == (kind, event.cast)]
    place[:] = [each for each in place if each not in earlier]
    well = event.kind == "woke" or event.facts.get("wound") == "unhurt" or event.facts.get("mind") == "steady"
    if not (earlier and well):
        place.append(event)
