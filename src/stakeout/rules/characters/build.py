"""Build points: the budget for a new agent, and raising ratings later."""

from collections.abc import Mapping
from dataclasses import dataclass

from stakeout.rules.characters.cherries import free_points
from stakeout.rules.condition.fitness import first_roll, is_alive, require_ready
from stakeout.rules.condition.spending import rerate
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Name, SomePoints, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rulesets import Ruleset


@dataclass(frozen=True, slots=True)
class Budget:
    general_spent: int
    general_points: int
    investigative_spent: int
    investigative_points: int
    warnings: list[str]


def rating_cap(rules: Ruleset, ability: str) -> int:
    """0 where there is none."""
    return {rules.roles.health: rules.build.health_cap, rules.mind.ability: rules.build.stability_cap}.get(ability, 0)


def budget(rules: Ruleset, ratings: Mapping[str, int], players: int) -> Budget:
    """How a new agent's ratings stand against the budget. Nothing here is ever a refusal."""
    build, abilities, free = rules.build, rules.abilities, free_points(rules, ratings)

    def spent(names: list[str]) -> int:
        return sum(max(0, ratings.get(name, 0) - free[name]) for name in names)

    by_size = sorted((int(size), points) for size, points in build.investigative_points.items() if size.isdecimal())
    points = next((points for size, points in by_size if players <= size), by_size[-1][1] if by_size else 0)
    general, investigative = spent(abilities.all_general), spent(abilities.all_investigative)
    warnings = [
        f"{used} {kind} points are spent, and the budget is {most}."
        for kind, used, most in (("General", general, build.general_points), ("Investigative", investigative, points))
        if used > most
    ]
    second, highest = sorted([0, *(ratings.get(name, 0) for name in abilities.all_general)])[-2:]
    if second * 2 < highest and len(abilities.all_general) > 1:
        warnings.append(f"The second-highest General rating, {second}, is under half of the highest, {highest}.")
    warnings += [
        f"{name} is capped at {cap} at this table."
        for name, rating in ratings.items()
        if 0 < (cap := rating_cap(rules, name)) < rating
    ]
    return Budget(general, build.general_points, investigative, points, warnings)


def pay_build_points(play: Play, who: Character, points: int) -> None:
    require(is_alive(play, who), f"{who.name} is past improving.")
    held = play.now(who).build_points
    require(held >= points, f"{who.name} has {held} build points, and this needs {points}.", "insufficient_pool")
    play.update(who, build_points=held - points)
    play.paid.append((who.id, "build points", points))


class SpendBuildPoints(About):
    ability: Name
    points: SomePoints = 1


@command("build.spend", players="who ability points")
def spend_build_points(play: Play, order: SpendBuildPoints) -> None:
    """Raise a rating, and its pool with it, by one per build point."""
    who, ability = play.agent(order.who), play.ability(order.ability)
    require(ability != play.rules.abilities.monstrous, f"Only opponents have {ability}.")
    rating, cap = who.rating(ability) + order.points, rating_cap(play.rules, ability)
    require(not cap or rating <= cap, f"{ability} is capped at {cap} at this table.")
    if ability == play.rules.roles.health and first_roll(play, who):
        require_ready(play, who)
    pay_build_points(play, who, order.points)
    rerate(play, who, ability, order.points)
    play.tell("rating_raised", who=who, ability=ability, rating=rating, points=order.points)
