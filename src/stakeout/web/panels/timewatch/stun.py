"""The Stun test, and those who need bringing back: the stunned, the fading, the dead and the erased."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.screens import ability_view
from stakeout.views.timewatch.travel import adrift_view, helpers_view, lost_view, stun_test_view, stunned_view
from stakeout.web.panel import AT_THE_TABLE, Data, Extension, Fragment, Panel, Region
from stakeout.web.visit import Visit


def laid_low(sight: Sight) -> Data | None:
    if sight.rules.stun is None:
        return None
    stunned = [each for each in stunned_view(sight) if each["agent"] or sight.seat.directs]
    adrift, lost = adrift_view(sight), lost_view(sight) if sight.seat.directs else []
    if not (stunned or adrift or lost):
        return None
    carers = helpers_view(sight, sight.rules.mind.carer)
    can_anchor = any(each["pool"] for each in carers)
    return {"stunned": stunned, "adrift": adrift, "lost": lost, "can_act": bool(carers), "can_anchor": can_anchor}


def captives(sight: Sight) -> Data | None:
    stunned = [each for each in stunned_view(sight) if not each["agent"]] if sight.rules.stun else []
    return {"stunned": stunned, "can_act": bool(helpers_view(sight, sight.rules.harm.medic))} if stunned else None


def wake(visit: Visit, target: str, command: Data | None = None) -> Data | None:
    sight, rules = visit.sight, visit.sight.rules.stun
    sleeper = next((each for each in stunned_view(sight) if each["name"] == target), None)
    if rules is None or sleeper is None:
        return None
    medics = helpers_view(sight, sight.rules.harm.medic)
    chosen = [each for each in medics if each["name"] == (command or {}).get("who")] or medics
    return {
        "sleeper": sleeper,
        "medics": [[each["name"], each["name"], f"{each['pool']} {sight.rules.harm.medic}"] for each in medics],
        "roll": ability_view(sight, chosen[0]["name"], sight.rules.harm.medic) if chosen else None,
        "stakes": {"difficulty": rules.wake_difficulty, "open": True},
    }


def reverse(visit: Visit, who: str) -> Data:
    """It stays open once the agent is back, since the Paradox dialog may be about to take its place."""
    return {"name": who, "dead": {"name": who, "fate": "dead"} in lost_view(visit.sight)}


PANEL = Panel(
    regions=[
        Region("laid-low", ["director.play", "phone.now"], "timewatch/stun/laid_low.html", laid_low, order=62),
        Region("captives", "phone.team", "timewatch/stun/laid_low.html", captives, order=60),
    ],
    fragments=[
        Fragment("wake", "timewatch/stun/wake.html", wake, AT_THE_TABLE),
        Fragment("reverse", "timewatch/stun/reverse.html", reverse),
    ],
    extensions=[Extension("owed.stun", lambda sight, owed: stun_test_view(sight, owed["id"]))],
)
