"""Building agents: the form, a guest's page, the Team page, build points, and saved opponents."""

from pydantic import BaseModel

from stakeout.rules.characters.team import planned_players
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters import builder_form as builder
from stakeout.views.characters.building import saved_opponents_view
from stakeout.views.characters.sheets import glimpse
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Page, Panel, Region
from stakeout.web.visit import Visit


class Draft(BaseModel):
    """The part of a half-filled form that the totals need."""

    do: str = ""
    ratings: builder.Ratings = {}


def agent_builder(visit: Visit, who: str | None = None, guest: str | None = None) -> Data:
    return builder.builder_view(visit.sight, who, guest)


def totals(visit: Visit, command: Draft) -> Data:
    shown = builder.totals_view(visit.sight, command.ratings, joining=command.do == "agent.add")
    return shown | {"editing": command.do == "character.edit"}


def guests(sight: Sight) -> Data:
    return {"guests": builder.guest_list_view(sight), "planned": planned_players(sight)}


def proposals(sight: Sight) -> Data | None:
    waiting = [guest for guest in builder.guest_list_view(sight) if guest["waiting"]]
    return {"guests": waiting} if waiting else None


class Invited(BaseModel):
    name: str


def guest_link(visit: Visit, who: str = "", result: Invited | None = None) -> Data:
    """For a guest by name, or for the `result` of inviting one."""
    who, network = result.name if result else who, visit.network
    reply = visit.send({"do": "seat.invite", "who": who, "role": "guest"})
    if not reply["ok"]:
        raise Refusal(**reply["error"])
    return {"who": who, "reachable": network.shared_url != network.local_url, **reply["result"]}


def send_back(visit: Visit, who: str) -> Data:
    return {"who": who}


def advancement(visit: Visit, who: str) -> Data:
    return builder.advancement_view(visit.sight, who)


def character_tools(sight: Sight, who: str) -> Data:
    return glimpse(sight, sight.character(who))


def saved_opponents(visit: Visit) -> Data:
    return {"saved": saved_opponents_view(visit.sight)}


PANEL = Panel(
    pages=[Page("director", "team", "Team", order=15)],
    regions=[
        Region(
            "agents-built",
            "director.team",
            "characters/builder/roster.html",
            lambda at: {"agents": builder.roster_view(at)},
            10,
        ),
        Region("guest-list", "director.team", "characters/builder/guests.html", guests, 20),
        Region("coverage", "director.team", "characters/builder/coverage.html", builder.coverage_view, 30),
        Region("proposals", "director.rail", "characters/builder/proposals.html", proposals, 25),
        Region("own-agent", "guest.main", "characters/builder/guest.html", builder.own_invitation_view),
        Region(
            "build-points", "phone.sheet", "characters/builder/build_points.html", builder.own_build_points_view, 15
        ),
        Region(
            "copy-opponent", "dialog.character", "characters/builder/copy.html", character_tools, 70, params=["who"]
        ),
        Region(
            "saved-opponents",
            "director.tools",
            "characters/builder/saved_button.html",
            lambda sight: {} if saved_opponents_view(sight) else None,
            80,
        ),
    ],
    fragments=[
        Fragment("agent-builder", "characters/builder/dialog.html", agent_builder),
        Fragment("build-totals", "characters/builder/totals.html", totals, roles=("director", "guest")),
        Fragment("guest-link", "characters/builder/guest_link.html", guest_link),
        Fragment("send-back", "characters/builder/send_back.html", send_back),
        Fragment("advancement", "characters/builder/advancement.html", advancement, roles=AT_THE_TABLE),
        Fragment("saved-opponents", "characters/builder/saved.html", saved_opponents),
    ],
    scripts=["builder.js"],
)
