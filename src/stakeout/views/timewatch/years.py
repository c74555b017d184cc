"""Years in words, and which year a seat knows each character to be in."""

from stakeout.rules.condition.whereabouts import CUT, Cut, last_trip, parties, story_year, year_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.remembering import shared


def number_of_years(years: int) -> str:
    return f"{years:,}" if years > 9999 else str(years)


def year_text(year: int) -> str:
    digits = number_of_years(abs(year))
    return f"{digits} BCE" if year < 0 else f"{digits} CE" if not 1000 <= year <= 9999 else digits


def place_text(where: str, when: str, year: int) -> str:
    return ", ".join(filter(None, (where, when, year_text(year))))


def year_tag(sight: Sight, who: Character) -> str:
    """A character's year, where it is worth a mark: it is not the story's, or the team is split."""
    year = year_of(sight, who)
    if year is None or not (year != story_year(sight) or (who.is_agent and len(parties(sight)) > 1)):
        return ""
    return year_text(year)


@shared
def parties_view(sight: Sight) -> list[View]:
    """Each year that some of the team are in. The one that the story is with comes first."""
    views, story, cut = [], story_year(sight), sight.get(Cut, CUT)
    for year, agents in parties(sight).items():
        trip = last_trip(sight, agents[0])
        place = {"where": trip.where, "when": trip.when} if trip else {}
        if cut and cut.year == year and cut.where not in ("", place["where"]):
            place = {"where": cut.where, "when": ""}
        views.append({"year": year, "date": year_text(year), **place, "who": [each.name for each in agents]})
    return sorted(views, key=lambda party: party["year"] != story)
