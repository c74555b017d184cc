"""A mob's attack in a few lines, for the log to fold its rolls under."""

import re

from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import counted, lines_of

_NEWS = ("wound_changed", "knocked_out", "conditions_changed", "round_begins", "turn_begins")
"""The events that are not folded away."""


def volley_gist(sight: Sight, entry: Entry, rolls: list[View]) -> list[str]:
    """From the `rolls` as this seat sees them. Empty unless the entry is several attacks by a mob."""
    attacks = [roll for roll in rolls if roll["kind"] == "attack"]
    if entry.command != "mob.attack" or len(attacks) < 2:
        return []
    mob = listed(dict.fromkeys(re.sub(r" \d+$", "", roll["who"]) for roll in attacks))
    targets = dict.fromkeys(roll["target"] for roll in attacks)
    tallies = (_tally(target, [roll for roll in attacks if roll["target"] == target]) for target in targets)
    news = (line for event in entry.events if event.kind in _NEWS for line in lines_of(sight, event))
    return [f"{mob[:1].upper()}{mob[1:]}, {len(attacks)} attacks: {'; '.join(tallies)}.", " ".join(news)]


def _tally(target: str, attacks: list[View]) -> str:
    hits = [roll for roll in attacks if roll["hit"]]
    if not hits:
        return f"no hit on {target}"
    known = all("damage" in roll and not roll["waiting"] for roll in hits)
    lost = sum(each.get("lost", 0) for roll in hits for each in roll.get("injuries", ()) if each["who"] == target)
    return f"{counted(len(hits), 'hit')} on {target}{f', for {lost}' * known}"
