"""A thriller chase as a question: who takes part, the limits, and the shape of the answer."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from stakeout.odds import limits
from stakeout.odds.chase.outlook import BestPlay, Outlook, outlook_here
from stakeout.odds.chase.side import REFRESHES, ChaseSide, Mix, Move
from stakeout.odds.spending import paired_spends
from stakeout.rules.chase.standing import Contender, Standing, SuddenEscape
from stakeout.rules.kernel.refusal import require

_SIDES = ("runner", "pursuer")


@dataclass(frozen=True)
class ChaseOdds:
    escape: float
    rounds: float
    """How many more rounds the chase lasts, on average."""
    advice: dict[str, Mix]
    """This round's spends for each side ("runner", "pursuer") that plays its best."""
    moves: dict[str, list[Move]] = field(default_factory=dict)
    """What each side that has moves should do before it bids."""
    exact: bool = True
    """False if the chase was too large to solve, and was estimated by playing it."""


def _is_solved(runner: ChaseSide, pursuer: ChaseSide) -> bool:
    return any(side.spend == "best" or side.moves for side in (runner, pursuer))


def _check_chase(runner: ChaseSide, pursuer: ChaseSide, lead: int, goal: int, difficulty: int) -> None:
    if _is_solved(runner, pursuer):
        limits.within("a pool in a solved chase", max(runner.pool, pursuer.pool), 0, limits.SOLVED_POOL)
        limits.within("the goal of a solved chase", goal, 2, limits.SOLVED_GOAL)
    limits.within("the goal", goal, 2, limits.GOAL)
    limits.within("the Lead", lead, 0, goal)
    limits.modifier("the Difficulty", difficulty)
    runners_own = {"raise", "sudden_escape"} & set(pursuer.moves)
    require(not runners_own, "Only the runner can Raise or try a Sudden Escape.", "invalid", field="pursuer.moves")


def chase_odds(
    runner: ChaseSide,
    pursuer: ChaseSide,
    *,
    lead: int = 5,
    goal: int = 10,
    difficulty: int = 4,
    round: int = 1,
    raised: bool = False,
    solver: Callable[[Standing], Outlook] = outlook_here,
) -> ChaseOdds:
    """A thriller chase before this `round`. With `raised`, the runner has just made a Raise."""
    _check_chase(runner, pursuer, lead, goal, difficulty)
    limits.within("the round", round, 1, limits.POOL)
    if lead in (0, goal):
        return ChaseOdds(float(lead == goal), 0.0, {})
    if not _is_solved(runner, pursuer):
        from stakeout.odds.chase.lead import run_out

        spends = paired_spends(runner.pool, int(runner.spend), pursuer.pool, int(pursuer.spend))
        edges = (_contender(runner, difficulty + raised).edge, _contender(pursuer, difficulty + raised).edge)
        return ChaseOdds(*run_out(goal, lead, edges, spends), {})

    standing = Standing(lead, goal, _contender(runner, difficulty), _contender(pursuer, difficulty))
    standing = replace(standing, raises=int(raised), raised=raised)
    ahead = solver(_with_moves(standing, runner, pursuer, difficulty, round))
    sides = list(zip(_SIDES, (runner, pursuer), ahead.plays, strict=True))
    advice = {name: play.mix for name, side, play in sides if side.spend == "best"}
    moves = {name: _moves(side, play) for name, side, play in sides if side.moves}
    return ChaseOdds(ahead.escape, ahead.rounds, advice, moves, ahead.exact)


def _contender(side: ChaseSide, difficulty: int) -> Contender:
    return Contender(side.pool, side.bonus + side.speed - difficulty, side.spend, side.speed)


def _with_moves(standing: Standing, runner: ChaseSide, pursuer: ChaseSide, difficulty: int, round: int) -> Standing:
    if not runner.moves and not pursuer.moves:
        return standing
    from stakeout import rulesets  # Not at the top, since the solver's process would wait for it.

    game = rulesets.load("nba")
    rules = game.chases
    assert rules

    def equipped(contender: Contender, side: ChaseSide) -> Contender:
        contender = replace(contender, swerves="swerve" in side.moves)
        if not set(REFRESHES) & set(side.moves):
            return contender
        return replace(contender, refresh=rules.refresh, rating=max(side.rating, side.pool, game.build.mastery))

    # A penalty hinders a Sudden Escape, and a bonus of the chase does not help it.
    escape = SuddenEscape(rules.escape_lead, min(runner.bonus, 0) - difficulty - rules.escape_difficulty, runner.spare)
    return replace(
        standing,
        runner=equipped(standing.runner, runner),
        pursuer=equipped(standing.pursuer, pursuer),
        may_raise="raise" in runner.moves,
        swerve_cost=rules.swerve_cost,
        swerve_multiplier=rules.swerve_multiplier,
        swerve_wait=max(rules.swerve_from_round - round, 0),
        escape=escape if "sudden_escape" in runner.moves else None,
    )


def _moves(side: ChaseSide, play: BestPlay) -> list[Move]:
    made = {"raise": play.raises, "swerve": play.swerves} | dict.fromkeys(REFRESHES, play.refreshes)
    return [move for move in side.moves if made.get(move)]
