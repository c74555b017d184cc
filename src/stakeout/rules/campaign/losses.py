"""What of the Director's preparation the log holds that the campaign no longer does."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from stakeout.rules.campaign.preparation import PREPARATION
from stakeout.rules.conspiracy.vampyramid import Response, Tiers, Vampyramid, stock_tiers, tiers_of
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.changes import Change
from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import KINDS, Record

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
        elif change.record not in PREPARATION or lost is None:
            continue
        elif instead is None:
            if not sight.get(kind, change.id) and change.id not in listed:
                loss.records.append(changes.from_fields(change.record, lost))
        elif rewrites:
            was, now = ({key: value for key, value in side.items() if key not in PLAYED} for side in (instead, lost))
            edit, held = Change(change.record, change.id, was, now), sight.get(kind, change.id)
            if now and (not held or changes.apply(sight.state, [edit]).table(kind)[change.id] != held):
                loss.edits.append(edit)
    loss.records.sort(key=lambda record: list(PREPARATION).index(record.stored_as))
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
