"""The `odds.*` queries that need no campaign."""

from dataclasses import asdict
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from stakeout.odds import limits
from stakeout.odds.chase.outlook import Outlook, outlook_here
from stakeout.odds.chase.question import chase_odds
from stakeout.odds.chase.side import ChaseSide, Mix, Move
from stakeout.odds.questions import Contestant, Duelist, contest_odds, duel_odds
from stakeout.odds.rolls import attack_odds, roll_odds, spend_odds
from stakeout.odds.worker import Worker
from stakeout.rules.chase.standing import Standing
from stakeout.rules.kernel.command import Command, Fields, command
from stakeout.rules.kernel.play import Play

Result = dict[str, Any]
Points = Annotated[int, Field(ge=0, le=limits.POOL)]
Health = Annotated[int, Field(ge=1, le=limits.HEALTH)]
Modifier = Annotated[int, Field(ge=-limits.MODIFIER, le=limits.MODIFIER)]

_WORTH_A_RAISE = 1e-6
_QUICK_POSITIONS = 4000
_long_questions = Worker()


class RollQuestion(Command):
    spend: Points = 0
    difficulty: Modifier = 4


@command("odds.test", players="spend difficulty", query=True, needs_campaign=False)
def ask_of_a_test(play: Play, order: RollQuestion) -> Result:
    """The chance that a test succeeds."""
    return {"success": roll_odds(order.spend, order.difficulty)}


class SpendQuestion(Command):
    difficulty: Modifier = 4
    loss: Points | None = None
    chance: Annotated[float, Field(ge=0, le=1)] = 1.0
    most: Points = limits.POOL


@command("odds.spend", players="difficulty loss chance most", query=True, needs_campaign=False)
def ask_of_a_spend(play: Play, order: SpendQuestion) -> Result:
    """The cheapest spend up to `most`: the least mean cost against a `loss`, or else the least that gives `chance`."""
    return asdict(spend_odds(order.difficulty, loss=order.loss, chance=order.chance, most=order.most))


class AttackQuestion(Command):
    spend: Points = 0
    hit_threshold: Modifier = 0
    damage: Modifier = 0
    armor: Points = 0
    criticals: bool = False
    health: Health | None = None


@command("odds.attack", players="spend hit_threshold damage armor criticals health", query=True, needs_campaign=False)
def ask_of_an_attack(play: Play, order: AttackQuestion) -> Result:
    """The chance to hit, of each amount of damage, and of dropping a target that has this `health`."""
    blow = (order.spend, order.hit_threshold, order.damage, order.armor)
    odds = attack_odds(*blow, criticals=order.criticals, health=order.health)
    return {
        "hit": odds.hit,
        "critical": odds.critical,
        "mean_damage": odds.mean_damage,
        "distribution": [{"damage": amount, "chance": chance} for amount, chance in odds.damage.items()],
        "drop": odds.drop,
    }


class ContestantFields(Fields):
    pool: Points = 0
    spend: Points = 0
    difficulty: Modifier = 4


class ContestQuestion(Command):
    first: ContestantFields
    second: ContestantFields


@command("odds.contest", players="first second", query=True, needs_campaign=False)
def ask_of_a_contest(play: Play, order: ContestQuestion) -> Result:
    """Who wins when two take turns to test, until one fails."""
    return asdict(contest_odds(Contestant(**dict(order.first)), Contestant(**dict(order.second))))


class DuelistFields(Fields):
    health: Health
    pool: Points = 0
    spend: Points = 0
    hit_threshold: Modifier = 0
    damage: Modifier = 0
    armor: Points = 0


class DuelQuestion(Command):
    first: DuelistFields
    second: DuelistFields


@command("odds.duel", players="first second", query=True, needs_campaign=False)
def ask_of_a_duel(play: Play, order: DuelQuestion) -> Result:
    """Who wins when two take turns to attack, until one is at 0 Health. Each gives its own threshold and armor."""
    return asdict(duel_odds(Duelist(**dict(order.first)), Duelist(**dict(order.second))))


def _spend_or_best(value: object) -> object:
    if value != "best" and (type(value) is not int or not 0 <= value <= limits.POOL):
        raise ValueError(f'it should be "best", or a whole number from 0 to {limits.POOL}')
    return value


class ChaseSideFields(Fields):
    pool: Points = 0
    spend: Annotated[Points | Literal["best"], BeforeValidator(_spend_or_best)] = 0
    bonus: Modifier = 0
    moves: Annotated[list[Move], Field(max_length=10)] = []
    speed: Points = 0
    rating: Points = 0
    spare: Points = 0


class ChaseQuestion(Command):
    runner: ChaseSideFields
    pursuer: ChaseSideFields
    lead: int = 5
    goal: int = 10
    difficulty: Annotated[int, Field(ge=-limits.MODIFIER, lt=limits.MODIFIER)] = 4
    round: Annotated[int, Field(ge=1, le=limits.POOL)] = 1


@command("odds.chase", players="runner pursuer lead goal difficulty round", query=True, needs_campaign=False)
def ask_of_a_chase(play: Play, order: ChaseQuestion) -> Result:
    """The chance of escape from a thriller chase, its length, and whether a Raise helps.

    A side's `spend` may be "best", and its `moves` are those that it has.
    """
    runner, pursuer = ChaseSide(**dict(order.runner)), ChaseSide(**dict(order.pursuer))
    positions = (runner.pool + 1) * (pursuer.pool + 1) * (order.goal - 1)
    is_long = runner.moves or pursuer.moves or positions > _QUICK_POSITIONS
    solver = _elsewhere if is_long else outlook_here
    terms = order.model_dump(include={"lead", "goal", "difficulty", "round"})
    ask = partial(chase_odds, runner, pursuer, **terms, solver=solver)
    now, raised = ask(), ask(raised=True)
    helps = "raise" in now.moves.get("runner", ()) or raise_helps(now.escape, raised.escape)
    result: Result = {"escape": now.escape, "rounds": now.rounds, "exact": now.exact}
    result |= {"escape_if_raised": raised.escape, "raise_helps": helps} | ({"moves": now.moves} if now.moves else {})
    if "best" in (runner.spend, pursuer.spend):
        result["advice"] = {side: advice_rows(mix) for side, mix in now.advice.items()}
    return result


def _elsewhere(standing: Standing) -> Outlook:
    return _long_questions.call(outlook_here, standing)


def raise_helps(escape: float, escape_if_raised: float) -> bool:
    return escape_if_raised > escape + _WORTH_A_RAISE


def advice_rows(mix: Mix) -> list[Result]:
    return [{"spend": spend, "chance": chance} for spend, chance in mix.items()]
