"""The results of commands that are played."""

from typing_extensions import TypedDict

from stakeout.results.things import (
    Chase,
    City,
    Clue,
    Contest,
    Counter,
    Details,
    Fight,
    Handout,
    Node,
    Note,
    NotebookPage,
    Operation,
    Owed,
    Pin,
    Played,
    Roll,
    Scene,
    Sheet,
    Vampyramid,
    _AnyRoll,
    _Die,
)


class RollResult(Roll, Played, total=False):
    rolls: list[Roll]
    owed: list[Owed]


class AttacksResult(Played):
    attacks: list[Roll]


class DiceResult(Played):
    dice: list[int]


class OwedResult(Played, total=False):
    owed: list[Owed]


class CallResult(Owed, Played): ...


class SheetResult(Sheet, Played): ...


class SheetsResult(Played):
    characters: list[Sheet]


class FightResult(Fight, Played): ...


class ChaseResult(Chase, _AnyRoll, OwedResult, total=False):
    """With the roll, if one was made. A bid that was the last of its round is `resolved`."""

    resolved: bool
    struck: bool
    forfeited: int


class ContestResult(Contest, _AnyRoll, Played): ...


class ClueGivenResult(_Die, Played, total=False):
    """With the roll, if a fading agent had to make one."""

    given: bool
    who: str | None
    due_in: int
    kind: str
    label: str
    waiting: bool
    roll: str
    amendable: list[str]


class ClueResult(Clue, Played): ...


class HandoutResult(Handout, Played): ...


class SceneResult(Scene, Played): ...


class OperationResult(Operation, Played): ...


class RewritingResult(OperationResult):
    new: bool
    renamed: dict[str, str]
    erased: list[Details]
    kept: list[Details]


class NoteResult(Note, Played): ...


class NotebookPageResult(NotebookPage, Played): ...


class PinResult(Pin, Played): ...


class CounterResult(Counter, Played): ...


class NodeResult(Node, Played): ...


class CityResult(City, Played): ...


class VampyramidResult(Vampyramid, Played): ...


class InvitationResult(Played):
    name: str
    proposal: Details | None
    waiting: bool
    note: str


class BatchResult(Played):
    results: list[Details]


class SeatResult(TypedDict, total=False):
    token: str
    url: str
    real: bool
