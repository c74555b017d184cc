"""What the agent builder and the Team page show."""

from stakeout.rules.characters.build import rating_cap
from stakeout.rules.characters.guests import sheet_as_fields
from stakeout.rules.characters.invitations import Invitation, find_invitation
from stakeout.rules.characters.team import coverage, planned_players, team_size
from stakeout.rules.combat.weapons import weapon_label
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Name, Points
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.building import budget_view, guest_view
from stakeout.views.characters.cherries import cherries_view, unlocked_by
from stakeout.views.reference.abilities import about_view

USUALLY_SPECIALISED = ("Languages", "Driving", "Piloting")
"""The builder asks for these abilities' specialities at once, and for any other's on request."""

Ratings = dict[Name, Points]


def _groups(sight: Sight, sheet: View, own_id: str | None) -> list[View]:
    rules = sight.rules
    others = {name: [each for each in agents if each.id != own_id] for name, agents in coverage(sight).items()}
    has_team = any(others.values())
    return [
        {
            "name": group,
            "abilities": [
                {
                    "name": name,
                    "rating": sheet["ratings"].get(name, 0),
                    "free": rules.build.free.get(name, 0),
                    "about": about_view(rules, name),
                    "unlocks": unlocked_by(rules, name),
                    "needed": has_team and name in others and not others[name],
                    "specialities": sheet["specialities"].get(name, []),
                    "specialised": name in USUALLY_SPECIALISED or name in sheet["specialities"],
                }
                for name in names
            ],
        }
        for group, names in [("General", rules.abilities.all_general), *rules.abilities.groups.items()]
    ]


def _standard_issue(sight: Sight) -> list[str]:
    issue = sight.rules.build.standard_issue
    return [*(weapon_label(sight, key) for key in issue.weapons), *issue.gear] if issue else []


def _form(sight: Sight, given: View, own_id: str | None = None) -> View:
    rules = sight.rules
    blank: View = {"name": "", "player": "", "mos": "", "notes": "", "weapons": [], "gear": []}
    sheet = blank | {"ratings": rules.build.free, "specialities": {}, "details": {}} | given
    return {
        "sheet": sheet,
        "groups": _groups(sight, sheet, own_id),
        "details": dict(rules.build.details),
        "has_mos": rules.tests.mos,
        "issue": _standard_issue(sight),
        "mastery": rules.build.mastery,
        "cherries": cherries_view(rules),
        "backgrounds": [[name, name, each.text] for name, each in rules.build.backgrounds.items()],
        "background_detail": rules.build.background_detail,
        "team_size": team_size(sight, joining=sight.seat.directs and not given),
        "weapons": [
            [key, weapon.label or spoken(key)]
            for key, weapon in rules.combat.weapons.items()
            if "unarmed" not in weapon.traits or key in sheet["weapons"]
        ],
    }


def builder_view(sight: Sight, who: str | None, guest: str | None) -> View:
    """The Director's form: for a new agent, the agent `who`, or the one that a `guest` has proposed."""
    require(sight.seat.directs, "Only the Director may do that.", "forbidden")
    team = {"planned": planned_players(sight), "armors": dict(sight.rules.harm.armors), "armor": {}}
    if who:
        agent = sight.agent(who)
        more = {"build_points": agent.build_points, "armor": dict(agent.armor), "hit_threshold": agent.hit_threshold}
        return _form(sight, sheet_as_fields(agent), agent.id) | team | more | {"who": agent.name}
    if guest:
        invitation = find_invitation(sight, guest)
        return _form(sight, invitation.proposal) | team | {"guest": invitation.name}
    return _form(sight, {}) | team


def own_invitation_view(sight: Sight) -> View | None:
    """A guest's own form, and where their proposal stands."""
    guest = sight.get(Invitation, sight.seat.agent)
    if guest is None:
        return None
    return _form(sight, guest.proposal or {"player": guest.name}) | {"invitation": guest_view(guest)}


def totals_view(sight: Sight, ratings: Ratings, *, joining: bool) -> View:
    return budget_view(sight, ratings, team_size(sight, joining))


def guest_list_view(sight: Sight) -> list[View]:
    return [
        guest | {"budget": guest["proposal"] and totals_view(sight, guest["proposal"]["ratings"], joining=False)}
        for guest in map(guest_view, sight.all(Invitation))
        if sight.seat.directs
    ]


def advancement_view(sight: Sight, who: str) -> View:
    """The ratings that an agent's build points could raise."""
    agent, rules = sight.agent(who), sight.rules
    require(sight.plays(agent), "A player acts only for their own agent.", "forbidden")
    groups = _groups(sight, sheet_as_fields(agent), agent.id)
    for ability in (ability for group in groups for ability in group["abilities"]):
        ability["capped"] = 0 < rating_cap(rules, ability["name"]) <= ability["rating"]
    return {"who": agent.name, "points": agent.build_points, "groups": groups, "mastery": rules.build.mastery}


def own_build_points_view(sight: Sight) -> View | None:
    agent = sight.get(Character, sight.seat.agent)
    return {"who": agent.name, "points": agent.build_points} if agent and agent.build_points else None


def roster_view(sight: Sight) -> list[View]:
    skills = [name for name in sight.rules.abilities.all_general if name not in sight.rules.refresh.never]
    return [
        {
            "name": agent.name,
            "player": agent.player,
            "build_points": agent.build_points,
            "best": [[name, agent.rating(name)] for name in sorted(skills, key=agent.rating, reverse=True)[:4]],
        }
        for agent in sight.agents()
    ]


def coverage_view(sight: Sight) -> View | None:
    if not sight.agents():
        return None
    held = coverage(sight)
    return {
        "gaps": sum(not agents for agents in held.values()),
        "groups": {
            group: {name: [[each.name, each.rating(name)] for each in held[name]] for name in names}
            for group, names in sight.rules.abilities.groups.items()
        },
    }
