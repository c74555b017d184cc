"""Clues, scenes and the stage; and two things that come up in any scene."""

from collections.abc import Iterator

from stakeout.rulesets import Ruleset
from stakeout.views.reference.article import Article


def on_investigation(rules: Ruleset) -> Iterator[Article]:
    director, operation = rules.words.director, rules.words.operation
    yield Article(
        "Tests",
        "Kinds of clue",
        "A clue may be found with any one of several abilities.",
        [
            ["Kind", "Is given"],
            ["Floating", f"in any scene of the {operation}"],
            ["Leveraged", f"after another clue, unless the {director} chooses to give it sooner"],
            ["Timed", f"so long after the {director} sets it going, by the game clock"],
        ],
    )
    yield Article(
        "Tests",
        "Leads and the stage",
        "A scene that has not begun is an open lead once a clue to it has been given. An opponent is on stage from "
        "when it is revealed, fights, gives chase or is in the cast of a scene that begins, until the scene ends.",
        words="unreachable cast",
        directors_own=True,
    )
    if "Preparedness" in rules.abilities.every:
        yield Article(
            "Tests",
            "Preparedness",
            "Test it to have brought something that nobody thought to list. The less likely the thing, the higher "
            "the Difficulty. Ordinary kit, and the tools of your own abilities, need no test.",
            words="gear equipment kit",
        )
