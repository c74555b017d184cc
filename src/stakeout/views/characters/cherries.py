"""What a high rating gives, in words: the game's own benefits, and the table's cherries."""

from collections.abc import Iterator, Mapping

from stakeout.rules.characters.cherries import as_a_power, cherries_of
from stakeout.rules.chase.attacks import CHASE_FLOURISHES
from stakeout.rules.kernel.house_rules import hidden_conditions, without_hidden
from stakeout.rules.kernel.names import spoken
from stakeout.rulesets import Ruleset
from stakeout.rulesets.building import Cherry
from stakeout.rulesets.wording import capital, plural
from stakeout.views import View
from stakeout.views.steps.traits import power_text, price_text
from stakeout.views.steps.wording import sentence

FLASHBACK = "Say what you arranged earlier, and test Preparedness. After a success the Director may undo its subject."


def cherries_title(rules: Ruleset) -> str:
    return capital(plural(rules.build.cherry))


def cherry_text(rules: Ruleset, name: str, cherry: Cherry) -> str:
    """Anyone may read it, so it names no hidden condition."""
    cherry = cherry.model_copy(update={"does": without_hidden(cherry.does, hidden_conditions(rules))})
    power = as_a_power(rules, name, cherry)
    parts = [
        cherry.text.strip(),
        cherry.free and f"1 {rules.abilities.printed(cherry.free)} is free in the budget.",
        power.cost and sentence(f"costs {price_text(rules, power)}"),
        cherry.is_a_power and power_text(rules, power, {"user": "the user", "target": "the target"}),
    ]
    return " ".join(part for part in parts if part and isinstance(part, str))


def _gains(rules: Ruleset, ability: str) -> Iterator[tuple[str, str]]:
    combat = rules.combat
    if ability == rules.roles.athletics:
        yield f"Hit Threshold {combat.athletic_threshold}", f"In place of {combat.threshold}."
    for key, option in combat.options.items():
        if ability in option.needs and combat.is_on(key):
            yield option.label, option.explanation
    for label, roles in CHASE_FLOURISHES.values():
        if rules.chases and ability in rules.roles.filled(*roles):
            yield label, "Describe your move to refresh some of the pool, once per chase."
            yield "An edge in chases", "+1 to your rolls, unless the other side has it too."
    if rules.tests.flashbacks and ability == rules.roles.preparedness:
        yield "Flashback", rules.say(FLASHBACK)
    for name, cherry in cherries_of(rules, ability).items():
        free = f" (1 {rules.abilities.printed(cherry.free)} free)" if cherry.free else ""
        yield capital(spoken(name)) + free, "" if free and not cherry.text else cherry_text(rules, name, cherry)


def unlocked_by(rules: Ruleset, ability: str) -> list[str]:
    """What a rating of 8 or more in this ability gives, under the rules in force."""
    return [label for label, _ in _gains(rules, ability)]


def cherries_view(rules: Ruleset, ratings: Mapping[str, int] | None = None) -> View:
    """By ability, each with its label and its text: those that these `ratings` bring, or all."""
    held = (it for it in rules.abilities.all_general if ratings is None or ratings.get(it, 0) >= rules.build.mastery)
    gains = {ability: [list(gain) for gain in _gains(rules, ability)] for ability in held}
    return {"title": cherries_title(rules), "gains": {ability: each for ability, each in gains.items() if each}}


def background_text(rules: Ruleset, name: str) -> str:
    ratings = rules.build.backgrounds[name].ratings.items()
    return ", ".join(f"{rules.abilities.printed(ability)} {rating}" for ability, rating in ratings if rating)
