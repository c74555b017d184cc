"""Sentences about Stitches, trips and stunning."""

from collections.abc import Callable

from stakeout.views.core.telling import SAME, Telling, counted, tells
from stakeout.views.rolls.sentences import retold
from stakeout.views.testing.sentences import because
from stakeout.views.timewatch.travel import place_text


def _awarded(told: Telling) -> str:
    giver = told["giver"] or f"The {told.sight.rules.words.director}"
    return f"{giver} awards {told['target']} a Stitch{because(told)}."


def _trip(told: Telling) -> str:
    return f"Clocking out for {place_text(told['where'], told['when'], told['year'])}: {told['who']}."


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
