"""Sentences about Stitches, trips and stunning."""

from collections.abc import Callable

from stakeout.views.core.telling import SAME, Telling, counted, tells
from stakeout.views.rolls.sentences import retold
from stakeout.views.testing.sentences import because
from stakeout.views.timewatch.years import place_text, year_text


def _awarded(told: Telling) -> str:
    giver = told["giver"] or f"The {told.sight.rules.words.director}"
    return f"{giver} awards {told['target']} a Stitch{because(told)}."


def _trip(told: Telling) -> str:
    return f"Clocking out for {place_text(told['where'], told['when'], told['year'])}: {told['who']}."


def _trip_proposed(told: Telling) -> str:
    place = place_text(told["where"], "", told["year"])
    return f"{told['who']} proposes a jump{', alone,' * told['alone']} to {place}{because(told)}."


def _aid_proposed(told: Telling) -> str:
    gear = f": {told['gear']}" if told["gear"] else ""
    return f"{told['who']} hopes for help from their future self{gear}{because(told)}."


def _history(told: Telling) -> str:
    state = {"true": "True history", "changed": "History has been changed", "restored": "History is put right"}
    return f"{state[told['state']]}, {year_text(told['year'])}: {told['name'].rstrip('.')}. {told['text']}".strip()


def _amends(opening: Callable[[Telling], str]) -> Callable[[Telling], list[str]]:
    return lambda told: [opening(told), *retold("")(told)]


def _stitches(told: Telling, purpose: str) -> str:
    return f"{told['who']} spends {counted(told['count'], 'Stitch', 'Stitches')} to {purpose}."


tells("stitch_given", _awarded)
tells("boosted", _amends(lambda told: _stitches(told, "hit harder")), SAME)
tells("reduced", _amends(lambda told: _stitches(told, "soften the blow")), SAME)
tells(
    "teamwork_given",
    _amends(lambda told: f"{told['who']} gives {told['target']} Teamwork{because(told, 'how')}."),
    SAME,
)
tells("trip_started", _trip, SAME)
tells("trip_simplified", "{who} spends a Stitch, and arrives with no Travel test.")
tells("jolted", "{who} must make a Stun test.", SAME)
tells("stunned_for", "{who} will be out for {minutes} minutes.")
tells("stitches_dealt", lambda told: f"A fresh deal: {counted(told['count'], 'Stitch', 'Stitches')} each.")
tells("cut_to", lambda told: f"Meanwhile, in {year_text(told['year'])}: {told['who']}.")
tells("trip_proposed", _trip_proposed)
tells("aid_proposed", _aid_proposed)
tells("proposal_dropped", "{who}'s proposal is dropped.")
tells("history_told", _history)
