"""What many fights came to. Every figure has the ends of its 95% confidence interval."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import Any

from stakeout.odds.forecast.bouts import Result
from stakeout.rules.kernel.character import Character

Json = dict[str, Any]
WOUNDS = ("unhurt", "hurt", "seriously_wounded", "dead")
_Z = NormalDist().inv_cdf(0.975)


def share(count: int, total: int) -> Json:
    """Wilson's interval, which stays honest near 0 and 1."""
    seen, pull = count / total, _Z**2 / total
    middle = (seen + pull / 2) / (1 + pull)
    half = sqrt(pull * seen * (1 - seen) + pull**2 / 4) / (1 + pull)
    return {"chance": seen, "low": middle - half if count else 0.0, "high": middle + half if count < total else 1.0}


def average(counts: Counter[int]) -> Json:
    total = counts.total()
    mean = sum(value * count for value, count in counts.items()) / total
    variance = sum((value - mean) ** 2 * count for value, count in sorted(counts.items())) / (total - 1)
    half = _Z * sqrt(variance / total)
    return {"mean": mean, "low": mean - half, "high": mean + half}


class Tally:
    """Whole-number counts, so that the order in which fights arrive makes no difference."""

    def __init__(self, agents: list[Character]) -> None:
        self._agents = agents
        self.fights = 0
        self._endings: Counter[str] = Counter()
        self._rounds: Counter[int] = Counter()
        self._states: list[Counter[str]] = [Counter() for _ in agents]
        self._pools: list[dict[str, Counter[int]]] = [{} for _ in agents]

    def add(self, results: Iterable[Result]) -> None:
        for result in results:
            self.fights += 1
            self._endings[result.ending] += 1
            self._endings["any_dead"] += any(fate.wound == "dead" or fate.dying for fate in result.fates)
            self._endings["any_killed"] += any(fate.wound == "dead" for fate in result.fates)
            self._endings["goes_badly"] += result.ending != "won" or any(fate.wound == "dead" for fate in result.fates)
            self._rounds[result.rounds] += 1
            for fate, states, pools in zip(result.fates, self._states, self._pools, strict=True):
                states[fate.wound] += 1
                states["unconscious"] += fate.unconscious
                states["dying"] += fate.dying
                for ability, left in fate.pools.items():
                    pools.setdefault(ability, Counter())[left] += 1

    def summary(self) -> Json:
        lengths = [{"rounds": rounds, "chance": count / self.fights} for rounds, count in sorted(self._rounds.items())]
        return {
            "fights": self.fights,
            **{
                key: share(self._endings[key], self.fights)
                for key in ("won", "lost", "undecided", "any_dead", "any_killed", "goes_badly")
            },
            "rounds": average(self._rounds) | {"distribution": lengths},
            "agents": [self._agent(*each) for each in zip(self._agents, self._states, self._pools, strict=True)],
        }

    def _agent(self, who: Character, states: Counter[str], pools: dict[str, Counter[int]]) -> Json:
        return {
            "name": who.name,
            **{state: share(states[state], self.fights) for state in (*WOUNDS, "unconscious", "dying")},
            "pools": {
                ability: average(left) | {"before": who.pool(ability)}
                for ability, left in pools.items()
                if who.rating(ability) or who.pool(ability)
            },
        }
