"""The counters that a seat may see."""

from stakeout.rules.casework.counters import Counter
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section
from stakeout.views.core.telling import Telling, tells


def reading_text(reading: int | str) -> str:
    return reading if isinstance(reading, str) else f"{reading:,}".replace("-", "−")


@replies
def counter_view(counter: Counter, sight: Sight) -> View:
    view = {
        "name": counter.name,
        "value": counter.reading,
        "text": reading_text(counter.reading),
        "ladder": list(counter.ladder),
    }
    return view | {"id": counter.id, "open": counter.open} if sight.seat.directs else view


def counters_view(sight: Sight) -> list[View]:
    return [counter_view(each, sight) for each in sight.all(Counter) if each.open or sight.seat.directs]


section("counters")(counters_view)


def _set(told: Telling) -> str:
    was = "" if told["was"] is None else f" (was {reading_text(told['was'])})"
    return f"{told['counter']}: {reading_text(told['reading'])}{was}."


tells("counter_set", _set)
tells("counter_removed", "{counter} is no longer counted.")
