"""The library's powers and weaknesses with what each does, and its place in the Director's search."""

from collections.abc import Iterator
from contextlib import suppress

from stakeout.rules.characters.library import entries
from stakeout.rules.characters.traits import power_from, weakness_from
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.library.fitted import library_of
from stakeout.views import View
from stakeout.views.finding.engine import Doc
from stakeout.views.finding.search import source
from stakeout.views.steps.traits import power_text, price_text, weakness_text
from stakeout.views.steps.wording import sentence

WEIGHT = 0.5


def _described(sight: Sight, kind: str, name: str) -> View:
    if kind == "power":
        power = power_from(sight, name)
        return {"note": price_text(sight.rules, power), "does": power_text(sight.rules, power)}
    weakness, damage = weakness_from(sight, name)
    return {"note": weakness.kind, "does": weakness_text(sight.rules, weakness, damage)}


def traits_view(sight: Sight, kind: str) -> list[View]:
    """In the order of their names. One that needs an ability which this table lacks is left out."""
    found = []
    for entry in sorted(entries(sight, kind) if sight.seat.directs else (), key=lambda each: each.name.casefold()):
        with suppress(Refusal):
            told = {"name": entry.name, "also": list(entry.also), "text": entry.summary, "source": entry.source}
            found.append(told | _described(sight, kind, entry.name))
    return found


@source
def bestiary(sight: Sight) -> Iterator[Doc]:
    """What is built in. It counts for less than anything in the campaign."""
    for entry in library_of(sight.rules.key) if sight.seat.directs else ():
        also = " ".join(entry.also)
        if entry.kind == "opponent":
            yield Doc("bestiary", entry.name, entry.summary, also, entry.name, weight=WEIGHT)
            continue
        with suppress(Refusal):
            told = _described(sight, entry.kind, entry.name)
            text = f"{sentence(told['note'])} {told['does']} {entry.summary}"
            yield Doc(entry.kind, entry.name, text, also, weight=WEIGHT)
