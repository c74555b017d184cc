"""A forecast under way on every core."""

import os
import threading
from collections.abc import Callable
from functools import cache, partial
from math import inf

from stakeout.odds.forecast.bouts import Bout, Card, Result, fight_bouts
from stakeout.odds.forecast.plan import Plan, lineup
from stakeout.odds.forecast.summary import Json, Tally
from stakeout.odds.worker import Worker
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight

_BATCH = 25
_ENOUGH_TO_SHOW = 10
"""So many fights are played in this process, so that there are figures before the workers have started."""


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _worker(place: int) -> Worker:
    """Forecasts share their processes, so that a second one starts at once."""
    return Worker()


class Forecast:
    """It starts as it is made, having copied what it needs from `sight`. Raises Refusal for a plan with no answer."""

    def __init__(self, sight: Sight, plan: Plan, cores: int | None = None, *, head_start: bool = True) -> None:
        self.plan = plan
        self.lineup = lineup(sight, plan)
        card = Card(self.lineup, plan)
        card.require_an_answer()
        everyone = list(self.lineup.all(Character))
        self.mooks = sum(who.kind == "mook" for who in everyone)
        as_prepared = plan.model_copy(update={"mooks": None})
        self._but_for_mooks = (as_prepared, lineup(sight, as_prepared))
        self._cancelled = False
        self._failure: Exception | None = None
        self._tally = Tally([who for who in everyone if who.is_agent])
        self._lock = threading.Lock()
        self._dealt = 0
        places = range(min(cores or every_core(), -(-plan.fights // _BATCH)))
        feeds = [partial(self._feed, partial(self._ask, _worker(place))) for place in places]
        feeds += [partial(self._head_start, card)] * head_start
        self._threads = [threading.Thread(target=feed, daemon=True) for feed in reversed(feeds)]
        for thread in self._threads:
            thread.start()

    @property
    def fought(self) -> int:
        return self._tally.fights

    @property
    def is_complete(self) -> bool:
        return self.fought == self.plan.fights

    def differs_only_in_mooks(self, other: "Forecast") -> bool:
        return self._but_for_mooks == other._but_for_mooks

    def cancel(self) -> None:
        self._cancelled = True

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has stopped, after waiting up to this long."""
        for thread in self._threads:
            thread.join(seconds)
            if thread.is_alive():
                return False
        return True

    def summary(self) -> Json:
        """Waits for the last fight."""
        self.wait()
        if self._failure:
            raise self._failure
        if not self.is_complete:
            raise Refusal("not_allowed", f"The forecast was cancelled after {self.fought:,} fights.")
        return self._figures()

    def so_far(self) -> Json | None:
        """The figures of the fights that have been played, once there are a few."""
        return self._figures() if self.fought >= _ENOUGH_TO_SHOW else None

    def _figures(self) -> Json:
        plan, name = self.plan, next(iter(self.lineup.all(Encounter))).name
        with self._lock:
            figures = self._tally.summary()
        terms = {"mooks": self.mooks, "strength": plan.strength, "tactics": plan.tactics, "seed": plan.seed}
        return {"encounter": name, **terms, **figures}

    def _ask(self, worker: Worker, numbers: range) -> list[Result]:
        return worker.call(fight_bouts, self.lineup, self.plan, numbers)

    def _head_start(self, card: Card) -> None:
        self._feed(lambda numbers: [Bout(card, number).fought() for number in numbers], 1, _ENOUGH_TO_SHOW)

    def _feed(self, fight: Callable[[range], list[Result]], batch: int = _BATCH, until: float = inf) -> None:
        while not self._cancelled and not self._failure and self.fought < until:
            with self._lock:
                numbers = range(self._dealt, min(self._dealt + batch, self.plan.fights))
                self._dealt = numbers.stop
            if not numbers:
                return
            try:
                results = fight(numbers)
            except Exception as error:
                self._failure = error
            else:
                with self._lock:
                    self._tally.add(results)
