"""Powers, weaknesses and conditions. No article names a power or a weakness, since players read these too."""

from collections.abc import Iterator

from stakeout.rulesets import Ruleset
from stakeout.views.reference.article import Article, sentences, titled
from stakeout.views.steps.traits import condition_text


def on_powers(rules: Ruleset) -> Iterator[Article]:
    topic, fuel, combat = "Powers", rules.abilities.monstrous, rules.combat
    yield Article(
        topic,
        "Powers",
        sentences(
            f"Anyone may have powers. One is paid for from {fuel} unless it names another pool, once for all its "
            "targets, and takes no action. It may change its user's Hit Threshold or its targets', and runs its steps "
            "in order. What lasts a round ends as its user's next turn begins; outside a fight, with the scene.",
            fuel in combat.athletic_abilities
            and f"{fuel} {rules.build.mastery}+ gives Hit Threshold {combat.athletic_threshold}.",
        ),
        words=f"{fuel} steps supernatural",
        cues=["A power", "A drain", "What lasts"],
    )
    yield Article(
        topic,
        "Weaknesses",
        "What a given monster fears is for the agents to find out. An attack with one of its banes harms it in full.",
        [
            ["Kind", "Means", "When it is exposed"],
            ["Bane", "It is harmed", "It suffers at once, and if the bane is ongoing, as each of its turns begins"],
            ["Block", "It cannot pass", f"It tests {fuel}. A failure usually costs it a turn"],
            ["Dread", "It cannot approach", "As a block"],
            ["Compulsion", "It must", "As a block"],
            ["Requirement", "It needs something", "Nothing is rolled"],
        ],
        words="expose vampire hunt",
    )
    rows = [
        [titled(name), condition_text(rules, row)]
        for name, row in rules.harm.conditions.items()
        if name not in rules.harm.hazards
    ]
    yield Article(
        topic,
        "Conditions",
        "A condition lasts until its time is up, its way out is taken, or the Director removes it. In a fight, the "
        "test for a way out is the turn's action. One that is not listed here is a tag.",
        [["Condition", "Effect"], *(row for row in rows if row[1])],
        words="status tag",
        reads="harm.conditions",
    )
