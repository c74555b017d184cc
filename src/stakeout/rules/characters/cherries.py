"""Cherries: what the table's data gives for a high rating."""

from collections import Counter
from collections.abc import Mapping

from stakeout.rules.kernel.character import Character, Power
from stakeout.rules.kernel.names import name_key
from stakeout.rulesets import Ruleset
from stakeout.rulesets.building import Cherry


def cherries_of(rules: Ruleset, ability: str) -> dict[str, Cherry]:
    return {name: it for name, it in rules.build.cherries.items() if rules.abilities.printed(it.ability) == ability}


def earned(rules: Ruleset, ratings: Mapping[str, int]) -> dict[str, Cherry]:
    cherries, printed = rules.build.cherries.items(), rules.abilities.printed
    return {name: it for name, it in cherries if ratings.get(printed(it.ability), 0) >= rules.build.mastery}


def free_points(rules: Ruleset, ratings: Mapping[str, int]) -> Counter[str]:
    """What the budget does not count: the game's free points, and those of the cherries that these ratings bring."""
    given = (rules.abilities.printed(cherry.free) for cherry in earned(rules, ratings).values() if cherry.free)
    return Counter(rules.build.free) + Counter(given)


def as_a_power(rules: Ruleset, name: str, cherry: Cherry) -> Power:
    fields = cherry.model_dump(include={"text", "cost", "per_target", "modifier", "defense", "lasts"})
    return Power(name, pool=rules.abilities.printed(cherry.pool or cherry.ability), does=tuple(cherry.does), **fields)


def powers_of(rules: Ruleset, who: Character) -> list[Power]:
    """A character's own, and then those of their cherries."""
    own = who.monster.powers if who.monster else ()
    cherries = ((name, cherry) for name, cherry in earned(rules, who.ratings).items() if cherry.is_a_power)
    others = (it for it in cherries if not any(name_key(it[0]) == name_key(power.name) for power in own))
    return [*own, *(as_a_power(rules, name, cherry) for name, cherry in others)]
