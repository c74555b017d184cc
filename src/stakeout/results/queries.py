"""The results of queries about the campaign."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from stakeout.results.things import (
    Chase,
    City,
    Contest,
    Counter,
    Details,
    Fight,
    Node,
    Note,
    NotebookPage,
    Owed,
    Part,
    Pin,
    Roll,
    Sheet,
    String,
    Vampyramid,
)


class TableView(TypedDict):
    campaign: Details
    agents: list[Sheet]
    opponents: list[Sheet]
    owed: list[Owed]
    fights: list[Fight]
    chases: NotRequired[list[Chase]]
    contests: list[Contest]
    counters: list[Counter]
    offers: list[Details]
    challenges: list[Details]
    refresh_requests: list[Details]
    unjudged: list[Details]
    casebook: list[Details]
    overlooked: NotRequired[list[str]]
    retired: NotRequired[list[Any]]
    history: NotRequired[Details]
    conspiracy: NotRequired[Details]
    vampyramid: NotRequired[Vampyramid]
    heat: NotRequired[Details]
    operations: NotRequired[list[Details]]
    guests: NotRequired[list[Details]]
    encounters: NotRequired[list[Details]]
    saved_chases: NotRequired[list[Details]]
    saved_opponents: NotRequired[list[Details]]
    trust: NotRequired["Trust"]
    stitches: NotRequired[Details]
    trips: NotRequired[list[Details]]
    parties: NotRequired[list[Details]]
    proposals: NotRequired[list[Details]]
    milestones: NotRequired[list[Details]]


class LogEntry(TypedDict):
    at: str
    text: str
    lines: list[str]
    rolls: list[Roll]
    corrected: bool
    entry: NotRequired[int]
    command: NotRequired[str]
    secret: NotRequired[bool]


class Log(TypedDict):
    entries: list[LogEntry]


class Spotlight(TypedDict):
    who: list[str]


class Cost(TypedDict):
    who: NotRequired[str]
    pool: str
    points: int


class Preview(TypedDict):
    cost: list[Cost]
    lines: NotRequired[list[str]]
    deaths: NotRequired[list[str]]


class Threshold(TypedDict):
    hit_threshold: NotRequired[int]
    breakdown: list[Part]
    ability: str
    bonuses: list[Part]
    cost: list[Cost]


class Options(TypedDict):
    options: list[Details]
    moves: list[Details]


class HouseRules(TypedDict):
    rules: dict[str, Details]


class Rule(TypedDict):
    topic: str
    title: str
    text: str
    table: list[list[str]]
    house_rules: list[Any]
    rulings: list[str]


class Rules(TypedDict):
    rules: list[Rule]


class Lost(TypedDict):
    lost: list[Details]


class Conspiracy(TypedDict):
    levels: list[Details]
    nodes: list[Node]
    links: list[Details]


class Heat(TypedDict):
    cities: list[City]
    table: NotRequired[dict[str, int]]
    roll: NotRequired[str]


class Trust(TypedDict):
    placed: list[Details]
    unplaced: dict[str, int]
    help: NotRequired[int]
    betrayal: NotRequired[int]


class Casebook(TypedDict):
    findings: list[Details]


class Notes(TypedDict):
    notes: list[Note]


class Notebook(TypedDict):
    pages: list[NotebookPage]


class Board(TypedDict):
    pins: list[Pin]
    strings: list[String]


class Recap(TypedDict):
    title: str
    date: str
    session: int
    sessions: int
    version: str
    note: str
    highlights: list[Details]
    scenes: list[Details]
    open: list[str]
    previously: list[str]
    markdown: str


class Build(TypedDict):
    players: int
    free: dict[str, int]
    general_spent: int
    general_points: int
    investigative_spent: int
    investigative_points: int
    warnings: list[str]
    unlocked: dict[str, list[str]]
    ratings: NotRequired[dict[str, int]]


class Team(TypedDict):
    coverage: dict[str, dict[str, int]]
    uncovered: list[str]


class LibraryEntry(TypedDict):
    name: str
    kind: str
    group: str
    summary: str
    source: str
    also: list[str]


class Library(TypedDict):
    entries: list[LibraryEntry]


class Hit(TypedDict):
    kind: str
    name: str
    text: str
    id: NotRequired[str]


class Search(TypedDict):
    hits: list[Hit]


class Parsed(TypedDict):
    command: dict[str, Any]
    says: str
