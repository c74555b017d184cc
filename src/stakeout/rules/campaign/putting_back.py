"""Putting back preparation that was erased or undone, whatever has been played since."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from stakeout.rules.campaign.losses import PlacedResponse, losses
from stakeout.rules.campaign.preparation import PREPARATION
from stakeout.rules.characters.roster import require_room
from stakeout.rules.conspiracy.responses import keep_tiers
from stakeout.rules.conspiracy.vampyramid import tiers_of
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.numbering import free_name
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.state import KINDS, Record


class PutBack(Command):
    entry: Annotated[int, Field(ge=1, le=2**53)] | None = None


@command("lost.restore")
def put_back(play: Play, order: PutBack) -> None:
    """Put back the preparation that `lost.show` lists under an `entry`, or else the latest, and whatever it needs.

    Nothing that has been played since is undone. A name that is now in use is numbered.
    """
    every = losses(play)
    loss = next((each for each in every if order.entry in (None, each.entry.number)), None)
    if loss is None:
        raise Refusal("not_allowed", "That is already back, or was never lost.")
    missing = {record.id: record for each in every for record in each.records}
    names = [_bring(play, record.id, missing) for record in loss.records]
    for edit in loss.edits:
        _bring(play, edit.id, missing)
        kind = KINDS[edit.record]
        if edited := changes.apply(play.state, [edit]).table(kind).get(edit.id):
            names.append(_settle(play, edited, missing))
    names += [_reinstate(play, each) for each in loss.responses]
    play.tell("put_back", name=next(filter(None, names), "A line"), audience=NOBODY)


def _bring(play: Play, record_id: str, missing: dict[str, Record]) -> str:
    record = missing.pop(record_id, None)
    if record is None:
        return play.state.name_of(record_id) or ""
    if isinstance(record, Character):
        require_room(play, agent=record.is_agent)
    return _settle(play, PREPARATION[record.stored_as].at_rest(record), missing)


def _settle(play: Play, record: Record, missing: dict[str, Record]) -> str:
    prepared = PREPARATION[record.stored_as]
    for needed in prepared.needs(record):
        _bring(play, needed, missing)
    peers = play.known() if isinstance(record, Character) else play.all(type(record))
    rivals = [each for each in peers if each.id != record.id and prepared.among(each) == prepared.among(record)]
    taken = [name for each in rivals for label in ("name", "alias") if (name := getattr(each, label, ""))]
    names = {label: free_name(name, taken) for label in ("name", "alias") if (name := getattr(record, label, ""))}
    play.put(record.but(**names))
    return names.get("name", "")


def _reinstate(play: Play, lost: PlacedResponse) -> str:
    tiers = [[each for each in row if each.id != lost.response.id] for row in tiers_of(play)]
    name = free_name(lost.response.name, (each.name for row in tiers for each in row))
    tiers[lost.tier].insert(lost.place, replace(lost.response, name=name))
    keep_tiers(play, tiers)
    return name
