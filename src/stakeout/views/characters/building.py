"""Building agents: the budget, the team's gaps, the guests, and the opponents saved for later."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated

from pydantic import Field

from stakeout.rules.characters.build import budget
from stakeout.rules.characters.invitations import Invitation
from stakeout.rules.characters.quick_build import finished, with_backgrounds
from stakeout.rules.characters.saved_opponents import SavedOpponent
from stakeout.rules.characters.sheet_fields import by_ability
from stakeout.rules.characters.team import coverage, team_size
from stakeout.rules.kernel.command import Command, Name, Names, Points, command
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.cherries import unlocked_by
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section


def budget_view(sight: Sight, ratings: Mapping[str, int], players: int) -> View:
    rules = sight.rules
    mastered = (name for name, rating in ratings.items() if rating >= rules.build.mastery)
    return {
        "players": players,
        "free": dict(rules.build.free),
        **asdict(budget(rules, ratings, players)),
        "unlocked": {name: gains for name in mastered if (gains := unlocked_by(rules, name))},
    }


class ShowBuild(Command):
    ratings: dict[Name, Points] = {}
    players: Annotated[int, Field(ge=1, le=99)] | None = None
    backgrounds: Names = []
    finish: bool = False


@command("build.show", query=True, players="ratings players backgrounds finish", roles=("player", "guest"))
def show_build(play: Play, order: ShowBuild) -> View:
    """How a new agent's `ratings` stand against the budget for so many `players`, and what they unlock.

    A rating left out is taken at its free value. `backgrounds` raise the ratings, and `finish` spends what is left,
    covering what the team lacks. The result then has the new `ratings`.
    """
    players = order.players or team_size(play, joining=play.seat.role != "guest")
    ratings = play.rules.build.free | by_ability(play, order.ratings)
    if not (order.given("backgrounds") or order.finish):
        return budget_view(play, ratings, players)
    chosen = [find(name, play.rules.build.backgrounds.items(), "background") for name in order.backgrounds]
    ratings = with_backgrounds(play.rules, ratings, chosen, players)
    ratings = finished(play, ratings, players) if order.finish else ratings
    return budget_view(play, ratings, players) | {"ratings": ratings}


def uncovered_view(sight: Sight) -> list[str]:
    return [ability for ability, agents in coverage(sight).items() if not agents]


@command("team.show", query=True, players="")
def show_team(play: Play, order: Command) -> View:
    """Who has each Investigative ability, at what rating, and the abilities that no living agent has."""
    return team_view(play)


def team_view(sight: Sight) -> View:
    held = {name: {each.name: each.rating(name) for each in agents} for name, agents in coverage(sight).items()}
    return {"coverage": held, "uncovered": uncovered_view(sight)}


def guest_view(guest: Invitation) -> View:
    return {"name": guest.name, "proposal": guest.proposal or None, "waiting": guest.waiting, "note": guest.note}


@replies
def _invitation(outcome: Invitation, sight: Sight) -> View:
    return guest_view(outcome) if sight.seat.directs else {}


@section("guests")
def guests_view(sight: Sight) -> list[View] | None:
    return [guest_view(guest) for guest in sight.all(Invitation)] if sight.seat.directs else None


@section("saved_opponents")
def saved_opponents_view(sight: Sight) -> list[View] | None:
    if not sight.seat.directs:
        return None
    return [
        {
            "name": saved.name,
            "kind": saved.sheet.kind,
            "ratings": {name: rating for name, rating in saved.sheet.ratings.items() if rating},
            "weapons": list(saved.sheet.weapons),
        }
        for saved in sight.all(SavedOpponent)
    ]
