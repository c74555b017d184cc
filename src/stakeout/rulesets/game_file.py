"""A game file: a GUMSHOE game, described by how it differs from one of ours."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal, get_args
from unicodedata import category

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from stakeout.rulesets.about import About
from stakeout.rulesets.core import Accent, Style, Track
from stakeout.rulesets.house_rules import HouseRuleError
from stakeout.rulesets.names import name_key
from stakeout.rulesets.roles import Roles
from stakeout.rulesets.section import Section
from stakeout.rulesets.subsystems import SUBSYSTEMS

Game = Literal["nba", "timewatch", "gumshoe"]
GAMES: tuple[str, ...] = get_args(Game)
MOST_ABILITIES = 200


def _readable(name: str) -> str:
    if not name_key(name):
        raise ValueError("it must not be blank")
    if any(category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise ValueError("it must be a name on one line")
    return name.strip()


def _grouped(given: object) -> object:
    return {"Investigative": given} if isinstance(given, list) else given


Name = Annotated[str, Field(max_length=80), AfterValidator(_readable)]
Word = Annotated[str, Field(max_length=30), AfterValidator(_readable)]
Names = Annotated[list[Name], Field(max_length=MOST_ABILITIES)]


class GameWords(Section):
    """`agents` and `operations` are for plurals that do not just add an s."""

    director: Word | None = None
    agent: Word | None = None
    agents: Word | None = None
    operation: Word | None = None
    operations: Word | None = None


class Turns(Section):
    """Those who fight with an ability in `first` go before the rest, in that order."""

    order: Literal["rating", "passed"] | None = None
    first: Names | None = None


class GameFile(Section):
    """What is left out is as in `game`. Its `house_rules` are this game's defaults."""

    name: Name | None = None
    game: Game = "gumshoe"
    borrow: Names = []
    without: Names = []
    look: Style | None = None
    accent: Accent | None = None
    general: Names | None = None
    investigative: Annotated[dict[Name, Names], BeforeValidator(_grouped), Field(max_length=20)] | None = None
    details: Annotated[list[Name], Field(max_length=30)] | None = None
    words: GameWords = GameWords.model_construct()
    roles: dict[str, Annotated[str, Field(max_length=80)]] = {}
    free: dict[Name, Annotated[int, Field(ge=0, le=99)]] = {}
    turns: Turns = Turns.model_construct()
    tracks: Annotated[list[Track], Field(max_length=6)] | None = None
    about: Annotated[dict[Name, About], Field(max_length=2 * MOST_ABILITIES)] = {}
    house_rules: dict[str, Any] = {}


class GameFileError(HouseRuleError):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"In the game file, at {key}: {cause}")
        self.key, self.cause = key, cause


def what_would_work(given: object, among: Iterable[str]) -> str:
    by_key = {name_key(each): each for each in among}
    near = get_close_matches(name_key(str(given)[:80]), by_key, n=1)
    every = f"Use one of: {', '.join(list(by_key.values())[:40])}." if by_key else ""
    return f"Did you mean {by_key[near[0]]}? {every}" if near else every


def one_of(key: str, given: str, among: Iterable[str], noun: str) -> str:
    """The name as it is listed, however it was typed."""
    among = list(among)
    found = next((each for each in among if name_key(each) == name_key(given)), None)
    if found is None:
        wrong = f"“{given[:80]}” is not {noun}" if given else "it is missing"
        raise GameFileError(key, f"{wrong}. {what_would_work(given, among)}")
    return found


def read_game(settings: Mapping[str, Any]) -> GameFile:
    """Raises GameFileError. Whether its names agree with each other is found when the game is derived."""
    try:
        file = GameFile.model_validate(dict(settings))
    except ValidationError as error:
        raise _fault(error.errors()[0]) from None
    borrow, without = (
        [one_of(key, each, SUBSYSTEMS, "a subsystem") for each in getattr(file, key)] for key in ("borrow", "without")
    )
    if both := [each for each in without if each in borrow]:
        raise GameFileError("without", f"{both[0]} is also in borrow. Keep it in one of the two.")
    roles = {one_of(f"roles.{role[:80]}", role, Roles.model_fields, "a role"): it for role, it in file.roles.items()}
    return file.model_copy(update={"borrow": borrow, "without": without, "roles": roles})


_HOLDERS: dict[str, type[BaseModel]] = {"words": GameWords, "turns": Turns, "tracks": Track, "about": About}
_SHAPES = {
    "string_type": 'it must be text in quotes, such as "Keeper".',
    "int_type": "it must be a whole number, such as 4.",
    "bool_type": "it must be true or false.",
    "list_type": 'it must be a list, such as ["One", "Another"].',
    "dict_type": "it must be a table, with a line for each name = value.",
    "model_type": "it must be a table, with a line for each name = value.",
    "extra_forbidden": "there is no such key.",
    "missing": "it is missing, and must be given.",
    "greater_than_equal": "it must be {ge} or more.",
    "less_than_equal": "it must be {le} or less.",
    "string_too_long": "it must be {max_length} characters or fewer.",
    "string_too_short": "it must not be blank.",
    "too_long": "it may hold {max_length} at most.",
    "value_error": "{error}.",
}


def _fault(fault: Mapping[str, Any]) -> GameFileError:
    path = [str(step)[:80] for step in fault["loc"] if isinstance(step, str) and step != "[key]"]
    key, kind = ".".join(path).encode(errors="replace").decode(), fault["type"]
    if kind == "extra_forbidden":
        keys = _HOLDERS.get(path[0], GameFile).model_fields
        return GameFileError(key, f"there is no such key. {what_would_work(path[-1], keys)}")
    if path[:1] == ["about"] and kind == "model_type":
        return GameFileError(key, 'it must be text in quotes, or { use = "…", spend = "…" }.')
    if path == ["tracks"] and kind != "too_long":
        return GameFileError(key, "begin each track with a line that reads [[tracks]], and give it an ability.")
    return GameFileError(key, cause_of(fault))


def cause_of(fault: Mapping[str, Any]) -> str:
    """What pydantic found wrong, and what would work."""
    if fault["type"] == "literal_error":
        choices = fault["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"{fault['input']!r:.80} will not do. {what_would_work(fault['input'], choices)}"
    return _SHAPES.get(fault["type"], "it cannot be read.").format_map(fault.get("ctx", {}))
