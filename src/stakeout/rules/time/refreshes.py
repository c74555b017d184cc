"""Refreshes that the Director grants, and a player's request for one."""

from collections.abc import Iterable
from dataclasses import dataclass

from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.spending import restore
from stakeout.rules.kernel.character import HEALTH, Character
from stakeout.rules.kernel.command import About, Line, Name, Names, Points, command
from stakeout.rules.kernel.moments import character_leaves, session_ends
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.state import Record


@dataclass(frozen=True)
class RefreshRequest(Record, stored_as="refresh_request"):
    who: str
    abilities: tuple[str, ...]
    preset: str
    reason: str


def refresh_and_tell(play: Play, who: Character, abilities: Iterable[str], points: int | None, reason: str) -> bool:
    """Returns whether any pool rose."""
    told = len(play.events)
    gains = {ability: gain for ability in abilities if (gain := restore(play, who, ability, points))}
    if gains:
        play.tell("refreshed", who=who, gains=gains, reason=reason, audience=sheet_readers(who))
        play.events.insert(told, play.events.pop())
    return bool(gains)


def refreshable(play: Play, who: Character) -> list[str]:
    return [ability for ability in who.ratings if ability not in play.rules.refresh.never]


class AskRefresh(About):
    abilities: Names = []
    preset: Name | None = None
    reason: Line = ""


class Refresh(AskRefresh):
    points: Points | None = None


@command("refresh")
def refresh(play: Play, order: Refresh) -> None:
    """Refresh some `abilities` (all, if none is named) by `points` (in full, if left out), or grant a `preset`."""
    who = play.character(order.who)
    require(is_alive(play, who), f"{who.name} is past refreshing. Reverse the death first.")
    abilities, points, reason = _abilities(play, order), order.points, order.reason
    if order.preset:
        key = _preset_key(play, order.preset)
        abilities = _preset_abilities(play, who, key, abilities)
        preset = play.rules.refresh.presets[key]
        points, reason = points or preset.points or None, reason or preset.label
        if preset.once_per_session:
            play.update(who, used_this_session=(*who.used_this_session, f"refresh:{key}"))
    play.remove(*_requests(play, who))
    if not refresh_and_tell(play, who, abilities or refreshable(play, who), points, reason):
        play.tell("refreshed", who=who, gains={}, reason=reason, audience=sheet_readers(who))


def _abilities(play: Play, order: AskRefresh) -> list[str]:
    abilities = list(dict.fromkeys(play.ability(name) for name in order.abilities))
    for ability in abilities:
        require(ability not in play.rules.refresh.never, f"{ability} never refreshes. The pool can be set instead.")
    return abilities


def _preset_key(play: Play, name: str) -> str:
    presets = play.rules.refresh.presets
    return find(
        name, [*((key, key) for key in presets), *((each.label, key) for key, each in presets.items())], "preset"
    )


def _preset_abilities(play: Play, who: Character, key: str, picked: list[str]) -> list[str]:
    preset, name = play.rules.refresh.presets[key], play.name(who)
    require(f"refresh:{key}" not in who.used_this_session, f"{name} has had that once in this game session.")
    require(who.sources.get(preset.source) != "lost", f"{name}'s {preset.source.capitalize()} is lost.")
    if not preset.pick:
        return list(preset.abilities)
    require(
        0 < len(picked) <= preset.pick, f"{preset.label} refreshes up to {preset.pick} pools: name them.", "invalid"
    )
    for ability in picked:
        ordinary = not play.is_investigative(ability) and ability not in (HEALTH, play.rules.mind.ability)
        require(ordinary, f"{preset.label} does not refresh {ability}.")
    return [*preset.abilities, *picked]


def _requests(play: Play, who: Character) -> list[RefreshRequest]:
    return [request for request in play.all(RefreshRequest) if request.who == who.id]


@command("refresh.ask", players="who abilities preset reason")
def ask_for_refresh(play: Play, order: AskRefresh) -> None:
    """Ask the Director for a refresh. It replaces any earlier request, and a refresh for that agent answers it."""
    who, abilities = play.agent(order.who), _abilities(play, order)
    require(is_alive(play, who), f"{who.name} is past refreshing.")
    key = _preset_key(play, order.preset) if order.preset else ""
    if key:
        abilities = _preset_abilities(play, who, key, abilities)
    play.remove(*_requests(play, who))
    reason = order.reason or (play.rules.refresh.presets[key].label if key else "")
    play.put(RefreshRequest(play.new_id("request"), who.id, tuple(abilities), key, reason))
    play.tell("refresh_asked", who=who, abilities=abilities, reason=reason)


@command("refresh.decline")
def decline_refresh(play: Play, order: About) -> None:
    """Turn down a player's request for a refresh."""
    who = play.character(order.who)
    require(_requests(play, who), f"{who.name} has not asked for a refresh.")
    play.remove(*_requests(play, who))
    play.tell("refresh_declined", who=who)


@session_ends
def _requests_lapse(play: Play) -> None:
    play.remove(*play.all(RefreshRequest))


@character_leaves
def _request_leaves(play: Play, who: Character) -> None:
    play.remove(*_requests(play, who))
