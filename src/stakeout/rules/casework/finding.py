"""Who can find a clue, giving it, and the clues that wait on a roll or on the clock."""

from typing import NamedTuple

from stakeout.rules.casework.casebook import Finding, copies_of, hand_over, readers
from stakeout.rules.casework.dossier import (
    Clue,
    find_piece,
)
from stakeout.rules.casework.operations import Named
from stakeout.rules.condition.fitness import incapacity, is_alive, require_able
from stakeout.rules.condition.whereabouts import every_agent
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Name, Names, Points, command
from stakeout.rules.kernel.events import NOBODY, TABLE, Audience
from stakeout.rules.kernel.moments import roll_amended, scene_ends
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import take_spotlight
from stakeout.rules.testing.spends import OpenSpend, open_spend, require_investigative_spend, spend_points
from stakeout.rules.time.clock import clock_moves


def ability_for(clue: Clue, who: Character) -> str:
    """The first of its abilities that this agent can pay from, or else their fullest."""
    theirs = [each for each in clue.abilities if who.rating(each)] or clue.abilities
    return max(theirs, key=lambda each: min(who.pool(each), clue.cost), default="")


class Searcher(NamedTuple):
    """A living agent, who is `fit` if there and able to act."""

    who: Character
    there: bool
    fit: bool


def searchers(sight: Sight) -> list[Searcher]:
    there = {each.id for each in every_agent(sight)}
    living = (each for each in sight.agents() if is_alive(sight, each))
    return [Searcher(who, who.id in there, who.id in there and not incapacity(sight, who)) for who in living]


def finders(sight: Sight, clue: Clue) -> list[Character]:
    return finders_by(clue.abilities, searchers(sight))


def finders_by(abilities: tuple[str, ...], among: list[Searcher]) -> list[Character]:
    """Those who have one of a clue's abilities, or all if it needs none: the first in line first."""
    able = []
    for it in among:
        held = [(it.who.pool(each), rating) for each in abilities if (rating := it.who.rating(each))]
        if held or not abilities:
            able.append((it, max(held, default=(0, 0))))
    best = max((standing for it, standing in able if it.fit and abilities), default=None)
    able.sort(key=lambda pair: (not pair[0].there, not pair[0].fit or pair[1] != best, -pair[1][0]))
    return [it.who for it, _ in able]


def hindrance(sight: Sight, clue: Clue, who: Character) -> str:
    """The refusal that this agent would meet in paying for the clue now, if any."""
    if not clue.cost:
        return ""
    try:
        who, ability = require_able(sight, who), ability_for(clue, who)
        if sight.is_investigative(ability):
            require_investigative_spend(sight, who, ability, clue.cost)
        else:
            spend_points(Play.rehearsal(sight), who, ability, clue.cost)
    except Refusal as refusal:
        return refusal.message
    return ""


def spend_toward(sight: Sight, clue: Clue, who: Character) -> OpenSpend | None:
    """The largest that this agent has made in this scene, from one of the clue's abilities, and had nothing for."""
    spends = filter(None, (open_spend(sight, who, each) for each in clue.abilities))
    return max(spends, key=lambda each: each.points, default=None)


class ClueAtStake(Record, stored_as="clue_at_stake"):
    """A benefit that waits on a fading roll, in case a real die or a correction makes it a success."""

    finding: Finding
    delay: int = 0


class ClueUnderWay(Record, stored_as="clue_under_way"):
    """A timed clue that has been set going, and is `due` at that minute of the game clock."""

    finding: Finding
    due: int


def under_way(sight: Sight, clue: Clue) -> ClueUnderWay | None:
    return sight.get(ClueUnderWay, f"{clue.id}.timer")


class GiveClue(Named):
    who: Name | None = None
    to: Name | Names = []
    free: bool = False
    strain: Points = 0
    ability: Name | None = None
    spent: bool = False
    at_once: bool = False


@command("clue.give")
def give_clue(play: Play, order: GiveClue) -> tuple[object, ...]:
    """Give a clue `to` some agents, or to the table. `who` finds it and pays for a benefit, unless it is `free`.

    Left out, the finder is the first in line among those who get it. A benefit is paid for only once, and with `spent`
    what the finder has already spent in this scene counts toward it. `ability` picks among those that find it. A timed
    clue is only set going, unless it is given `at_once` or is under way already.
    """
    clue, audience = find_piece(play, Clue, order.name), readers(play, order.to)
    if going := under_way(play, clue):
        play.remove(going)
        audience = audience if order.given("to") else going.finding.audience
    given = bool(copies_of(play, clue.id))
    delay = 0 if order.at_once or going or given else clue.delay
    if order.ability:
        chosen = play.ability(order.ability)
        require(chosen in clue.abilities, f"{chosen} does not find that clue.", "invalid", field="ability")
        clue = clue.but(ability=chosen, alternatives=())
    clue = clue.but(cost=0) if order.free or going or given else clue
    finder = play.agent(order.who) if order.who else _first_in_line(play, clue, audience, spent=order.spent)
    finder = play.get(Character, going.finding.finder) if going and not order.who else finder
    if order.spent:
        clue = _less_what_was_spent(play, clue, finder)
    ability = ability_for(clue, finder) if finder else next(iter(clue.abilities), "")
    finding = Finding("", "clue", clue.id, clue.name, clue.text, "", ability, finder.id if finder else "", audience)
    roll = None
    if clue.cost:
        if finder is None:
            lacking = f"None of them has {listed(clue.abilities, 'or')} to pay with. It can be given free."
            raise Refusal("insufficient_pool", lacking, field="free")
        roll = spend_points(play, require_able(play, finder), ability, clue.cost, order.strain)
    elif finder:
        take_spotlight(play, finder)
    if roll and not roll.attempt.success:
        play.put(ClueAtStake(f"{roll.id}.clue", finding, delay))
        return roll, {"given": False}
    _send(play, finding, delay)
    return roll, {"given": not delay, "who": finder and finder.name} | ({"due_in": delay} if delay else {})


def _less_what_was_spent(play: Play, clue: Clue, finder: Character | None) -> Clue:
    made = finder and spend_toward(play, clue, finder)
    if not made:
        raise Refusal("not_allowed", "No spend in this scene is waiting for that clue.", "spent")
    play.remove(made)
    if made.points > clue.cost:
        play.put(made.but(points=made.points - clue.cost))
    return clue.but(ability=made.ability, alternatives=(), cost=max(0, clue.cost - made.points))


def _first_in_line(play: Play, clue: Clue, audience: Audience, *, spent: bool) -> Character | None:
    candidates = [each for each in finders(play, clue) if clue.abilities and not incapacity(play, each)]
    candidates = [
        each for each in candidates if each.id in audience or (audience == TABLE and each in every_agent(play))
    ]
    if spent:
        return next((each for each in candidates if spend_toward(play, clue, each)), None)
    return min(candidates, key=lambda each: bool(hindrance(play, clue, each)), default=None)


def _send(play: Play, finding: Finding, delay: int) -> None:
    if delay:
        play.put(ClueUnderWay(f"{finding.original}.timer", finding, play.campaign.minutes + delay))
        play.tell("clue_set_going", name=finding.name, minutes=delay, audience=NOBODY)
    else:
        hand_over(play, finding)


@clock_moves
def _fall_due(play: Play) -> None:
    """Each is given as it now reads. One that has been erased meanwhile is not."""
    for going in sorted(play.all(ClueUnderWay), key=lambda each: each.due):
        if going.due <= play.campaign.minutes:
            play.remove(going)
            if clue := play.get(Clue, going.finding.original):
                hand_over(play, going.finding.but(name=clue.name, text=clue.text))


@roll_amended
def _found_after_all(play: Play, _was: Roll, roll: Roll) -> None:
    if (stake := play.get(ClueAtStake, f"{roll.id}.clue")) and roll.attempt.success:
        play.remove(stake)
        _send(play, stake.finding, stake.delay)


@scene_ends
def _stakes_lapse(play: Play) -> None:
    play.remove(*play.all(ClueAtStake), *play.all(OpenSpend))
