"""Questions that take several forecasts: what decides a fight, and how to make it as dangerous as is wanted."""

import threading
from collections.abc import Callable, Iterator
from typing import Literal, cast

from stakeout.odds.forecast.plan import (
    LEAST_STRENGTH,
    MOST_MOOKS,
    MOST_STRENGTH,
    Plan,
    at_strength,
    leaders_in,
    lineup,
    mooks_in,
)
from stakeout.odds.forecast.running import Forecast
from stakeout.odds.forecast.summary import Json
from stakeout.rules.combat.encounters import find_encounter
from stakeout.rules.combat.fight import Stance
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight

Danger = Literal["scare", "hard", "deadly"]
Lever = Literal["mooks", "strength"]
LEVERS: tuple[Lever, ...] = ("mooks", "strength")
DANGERS: dict[Danger, tuple[str, float]] = {
    "scare": ("A scare", 0.03),
    "hard": ("A hard fight", 0.15),
    "deadly": ("Someone may die", 0.35),
}
"""Each with the most that the chance may be of the fight going badly: that it is not won, or an agent is killed."""
FIGHTS_A_TRIAL = 300
DECISIVE = 0.1
"""A change decides a fight if it moves the chance of winning by this much."""


class Study:
    """It runs on a thread of its own from when it is made. `findings` grows as it goes."""

    def __init__(self, sight: Sight, plan: Plan, work: Callable[["Study"], Iterator[Json]], cores: int | None = None):
        self.sight, self.plan, self._cores = sight, plan, cores
        self.findings: list[Json] = []
        self.problem = ""
        self._running: Forecast | None = None
        self._cancelled = False
        self._thread = threading.Thread(target=self._carry_out, args=(work,), daemon=True)
        self._thread.start()

    def _carry_out(self, work: Callable[["Study"], Iterator[Json]]) -> None:
        try:
            for finding in work(self):
                self.findings.append(finding)
        except Refusal as refusal:
            self.problem = refusal.message

    def trial(self, **changes: object) -> Json:
        """A short forecast of the plan with these changes. Every trial has the same dice."""
        plan = self.plan.model_copy(update={"fights": min(self.plan.fights, FIGHTS_A_TRIAL), **changes})
        require(not self._cancelled, "That was cancelled.")
        self._running = Forecast(self.sight, plan, self._cores, head_start=False)
        return self._running.summary()

    def cancel(self) -> None:
        self._cancelled = True
        if self._running:
            self._running.cancel()

    def wait(self, seconds: float | None = None) -> bool:
        self._thread.join(seconds)
        return not self._thread.is_alive()


def what_decides(study: Study) -> Iterator[Json]:
    """Each change that would make a real difference, with the chance of winning after it."""
    usual = study.trial()["won"]["chance"]
    for words, changes in _what_ifs(study.sight, study.plan):
        try:
            won = study.trial(**changes)["won"]
        except Refusal as refusal:
            if refusal.code != "invalid":
                raise
            won = {"chance": 0.0, "low": 0.0, "high": 0.0}  # Nobody could hurt anybody.
        if abs(won["chance"] - usual) >= DECISIVE:
            yield {"if": words, "won": won}


def _what_ifs(sight: Sight, plan: Plan) -> Iterator[tuple[str, Json]]:
    def start(**changes: object) -> Sight:
        return Sight(lineup(sight, plan.model_copy(update=changes)))

    def banes(begun: Sight) -> list[str]:
        return sorted({stance.bane for stance in begun.all(Stance) if stance.bane and begun.by_id(stance.id).is_agent})

    now, best = start(), banes(start(bane="best"))
    foes = [who for who in now.all(Character) if not who.is_agent]
    if banes(now):
        yield "Without a bane", {"bane": "none"}
    elif best:
        yield f"If all their attacks counted as {listed(best)}", {"bane": "best"}
    if plan.powers and any(who.monster and who.monster.powers for who in foes):
        yield "If no powers are used against them", {"powers": False}
    if any(who.kind == "mook" for who in foes):
        if any(who.kind != "mook" for who in foes):
            yield "Without the mooks", {"mooks": 0}
        if not plan.mooks_break:
            yield "If the mooks may break", {"mooks_break": True}
    if start(rested=True).agents() != now.agents():
        yield "With full pools", {"rested": True}
    yield (
        ("Fighting as experts", {"tactics": "expert"})
        if plan.tactics != "expert"
        else ("Fighting plainly", {"tactics": "plain"})
    )


def balancing(sight: Sight, plan: Plan, danger: Danger, lever: Lever) -> Callable[[Study], Iterator[Json]]:
    """A search for the most mooks, or the most strength, that keeps the fight within the danger."""
    encounter = find_encounter(sight, plan.encounter)
    mooks, leaders = mooks_in(sight, encounter), leaders_in(sight, encounter)
    require(mooks or lever != "mooks", f"{encounter.name} has no mook to make more of.")
    require(leaders or lever != "strength", f"{encounter.name} has only mooks. Change their number instead.")
    steps = range(not leaders, MOST_MOOKS + 1) if lever == "mooks" else range(LEAST_STRENGTH, MOST_STRENGTH + 1, 5)

    def search(study: Study) -> Iterator[Json]:
        tried: dict[int, Json] = {}

        def within(place: int) -> bool:
            tried[place] = study.trial(**{lever: steps[place]})
            return bool(tried[place]["goes_badly"]["chance"] <= DANGERS[danger][1])

        # Large fights are slow to play, so it doubles up from the prepared one before it halves.
        low, high, place = -1, len(steps), steps.index(min(len(mooks), MOST_MOOKS) if lever == "mooks" else 100)
        while high - low > 1:
            low, high = (place, high) if within(place) else (low, place)
            place = min(2 * low + 1, high - 1) if high == len(steps) else (low + high) // 2
            place = max(place, low + 1)
        found = max(low, 0)
        limit = "least" if low < 0 else "most" if high == len(steps) else ""
        balanced = plan.model_copy(update={lever: steps[found]})
        ratings = {who.name: at_strength(sight, who, balanced.strength) for who in leaders}
        yield {"danger": danger, "by": lever, "limit": limit, "ratings": ratings, "summary": tried[found]}

    return search


def commands_to_apply(sight: Sight, encounter_name: str, mooks: int, strength: int) -> list[Json]:
    """What gives a prepared fight so many mooks, and its other opponents that percentage of their present strength."""
    encounter = find_encounter(sight, encounter_name)
    present, trial = mooks_in(sight, encounter), Play.rehearsal(sight)
    commands: list[Json] = [
        {"do": "character.edit", "who": who.id, "ratings": at_strength(sight, who, strength)}
        for who in (leaders_in(sight, encounter) if strength != 100 else ())
    ]
    dropped = {who.id for who in present[mooks:]}
    opponents, hidden = (
        [sight.by_id(each) for each in ids if each not in dropped] for ids in (encounter.opponents, encounter.hidden)
    )
    for place, model in enumerate(present):
        if count := len(range(place, mooks - len(present), len(present))):
            commands.append({"do": "npc.copy", "who": model.id, "count": count})
            copies = cast("list[Character]", run(trial, commands[-1]))
            opponents += copies
            hidden += copies if model.id in encounter.hidden else []
    if mooks != len(present):
        names = {
            key: [who.name for who in each if not who.retired]
            for key, each in (("opponents", opponents), ("hidden", hidden))
        }
        commands.append({"do": "encounter.save", "name": encounter.name, "keep": True, **names})
    return commands
