"""What the team has written for itself, to be found by searching."""

from collections.abc import Iterator

from stakeout.rules.casework.notebook import pages
from stakeout.rules.kernel.sight import Sight
from stakeout.views.board.board import board_view
from stakeout.views.finding.engine import Doc
from stakeout.views.finding.search import source


@source
def written_by_the_team(sight: Sight) -> Iterator[Doc]:
    yield from (Doc("notebook", page.title, page.text, key=page.id) for page in pages(sight) if not page.torn)
    for pin in board_view(sight)["pins"]:
        if pin["kind"] == "card" or pin["caption"]:
            yield Doc("pin", pin["name"], pin["caption"], key=pin["id"], weight=0.8)
