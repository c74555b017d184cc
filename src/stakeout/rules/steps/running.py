"""Running a list of steps. It happens only while a roll is settled, so corrections and real dice need nothing more."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, TypeVar

from stakeout.rules.condition.fitness import is_gone
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.events import Event
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rulesets.steps import Json, Lasts, Step, every_step, parsed

MOST_RUNS = 500
"""Steps that one command may run on one list's behalf, counting each target and each time."""

S = TypeVar("S", bound=Step)


@dataclass(frozen=True, slots=True)
class Use:
    """One run of some steps. Players may hear its `name` only if it is `public`. `place` names its dice.

    A `bane` harms its bearer in full, whatever their nature.
    """

    settling: Settling
    user: str
    targets: tuple[str, ...]
    name: str
    public: bool = False
    lasts: Lasts = "round"
    place: str = "step"
    bane: bool = False

    @property
    def play(self) -> Play:
        return self.settling.play

    @property
    def source(self) -> Json:
        """What further steps need to know, in a form that a roll's stakes can carry."""
        return source_of(self.play.by_id(self.user), self.name, public=self.public, lasts=self.lasts, bane=self.bane)

    def reason_for(self, who: Character) -> str:
        """The name, unless it would stand in a line that players read."""
        return self.name if self.public or not who.is_agent else ""

    def ability(self, name: str) -> str:
        """Aberrance or Tempus if none is named; empty if a house rule has since taken it away."""
        abilities = self.play.rules.abilities
        return abilities.printed(name or abilities.monstrous)

    def ending(self, lasts: Lasts, bearer: Character) -> Json:
        """The fields of an effect that lasts so long. A round is the user's, and a number counts the bearer's turns."""
        if isinstance(lasts, int):
            return {"until": "turn_ends", "whose": bearer.id, "turns": lasts}
        if lasts == "round":
            return {"until": "turn_begins", "whose": self.user}
        return {"until": "scene" if lasts == "scene" else "removed"}


_DOERS: Register[Callable[[Use, Any, Character], None]] = Register("step")


def does(kind: type[S]) -> Callable[[Callable[[Use, S, Character], None]], Callable[[Use, S, Character], None]]:
    """Register what a step does to one character on whom it falls. Like any settler, it must be repeatable."""
    return _DOERS.adds(kind.__name__)


def run_steps(use: Use, steps: Iterable[Json]) -> None:
    """In order. One that falls on the user runs once, and one that falls on the targets once for each."""
    for index, step in enumerate(map(parsed, steps)):
        for who in (use.user,) if step.side == "user" else use.targets:
            _DOERS[type(step).__name__](replace(use, place=f"{use.place}.{index}.{who}"), step, use.play.by_id(who))


def source_of(user: Character, name: str, *, public: bool = False, lasts: Lasts = "round", bane: bool = False) -> Json:
    return {"user": user.id, "name": name, "public": public, "lasts": lasts} | ({"bane": True} if bane else {})


def roll_steps(
    play: Play, source: Json, steps: Sequence[Json], targets: Sequence[Character], kind: str = "steps", **stakes: Any
) -> Roll:
    """A roll with no attempt. Players hear it if it is public or may wound an agent; other results tell themselves.

    With `times` they run that often. With `during`, an effect's id, they run only while that effect lasts.
    """
    user = play.by_id(source["user"])
    wounds = any("harm" in step for step in every_step(steps)) and any(each.is_agent for each in (user, *targets))
    ids = [each.id for each in targets]
    stakes |= {"source": source, "does": list(steps), "targets": ids, "others": [user.id, *ids]}
    label = source["name"] if source["public"] else "harm"
    return make_roll(
        play,
        kind,
        label,
        stakes=stakes,
        quiet=not (source["public"] or wounds),
        real=play.seat.real_dice and play.plays(user),
    )


def use_of(settling: Settling) -> Use:
    stakes = settling.roll.stakes
    return Use(settling, targets=tuple(stakes["targets"]), **stakes["source"])


@settles("steps")
def run_its_steps(settling: Settling) -> None:
    play, stakes, use = settling.play, settling.roll.stakes, use_of(settling)
    told = len(play.events)
    for time in range(stakes.get("times", 1)):
        if "during" in stakes and (not play.get(Effect, stakes["during"]) or is_gone(play, play.by_id(use.user))):
            break
        run_steps(replace(use, place=f"step {time}"), stakes["does"])
    if "during" in stakes:
        play.events[told:] = _losses_summed(play.events[told:])


def _losses_summed(events: list[Event]) -> Iterator[Event]:
    """A point lost every few seconds is told once."""
    for (kind, _, _), alike in groupby(events, lambda each: (each.kind, each.cast, each.facts.get("ability"))):
        first, *more = alike
        if kind == "points_lost":
            yield replace(first, facts=first.facts | {"points": sum(it.facts["points"] for it in (first, *more))})
        else:
            yield from (first, *more)
