"""Spends with no roll, and who gets a clue that nobody looked for."""

from stakeout.rules.condition.fitness import actor, incapacity
from stakeout.rules.condition.pools import pool_for
from stakeout.rules.condition.spending import pay, require_points
from stakeout.rules.condition.whereabouts import every_agent
from stakeout.rules.harm.consciousness import strained_attempt
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Line, Name, Points, command
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Attempt, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import Settling, make_roll, settles, take_spotlight


class OpenSpend(Record, stored_as="open_spend"):
    """What an agent has spent from an Investigative pool in this scene, and not yet been given a clue for."""

    who: str
    ability: str
    points: int
    reason: str = ""


def open_spend(sight: Sight, who: Character, ability: str) -> OpenSpend | None:
    return sight.get(OpenSpend, f"{who.id}.{ability}.spend")


class Spend(About):
    ability: Name
    points: Points = 0
    strain: Points = 0
    reason: Line = ""


@command("spend", players="who ability points strain reason")
def spend(play: Play, order: Spend) -> Roll | None:
    """Spend from any pool with no roll. A fading agent first rolls to make an Investigative spend, and may `strain`."""
    who, ability = actor(play, order.who), play.ability(order.ability)
    return spend_points(play, who, pool_for(play, who, ability), order.points, order.strain, order.reason, asking=True)


def spend_points(
    play: Play, who: Character, ability: str, points: int, strain: int = 0, reason: str = "", *, asking: bool = False
) -> Roll | None:
    """Returns the fading roll, if the spend waits on one. One who is `asking` has had nothing for the points yet."""
    if points and play.is_investigative(ability):
        require_investigative_spend(play, who, ability, points)
        if is_fading(play, who):
            attempt = strained_attempt(play, who, play.rules.mind.ability, strain)
            stakes = {"ability": ability, "points": points, "reason": reason} | ({"asking": True} if asking else {})
            return make_roll(play, "fading", f"Fading roll, to spend {ability}", attempt, stakes=stakes)
    require(not strain, "No roll is needed for this spend, so there is nothing to strain for.")
    _spend(play, who, ability, points, reason, asking)
    take_spotlight(play, who)
    return None


def require_investigative_spend(sight: Sight, who: Character, ability: str, points: int) -> None:
    require(not (why := too_hurt_to_spend(sight, who)), why)
    require_points(sight, who, ability, points)


def too_hurt_to_spend(sight: Sight, who: Character) -> str:
    """Why they can make no Investigative spend; empty if they can."""
    hurt = f"{sight.name(who)} is {spoken(who.wound)}, and cannot make Investigative spends."
    return "" if who.wound == "unhurt" else hurt


def with_timecraft(play: Play, attempt: Attempt) -> Attempt:
    """Pay for a second die. A fading agent who fails the roll for that spend keeps the point, and rolls one."""
    rules = play.section(play.rules.time_travel, "Timecraft")
    play.section(rules.craft_ability or None, "ability that buys a second die")
    fading = spend_points(play, play.by_id(attempt.who), rules.craft_ability, rules.craft_cost, reason="two dice")
    if fading and not play.rehearsing:
        require(not fading.waiting, "The fading roll for Timecraft comes first. Enter its die.", field="dice")
        if not fading.attempt.success:
            return attempt
    return attempt.but(best_of=2)


def is_fading(sight: Sight, who: Character) -> bool:
    mind = sight.rules.mind
    return bool(mind.ability) and mind.gates_spends and who.pool(mind.ability) <= 0


def _spend(play: Play, who: Character, ability: str, points: int, reason: str, asking: bool) -> None:
    left = play.now(who).pool(ability) - points
    play.tell("spent", who=who, ability=ability, points=points, left=left, reason=reason, audience=sheet_readers(who))
    pay(play, who, ability, points)
    if asking and who.is_agent and play.is_investigative(ability):
        earlier = open_spend(play, who, ability) or OpenSpend(f"{who.id}.{ability}.spend", who.id, ability, 0)
        play.put(earlier.but(points=earlier.points + points, reason=reason or earlier.reason))


@settles("fading")
def _hold_together(settling: Settling) -> None:
    stakes = settling.roll.stakes
    if settling.roll.attempt.success:
        _spend(settling.play, settling.who, stakes["ability"], stakes["points"], stakes["reason"], "asking" in stakes)


def spotlight(sight: Sight, ability: str, team: list[Character] | None = None) -> list[Character]:
    """The highest pool, then the highest rating, then all who tie."""
    able = [
        agent for agent in team or every_agent(sight) if agent.ratings.get(ability) and not incapacity(sight, agent)
    ]
    best = max(((agent.pool(ability), agent.rating(ability)) for agent in able), default=None)
    return [agent for agent in able if (agent.pool(ability), agent.rating(ability)) == best]
