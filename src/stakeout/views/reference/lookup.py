"""The whole reference, with its house rules and rulings in place, and finding a rule in it."""

from functools import lru_cache
from itertools import chain
from json import dumps, loads

from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.command import Command, Line, command
from stakeout.rules.kernel.house_rules import known_house_rules
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import EMPTY
from stakeout.rulesets import GAMES, Ruleset
from stakeout.rulesets.core import Ruling
from stakeout.views import View
from stakeout.views.campaign.house_rules import setting_text, settings_of
from stakeout.views.finding.engine import KEYWORD, NAME, TEXT, Doc, Index, words
from stakeout.views.reference import (
    characters,
    chase,
    combat,
    conspiracy,
    dangers,
    harm,
    investigation,
    options,
    powers,
    presence,
    timewatch,
)
from stakeout.views.reference.abilities import on_each_ability
from stakeout.views.reference.article import Article

WEAKEST_MATCH = 8
"""A match is left out if the best is more than this many times as good."""

CHAPTERS = (
    *(characters.on_tests, combat.on_attacks, timewatch.on_stunning, combat.on_turns, options.on_options),
    *(harm.on_harm, harm.on_time, dangers.on_hazards, dangers.on_sneaking, dangers.on_horrors),
    *(timewatch.on_stitches, timewatch.on_paradox, chase.on_chases),
    *(presence.on_years, presence.on_attendance, investigation.on_investigation, characters.on_characters),
    powers.on_powers,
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
    own = {} if game in GAMES else loads(game)
    empty_table = Sight(EMPTY.put(Campaign(CAMPAIGN, own.get("game", game), "", "", loads(house_rules), game_file=own)))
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
            found.append((rules.say(article.words), _article_view(article.reworded(rules), notes, its_own)))
    unplaced = [ruling for ruling in rulings if ruling.text not in placed]
    for topic in dict.fromkeys(ruling.topic for ruling in unplaced):
        texts = [ruling.text for ruling in unplaced if ruling.topic == topic]
        found.append(("", _article_view(Article("Other rulings", f"{topic}: rulings", ""), [], texts)))
    titles = {article["title"] for _, article in found}
    return found + [(each.words, _article_view(each, [], [])) for each in on_each_ability(rules, titles)]


def _document(keywords: str, article: View) -> Doc:
    rows = article["table"]
    more = (
        (5, " ".join(cell for row in rows[1:] for cell in row[:2])),
        (TEXT, " ".join([article["topic"], *(cell for row in rows for cell in row)])),
        (1, " ".join([*article["house_rules"], *article["rulings"], "ruling" * bool(article["rulings"])])),
    )
    return Doc("rule", article["title"], article["text"], keywords, more=more)


@lru_cache(maxsize=8)
def _index(game: str, house_rules: str, directs: bool) -> Index:
    return Index((_document(*each) for each in _reference(game, house_rules, directs)), shortest_typo=6)


def _edition(sight: Sight) -> tuple[str, str, bool]:
    return sight.rules.key, dumps(known_house_rules(sight)), sight.seat.directs


def rules_index(sight: Sight) -> Index:
    return _index(*_edition(sight))


def rules_view(sight: Sight, search: str = "") -> list[View]:
    """Every article, or the best matches first."""
    articles = [article for _, article in _reference(*_edition(sight))]
    if not words(search):
        return articles
    scores = rules_index(sight).scores(search)
    best = sorted(scores, key=lambda place: (-scores[place], place))
    return [articles[place] for place in best if scores[place] * WEAKEST_MATCH >= min(scores[best[0]], NAME + KEYWORD)]


class ShowRules(Command):
    search: Line = ""


@command("rules.show", query=True, players="search", roles=("player", "display", "guest"))
def show_rules(play: Play, order: ShowRules) -> View:
    """The rules in force, with their house rules and rulings: all of them, or the best matches for `search`."""
    return {"rules": rules_view(play, order.search)}
