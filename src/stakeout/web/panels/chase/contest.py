"""Simple chases and other full contests: who is still in, and whose roll it is."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.chase.chase import saved_chases_view
from stakeout.views.chase.contest import contests_view
from stakeout.views.chase.moves import candidates_view, contest_attack_view
from stakeout.views.core.screens import ability_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def _everyone(contest: Data) -> list[Data]:
    return [*contest["quarries"], *contest["pursuers"]]


def contests(sight: Sight) -> Data | None:
    shown = contests_view(sight)
    own = sight.name(sight.by_id(sight.seat.agent)) if sight.seat.role == "player" and sight.seat.agent else None
    for contest in shown:
        due = [each["name"] for each in _everyone(contest) if each["to_roll"] and not each["agent"]]
        if sight.seat.directs:
            contest["roll_opponents"] = [
                {"do": "contest.roll", "who": who, "answers": contest["answers"]} for who in due
            ]
        for each in _everyone(contest):
            if each["name"] == own and not each["out"] and not contest["outcome"]:
                contest["own"] = ability_view(sight, each["name"], each["ability"]) | each
                rivals = contest["pursuers" if each in contest["quarries"] else "quarries"]
                contest["attack"] = contest_attack_view(sight, sight.character(each["name"]), rivals)
    return {"contests": shown} if shown else None


def start(visit: Visit) -> Data:
    rules = visit.sight.rules
    return {
        "people": candidates_view(visit.sight),
        "abilities": [*rules.abilities.all_general, rules.abilities.monstrous],
        "difficulty": rules.tests.difficulty,
        "saved": saved_chases_view(visit.sight),
        "thriller": bool(rules.chases),
    }


def roll(visit: Visit, who: str) -> Data | None:
    for contest in contests_view(visit.sight):
        for each in _everyone(contest):
            if each["name"] == who and not each["out"] and not contest["outcome"]:
                return {"contest": contest, "own": ability_view(visit.sight, who, each["ability"]) | each}
    return None


PANEL = Panel(
    regions=[
        Region("contests", ["director.play", "display.play", "phone.now"], "chase/contest/live.html", contests, 45)
    ],
    fragments=[
        Fragment("contest-start", "chase/contest/start.html", start),
        Fragment("contest-roll", "chase/contest/roll.html", roll),
    ],
)
