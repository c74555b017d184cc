"""A table's house rules as a TOML file to share; and a game file, which is the same with more keys."""

import re
import tomllib
from types import SimpleNamespace
from typing import Any

from stakeout import rulesets
from stakeout.exchange.limits import DEEPEST, LARGEST_HOUSE_RULES, TOO_DEEP, require_shallow, require_size
from stakeout.exchange.text import decode, plain_spaces, quoted, tidy, unfenced, whole_number
from stakeout.rules.kernel.campaign import Campaign
from stakeout.rules.kernel.names import name_key, nearest
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rulesets import Ruleset
from stakeout.rulesets.game_file import GameFile, GameFileError, GameWords
from stakeout.rulesets.house_rules import merged

Settings = dict[str, Any]

_FILE = "The file"
_KEYS = re.compile(
    r"^[ \t]*+(?:\[house.?rules[\].]|game *+=|name *+= *+[\"'“]|(?:general|borrow) *+= *+\[|\[roles\]$|\[\[tracks)",
    re.MULTILINE | re.IGNORECASE,
)
_TYPICAL: Settings = {
    "words": dict.fromkeys(GameWords.model_fields, ""),
    "turns": {"order": "", "first": [""]},
    "free": {"": 0},
    "tracks": [SimpleNamespace(ability="", refreshes=True, states={"": 0})],
}
"""The shape of a game file's values, for `_like`."""
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# tomllib takes time in the square of a dotted key's length, so a long one is refused before it is parsed.
_LONG_DOTTED_KEY = re.compile(
    rf"""^[\[ \t]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{DEEPEST}}}""", re.MULTILINE
)


def write_house_rules(campaign: Campaign) -> str:
    """Only what differs from the game. A game that came from a file is written with them, so that it can be shared."""
    if not campaign.game_file:
        settings = as_toml({"game": campaign.game, "house_rules": campaign.house_rules})
        return f"# Stakeout house rules. A rule that is not here keeps its default.\n{settings}"
    rules = merged(campaign.game_file.get("house_rules", {}), campaign.house_rules)
    if "investigative_points" in campaign.house_rules:  # The file may give one number for all its rows.
        rules["investigative_points"] = rulesets.load(campaign.plays, campaign.house_rules).build.investigative_points
    return write_game(campaign.game_file | {"house_rules": rules})


def write_game(settings: Settings) -> str:
    return f"# A game for Stakeout. What is not here is as in the game that it starts from.\n{as_toml(settings)}"


def as_toml(settings: Settings) -> str:
    import tomli_w

    return tomli_w.dumps(_without_nulls(settings))


def is_rule_file(text: str) -> bool:
    return bool(_KEYS.search(text))


def read_house_rules(content: bytes, game: str | Settings) -> Settings:
    """The `rules` for `house_rules.set`, checked against a campaign's game. Raises Refusal."""
    published = rulesets.load(game)
    own, listed = _split(content)
    if own.keys() - {"game"}:
        held = {"game": game} if isinstance(game, str) else game
        require(
            _essence(checked_game(own)) == _essence(held),
            f"This file describes a game, and a campaign keeps the game that it began with: {published.words.title}. "
            "Start a new campaign from the file.",
            "invalid",
        )
    elif "game" in own:
        _require_game(str(own["game"]), published)
    rules = _like_those_of(published, listed)
    _checked(game, rules)
    return rules


def says_its_game(content: bytes) -> bool:
    return bool(_split(content)[0])


def read_game_file(content: bytes) -> tuple[str | Settings, Settings]:
    """The `game` and `house_rules` for `campaign.new`. Raises Refusal."""
    own, listed = _split(content)
    if own.keys() - {"game"}:
        return checked_game(own | {"house_rules": listed}), {}
    require(own, 'The file does not say which game it starts from. Add a line such as game = "nba".', "invalid")
    game = checked_game(own)["game"]
    return game, read_house_rules(content, game)


def checked_game(given: Settings) -> Settings:
    """A game file's settings as the ruleset takes them, however they were typed. Raises Refusal."""
    settings = {key: _like(_TYPICAL.get(key), value) for key, value in given.items() if key != "house_rules"}
    if isinstance(named := settings.get("game"), str):
        ours = {name_key(each): game for game in rulesets.GAMES for each in (game, rulesets.load(game).words.title)}
        settings["game"] = ours.get(name_key(named), named)
    listed = given.get("house_rules", {})
    known = {rule for game in rulesets.GAMES for rule in rulesets.load(game).house_rules}
    for key in (key for key in listed if name_key(key) not in map(name_key, known)):
        near = nearest(key[:80], [*GameFile.model_fields, *known], 0.7)
        advice = f"Did you mean {near}? " * bool(near) + f"The keys are {', '.join(GameFile.model_fields)}"
        raise Refusal("invalid", str(GameFileError(tidy(key)[:80], f"there is no such key. {advice}.")))
    rules = _like_those_of(_checked(settings, {}), listed)
    settings |= {"house_rules": rules} if rules else {}
    _checked(settings, {})
    return settings


def _essence(game: Settings) -> Settings:
    return rulesets.load(game | {"house_rules": {}}).model_dump(exclude={"key"})


def _split(content: bytes) -> tuple[Settings, Settings]:
    """The keys that describe a game, and the house rules, which may stand with them or under their own heading."""
    require_size(len(content), LARGEST_HOUSE_RULES, _FILE)
    settings = parsed_toml(plain_spaces(unfenced(decode(content))))
    require(settings, f"{_FILE} is empty.", "invalid")
    given = _by_known_name(settings, list(GameFile.model_fields))
    listed = given.pop("house_rules", {})
    require(isinstance(listed, dict), "Put the rules under a line that reads [house_rules].", "invalid")
    own = {key: given.pop(key) for key in list(given) if key in GameFile.model_fields}
    if isinstance(own.get("details"), dict):
        given["details"] = own.pop("details")
    require(not given.keys() & listed.keys(), f"{_FILE} sets one rule twice. Keep one.", "invalid")
    return own, given | listed


def _like_those_of(published: Ruleset, listed: Settings) -> Settings:
    rules = _by_known_name(listed, list(published.house_rules))
    return {
        key: _like(published.value_of(key), value) if key in published.house_rules else value
        for key, value in rules.items()
    }


def _checked(game: str | Settings, rules: Settings) -> Ruleset:
    try:
        return rulesets.load(game, rules)
    except rulesets.HouseRuleError as error:
        raise Refusal("invalid", str(error)) from None
    except TypeError:
        raise Refusal("invalid", f"{_FILE} holds a date or a time. If it is text, put it in quotes.") from None


def parsed_toml(text: str) -> dict[str, Any]:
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
    if name_key(named) not in (
        published.game,
        *(name_key(it.words.title) for it in (published, rulesets.load(published.game))),
    ):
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
    if isinstance(value, list):
        return [_like(default[0] if isinstance(default, list) and default else None, each) for each in value]
    if isinstance(default, bool) and isinstance(value, str):
        return _SWITCHES.get(name_key(value), value)
    if type(default) in (int, dict) and (number := whole_number(value)) is not None:
        return number
    return tidy(value) if isinstance(value, str) else value


def _without_nulls(value: Any) -> Any:
    """TOML has no null, and a field that is left out means the same."""
    if isinstance(value, dict):
        return {key: _without_nulls(inner) for key, inner in value.items() if inner is not None}
    return value
