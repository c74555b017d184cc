"""Articles on hazards, sneaking, incidents and disorders."""

from collections.abc import Iterator

from stakeout.rulesets import Ruleset
from stakeout.rulesets.dangers import Hazard
from stakeout.views.reference.article import Article, modifier, sentences, titled
from stakeout.views.steps.traits import hazard_text

TOPIC = "Dangers"
CUES = {"fall": "A fall or a blast", "grenade": "A fall or a blast", "minor_fire": "A fire burns"}


def _strengths(hazard: Hazard) -> str:
    grades = ", ".join(f"{each.label.lower()} {modifier(each.modifier)}" for each in hazard.grades)
    limited = (hazard.least, hazard.most) != (Hazard().least, Hazard().most)
    return sentences(
        limited and f"Add from {modifier(hazard.least)} to {modifier(hazard.most)}.",
        grades and f"{'Such as' if limited else 'Add'}: {grades}.",
    )


def on_hazards(rules: Ruleset) -> Iterator[Article]:
    hazards = rules.harm.hazards
    yield Article(
        TOPIC,
        "Hazards",
        "The Director may first call a test to avoid one, and may have it strike after a delay on the game clock. One "
        "that goes on is a tag, until its way out is taken or the Director ends it. For any other harm, the Director "
        "names the dice, a modifier and its kind, and armor counts if it protects against that kind.",
        words="danger trap harm",
        reads="harm.hazards",
    )
    for group in dict.fromkeys(each.group for each in hazards.values()):
        own = {name: each for name, each in hazards.items() if each.group == group}
        rows = [[titled(name), sentences(hazard_text(rules, name), _strengths(each))] for name, each in own.items()]
        yield Article(
            TOPIC,
            group,
            "",
            [["Hazard", "Does"], *rows],
            words=" ".join(word for name, each in own.items() for word in ("hazard", titled(name), *each.also)),
            cues=[CUES[name] for name in own if name in CUES],
        )


def on_sneaking(rules: Ruleset) -> Iterator[Article]:
    sneak, notice = rules.roles.sneak, rules.roles.notice
    yield Article(
        TOPIC,
        "Sneaking and noticing",
        f"A test{f' of {sneak}' * bool(sneak)} to get past an opponent adds its Alertness to the Difficulty. A test"
        f"{f' of {notice}' * bool(notice)} to spot one adds its Stealth. Of several, the highest counts. Whoever fails "
        "to spot an ambush is surprised.",
        words="alertness stealth ambush past spot hide",
    )


def on_horrors(rules: Ruleset) -> Iterator[Article]:
    mind, disorders = rules.mind, rules.mind.disorders
    if mind.incidents and rules.at_stake:
        incidents = sorted(mind.incidents.values(), key=lambda each: each.loss)
        yield Article(
            TOPIC,
            f"{rules.at_stake[0]} losses",
            "What a failed test costs, by what brought it on.",
            [["Incident", "Loss"], *([each.label, each.loss] for each in incidents)],
            words="loss incident horror",
            reads="mind.incidents",
        )
    if disorders:
        yield Article(
            TOPIC,
            "Disorders",
            sentences(
                f"An agent who becomes {mind.states[1]} gains a disorder, which the Director names.",
                mind.carer
                and f"{disorders.lucid_cost} {mind.carer} buys a lucid scene. To cure it takes {disorders.tests} "
                f"{mind.carer} tests at {disorders.difficulty} in a row, one at the start of each operation, while "
                f"{mind.ability} stays above 0.",
                "A second disorder is for life.",
            ),
            words="mental illness madness insanity lucid cure treatment therapy",
            reads="mind.disorders",
            cues=["second disorder"],
        )
