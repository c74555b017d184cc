"""A forecast under way on every core."""

import os
import threading
from collections.abc import Iterator
from functools import cache

from stakeout.odds.forecast.bouts import Ring, fight_bouts
from stakeout.odds.forecast.plan import Plan, lineup
from stakeout.odds.forecast.summary import Json, Tally
from stakeout.odds.worker import Worker
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight

_BATCH = 20


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _worker(place: int) -> Worker:
    """Forecasts share their processes, so that a second one starts at once."""
    return Worker()


class Forecast:
    """It starts as it is made, having copied what it needs from `sight`. Raises Refusal for a plan with no answer."""

    def __init__(self, sight: Sight, plan: Plan, cores: int | None = None) -> None:
        self.plan = plan
        self.lineup = lineup(sight, plan)
        Ring(self.lineup, plan).require_an_answer()
        everyone = list(self.lineup.all(Character))
        self.mooks = sum(who.kind == "mook" for who in everyone)
        as_prepared = plan.model_copy(update={"mooks": None})
        self._but_for_mooks = (as_prepared, lineup(sight, as_prepared))
        self._cancelled = False
        self._failure: Exception | None = None
        self._tally = Tally([who for who in everyone if who.is_agent])
        self._lock = threading.Lock()
        batches = [range(first, min(first + _BATCH, plan.fights)) for first in range(0, plan.fights, _BATCH)]
        waiting = iter(batches)
        self._threads = [
            threading.Thread(target=self._feed, args=(_worker(place), waiting), daemon=True)
            for place in range(min(cores or every_core(), len(batches)))
        ]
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
        name = next(iter(self.lineup.all(Encounter))).name
        return {"encounter": name, "mooks": self.mooks, "seed": self.plan.seed, **self._tally.summary()}

    def _feed(self, worker: Worker, waiting: Iterator[range]) -> None:
        while not self._cancelled and not self._failure:
            with self._lock:
                numbers = next(waiting, None)
            if numbers is None:
                return
            try:
                results = worker.call(fight_bouts, self.lineup, self.plan, numbers)
            except Exception as error:
                self._failure = error
            else:
                with self._lock:
                    self._tally.add(results)
