"""The agents' lives: contacts and covers, Sources of Stability, the MOS, tag-team benefits and Trust."""

from stakeout.rules.condition.assets import AssetKind
from stakeout.rules.conspiracy.conspyramid import conspiracy_rules
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.sheets import character_view
from stakeout.views.conspiracy.lives import life_view, trust_view
from stakeout.views.core.screens import ability_view, team_vitals_view
from stakeout.web.panel import AT_THE_TABLE, Data, Extension, Fragment, Page, Panel, Region
from stakeout.web.panels.conspiracy.conspyramid import has_conspiracy
from stakeout.web.panels.testing.tests import difficulties, names
from stakeout.web.visit import Visit


def lives(sight: Sight) -> Data:
    return {"lives": [life_view(sight, agent) for agent in sight.agents() if sight.plays(agent)]}


def one_life(sight: Sight, who: str) -> Data | None:
    character = sight.character(who)
    return {"life": life_view(sight, character)} if has_conspiracy(sight) and character.is_agent else None


def paid_from(sight: Sight, who: str, ability: str) -> Data | None:
    """Under Network or Cover: what it has bought."""
    life = (one_life(sight, who) or {}).get("life")
    groups = [group for group in life["assets"] if group["ability"] == ability] if life else []
    return {"life": life, "group": groups[0]} if groups else None


def trust(sight: Sight) -> Data | None:
    view = trust_view(sight)
    return view and view | {"agents": [agent["name"] for agent in team_vitals_view(sight)]}


def asset(visit: Visit, who: str, kind: AssetKind, name: str = "") -> Data:
    sight = visit.sight
    life = life_view(sight, sight.agent(who))
    group = next(group for group in life["assets"] if group["kind"] == kind)
    return {
        "who": life["name"],
        "group": group,
        "asset": find(name, ((each["name"], each) for each in group["held"]), kind) if name else None,
        "roll": ability_view(sight, who, group["ability"]),
        "difficulties": difficulties(sight),
        "usual": sight.rules.tests.difficulty,
    }


def tag_team(visit: Visit, who: str) -> Data:
    sight = visit.sight
    sheet = character_view(sight, sight.agent(who))
    pools = [(ability, sheet["pools"][ability]) for ability in sight.rules.abilities.all_investigative]
    return {
        "who": sheet["name"],
        "pools": [[ability, f"{ability} ({pool})"] for ability, pool in pools if pool],
        "friends": names([agent for agent in team_vitals_view(sight) if agent["name"] != sheet["name"]]),
        "abilities": [[ability, ability] for ability in sight.rules.abilities.all_general],
        "worth": conspiracy_rules(sight).tag_team,
    }


def deal_in_trust(visit: Visit, who: str, target: str = "", open: bool = False) -> Data | None:
    view = trust(visit.sight)
    return view and view | {"who": who, "target": target, "open": open}


PANEL = Panel(
    pages=[
        Page("director", "lives", "Lives", order=36, when=has_conspiracy, in_play=True),
        Page("phone", "life", "Life", order=20, when=has_conspiracy),
    ],
    regions=[
        Region("lives", ["director.lives", "phone.life"], "conspiracy/lives/page.html", lives),
        Region("trust", ["director.lives", "phone.life"], "conspiracy/lives/trust.html", trust, order=60),
        Region("life", "dialog.character", "conspiracy/lives/in_dialog.html", one_life, params=["who"]),
        Region("paid-from", "dialog.ability", "conspiracy/lives/paid_from.html", paid_from, params=["who", "ability"]),
    ],
    extensions=[Extension("owed.test", lambda sight, owed: paid_from(sight, owed["who"], owed["ability"]))],
    fragments=[
        Fragment("add-asset", "conspiracy/lives/add_asset.html", asset, AT_THE_TABLE),
        Fragment("asset", "conspiracy/lives/asset.html", asset, AT_THE_TABLE),
        Fragment("tag-team", "conspiracy/lives/tag_team.html", tag_team),
        Fragment("place-trust", "conspiracy/lives/place_trust.html", deal_in_trust, AT_THE_TABLE),
        Fragment("spend-trust", "conspiracy/lives/spend_trust.html", deal_in_trust, AT_THE_TABLE),
    ],
)
