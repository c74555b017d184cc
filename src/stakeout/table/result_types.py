"""Which of the types in `stakeout.results` each command returns. The library's stub and OpenAPI are written from it."""

from types import NoneType
from typing import Any, get_args

from stakeout import results as r
from stakeout.rules.kernel.command import VERBS

_BY_COMMAND: dict[str, Any] = {
    "show": r.Sheet,
    "table.show": r.TableView,
    "log.show": r.Log,
    "spotlight": r.Spotlight,
    "preview": r.Preview,
    "threshold": r.Threshold,
    "options": r.Options,
    "fight.show": r.Fight,
    "chase.show": r.Chase,
    "contest.show": r.Contest,
    "house_rules.show": r.HouseRules,
    "rules.show": r.Rules,
    "lost.show": r.Lost,
    "conspiracy.show": r.Conspiracy,
    "vampyramid.show": r.Vampyramid,
    "heat.show": r.Heat,
    "trust.show": r.Trust,
    "operation.show": r.Operation,
    "casebook.show": r.Casebook,
    "note.show": r.Notes,
    "notebook.show": r.Notebook,
    "board.show": r.Board,
    "recap.show": r.Recap,
    "build.show": r.Build,
    "team.show": r.Team,
    "library.show": r.Library,
    "search": r.Search,
    "parse": r.Parsed,
    "odds.test": r.RollOdds,
    "odds.spend": r.SpendOdds,
    "odds.attack": r.AttackOdds,
    "odds.contest": r.MatchOdds,
    "odds.duel": r.MatchOdds,
    "odds.chase": r.ChaseOdds,
    "odds.escape": r.EscapeOdds,
    "odds.bid": r.DrawnBid,
    "odds.preview": r.PreviewOdds,
    "roll": r.DiceResult,
    "heat.call": r.CallResult,
    "clue.give": r.ClueGivenResult,
    "node.test": r.OwedResult,
    "node.fight": r.FightResult,
    "node.chase": r.ChaseResult,
    **dict.fromkeys(["chase.launch", "chase.pursue"], r.ChaseResult | r.ContestResult),
    **dict.fromkeys(["npc.add", "npc.copy", "npc.reuse", "npc.improvise", "mob.add"], r.SheetsResult),
}
_BY_OUTCOME: dict[str, Any] = {
    "NoneType": r.Played,
    "Rewind": r.Played,
    "SeatChange": r.SeatResult,
    "Outcomes": r.BatchResult,
    "Roll": r.RollResult,
    "Volley": r.AttacksResult,
    "Owed": r.OwedResult,
    "Character": r.SheetResult,
    "Invitation": r.InvitationResult,
    "Fight": r.FightResult,
    "Chase": r.ChaseResult,
    "Bidding": r.ChaseResult,
    "Contest": r.ContestResult,
    "Operation": r.OperationResult,
    "Rewriting": r.RewritingResult,
    "Scene": r.SceneResult,
    "Clue": r.ClueResult,
    "Handout": r.HandoutResult,
    "Note": r.NoteResult,
    "NotebookPage": r.NotebookPageResult,
    "Pinned": r.PinResult,
    "Counter": r.CounterResult,
    "Node": r.NodeResult,
    "City": r.CityResult,
    "Vampyramid": r.VampyramidResult,
}
"""By the first class that a handler's return annotation names."""


def result_type(command: str) -> Any:
    if command in _BY_COMMAND:
        return _BY_COMMAND[command]
    outcome = VERBS[command].handler.__annotations__["return"] or NoneType
    while inner := get_args(outcome):
        outcome = inner[0]
    if VERBS[command].query or outcome.__name__ not in _BY_OUTCOME:
        raise LookupError(f"Give {command} a type in results/, and name it in table/result_types.py.")
    return _BY_OUTCOME[outcome.__name__]
