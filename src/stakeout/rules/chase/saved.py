"""Chases and contests prepared ahead of play."""

from stakeout.rules.chase.chase import Chase
from stakeout.rules.chase.contest import Contest
from stakeout.rules.chase.contesting import StartContest, begin_contest, planned_contest
from stakeout.rules.chase.staging import StartChase, begin_chase, planned_chase
from stakeout.rules.condition.whereabouts import those_there
from stakeout.rules.kernel.command import Command, Name, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find, name_key, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.state import Record


class SavedChase(Record, stored_as="saved_chase"):
    name: str
    plan: Chase | Contest


class SaveChase(StartChase):
    new: bool = False


class SaveContest(StartContest):
    new: bool = False


@command("chase.save")
def save_chase(play: Play, order: SaveChase) -> None:
    """Keep a thriller chase under its `name` for chase.launch. It takes the fields of chase.start.

    It replaces one of that name, unless it is `new`.
    """
    _save(play, planned_chase(play, order), order.new)


@command("contest.save")
def save_contest(play: Play, order: SaveContest) -> None:
    """Keep a contest under its `name` for chase.launch. It takes the fields of contest.start.

    It replaces one of that name, unless it is `new`.
    """
    _save(play, planned_contest(play, order), order.new)


def _save(play: Play, plan: Chase | Contest, new: bool) -> None:
    require(plan.name, "Give it a name to save it under.", "invalid", field="name")
    if new:
        require_unused(plan.name, (each.name for each in play.all(SavedChase)))
    play.remove(*(each for each in play.all(SavedChase) if name_key(each.name) == name_key(plan.name)))
    play.tell("chase_saved", saved=play.put(SavedChase(play.new_id("saved_chase"), plan.name, plan)), audience=NOBODY)


class Saved(Command):
    name: Name


def _saved(play: Play, order: Saved) -> SavedChase:
    return find(order.name, ((each.name, each) for each in play.all(SavedChase)), "saved chase")


@command("chase.launch")
def launch(play: Play, order: Saved) -> Chase | Contest:
    """Start a saved chase or contest. Its members step out of any fight, and it stays saved.

    A contest leaves out agents who are away or in another year, unless that would empty their side.
    """
    plan = _saved(play, order).plan
    for who in map(play.by_id, plan.members):
        require(not who.retired, f"{who.name} has been retired. Restore them, or start the chase afresh.")
    if isinstance(plan, Chase):
        return begin_chase(play, plan, leave_fights=True)
    missing = {each.id for each in play.agents()} - {each.id for each in those_there(play)}
    quarries, pursuers = (
        tuple(it for it in side if it not in missing) or side for side in (plan.quarries, plan.pursuers)
    )
    return begin_contest(play, plan.but(quarries=quarries, pursuers=pursuers), leave_fights=True)


@command("chase.forget")
def forget(play: Play, order: Saved) -> None:
    """Drop a saved chase or contest."""
    saved = _saved(play, order)
    play.tell("chase_forgotten", saved=saved, audience=NOBODY)
    play.remove(saved)
