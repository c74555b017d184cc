"""The results of the `odds.*` queries."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from stakeout.results.things import Details, Role


class Advice(TypedDict):
    spend: int
    chance: float


class RollOdds(TypedDict):
    success: float


class SpendOdds(TypedDict):
    cheapest: int | None
    certain: int | None
    options: list[Details]


class AttackOdds(TypedDict):
    hit: float
    critical: float
    mean_damage: float
    distribution: list[Details]
    drop: float | None


class MatchOdds(TypedDict):
    first_wins: float
    second_wins: float
    stalemate: float


class _ChaseAdvice(TypedDict, total=False):
    exact: bool
    escape_if_raised: float
    raise_helps: bool
    advice: dict[Role, list[Advice]]
    moves: dict[Role, list[str]]


class ChaseOdds(_ChaseAdvice):
    escape: float
    rounds: float


class EscapeOdds(_ChaseAdvice):
    """`escape` and `rounds` are None against a pool that the seat cannot see, and has not guessed."""

    chase: str
    guess: int | None
    escape: float | None
    rounds: float | None
    history: list[Details]
    escape_unless_raised: NotRequired[float]
    by_pattern: NotRequired[list[Role]]
    pools: NotRequired[dict[Role, int]]


class DrawnBid(TypedDict):
    spend: int
    moves: list[str]
    advice: list[Advice]
    command: dict[str, Any]


class PreviewOdds(TypedDict):
    rolls: list[Details]
