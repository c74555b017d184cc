"""History: what truly happened, what has been changed and what has been put right, as the GM reveals it."""

from typing import Literal

from stakeout.rules.casework.dossier import require_room
from stakeout.rules.casework.operations import Named, note
from stakeout.rules.condition.whereabouts import Year
from stakeout.rules.kernel.command import Line, Name, command
from stakeout.rules.kernel.names import find, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.state import Record

Standing = Literal["true", "changed", "restored"]


class Milestone(Record, stored_as="milestone"):
    """`mission` is the one in which players last had news of it."""

    name: str
    year: int
    text: str = ""
    state: Standing = "true"
    revealed: bool = False
    mission: int = 0


class MilestoneFields(Named):
    text: Line = ""
    state: Standing = "true"
    revealed: bool = False


class AddMilestone(MilestoneFields):
    year: Year


def _find(play: Play, name: str) -> Milestone:
    return play.get(Milestone, name) or find(name, ((each.name, each) for each in play.all(Milestone)), "milestone")


def _write(play: Play, was: Milestone | None, now: Milestone) -> None:
    if now.revealed and now != was:
        now = now.but(mission=play.campaign.operation)
        play.tell("history_told", name=now.name, year=now.year, text=now.text, state=now.state)
    else:
        note(play, now, "is revised" if was else "is prepared")
    play.put(now)


@command("history.add")
def add_milestone(play: Play, order: AddMilestone) -> None:
    """Put a milestone in a `year`. Its `state` is `true`, `changed` or `restored`, and secret until `revealed`."""
    play.section(play.rules.time_travel, "time travel")
    require_room(play, Milestone)
    require_unused(order.name, (each.name for each in play.all(Milestone)))
    _write(
        play, None, Milestone(play.new_id("milestone"), order.name, order.year, order.text, order.state, order.revealed)
    )


class EditMilestone(MilestoneFields):
    rename: Name | None = None
    year: Year | None = None


@command("history.edit")
def edit_milestone(play: Play, order: EditMilestone) -> None:
    """Change the fields given, or `rename` a milestone. Players are told of any change to one that is `revealed`."""
    was = _find(play, order.name)
    name = order.rename or was.name
    require_unused(name, (each.name for each in play.all(Milestone) if each is not was))
    given = {field: getattr(order, field) for field in ("year", "text", "state", "revealed") if order.given(field)}
    _write(play, was, was.but(name=name, **given))


@command("history.remove")
def remove_milestone(play: Play, order: Named) -> None:
    """Erase a milestone of history."""
    milestone = _find(play, order.name)
    note(play, milestone, "is erased")
    play.remove(milestone)
