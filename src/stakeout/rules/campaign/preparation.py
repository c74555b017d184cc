"""Which kinds of record are the Director's preparation."""

from collections.abc import Callable
from typing import Any, NamedTuple

from stakeout.rules.kernel.changes import Change
from stakeout.rules.kernel.state import Record


class Prepared(NamedTuple):
    """`needs` gives the ids that a record cannot stand without. Its name must be unique `among` those alike."""

    noun: str
    needs: Callable[[Any], tuple[str, ...]] = lambda record: ()
    among: Callable[[Any], object] = lambda record: None
    at_rest: Callable[[Any], Record] = lambda record: record


def _not_playing(record: Any) -> Any:
    return record.but(progress="prepared") if record.progress == "playing" else record


# In the order in which they name an entry: an erased scene is listed as the scene, and not as one of its clues.
PREPARATION: dict[str, Prepared] = {
    "operation": Prepared("operation", at_rest=_not_playing),
    "scene": Prepared("scene", lambda it: (it.operation,), lambda it: it.operation, _not_playing),
    "clue": Prepared("clue", lambda it: (it.floats_in or it.scene,), lambda it: it.id),
    "handout": Prepared("handout", lambda it: (it.scene,), lambda it: it.id),
    "node": Prepared("node"),
    "link": Prepared("line", lambda it: (it.source, it.target)),
    "city": Prepared("city", at_rest=lambda it: it.but(here=False)),
    "encounter": Prepared("encounter", lambda it: it.opponents),
    "saved_chase": Prepared("saved chase", lambda it: tuple(it.plan.members)),
    "saved_opponent": Prepared("saved opponent"),
    "counter": Prepared("counter"),
    "milestone": Prepared("milestone"),
    "character": Prepared("character"),
}


def erases(change: Change) -> bool:
    gone = change.now is None and change.record in PREPARATION and change.record != "character"
    return gone or change.record == "vampyramid"
