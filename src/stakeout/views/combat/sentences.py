"""Sentences about fights, attacks and combat options."""

from collections.abc import Callable

from stakeout.rules.kernel.names import listed, spoken
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.telling import SAME, Telling, counted, tells
from stakeout.views.rolls.roll import name_then
from stakeout.views.rolls.sentences import attempt_line, headline, retold, with_reason


@headline("attack")
def _attack_lines(sight: Sight, roll: Roll) -> list[str]:
    who, target = (name_then(sight, roll.masks, each) for each in (roll.attempt.who, roll.target))
    shot = roll.stakes["riders"].get("called_shot")
    what, _, reason = roll.label.partition(": ")
    how = [roll.stakes["weapon"], *[what] * (what != "attack"), *([spoken(shot["spot"])] if shot else [])]
    how += [reason] * bool(reason)
    verdicts = ("Miss", "Critical hit" if "critical" in roll.results else "Hit")
    return [attempt_line(sight, roll, roll.attempt, f"{who} attacks {target} ({', '.join(how)})", verdicts)]


@headline("grenade")
def _grenade_lines(sight: Sight, roll: Roll) -> list[str]:
    opening = f"{name_then(sight, roll.masks, roll.attempt.who)} throws {with_reason(roll.label)}"
    return [attempt_line(sight, roll, roll.attempt, opening, ("It goes wide", "On target"))]


def _stance(told: Telling) -> str:
    cover = {None: "stance changed", "exposed": "exposed"}.get(told["cover"], f"in {told['cover']} cover")
    return f"{told['who']}: {cover}."


def _darkness(told: Telling) -> str:
    return "The light is good." if told["darkness"] == "none" else f"It is {spoken(told['darkness'])}."


def _rebalanced(told: Telling) -> str:
    if not told["lowered"]:
        return "The lowest Hit Threshold is low enough, so none is lowered."
    return f"Every Hit Threshold in the fight is lowered by {told['lowered']}."


def _steps(sentence: str) -> Callable[[Telling], str]:
    """Players hear how many steps an agent bought, and not an opponent."""

    def tell(told: Telling) -> str:
        text = sentence.format(**{role: told[role] for role in told.event.cast})
        own = told.sight.seat.directs or told.event.cast["who"][0] not in told.event.masks
        return f"{text} ({counted(told['steps'], 'step')})." if own else f"{text}."

    return tell


tells("fight_begins", "A fight begins: {who}.", SAME)
tells("fight_joined", "Into the fight: {who}.", SAME)
tells("fight_left", "{who} leaves the fight.", SAME)
tells("fight_changed", lambda told: f"The fight's {listed(map(spoken, told['fields']))} changes.")
tells("fight_ends", lambda told: f"The fight ends after {counted(told['rounds'], 'round')}.")
tells("round_begins", "Round {round}.")
tells("turn_begins", "{who}'s turn.", SAME)
tells("effect_ended", lambda told: f"Over for {told['who']}: {spoken(told['label'])}.", SAME)
tells("darkness_set", _darkness)
tells("stance_set", _stance, SAME)
tells("rebalanced", _rebalanced)
tells("encounter_saved", "An encounter is prepared: {encounter}.")
tells("encounter_removed", "An encounter is dropped: {encounter}.")

tells("beheaded", "{who} is beheaded.", SAME)
tells("finished", "{who} presses the attack home on {target}.", SAME)
tells("autofire_added", retold("{who} holds the trigger down."), SAME)
tells("evaded", _steps("{who} takes evasive maneuvers"), SAME)
tells("went_reckless", _steps("{who} goes for {target} recklessly"), SAME)
tells("feinted", _steps("{who} feints at {target}"), SAME)
tells("jumped_in", "{who} jumps in, with {ability}.", "{who} jumps in.")
tells("flourished", "{who}, {label}: “{phrase}”", SAME)
tells("shield_taken", "{who} holds {target} as a shield.", SAME)
tells("shield_dropped", "{who} lets go of {target}.", SAME)
tells("thrown", "{target} lands at Close range, and acts last.", SAME)
tells("fell", "{who} goes through the window, and falls.", SAME)
tells(
    "aimed", lambda told: f"{told['who']} takes aim at {told['target']}{'' if told['aware'] else ', unnoticed'}.", SAME
)
tells("trained", "{who} completes special training with the {weapon}.")
tells("supported", "{target} adds {bonus} to their next attack.", "{who} sets up {target}.")
tells("line_drawn", "{who}'s line of fire holds for {rounds} rounds.", SAME)
tells("reloaded", "{who} reloads.", SAME)
tells("rearmed", "{who} gets the weapon back.", SAME)
tells("grenade_went_off", "{who}'s grenade goes off.", SAME)
