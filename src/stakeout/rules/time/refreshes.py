"""Refreshes that the Director grants, and a player's request for one."""

from collections.abc import Iterable

from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.spending import restore
from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Line, Name, Names, Points, command
from stakeout.rules.kernel.moments import character_leaves, session_ends
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.state import Record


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
    """What a refresh of everything restores. A track that does not refresh comes back only when it is named."""
    kept = [*play.rules.refresh.never, *(track.ability for track in play.rules.tracks if not track.refreshes)]
    return [ability for ability in who.ratings if ability not in kept]


class RefreshFields(Command):
    abilities: Names = []
    preset: Name | None = None
    reason: Line = ""


class AskRefresh(About, RefreshFields):
    pass


class Refresh(RefreshFields):
    who: Name | Names | None = None
    points: Points | None = None


@command("refresh")
def refresh(play: Play, order: Refresh) -> None:
    """Refresh some `abilities` (all, if none is named) by `points` (in full, if left out), or grant a `preset`.

    It is for one character, several, or (without `who`) every agent who is here, less any who cannot have the preset.
    """
    named = play.characters([order.who] if isinstance(order.who, str) else order.who or ())
    for who in named or _whole_team(play, order):
        _refresh(play, who, order)


def _whole_team(play: Play, order: Refresh) -> list[Character]:
    team = [agent for agent in attending(play) if is_alive(play, agent)]
    require(team, "No agent is here to refresh.")
    if not order.preset:
        return team
    obstacles = {agent.id: _why_no_preset(play, agent, _preset_key(play, order.preset)) for agent in team}
    if all(obstacles.values()):
        raise Refusal("not_allowed", " ".join(obstacles.values()))
    for agent in team:
        if obstacles[agent.id]:
            play.tell("refresh_declined", who=agent)
    return [agent for agent in team if not obstacles[agent.id]]


def _refresh(play: Play, who: Character, order: Refresh) -> None:
    require(is_alive(play, who), f"{who.name} is past refreshing. Reverse the death first.")
    abilities, points, reason = _abilities(play, order), order.points, order.reason
    if order.preset:
        key = _preset_key(play, order.preset)
        abilities = _preset_abilities(play, who, key, abilities)
        preset = play.rules.refresh.presets[key]
        points, reason = points or preset.points or None, reason or preset.label
        if preset.once_per_session:
            play.update(who, used_this_session=(*who.used_this_session, f"refresh:{key}"))
        if preset.once_per_operation:
            play.update(who, used_this_operation=(*who.used_this_operation, f"refresh:{key}"))
    play.remove(*_requests(play, who))
    if not refresh_and_tell(play, who, abilities or refreshable(play, who), points, reason):
        play.tell("refreshed", who=who, gains={}, reason=reason, audience=sheet_readers(who))


def _abilities(play: Play, order: RefreshFields) -> list[str]:
    abilities = list(dict.fromkeys(play.ability(name) for name in order.abilities))
    for ability in abilities:
        require(ability not in play.rules.refresh.never, f"{ability} never refreshes. The pool can be set instead.")
    return abilities


def _preset_key(play: Play, name: str) -> str:
    presets = play.rules.refresh.presets
    return find(
        name, [*((key, key) for key in presets), *((each.label, key) for key, each in presets.items())], "preset"
    )


def _why_no_preset(play: Play, who: Character, key: str) -> str:
    preset, name = play.rules.refresh.presets[key], play.name(who)
    if f"refresh:{key}" in who.used_this_session:
        return f"{name} has had that once in this game session."
    if f"refresh:{key}" in who.used_this_operation:
        return f"{name} has had that once in this {play.rules.words.operation}."
    return f"{name}'s {preset.source.capitalize()} is lost." if who.sources.get(preset.source) == "lost" else ""


def _preset_abilities(play: Play, who: Character, key: str, picked: list[str]) -> list[str]:
    preset, obstacle = play.rules.refresh.presets[key], _why_no_preset(play, who, key)
    require(not obstacle, obstacle)
    if not preset.pick:
        return list(preset.abilities)
    require(
        0 < len(picked) <= preset.pick, f"{preset.label} refreshes up to {preset.pick} pools: name them.", "invalid"
    )
    for ability in picked:
        ordinary = not play.is_investigative(ability) and ability not in play.rules.vitals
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
