"""Chases and contests in words."""

from collections.abc import Sequence

from stakeout.rules.kernel.roll import Attempt, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.telling import SAME, Telling, signed, tells
from stakeout.views.rolls.roll import name_then, sees_difficulty
from stakeout.views.rolls.sentences import attempt_line, headline


def why_the_lead_moved(attempts: Sequence[Attempt], swerved: bool) -> str:
    runner, pursuer = attempts
    if runner.success != pursuer.success:
        why = f"Only the {'runner' if runner.success else 'pursuer'} succeeds"
    else:
        gap = (runner.margin or 0) - (pursuer.margin or 0)
        better = f"the {'runner' if gap > 0 else 'pursuer'} has the better margin" if gap else "a tie favors the runner"
        why = f"Both {'succeed' if runner.success else 'fail'}, and {better}"
    return f"{why}{'; the Swerve multiplies it' if swerved else ''}."


def _leader(sight: Sight, roll: Roll, role: str) -> str:
    return name_then(sight, roll.masks, roll.stakes["leaders"][role])


def _movement(roll: Roll) -> str:
    before, after = roll.stakes["lead"], roll.results["lead"]
    return f"the Lead goes from {before} to {after}" if after != before else f"the Lead stays at {after}"


def _aftermath(sight: Sight, roll: Roll) -> list[str]:
    lines = []
    if crashed := roll.results.get("crashed"):
        lines.append(f"{_leader(sight, roll, crashed)} {'falls' if crashed in roll.stakes['on_foot'] else 'crashes'}.")
    if outcome := roll.results.get("outcome"):
        lines.append(f"{_leader(sight, roll, 'runner')} {'is caught' if outcome == 'caught' else 'escapes'}.")
    return lines


@headline("chase_round")
def _round_lines(sight: Sight, roll: Roll) -> list[str]:
    lines = [f"Round {roll.stakes['round']}: {'both bids are in' if roll.waiting else _movement(roll)}."]
    for attempt in roll.attempts:
        by = f", margin {signed(attempt.margin or 0)}" if sees_difficulty(sight, attempt) else ""
        opening = f"{name_then(sight, roll.masks, attempt.who)}, {attempt.ability}"
        lines.append(attempt_line(sight, roll, attempt, opening, (f"Failure{by}", f"Success{by}")))
    if not roll.waiting:
        lines.append(why_the_lead_moved(roll.attempts, roll.stakes["multiplier"] > 1))
    return lines + _aftermath(sight, roll)


@headline("chase_ram")
def _ram_lines(sight: Sight, roll: Roll) -> list[str]:
    lines = [attempt_line(sight, roll, roll.attempt)]
    if not roll.waiting:
        stakes = roll.stakes
        paid = roll.results.get("forfeited", stakes["forfeit"])
        forfeit = f"forfeits {paid} {stakes['ability']}" if paid else f"has no {stakes['ability']} to forfeit"
        miss = f"misses, {_leader(sight, roll, stakes['rammer'])} {forfeit}"
        lines.append(f"The ram {'strikes home' if roll.results['struck'] else miss}, and {_movement(roll)}.")
    return lines + _aftermath(sight, roll)


@headline("chase_escape")
def _escape_lines(sight: Sight, roll: Roll) -> list[str]:
    return [attempt_line(sight, roll, roll.attempt), *_aftermath(sight, roll)]


def _bids_reopen(telling: Telling) -> str:
    return " The bids are open again." if telling["reopened"] else ""


def _raised(telling: Telling) -> str:
    return f"{telling['who']} raises: both Difficulties are now {signed(telling['raises'])}.{_bids_reopen(telling)}"


def _swerved(telling: Telling) -> str:
    stakes = "Speed counts for nothing on the next roll, the Lead moves further, and a loser crashes."
    how = f", with {telling['by']}" if telling.event.facts.get("by") else ""
    return f"{telling['who']} swerves{how}. {stakes}{_bids_reopen(telling)}"


def _changed(telling: Telling) -> str:
    what, to = telling["what"], telling["to"]
    if what == "hazard":
        return "The hazard is gone." if to is None else f"A hazard: the next round is at Difficulty {to}."
    return f"The chase's {what if what in ('terrain', 'goal') else what.capitalize()} is now {to}."


def _side_changed(telling: Telling) -> str:
    vehicle = f" ({telling['vehicle']})" if telling["vehicle"] else ""
    return f"{telling['who']} goes on as the {telling['role']}, with {telling['ability']}{vehicle}."


def _contest_decided(telling: Telling) -> str:
    return "Every quarry is caught." if telling["outcome"] == "caught" else "No pursuer is left: it is an escape."


tells("chase_started", "A chase over {terrain} terrain: {pursuer} after {runner}, at Lead {lead} of {goal}.", SAME)
tells("chase_bid_sealed", "{who} seals a bid.", SAME)
tells("chase_bid_changed", "{who} changes the bid.")
tells("chase_raised", _raised, SAME)
tells("chase_swerved", _swerved, SAME)
tells("chase_rammed", "{who} rams {target}.", SAME)
tells("wheel_handed_over", "{who} hands over the wheel, and is free to fight.", SAME)
tells("wheel_taken_back", "{who} takes the wheel back.", SAME)
tells("chase_changed", _changed)
tells("chase_side_changed", _side_changed, SAME)
tells("chase_bids_reopened", "The bids are open again.")
tells("chase_cut_short", "{who} cannot go on, and the {role}'s side has lost the chase.", SAME)
tells("chase_adjusted", "The chase is adjusted.")
tells("chase_ended", "The chase is over.")
tells("fugitives_let_go", "Nobody goes after {who}.")
tells("chase_saved", "The chase {saved} is ready for later.")
tells("chase_forgotten", "The saved chase {saved} is dropped.")
tells("contest_started", "A contest of {ability} begins: {pursuers} after {quarries}.", SAME)
tells("contest_action", "{who} does something else as well: +{penalty} on that, and on the next contest roll.", SAME)
tells("quarry_caught", "{who} is caught, and must surrender or fight.", SAME)
tells("pursuer_dropped", "{who} drops behind.", SAME)
tells("contest_decided", _contest_decided)
tells("contest_ended", "The contest is over.")
