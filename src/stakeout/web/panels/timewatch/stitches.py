"""Stitches: the bowl on every screen, awarding one, and each use offered at its moment."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.timewatch.stitches import bowl_view, hands_view, refreshes_view, uses_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.visit import Visit

POOLS_OFFERED = 3


def uses(sight: Sight) -> Data | None:
    return uses_view(sight) if sight.rules.stitches else None


def timely_refreshes(sight: Sight) -> Data | None:
    """For an agent whose hands are full, or who is about to test a pool that is low."""
    rules, who = sight.rules.stitches, sight.by_id(sight.seat.agent or "")
    if rules is None:
        return None
    full = who.stitches >= rules.limit
    pools = [each for each in refreshes_view(sight, who) if full or (each["called"] and each["low"])]
    return {"full": full, "pools": pools[:POOLS_OFFERED]} if pools else None


def low_pools(sight: Sight) -> Data | None:
    if sight.rules.stitches is None or timely_refreshes(sight):
        return None
    pools = [each for each in refreshes_view(sight, sight.by_id(sight.seat.agent or "")) if each["low"]]
    return {"full": False, "pools": pools[:POOLS_OFFERED]} if pools else None


def beside_a_pool(sight: Sight, who: str = "", ability: str = "") -> Data | None:
    if sight.rules.stitches is None or not who or not sight.plays(agent := sight.character(who)):
        return None
    pool = next((each for each in refreshes_view(sight, agent) if each["ability"] == ability), None)
    return pool and {"who": agent.name, "stitches": agent.stitches, **pool}


def hands(visit: Visit) -> Data | None:
    bowl, rules = bowl_view(visit.sight), visit.sight.rules.stitches
    return bowl | {"hands": hands_view(visit.sight), "rules": rules.model_dump()} if bowl and rules else None


def teamwork(visit: Visit, opening: str = "", who: str = "") -> Data | None:
    """On the roll that `opening` names; or, without one, from `who` on a friend's next roll."""
    sight, rules = visit.sight, visit.sight.rules.stitches
    miss = next((each for each in uses_view(sight)["misses"] if each["id"] == opening), None)
    if rules is None or not (miss or who):
        return None
    friends = [[name, name] for name in (hand["name"] for hand in hands_view(sight)) if name != who]
    helpers = [[name, name] for name in miss["helpers"]] if miss else []
    return {"miss": miss, "who": who, "friends": friends, "helpers": helpers, "rules": rules.model_dump()}


PANEL = Panel(
    regions=[
        Region("stitch-tally", "director.header", "timewatch/stitches/tally.html", bowl_view, order=50),
        Region("stitch-bowl", ["phone.now", "display.play"], "timewatch/stitches/bowl.html", bowl_view, order=12),
        Region("stitch-uses", "phone.now", "timewatch/stitches/uses.html", uses, order=15),
        Region("stitch-uses-rail", "director.rail", "timewatch/stitches/rail.html", uses, order=30),
        Region("stitch-refresh", "phone.now", "timewatch/stitches/refreshes.html", timely_refreshes, order=65),
        Region("stitch-low-pools", "phone.sheet", "timewatch/stitches/refreshes.html", low_pools, order=29),
        Region(
            "stitch-pool",
            "dialog.ability",
            "timewatch/stitches/pool.html",
            beside_a_pool,
            10,
            params=["who", "ability"],
        ),
    ],
    fragments=[
        Fragment("stitches", "timewatch/stitches/hands.html", hands, AT_THE_TABLE),
        Fragment("teamwork", "timewatch/stitches/teamwork.html", teamwork, AT_THE_TABLE),
    ],
)
