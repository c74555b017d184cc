"""Preparation that was erased or undone, which only the Director sees."""

from collections import Counter

from stakeout.rules.campaign.losses import Loss, losses
from stakeout.rules.campaign.preparation import PREPARATION
from stakeout.rules.conspiracy.conspyramid import Link
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.seat import DIRECTOR
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import tells

EXCERPT = 200

tells("put_back", "“{name}” is put back.")


@command("lost.show", query=True)
def show_lost(play: Play, order: Command) -> View:
    """The preparation that was erased or undone, latest first, in `lost`. Each has the `entry` for `lost.restore`."""
    return lost_view(play)


def lost_view(sight: Sight) -> View:
    every = losses(sight) if sight.seat.directs else []
    names = {record.id: getattr(record, "name", "") for loss in every for record in loss.records}
    return {"lost": [_loss(sight, loss, names) for loss in every]}


def _loss(sight: Sight, loss: Loss, names: dict[str, str]) -> View:
    def name_of(record_id: str) -> str:
        return sight.state.name_of(record_id) or names.get(record_id, "")

    if loss.records:
        first = loss.records[0]
        kind, fields = PREPARATION[first.stored_as].noun, vars(first)
        name = f"{name_of(first.source)} to {name_of(first.target)}" if isinstance(first, Link) else name_of(first.id)
    elif loss.edits:
        edit = loss.edits[0]
        kind, name, fields = f"{PREPARATION[edit.record].noun}, edited", name_of(edit.id), edit.now or {}
    else:
        response = loss.responses[0].response
        kind, name, fields = "response", response.name, {"text": response.meaning}
    text = " ".join(str(fields.get("notes") or fields.get("text") or fields.get("description") or "").split())
    others = Counter(PREPARATION[each.stored_as].noun for each in loss.records[1:])
    return {
        "entry": loss.entry.number,
        "how": "undone" if loss.undone else "erased",
        "kind": kind.replace("operation", sight.rules.words.operation),
        "name": name,
        "along_with": listed(f"{count} {noun}{'s' if count > 1 else ''}" for noun, count in others.items()),
        "text": text if len(text) <= EXCERPT else f"{text[:EXCERPT]}…",
    }


def undo_is_a_players(sight: Sight) -> bool:
    entry = sight.past.to_undo()
    return entry is not None and entry.seat != DIRECTOR.key
