"""A player's Investigative spend, beside the clues that it could buy."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.spends import open_spends_view
from stakeout.web.panel import Data, Panel, Region

MOST_SHOWN = 3


def spends(sight: Sight) -> Data | None:
    matched = [each for each in open_spends_view(sight) if each["clues"]]
    return {"spends": matched[:MOST_SHOWN]} if matched else None


PANEL = Panel(regions=[Region("spends", "director.rail", "casework/spends.html", spends, order=19)])
