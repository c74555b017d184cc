"""Simple chases and other full contests: everyone tests each round, and whoever fails is out."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.chase.breaking_off import break_off
from stakeout.rules.chase.chase import out_of_sight
from stakeout.rules.chase.contest import (
    BUSY,
    DOING_SOMETHING_ELSE,
    Contest,
    InContest,
    contest_outcome,
    contest_round,
    find_contest,
    running_contest,
    still_in,
    to_roll,
)
from stakeout.rules.chase.terms import chase_ability
from stakeout.rules.condition.fitness import actor, require_able
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import (
    MOST_IN_A_LIST,
    Command,
    Difficulty,
    Name,
    Names,
    OptionalName,
    Points,
    command,
)
from stakeout.rules.kernel.effects import Effect, held_by
from stakeout.rules.kernel.events import NOBODY, TABLE
from stakeout.rules.kernel.moments import play_moves_on, scene_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.help import Helpers


class StartContest(Command):
    name: OptionalName = ""
    quarries: Annotated[Names, Field(min_length=1)]
    pursuers: Annotated[Names, Field(min_length=1)]
    ability: Name | None = None
    difficulty: Difficulty | None = None
    open: bool = False
    edges: Annotated[dict[Name, Difficulty], Field(max_length=MOST_IN_A_LIST)] = {}
    abilities: Annotated[dict[Name, Name], Field(max_length=MOST_IN_A_LIST)] = {}
    leave_fights: bool = False


@command("contest.start")
def start_contest(play: Play, order: StartContest) -> Contest:
    """Begin a simple chase or another full contest. `open` lets players see the Difficulties.

    `edges` and `abilities` give, by name, a Difficulty or an ability of their own to some of those in it.
    With `leave_fights`, they all step out of any fight that they are in.
    """
    return begin_contest(play, planned_contest(play, order), order.leave_fights)


def planned_contest(play: Play, order: StartContest) -> Contest:
    ids = [each.id for each in play.characters([*order.quarries, *order.pursuers])]
    edges = {play.character(name).id: value for name, value in order.edges.items()}
    abilities = {play.character(name).id: play.general_ability(value) for name, value in order.abilities.items()}
    require(
        {*edges, *abilities} <= set(ids),
        "Only those in the contest can have an edge or another ability.",
        "invalid",
        field="edges",
    )
    return Contest(
        "",
        quarries=tuple(ids[: len(order.quarries)]),
        pursuers=tuple(ids[len(order.quarries) :]),
        ability=chase_ability(play, order.ability),
        difficulty=play.rules.tests.difficulty if order.difficulty is None else order.difficulty,
        open=order.open,
        name=order.name,
        edges=edges,
        abilities=abilities,
    )


def begin_contest(play: Play, contest: Contest, leave_fights: bool) -> Contest:
    members = [require_able(play, play.by_id(each)) for each in contest.members]
    for who in members:
        require(not running_contest(play, who), f"{who.name} is in a contest already. End that one first.")
    for earlier in play.all(Contest):
        if contest_outcome(play, earlier) and set(contest.members) & set(earlier.members):
            clear_contest(play, earlier)
    members = [come_into_play(play, each) for each in members]
    break_off(play, members, leave_fights)
    unseen = out_of_sight(play, members)
    quarries, pursuers = members[: len(contest.quarries)], members[len(contest.quarries) :]
    heard = NOBODY if unseen else TABLE
    play.tell("contest_started", quarries=quarries, pursuers=pursuers, ability=contest.ability, audience=heard)
    return play.put(contest.but(id=play.new_id("unseen_contest" if unseen else "contest"), secret=unseen))


class Contestant(InContest):
    who: Name


def _contestant(play: Play, order: Contestant) -> tuple[Contest, Character]:
    who = actor(play, order.who)
    named = find_contest(play, order) if order.contest else None
    contest = running_contest(play, who)
    if contest is None or named not in (None, contest):
        raise Refusal("not_allowed", f"{play.name(who)} is not in a running contest, or is out of it.")
    play.secret = play.secret or contest.secret
    return contest, who


@command("contest.act", players="contest who")
def act(play: Play, order: Contestant) -> Contest:
    """Do something else this round: the next contest roll is 2 harder, and so is the next other test or attack."""
    return do_something_else(play, *_contestant(play, order))


def busy_effect(who: Character) -> Effect:
    """What doing something else adds to that other action. Nobody has more than one."""
    reason, value = DOING_SOMETHING_ELSE.reason, DOING_SOMETHING_ELSE.value
    return Effect(f"{who.id}.{BUSY}", BUSY, reason, who.id, who.id, occasion="action", difficulty=value, once=True)


def do_something_else(play: Play, contest: Contest, who: Character) -> Contest:
    now = contest_round(play, contest)
    again = contest.acted.get(who.id) == now
    require(play.seat.directs or not again, f"{play.name(who)} has had an action in this round of the contest.")
    play.put(busy_effect(who))
    play.tell("contest_action", who=who, penalty=DOING_SOMETHING_ELSE.value)
    busy = tuple(dict.fromkeys([*contest.busy, who.id]))
    return play.update(contest, acted={**contest.acted, who.id: now}, busy=busy)


class ContestRoll(Contestant):
    spend: Points = 0
    difficulty: Difficulty | None = None
    teamwork: Names = []
    mos: bool = False


@command("contest.roll", players="contest who spend mos")
def roll_contest(play: Play, order: ContestRoll) -> tuple[Contest, Roll]:
    """Test to stay in the contest. A player rolls once a round, quarries first; `difficulty` is for this roll alone."""
    contest, who = _contestant(play, order)
    now, due = contest_round(play, contest), to_roll(play, contest)
    again = contest.rolled.get(who.id, 0) >= now
    why = "has rolled in this round" if again else "rolls after the quarries"
    require(play.seat.directs or who.id in due, f"{play.name(who)} {why}. Wait for the others.")
    rolled = {**contest.rolled, **dict.fromkeys(still_in(play, contest, contest.members) if again else (), now)}
    play.update(
        contest,
        rolled={**rolled, who.id: now + again},
        busy=tuple(each for each in contest.busy if each != who.id),
    )
    for_the_other_action = held_by(play, who, BUSY)
    play.remove(*for_the_other_action)
    attempt = prepare_attempt(
        play,
        who,
        contest.ability_of(who),
        order.spend,
        contest.edges.get(who.id, contest.difficulty) if order.difficulty is None else order.difficulty,
        open=contest.open,
        modifiers=[DOING_SOMETHING_ELSE] if who.id in contest.busy else [],
        helpers=Helpers(teamwork=order.teamwork),
        mos=order.mos,
    )
    for effect in for_the_other_action if contest.acted.get(who.id) == now + again else ():
        play.put(effect)
    label = f"{attempt.ability} contest, round {now + again}"
    stakes = {"of": contest.id, "quarry": who.id in contest.quarries}
    return contest, make_roll(play, "contest", label, attempt, stakes=stakes)


@settles("contest")
def _drop_out(settling: Settling) -> None:
    play, roll, who = settling.play, settling.roll, settling.who
    contest = play.get(Contest, roll.stakes["of"])
    if contest and not roll.attempt.success:
        contest = play.update(contest, failed=tuple(dict.fromkeys([*contest.failed, who.id])))
        play.tell("quarry_caught" if roll.stakes["quarry"] else "pursuer_dropped", who=who)
        if outcome := contest_outcome(play, contest):
            play.tell("contest_decided", outcome=outcome)


@command("contest.end")
def end_contest(play: Play, order: InContest) -> Contest:
    """Clear a contest from the table, whether or not it has been decided."""
    contest = find_contest(play, order)
    play.tell("contest_ended", audience=NOBODY if contest.secret else TABLE)
    clear_contest(play, contest)
    return contest


def clear_contest(play: Play, contest: Contest) -> None:
    play.remove(contest, *(busy_effect(play.by_id(each)) for each in contest.members))


@play_moves_on
def _no_longer_busy(play: Play) -> None:
    play.remove(
        *(it for it in play.all(Effect) if it.kind == BUSY and not running_contest(play, play.by_id(it.holder)))
    )


@scene_ends
def _contests_end(play: Play) -> None:
    play.remove(*play.all(Contest))
