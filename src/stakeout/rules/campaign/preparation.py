"""Which records are the Director's preparation, and what of it the log holds that the campaign no longer does."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from stakeout.rules.casework.counters import Counter
from stakeout.rules.casework.dossier import Clue, Handout, Operation, Scene
from stakeout.rules.characters.saved_opponents import SavedOpponent
from stakeout.rules.chase.saved import SavedChase
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.conspiracy.cities import City
from stakeout.rules.conspiracy.conspyramid import Link, Node
from stakeout.rules.conspiracy.vampyramid import Response, Tiers, Vampyramid, stock_tiers, tiers_of
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.changes import Change
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import KINDS, Record
from stakeout.rules.timewatch.history import Milestone


@dataclass(frozen=True)
class Prepared:
    """`needs` gives the ids that a record cannot stand without. Its name must be unique `among` those alike."""

    noun: str
    needs: Callable[[Any], tuple[str, ...]] = lambda record: ()
    among: Callable[[Any], object] = lambda record: None
    at_rest: Callable[[Any], Record] = lambda record: record


def _not_playing(record: Operation | Scene) -> Record:
    return record.but(progress="prepared") if record.progress == "playing" else record


# In the order in which they name an entry: an erased scene is listed as the scene, and not as one of its clues.
PREPARATION: dict[type[Record], Prepared] = {
    Operation: Prepared("operation", at_rest=_not_playing),
    Scene: Prepared("scene", lambda it: (it.operation,), lambda it: it.operation, _not_playing),
    Clue: Prepared("clue", lambda it: (it.floats_in or it.scene,), lambda it: it.id),
    Handout: Prepared("handout", lambda it: (it.scene,), lambda it: it.id),
    Node: Prepared("node"),
    Link: Prepared("line", lambda it: (it.source, it.target)),
    City: Prepared("city", at_rest=lambda it: it.but(here=False)),
    Encounter: Prepared("encounter", lambda it: it.opponents),
    SavedChase: Prepared("saved chase", lambda it: tuple(it.plan.members)),
    SavedOpponent: Prepared("saved opponent"),
    Counter: Prepared("counter"),
    Milestone: Prepared("milestone"),
    Character: Prepared("character"),
}
REWRITING = (".edit", ".save", ".attach", ".add")
"""The endings of commands whose changes to a record that already exists are writing, and not play."""
PLAYED = {"place", "pools", "progress"}


@dataclass(frozen=True, slots=True)
class PlacedResponse:
    response: Response
    tier: int
    place: int


@dataclass
class Loss:
    """What one entry erased, or what was undone with it, and is still missing."""

    entry: Entry
    undone: bool
    records: list[Record] = field(default_factory=list)
    edits: list[Change] = field(default_factory=list)
    responses: list[PlacedResponse] = field(default_factory=list)


def erases(change: Change) -> bool:
    kind = KINDS[change.record]
    return kind is Vampyramid or (change.now is None and kind in PREPARATION and kind is not Character)


def losses(sight: Sight) -> list[Loss]:
    """Latest first. Something lost more than once is listed as it last was."""
    entries = [(each, False) for each in sight.past.erasures()] + [(each, True) for each in sight.past.undone()]
    found, listed = [], set[str]()
    for entry, undone in sorted(entries, key=lambda pair: -pair[0].number):
        loss = _loss(sight, entry, undone, listed)
        listed.update(each.id for each in loss.records)
        if loss.records or loss.edits or loss.responses:
            found.append(loss)
    return found


def _loss(sight: Sight, entry: Entry, undone: bool, listed: set[str]) -> Loss:
    loss = Loss(entry, undone)
    rewrites = undone and entry.command.endswith(REWRITING)
    for change in entry.changes:
        kind = KINDS[change.record]
        lost, instead = (change.now, change.was) if undone else (change.was, change.now)
        if kind is Vampyramid:
            loss.responses += _responses(sight, change, undone, rewrites, listed)
        elif kind not in PREPARATION or lost is None:
            continue
        elif instead is None:
            if not sight.get(kind, change.id) and change.id not in listed:
                loss.records.append(changes.from_fields(change.record, lost))
        elif rewrites:
            was, now = ({key: value for key, value in side.items() if key not in PLAYED} for side in (instead, lost))
            edit, held = Change(change.record, change.id, was, now), sight.get(kind, change.id)
            if now and (not held or changes.apply(sight.state, [edit]).table(kind)[change.id] != held):
                loss.edits.append(edit)
    loss.records.sort(key=lambda record: list(PREPARATION).index(type(record)))
    return loss


def _responses(
    sight: Sight, change: Change, undone: bool, rewrites: bool, listed: set[str]
) -> Iterator[PlacedResponse]:
    """The Vampyramid is one record, so its responses are compared one by one."""

    def tiers(fields: changes.Fields | None) -> Tiers:
        kept = fields and changes.from_fields(change.record, {"id": change.id, **fields})
        return kept.tiers if isinstance(kept, Vampyramid) else stock_tiers(sight)

    lost, instead = map(tiers, (change.now, change.was) if undone else (change.was, change.now))
    others = [each for rows in (instead, tiers_of(sight)) for row in rows for each in row]
    for tier, row in enumerate(lost):
        for place, response in enumerate(row):
            missing = response not in others if rewrites else all(response.id != each.id for each in others)
            if missing and (rewrites or response.id not in listed):
                listed.add(response.id)
                yield PlacedResponse(response, tier, place)
