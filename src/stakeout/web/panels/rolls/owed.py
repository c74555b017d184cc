"""What is waiting on someone: owed rolls, tests with no verdict, and requests for a refresh."""

from stakeout.rules.combat.fight import Fight
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.screens import owed_cards_view
from stakeout.views.core.table import owed_rolls_view, refresh_requests_view, unjudged_view
from stakeout.views.testing.calls import incidents_view
from stakeout.web.drawing import extended
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.panels.testing.tests import difficulties
from stakeout.web.visit import Visit


def _cards(sight: Sight) -> list[Data]:
    return [extended(f"owed.{owed['kind']}", sight, owed) for owed in owed_cards_view(sight)]


def on_the_phone(sight: Sight) -> Data:
    return {"cards": _cards(sight), "requests": refresh_requests_view(sight)}


def in_the_rail(sight: Sight) -> Data:
    return {
        "owed": owed_rolls_view(sight),
        "unjudged": unjudged_view(sight)[::-1],
        "requests": refresh_requests_view(sight),
        "difficulties": difficulties(sight),
        "usual": sight.rules.tests.difficulty,
        "incidents": incidents_view(sight),
        "digits_free": not any(sight.all(Fight)),
    }


def answer(visit: Visit, id: str) -> Data | None:
    return next(({"owed": owed} for owed in _cards(visit.sight) if owed["id"] == id), None)


PANEL = Panel(
    regions=[
        Region("owed", "phone.now", "waiting/phone.html", on_the_phone, order=20),
        Region("waiting", "director.rail", "waiting/director.html", in_the_rail, order=20),
    ],
    fragments=[Fragment("owed", "waiting/answer.html", answer)],
)
