"""Sentences about wounds, healing and time."""

from stakeout.rules.kernel.names import listed, spoken
from stakeout.views.core.telling import SAME, Telling, counted, plain, tells
from stakeout.views.testing.sentences import because


def duration(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    return listed(counted(n, unit) for n, unit in ((days, "day"), (hours, "hour"), (minutes, "minute")) if n)


def _wound(told: Telling) -> str:
    words = {"unhurt": "no longer hurt", "out": "out of the fight"}
    return f"{told['who']} is {words.get(told['wound'], spoken(told['wound']))}."


def _time(told: Telling) -> str:
    whom = told.names("who")
    rest = " of rest" if told["resting"] else ""
    return f"Time passes{f' for {listed(whom)}' if whom else ''}: {duration(told['minutes'])}{rest}."


def _refreshed(told: Telling) -> str:
    gains = listed(f"{points} {ability}" for ability, points in told["gains"].items())
    return f"{told['who']} {f'regains {gains}' if gains else 'has nothing to regain'}{because(told)}."


def _asked(told: Telling) -> str:
    of = f" of {listed(told['abilities'])}" if told["abilities"] else ""
    return f"{told['who']} asks for a refresh{of}{because(told)}."


tells("wound_changed", _wound, SAME)
tells("mind_changed", "{who} is {mind}.")
tells("rating_lost", "{who}'s {ability} rating drops to {rating}, for good.")
tells("knocked_out", "{who} is unconscious.", SAME)
tells("woke", "{who} comes round.", SAME)
tells("treated", "{who} spends {points} {ability} on {target}, who regains {gain} {pool}.", "{who} tends to {target}.")
tells("stabilized", "{who} stops {target}'s bleeding.", SAME)
tells(
    "admitted",
    lambda told: f"{told['who']} goes into hospital for {counted(told['days'], 'day')}.",
    "{who} goes into hospital.",
)
tells("discharged", "{who} leaves hospital.", SAME)
tells("revived", lambda told: f"{told['who']} is alive after all{because(told)}.", SAME)
tells("bled", "{who} bleeds for {points} Health, down to {left}.")
tells("time_passed", _time, SAME)
tells("refreshed", _refreshed)
tells("refresh_asked", _asked)
tells("refresh_declined", "No refresh for {who} this time.")
tells("scene_ended", "Scene {number} ends.")
tells("session_ended", "Game session {number} ends.")
tells("operation_ended", lambda told: f"The {told.sight.rules.words.operation} ends.")
tells(
    "pools_corrected",
    lambda told: (
        f"{told['who']} now has "
        + listed(f"{plain(now)} {pool} (was {plain(was)})" for pool, (was, now) in told["moved"].items())
        + "."
    ),
)
tells(
    "stay_corrected",
    lambda told: (
        f"{told['who']} has {duration(told['minutes'])} left in hospital."
        if told["minutes"]
        else f"{told['who']} is not in hospital after all."
    ),
)


def _put_off(told: Telling) -> str:
    when = f", which strikes in {duration(told['minutes'])}" if told.sight.seat.directs else ", with no effect yet"
    return f"{told['who']} is exposed to {told['hazard']}{when}."


def _treated(told: Telling) -> str:
    if told["passed"] >= told["needed"]:
        return f"{told['who']} is cured of {told['disorder']}."
    if not told["passed"]:
        return f"{told['who']}'s cure has to start again."
    return f"{told['who']} is on the mend: {told['passed']} of {told['needed']} tests passed."


tells("hazard_put_off", _put_off, SAME)
tells("turn_bought", "{who} buys back a turn.", SAME)
tells("disorder_named", "{who}'s disorder: {disorder}.")
tells("disorder_removed", "{who} is rid of {disorder}.")
tells("made_lucid", "With {who}'s help, {target} is lucid for the rest of the scene.", SAME)
tells("disorder_treated", _treated)
tells("cure_set_back", "{who}'s cure has to start again.")
