"""Time passing: bleeding, waking, hospital, healing, and the daily refreshes."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.wounds import DAY, lose_health, wake
from stakeout.rules.kernel.character import LAST_BAND, Character
from stakeout.rules.kernel.command import Command, Name, Names, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.moments import next_due, time_passes
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import require
from stakeout.rules.time.refreshes import refresh_and_tell

MOST_STOPS = 60
"""In one span of time. The rest of it then passes at once."""

clock_moves: Hook[[Play]] = Hook("clock_moves")
"""After time has passed for everyone."""


class PassTime(Command):
    days: Annotated[int, Field(ge=0, le=36_500)] = 0
    hours: Annotated[int, Field(ge=0, le=100_000)] = 0
    minutes: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    resting: bool = False
    who: Names | Name = []


@command("time.pass")
def pass_time(play: Play, order: PassTime) -> None:
    """Move the game clock on, for everyone or for those in `who`."""
    minutes = order.days * DAY + order.hours * 60 + order.minutes
    require(minutes, "Say how long, in days, hours or minutes.", "invalid", field="minutes")
    named = play.characters([order.who] if isinstance(order.who, str) else order.who)
    if not named:
        play.update(play.campaign, minutes=play.campaign.minutes + minutes)
    play.tell("time_passed", minutes=minutes, resting=order.resting, who=named)
    only = [who.id for who in named]
    for stretch in _stretches(play, minutes, only):
        _time_passes(play, stretch, order.resting, only)
        time_passes.run(play, stretch, only)
    if not named:
        clock_moves.run(play)


def _stretches(play: Play, minutes: int, only: list[str]) -> Iterator[int]:
    """The clock stops wherever something falls due, so that bleeding and healing run on from there."""
    for _ in range(MOST_STOPS):
        due: list[tuple[str, int]] = []
        next_due.run(play, due)
        stretch = min((wait for who, wait in due if who in (only or [who])), default=minutes)
        if stretch >= minutes:
            break
        yield stretch
        minutes -= stretch
    yield minutes


@deed("time")
def _time_passes(play: Play, minutes: int, resting: bool, only: list[str]) -> None:
    for who in list(map(play.by_id, only)) or play.known():
        if is_alive(play, who) and who.wound != "out":
            _live_through(play, who, minutes, resting)


def _live_through(play: Play, who: Character, minutes: int, resting: bool) -> None:
    play.remove(*(effect for effect in play.all(Effect) if effect.holder == who.id and effect.until == "time"))
    if who.hospital_minutes is not None:
        _convalesce(play, who, who.hospital_minutes, minutes)
    elif who.wound == "seriously_wounded":
        _bleed(play, who, minutes)
    elif who.health < who.rating(play.rules.roles.health):
        _mend(play, who, minutes, resting)
    if play.now(who).wound == "dead":
        return
    if who.stunned_minutes > minutes:
        play.update(who, stunned_minutes=who.stunned_minutes - minutes)
    elif who.stunned_minutes:
        wake(play, who)
    _catch_breath(play, play.now(who), minutes, resting)
    _sleep_it_off(play, who, minutes, resting)


def _bleed(play: Play, who: Character, minutes: int) -> None:
    if who.stabilized:
        return
    points, spare = divmod(who.bled_minutes + minutes, play.rules.harm.bleed_minutes)
    play.update(who, bled_minutes=spare)
    if points := min(points, who.health - LAST_BAND):
        play.tell("bled", who=who, points=points, left=who.health - points, audience=sheet_readers(who))
        lose_health(play, who, points)


def _mend(play: Play, who: Character, minutes: int, resting: bool) -> None:
    if play.rules.harm.healing_needs_rest and not resting:
        play.update(who, mended_minutes=0)
        return
    days, spare = divmod(who.mended_minutes + minutes, DAY)
    play.update(who, mended_minutes=spare)
    refresh_and_tell(play, who, [play.rules.roles.health], days * play.rules.harm.daily_healing, "healing")


def _convalesce(play: Play, who: Character, stay: int, minutes: int) -> None:
    left = stay - minutes
    play.update(who, hospital_minutes=left if left > 0 else None)
    if left <= 0:
        refresh_and_tell(play, who, [play.rules.roles.health], None, "hospital")
        play.tell("discharged", who=who)
    elif left <= DAY:
        refresh_and_tell(
            play,
            who,
            [play.rules.roles.health],
            max(0, who.rating(play.rules.roles.health) // 2 - who.health),
            "hospital",
        )


def _catch_breath(play: Play, who: Character, minutes: int, resting: bool) -> None:
    rules = play.rules.refresh
    low = [ability for ability in rules.daily if who.pool(ability) < who.rating(ability)]
    if rules.daily_needs_rest:
        rested = who.rested_minutes + minutes if resting and low else 0
        due = low if rested >= DAY else []
        if rested != who.rested_minutes:
            play.update(who, rested_minutes=0 if due else rested)
    else:
        waited = {ability: who.unspent_minutes.get(ability, 0) + minutes for ability in low}
        due = [ability for ability in low if waited[ability] >= DAY]
        if waited or who.unspent_minutes:
            play.update(who, unspent_minutes={ability: waited[ability] for ability in low if ability not in due})
    refresh_and_tell(play, who, due, None, "a day's rest" if rules.daily_needs_rest else "a day unspent")


def _sleep_it_off(play: Play, who: Character, minutes: int, resting: bool) -> None:
    for ability, needed in play.rules.refresh.rest_minutes.items():
        who = play.now(who)
        low = resting and who.pool(ability) < who.rating(ability)
        rested = who.unspent_minutes.get(ability, 0) + minutes if low else 0
        if rested or ability in who.unspent_minutes:
            play.update(who, unspent_minutes=who.unspent_minutes | {ability: rested * (rested < needed)})
        refresh_and_tell(play, who, [ability] * (rested >= needed), None, "rest")
