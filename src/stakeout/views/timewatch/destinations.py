"""Where a trip might go with no year typed, who would make the next jump of a chase, and who is astray."""

from stakeout.rules.casework.dossier import running_operation, scenes_of
from stakeout.rules.chase.contest import contest_outcome, contests_seen, still_in
from stakeout.rules.combat.fight import Fight, combatants
from stakeout.rules.condition.fitness import is_gone
from stakeout.rules.condition.whereabouts import year_of
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.timewatch.travel import history_view, trips_view
from stakeout.views.timewatch.years import year_text

MOST_OFFERED = 8


def destinations_view(sight: Sight) -> list[View]:
    """The mission's stops and milestones, and for the GM its scenes, in order of date."""
    operation = running_operation(sight) if sight.seat.directs else None
    scenes = scenes_of(sight, operation.id) if operation else []
    places = {(each["year"], each["where"]): each["when"] for each in reversed(trips_view(sight) or [])}
    for scene in scenes:
        if scene.year is not None:
            places.setdefault((scene.year, scene.where), "")
    for milestone in history_view(sight) or []:
        if all(year != milestone["year"] for year, _ in places):
            places[milestone["year"], ""] = ""
    return [
        {"year": year, "date": year_text(year), "where": where, "when": when}
        for (year, where), when in sorted(list(places.items())[:MOST_OFFERED])
    ]


def chases_through_time_view(sight: Sight) -> list[View]:
    """For each simple chase that is running: those still in it, and the years that they are not all in already."""
    views = []
    for contest in contests_seen(sight):
        if not contest_outcome(sight, contest):
            runners = [sight.by_id(each) for each in still_in(sight, contest, contest.members)]
            years = {year_of(sight, who) for who in runners} - {None}
            places = [each for each in destinations_view(sight) if years != {each["year"]}]
            names = [who.name for who in runners]
            views.append(
                {"id": contest.id, "name": contest.name, "secret": contest.secret, "who": names, "places": places}
            )
    return views


def strays_view(sight: Sight) -> list[View]:
    """For each fight: its opponents who are in a year that none of its agents is in, and so are out of their reach."""
    views = []
    for fight in sight.all(Fight):
        standing = [who for who in combatants(sight, fight) if not is_gone(sight, who)]
        years = [year for who in standing if who.is_agent and (year := year_of(sight, who))]
        if strays := [who.name for who in standing if years and year_of(sight, who) not in (None, *years)]:
            views.append({"id": fight.id, "who": strays, "year": years[0], "date": year_text(years[0])})
    return views
