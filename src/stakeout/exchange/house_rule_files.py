"""A table's house rules as a TOML file to share."""

import re
import tomllib
from typing import Any

from stakeout import rulesets
from stakeout.exchange.limits import DEEPEST, LARGEST_HOUSE_RULES, TOO_DEEP, require_shallow, require_size
from stakeout.exchange.text import decode, plain_spaces, quoted, tidy, unfenced, whole_number
from stakeout.rules.kernel.campaign import Campaign
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rulesets import Ruleset

_FILE = "The house-rule file"
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# tomllib takes time in the square of a dotted key's length, so a long one is refused before it is parsed.
_LONG_DOTTED_KEY = re.compile(
    rf"""^[\[ \t]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{DEEPEST}}}""", re.MULTILINE
)


def write_house_rules(campaign: Campaign) -> str:
    """Only what differs from the published game."""
    import tomli_w

    settings = tomli_w.dumps({"game": campaign.game, "house_rules": _without_nulls(campaign.house_rules)})
    return f"# Stakeout house rules. A rule that is not here keeps its default.\n{settings}"


def read_house_rules(content: bytes, game: str) -> dict[str, Any]:
    """The `rules` for `house_rules.set`, checked against the game. Raises Refusal."""
    require_size(len(content), LARGEST_HOUSE_RULES, _FILE)
    published = rulesets.load(game)
    settings = _parsed(plain_spaces(unfenced(decode(content))))
    require(settings, f"{_FILE} is empty.", "invalid")
    given = _by_known_name(settings, ["game", "house_rules"])
    _require_game(str(given.pop("game", game)), published)
    listed = given.pop("house_rules", {})
    require(isinstance(listed, dict), "Put the rules under a line that reads [house_rules].", "invalid")
    require(not given.keys() & listed.keys(), f"{_FILE} sets one rule twice. Keep one.", "invalid")
    rules = _by_known_name(given | listed, list(published.house_rules))
    rules = {
        key: _like(published.value_of(key), value) if key in published.house_rules else value
        for key, value in rules.items()
    }
    try:
        rulesets.load(game, rules)
    except rulesets.HouseRuleError as error:
        raise Refusal("invalid", str(error)) from None
    except TypeError:
        raise Refusal("invalid", f"{_FILE} holds a date or a time. If it is text, put it in quotes.") from None
    return rules


def _parsed(text: str) -> dict[str, Any]:
    require(not _LONG_DOTTED_KEY.search(text), f"{_FILE} {TOO_DEEP}", "invalid")
    try:
        settings = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        advice = ' Use straight quotes (").' if re.search("= *[“‘]", text) else ""
        raise Refusal("invalid", f"{_FILE} is not TOML: {error}.{advice}") from None
    except RecursionError:
        raise Refusal("invalid", f"{_FILE} {TOO_DEEP}") from None
    except ValueError:
        raise Refusal("invalid", f"{_FILE} holds a number that is too long.") from None
    require_shallow(settings, _FILE)
    return settings


def _require_game(named: str, published: Ruleset) -> None:
    if name_key(named) not in (published.game, name_key(published.words.title)):
        meant = rulesets.load(name_key(named)).words.title if name_key(named) in rulesets.GAMES else quoted(named)
        raise Refusal("invalid", f"These house rules are for {meant}, and this campaign is {published.words.title}.")


def _by_known_name(settings: dict[str, Any], names: list[str]) -> dict[str, Any]:
    known = {name_key(name): name for name in names}
    renamed = {known.get(name_key(key), tidy(key)): value for key, value in settings.items()}
    require(len(renamed) == len(settings), f"{_FILE} sets one rule twice, spelled two ways. Keep one.", "invalid")
    return renamed


def _like(default: Any, value: Any) -> Any:
    """The value as the kind of thing that the default is, where it plainly means one: "3" for 3, "off" for false."""
    if isinstance(value, dict):
        known = default if isinstance(default, dict) else getattr(default, "__dict__", {})
        any_row = next(iter(known.values()), None) if isinstance(default, dict) else None
        fields = _by_known_name(value, list(known))
        return {key: _like(known.get(key, any_row), inner) for key, inner in fields.items()}
    if isinstance(default, bool) and isinstance(value, str):
        return _SWITCHES.get(name_key(value), value)
    if type(default) is int and (number := whole_number(value)) is not None:
        return number
    return tidy(value) if isinstance(value, str) else value


def _without_nulls(value: Any) -> Any:
    """TOML has no null, and a field that is left out means the same."""
    if isinstance(value, dict):
        return {key: _without_nulls(inner) for key, inner in value.items() if inner is not None}
    return value
