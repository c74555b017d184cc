"""The printed sheets. Each is made from the seat's own views, filled in or blank."""

from dataclasses import asdict
from itertools import groupby, zip_longest

from stakeout.rules.characters.traits import arms
from stakeout.rules.chase.chase import chase_rules, chases_seen
from stakeout.rules.kernel.character import LAST_BAND, band
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets import Ruleset
from stakeout.views import View
from stakeout.views.characters.cherries import cherries_view
from stakeout.views.characters.sheets import character_view
from stakeout.views.chase.chase import chase_view
from stakeout.views.conspiracy.conspyramid import conspiracy_view
from stakeout.views.conspiracy.vampyramid import vampyramid_view
from stakeout.views.core.table import agents_view
from stakeout.views.harm.disorders import disorders_view
from stakeout.views.reference.abilities import EACH_ABILITY
from stakeout.views.reference.chase import chase_moves, lead_table
from stakeout.views.reference.combat import weapon_cells, weapon_name
from stakeout.views.reference.lookup import rules_view

AGENTS_TO_A_PAGE = 6
TRACK_TOP, LONGEST_TRACK = 15, 30


def _state_at(rules: Ruleset, ability: str, pool: int) -> str:
    if track := next((each for each in rules.tracks if each.ability == ability), None):
        return track.state_at(pool)
    states = ["hurt", "seriously wounded", "dead"] if ability == rules.roles.health else rules.mind.states
    return ["", *states][band(pool)]


def _track(rules: Ruleset, ability: str, sheet: View | None) -> View:
    """Boxes from the top of the pool down to the last band, grouped by the state that they mean."""
    rating, pool = (sheet["ratings"][ability], sheet["pools"][ability]) if sheet else (None, None)
    values = range(min(max(rating or 0, pool or 0) or TRACK_TOP, LONGEST_TRACK), LAST_BAND - 1, -1)
    grouped = groupby(values, lambda value: _state_at(rules, ability, value))
    bands = [{"state": state, "boxes": list(boxes)} for state, boxes in grouped]
    return {"ability": ability, "rating": rating, "pool": pool, "bands": bands}


def _detail(sheet: View, key: str) -> str:
    standing = sheet["sources"].get(key)
    return f"{sheet['details'][key]} ({standing})" if standing else str(sheet["details"][key])


def _agent_sheet(sight: Sight, sheet: View | None) -> View:
    rules, given = sight.rules, sheet or {}
    vital = rules.vitals
    groups = {"General": [name for name in rules.abilities.all_general if name not in vital], **rules.abilities.groups}

    def ability(name: str) -> View:
        rating, pool = (sheet["ratings"][name], sheet["pools"][name]) if sheet else (0, 0)
        return {"name": name, "rating": rating or "", "pool": "" if pool == rating else pool}

    facts = [[label, _detail(sheet, key) if sheet else ""] for key, label in rules.build.details.items()]
    numbers = [["Hit Threshold", given.get("hit_threshold", "")], ["Build points", given.get("build_points") or ""]]
    numbers += [["Armor", ", ".join(f"{spoken(kind)} {points}" for kind, points in given.get("armor", {}).items())]]
    numbers += [["MOS", given.get("mos", "")]] if rules.tests.mos else []
    numbers += [["Stitches", given.get("stitches", "")]] if rules.stitches else []
    weapons = arms(sight, sight.by_id(sheet["id"]) if sheet else None)
    carried = {key: weapons[key] for key in given.get("weapons", [])}
    return {
        "name": given.get("name", ""),
        "player": given.get("player", ""),
        "facts": facts,
        "numbers": numbers,
        "tracks": [_track(rules, name, sheet) for name in vital],
        "groups": {title: [ability(name) for name in names] for title, names in groups.items()},
        "specialities": given.get("specialities", {}),
        "weapons": [[weapon_name(key, weapon), *weapon_cells(rules, weapon)] for key, weapon in carried.items()],
        "trained": [spoken(key) for key in given.get("trained", [])],
        "assets": {kind: given.get(kind, {}) for kind in ("contacts", "covers")} if rules.conspiracy else {},
        "gear": given.get("gear", []),
        "cherries": cherries_view(rules, given.get("ratings", {})),
        "disorders": [each["name"] for each in disorders_view(sight, sight.by_id(sheet["id"]))] if sheet else [],
        "notes": given.get("notes", ""),
    }


def agent_sheets(sight: Sight, blank: bool, who: str = "") -> View:
    """The agent `who`; without one, a player's own agent, or for the Director all of them."""
    agents = [sight.agent(who)] if who else [agent for agent in sight.agents() if sight.plays(agent)]
    sheets: list[View | None] = [] if blank else [character_view(sight, agent) for agent in agents]
    return {"agents": [_agent_sheet(sight, sheet) for sheet in sheets or [None]]}


def _tracking_page(sight: Sight, agents: list[View], columns: int) -> View:
    rules = sight.rules

    def row(label: str, cells: list[str]) -> list[str]:
        return [label, *cells, *[""] * (columns - len(cells))]

    def pools(ability: str) -> list[str]:
        held = ((each["pools"][ability], each["ratings"][ability]) for each in agents)
        return [str(rating or "") if pool == rating else f"{pool}/{rating}" for pool, rating in held]

    personal = [row("Player", [each["player"] for each in agents])]
    personal += [row(label, [_detail(each, key) for each in agents]) for key, label in rules.build.details.items()]
    personal += [row(ability, pools(ability)) for ability in rules.vitals]
    personal += [row(f"{ability} pool", [str(a["pools"][ability]) for a in agents]) for ability in rules.refresh.never]
    if rules.conspiracy:
        contacts = [[f"{name} {pool}" for name, pool in each["contacts"].items()] for each in agents]
        lines = zip_longest(range(4), *contacts, fillvalue="")
        personal += [row("" if at else "Contacts", list(map(str, line[1:]))) for at, line in enumerate(lines)]
    groups = {title: [row(name, pools(name)) for name in names] for title, names in rules.abilities.groups.items()}
    return {"head": row(rules.say("Agent"), [each["name"] for each in agents]), "groups": {"": personal, **groups}}


def tracking_sheet(sight: Sight, blank: bool) -> View:
    agents = [] if blank else agents_view(sight)
    pages = [agents[first : first + AGENTS_TO_A_PAGE] for first in range(0, len(agents) or 1, AGENTS_TO_A_PAGE)]
    return {"pages": [_tracking_page(sight, page, max(len(page), 4) if page else 5) for page in pages]}


def conspyramid_sheet(sight: Sight, blank: bool) -> View:
    """The levels, and a list of the nodes from the top down."""
    view = conspiracy_view(sight)
    nodes = [] if blank else sorted(view["nodes"], key=lambda node: (-node["level"], node.get("place", 0)))

    def ends(node: View, kind: str) -> list[str]:
        return [link["target"] for link in view["links"] if (link["kind"], link["source"]) == (kind, node["name"])]

    listed = [node | {"reports_to": ends(node, "command"), "leads_to": ends(node, "trail")} for node in nodes]
    return {"levels": view["levels"], "nodes": listed}


def vampyramid_sheet(sight: Sight, blank: bool) -> View:
    view = vampyramid_view(sight)
    require(view, "Only the Director sees the Vampyramid.", "forbidden")
    tiers = (view or {})["tiers"]
    return {"tiers": [[{}] * (len(tiers) - index) if blank else tier for index, tier in enumerate(tiers)]}


def lead_track(sight: Sight, blank: bool) -> View:
    """Filled in, it shows the first chase that this seat can see."""
    rules = chase_rules(sight)
    chase = None if blank else next((chase_view(sight, each) for each in chases_seen(sight)), None)
    return {
        "chase": chase,
        "goal": chase["goal"] if chase else rules.goal,
        "ram_lead": rules.ram_lead,
        "escape_lead": rules.escape_lead,
        "table": lead_table(),
        "moves": [asdict(move.reworded(sight.rules)) for move in chase_moves(rules, sight.rules)],
    }


def reference_sheet(sight: Sight, blank: bool) -> View:
    """A ruling that bears on several rules is printed with the first."""
    topics: dict[str, list[View]] = {}
    printed: set[str] = set()
    for article in (each for each in rules_view(sight) if each["topic"] != EACH_ABILITY):
        rulings = [ruling for ruling in article["rulings"] if ruling not in printed]
        printed.update(rulings)
        topics.setdefault(article["topic"], []).append(article | {"rulings": rulings})
    return {"topics": topics}
