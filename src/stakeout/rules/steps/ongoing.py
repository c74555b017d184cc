"""What goes on: the steps of conditions and ongoing banes, as a turn begins or by the game clock."""

from collections.abc import Iterable
from math import ceil

from stakeout.rules.combat.fight import fight_of
from stakeout.rules.combat.turns import run_out, turn_begins
from stakeout.rules.condition.fitness import is_gone
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import EXPOSURE, Effect, row_of
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.moments import next_due, time_passes
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.steps.running import MOST_RUNS, roll_steps, source_of
from stakeout.rulesets.steps import Json


def _each_once(effects: Iterable[Effect]) -> list[Effect]:
    """Two effects may bring the same condition."""
    return list({(each.holder, each.condition or each.id): each for each in effects}.values())


def ongoing(sight: Sight, who: Character) -> list[tuple[Effect, list[Json]]]:
    """What runs as this character's turn begins."""
    held = _each_once(each for each in sight.all(Effect) if each.holder == who.id)
    steps = (each.data["does"] if each.kind == EXPOSURE else row_of(sight, each.condition).each_turn for each in held)
    return [(effect, does) for effect, does in zip(held, steps, strict=True) if does]


def _run(play: Play, effect: Effect, steps: list[Json], times: int = 1) -> list[Roll]:
    who = play.by_id(effect.holder)
    if is_gone(play, who) or not play.get(Effect, effect.id):
        return []
    public = bool(effect.condition) and not row_of(play, effect.condition).hidden and who.is_agent
    source = source_of(who, spoken(effect.condition) or effect.label, public=public, bane=effect.kind == EXPOSURE)
    return [roll_steps(play, source, steps, [who], during=effect.id, times=times)]


def _suffer_a_turn(play: Play, who: Character) -> list[Roll]:
    return [roll for effect, steps in ongoing(play, who) for roll in _run(play, effect, steps)]


@turn_begins
def _as_the_turn_begins(play: Play, who: Character) -> None:
    _suffer_a_turn(play, who)


@command("turn.ongoing")
def run_a_turn(play: Play, order: About) -> list[Roll]:
    """Outside a fight, run one turn of someone's ongoing banes and conditions. What lasts so many turns counts it."""
    who = play.character(order.who)
    require(not fight_of(play, who), f"{who.name} is in a fight, where this happens as their turn begins.")
    require(has_a_turn_to_run(play, who), f"Nothing is ongoing for {who.name}.")
    play.tell("turn_run", who=who, audience=NOBODY)
    _count_a_turn(play, who)
    rolls = _suffer_a_turn(play, who)
    run_out(play, who, "turn_ends")
    return rolls


def has_a_turn_to_run(sight: Sight, who: Character) -> bool:
    counted = any((each.whose, each.until) == (who.id, "turn_ends") for each in sight.all(Effect))
    return counted or bool(ongoing(sight, who))


@deed("count_a_turn")
def _count_a_turn(play: Play, who: Character) -> None:
    for effect in play.all(Effect):
        if (effect.whose, effect.until) == (who.id, "turn_ends"):
            play.update(effect, turns=effect.turns - 1)


@next_due
def _next_runs(play: Play, due: list[tuple[str, int]]) -> None:
    """Steps that repeat faster than anyone bleeds are taken several at a time."""
    for effect in _each_once(play.all(Effect)):
        clock = row_of(play, effect.condition).clock
        wait = clock.next_run(effect.data.get("seconds", 0)) if clock and clock.does else None
        if clock and wait and not is_gone(play, play.by_id(effect.holder)):
            bleeding = play.rules.harm.bleed_minutes
            due.append((effect.holder, max(ceil(wait / 60), bleeding if 0 < clock.every < bleeding * 60 else 0)))


@time_passes
def _by_the_clock(play: Play, minutes: int, only: list[str]) -> None:
    for effect in _each_once(play.all(Effect)):
        clock = row_of(play, effect.condition).clock
        if clock and clock.does and play.get(Effect, effect.id) and effect.holder in (only or [effect.holder]):
            age = effect.data.get("seconds", 0)
            play.update(effect, data=effect.data | {"seconds": age + minutes * 60})
            if times := clock.runs_by(age + minutes * 60) - clock.runs_by(age):
                _run(play, effect, clock.does, min(times, MOST_RUNS // len(clock.does)))
