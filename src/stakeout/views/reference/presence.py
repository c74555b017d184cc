"""Articles on an absent player, on years, and on what agents and opponents have with them."""

from collections.abc import Iterator

from stakeout.rules.kernel.names import listed
from stakeout.rulesets import Ruleset
from stakeout.views.reference.article import Article, sentences
from stakeout.views.reference.timewatch import topic_of


def on_years(rules: Ruleset) -> Iterator[Article]:
    if not (travel := rules.time_travel):
        return
    yield Article(
        topic_of(rules),
        "Years, and a split team",
        "Everyone who has travelled is in a year. Beginning a scene that is set in another one makes the trip. From "
        "the Timeline tab, a player can propose a jump, or help from their future self.",
        words="when era split party cut regroup",
        cues=["another year", "rejoin"],
    )
    if travel.craft_ability:
        yield Article(
            topic_of(rules),
            travel.craft_ability,
            f"Spend {travel.craft_cost} before any General test to roll two dice for it, and keep the better.",
            words="reroll second die advantage",
            reads="time_travel.craft_cost",
        )
    if pacifist := rules.combat.weapons.get("pacifist"):
        yield Article(
            "Fights",
            "The PaciFist",
            f"It stuns. Use it with {pacifist.ability} up to Close range, or with {pacifist.melee_ability} at "
            "Point-Blank.",
            words="scuffle melee",
            cues=["PaciFist"],
        )
    if rules.abilities.stands_in_for:
        yield Article(
            "Fights",
            f"{rules.abilities.monstrous} in place of another pool",
            f"An opponent with {rules.abilities.monstrous} pays from it for {listed(rules.abilities.stands_in_for)}, "
            "where it has no rating of its own. It heals only itself that way.",
            words="fallback",
            cues=["no Vehicles"],
        )


def on_attendance(rules: Ruleset) -> Iterator[Article]:
    yield Article(
        "Characters",
        "An absent player",
        "Their agent is away: left out of calls, trips, fights and the spotlight unless named, though time passes for "
        "them. A game session that ends while they are away earns them no build points.",
        words="away missing absence attendance",
        cues=["who is away"],
    )
    issue = rules.build.standard_issue
    arms = (
        [rules.combat.weapons[key].label or key for key in issue.weapons if key in rules.combat.weapons]
        if issue
        else []
    )
    if rules.tests.gear_ability:
        yield Article(
            "Characters",
            f"Gear and {rules.tests.gear_ability}",
            sentences(
                f"To turn out to have something, test {rules.tests.gear_ability}. Name a weapon or armor, and on a "
                "success it goes on your sheet. Armor does not add up: the better counts.",
                issue and f"The standard issue: {listed([*arms, *issue.gear])}.",
            ),
            words="equipment kit standard issue",
        )
