"""Sentences about powers, weaknesses and what their steps do."""

from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import SAME, Telling, counted, tells
from stakeout.views.rolls.roll import name_then, roll_details
from stakeout.views.rolls.sentences import headline


def _power(told: Telling) -> str:
    target = f" on {told['target']}" if "target" in told.event.cast else ""
    times = f" {times} times" if (times := told.event.facts.get("times", 1)) > 1 else ""
    return (
        f"{told['who']} uses {told['power']}{target}{times}, for {told['cost']} {told['pool']}. {told['text']}".strip()
    )


def _exposed(told: Telling) -> str:
    meets = "is reminded of" if told["sort"] == "requirement" else "is exposed to"
    return f"{told['who']} {meets} {told['weakness']}, a {told['sort']}. {told['text']}".strip()


@headline("steps")
def _goes_on(sight: Sight, roll: Roll) -> list[str]:
    source = roll.stakes["source"]
    named = sight.seat.directs or source["public"]
    return [f"{name_then(sight, roll.masks, source['user'])}: {source['name']} takes its course."] * named


def _name_it(sight: Sight, roll: Roll, view: View) -> None:
    """To players, one that they may not know of is harm like any other."""
    if sight.seat.directs:
        view["label"] = roll.stakes["source"]["name"]
    elif not roll.stakes["source"]["public"]:
        view["kind"] = "harm"


for _kind in ("steps", "power", "bane"):
    roll_details(_kind)(_name_it)

tells("power_used", _power, SAME)
tells("exposed", _exposed)
tells("points_lost", "{who} loses {points} {ability}.")
tells("turn_lost", lambda told: f"{told['who']} loses {counted(told['turns'], 'turn')}.", SAME)
tells("acted_now", "{who} jumps in.", SAME)
tells("nobody_came", "Nothing answers the summons. {cause}")
tells("test_not_called", "{who} cannot be asked for the {ability} test, so nothing follows from it.")
tells("turn_run", "A turn passes for {who}.")
tells("told_of", "For the file on {who}: {text}", SAME)
