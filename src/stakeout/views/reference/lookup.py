"""The whole reference, with its house rules and rulings in place, and finding a rule in it."""

import re
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain
from json import dumps, loads

from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.command import Command, Line, command
from stakeout.rules.kernel.house_rules import known_house_rules
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import EMPTY
from stakeout.rulesets import Ruleset
from stakeout.rulesets.core import Ruling
from stakeout.views import View
from stakeout.views.campaign.house_rules import setting_text, settings_of
from stakeout.views.reference import characters, chase, combat, conspiracy, harm, options, timewatch
from stakeout.views.reference.article import Article

WEAKEST_MATCH = 8
"""A match is left out if the best is more than this many times as good."""

CHAPTERS = (
    *(characters.on_tests, combat.on_attacks, timewatch.on_stunning, combat.on_turns, options.on_options),
    *(harm.on_harm, harm.on_time, timewatch.on_stitches, timewatch.on_paradox, chase.on_chases),
    characters.on_characters,
)


def _rests_on(rules: Ruleset, article: Article, house_rule: str) -> bool:
    path = f"{rules.house_rules[house_rule].path}."
    return any(path.startswith(f"{read}.") for read in article.reads.split())


def _concerns(rules: Ruleset, article: Article, ruling: Ruling) -> bool:
    cued = any(cue.casefold() in ruling.text.casefold() for cue in article.cues)
    return cued or bool(ruling.house_rule and _rests_on(rules, article, ruling.house_rule))


def _house_rule_text(setting: View) -> str:
    default = "" if setting["kind"] == "table" else f" (normally {setting_text(setting, 'default')})"
    return f"{setting['label']}: {setting_text(setting)}{default}."


def _article_view(article: Article, house_rules: list[str], rulings: list[str]) -> View:
    return {
        "topic": article.topic,
        "title": article.title,
        "text": article.text,
        "table": [[str(cell) for cell in row] for row in article.table],
        "house_rules": house_rules,
        "rulings": rulings,
    }


@lru_cache(maxsize=8)
def _reference(game: str, house_rules: str, directs: bool) -> list[tuple[str, View]]:
    """Each article with its search words. A ruling that a house rule has replaced is left out."""
    empty_table = Sight(EMPTY.put(Campaign(CAMPAIGN, game, "", house_rules=loads(house_rules))))
    rules = empty_table.rules
    changed = {key: setting for key, setting in settings_of(rules).items() if setting["changed"]}
    replaced = [key for key, setting in changed.items() if setting["kind"] != "table"]
    rulings = [ruling for ruling in rules.rulings if ruling.house_rule not in replaced]
    found, placed = [], set()
    if changed:
        article = Article("This table", "House rules", "")
        found.append(("", _article_view(article, [_house_rule_text(each) for each in changed.values()], [])))
    for article in chain(*(chapter(rules) for chapter in CHAPTERS), conspiracy.on_conspiracy(empty_table)):
        notes = [_house_rule_text(setting) for key, setting in changed.items() if _rests_on(rules, article, key)]
        its_own = [ruling.text for ruling in rulings if _concerns(rules, article, ruling)]
        placed.update(its_own)
        if directs or not article.directors_own:
            found.append((article.words, _article_view(article, notes, its_own)))
    unplaced = [ruling for ruling in rulings if ruling.text not in placed]
    for topic in dict.fromkeys(ruling.topic for ruling in unplaced):
        texts = [ruling.text for ruling in unplaced if ruling.topic == topic]
        found.append(("", _article_view(Article("Other rulings", f"{topic}: rulings", ""), [], texts)))
    return found


def _words(*texts: str) -> list[str]:
    return re.findall(r"\w+", " ".join(texts).casefold())


def _search_fields(keywords: str, article: View) -> list[tuple[int, list[str]]]:
    """The words of an article, by how much a match among them counts."""
    rows = article["table"]
    return [
        (20, _words(article["title"])),
        (8, _words(keywords)),
        (5, _words(*(cell for row in rows[1:] for cell in row[:2]))),
        (2, _words(article["text"], article["topic"], *(cell for row in rows for cell in row))),
        (1, _words(*article["house_rules"], *article["rulings"], "ruling" if article["rulings"] else "")),
    ]


def _score(wanted: list[str], fields: list[tuple[int, list[str]]]) -> int:
    """0 unless each wanted word begins some word of the article."""
    scores = [
        sum(weight + (word in words) for weight, words in fields if any(each.startswith(word) for each in words))
        for word in wanted
    ]
    return sum(scores) if all(scores) else 0


def rules_view(sight: Sight, search: str = "") -> list[View]:
    """Every article, or the best matches first. A word that matches nothing is taken for the nearest that does."""
    reference = _reference(sight.campaign.game, dumps(known_house_rules(sight)), sight.seat.directs)
    if not _words(search):
        return [article for _, article in reference]
    indexed = [(_search_fields(keywords, article), article) for keywords, article in reference]
    known = sorted({word for fields, _ in indexed for _, words in fields for word in words})
    wanted = [
        word if any(each.startswith(word) for each in known) else [*get_close_matches(word, known, 1, 0.82), word][0]
        for word in _words(search)[:8]
    ]
    scored = [(score, article) for fields, article in indexed if (score := _score(wanted, fields))]
    scored.sort(key=lambda pair: (_words(pair[1]["title"]) != wanted, -pair[0]))
    return [article for score, article in scored if score * WEAKEST_MATCH >= scored[0][0]]


class ShowRules(Command):
    search: Line = ""


@command("rules.show", query=True, players="search", roles=("player", "display", "guest"))
def show_rules(play: Play, order: ShowRules) -> View:
    """The rules in force, with their house rules and rulings: all of them, or the best matches for `search`."""
    return {"rules": rules_view(play, order.search)}
