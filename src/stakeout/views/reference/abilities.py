"""An article for each ability."""

from collections.abc import Collection, Iterator

from stakeout.rulesets import Ruleset
from stakeout.views import View
from stakeout.views.reference.article import Article, sentences

EACH_ABILITY = "What each ability is for"


def about_view(rules: Ruleset, ability: str) -> View | None:
    about = rules.about.get(ability)
    return about.model_dump() if about else None


def on_each_ability(rules: Ruleset, taken: Collection[str]) -> Iterator[Article]:
    """These hold a game's own words, so they are not reworded. A title that is `taken` by a rule is told apart."""
    kinds = dict.fromkeys(rules.abilities.all_general, "A General ability: spend from it, and add that to a die.")
    for group, names in rules.abilities.groups.items():
        kinds |= dict.fromkeys(names, f"Investigative ({group}): any rating finds the core clue, with no roll.")
    for name, kind in kinds.items():
        about = rules.about.get(name)
        text = sentences(about and about.use, about and about.spend and f"With a spend: {about.spend}", kind)
        yield Article(EACH_ABILITY, f"{name} (ability)" if name in taken else name, text, words=name)
