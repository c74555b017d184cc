"""Rounds and turns: who is next, and what ends as the turn passes."""

from collections.abc import Iterator

from stakeout.rules.combat.actions import require_turn
from stakeout.rules.combat.fight import (
    Fight,
    TurnSoFar,
    combatants,
    find_fight,
    gets_a_turn,
    known_fights,
    require_fight,
)
from stakeout.rules.condition.conditions import change_conditions
from stakeout.rules.condition.fitness import is_down
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.deposit import redeem
from stakeout.rules.kernel.dispatch import answerable
from stakeout.rules.kernel.effects import Effect, conditions, is_unseen
from stakeout.rules.kernel.events import NOBODY, TABLE, Audience
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight

MOST_IDLE_ROUNDS = 20
"""That pass at one go while everyone is losing turns."""

round_begins: Hook[[Play, Fight]] = Hook("round_begins")
turn_begins: Hook[[Play, Character]] = Hook("turn_begins")
"""A skipped turn too."""
effect_runs_out: Hook[[Play, Effect]] = Hook("effect_runs_out")


class InFight(Command):
    fight: Name | None = None


class NextTurn(InFight):
    who: Name | None = None
    to: Name | None = None


@answerable
def _turns_in_hand(sight: Sight) -> Iterator[str]:
    return (fight.turn_id for fight in known_fights(sight) if not fight.turn or sight.knows_of(sight.by_id(fight.turn)))


@command("turn.next", players="who to fight")
def next_turn(play: Play, order: NextTurn) -> Fight:
    """End the turn in hand. In TimeWatch, `to` says who is next: one still to act, or anyone once all have."""
    answered = next((fight for fight in known_fights(play) if fight.turn_id == play.answers), None)
    fight = answered or find_fight(play, order.fight, order.who, order.to if play.seat.directs else None)
    if play.seat.agent:
        require_turn(play, play.by_id(play.seat.agent))
        require(fight.turn == play.seat.agent, "That turn is in another fight.")
        play.entered_dice = []  # What is rolled as the next turn begins is not this player's to roll.
    return pass_turn(play, fight, _chosen(play, fight, order.to) if order.to else None)


def _chosen(play: Play, fight: Fight, name: str) -> Character | None:
    require(
        play.rules.combat.order == "popcorn",
        "In this game turns follow the order, so nobody picks who is next.",
        field="to",
    )
    chosen = play.character(name)
    require(chosen.id in fight.order, f"{play.name(chosen)} is not in this fight.")
    require(gets_a_turn(play, chosen), f"{play.name(chosen)} cannot act.")
    require(chosen in may_be_next(play, fight), f"{play.name(chosen)} has acted in this round. Pick one who has not.")
    waiting = list(still_to_act(play, fight))
    return chosen if chosen in waiting or not waiting else None


def may_be_next(sight: Sight, fight: Fight) -> list[Character]:
    """Whom this seat may pick. If only the unseen are still to act, they go first whoever is picked."""
    waiting = list(filter(sight.knows_of, still_to_act(sight, fight)))
    return waiting or [each for each in combatants(sight, fight) if sight.knows_of(each) and gets_a_turn(sight, each)]


def still_to_act(sight: Sight, fight: Fight) -> Iterator[Character]:
    waiting = (sight.by_id(each) for each in fight.order if each not in fight.acted)
    return (each for each in waiting if gets_a_turn(sight, each))


def pass_turn(play: Play, fight: Fight, chosen: Character | None = None) -> Fight:
    """End the turn in hand, and begin that of `chosen` or of the next in the order."""
    end_turn(play, fight)
    for rounds in range(MOST_IDLE_ROUNDS):
        fight = play.now(fight)
        if rounds > 1 and not _someone_will_act(play, fight):
            break
        if chosen and chosen.id not in fight.acted and gets_a_turn(play, play.now(chosen)):
            return begin_turn(play, fight, chosen)
        for who in (play.by_id(each) for each in fight.order if each not in fight.acted):
            if gets_a_turn(play, who):
                return begin_turn(play, fight, who)
            _skip(play, fight, who)
        if all(is_down(play, each) for each in combatants(play, play.now(fight))):
            break
        _new_round(play, fight)
    return play.update(fight, turn="", turn_id=play.new_id(f"{fight.id}.turn"))


def cut_in(play: Play, who: Character, *, wait: bool = False) -> Fight:
    """Take the place after the turn in hand, and keep it."""
    fight = require_fight(play, who)
    others = [each for each in fight.order if each != who.id]
    before = (fight.turn, *(fight.jumping if wait else ()))
    others.insert(max((place for place, each in enumerate(others, 1) if each in before), default=0), who.id)
    fight = play.update(fight, order=tuple(others))
    return fight if wait else pass_turn(play, fight, who)


def _someone_will_act(sight: Sight, fight: Fight) -> bool:
    """Now, or once what is counted in this fight's turns has run out."""
    able = [each for each in combatants(sight, fight) if not is_down(sight, each)]
    counted = {
        each.holder
        for each in sight.all(Effect)
        if each.whose in fight.order and each.until in ("turn_begins", "turn_ends")
    }
    return any(each.id in counted or gets_a_turn(sight, each) for each in able)


def jump_id(who: Character) -> str:
    return f"{who.id}.jump"


def begin_turn(play: Play, fight: Fight, who: Character) -> Fight:
    fight = play.now(fight)
    turn_id = play.new_id(f"{fight.id}.{'turn' if who.in_play else 'unseen_turn'}")
    fight = play.update(fight, turn=who.id, turn_id=turn_id, acted=(*fight.acted, who.id))
    if who.id in fight.jumping:
        redeem(play, jump_id(who))
        play.put(TurnSoFar(who.id, paid_with=fight.jumping[who.id]))
        fight = play.update(fight, jumping={each: paid for each, paid in fight.jumping.items() if each != who.id})
    play.tell("turn_begins", who=who)
    _count_down(play, who)
    turn_begins.run(play, who)
    return play.now(fight)


def end_turn(play: Play, fight: Fight) -> None:
    play.remove(*(each for each in play.all(TurnSoFar) if each.id in fight.order or each.id == fight.turn))
    if fight.turn:
        run_out(play, play.by_id(fight.turn), "turn_ends")


def onlookers(sight: Sight, fight: Fight) -> Audience:
    return TABLE if any(each.in_play for each in combatants(sight, fight)) else NOBODY


def shake_off_surprise(play: Play, fight: Fight) -> None:
    for who in combatants(play, fight):
        if "surprised" in conditions(play, who):
            change_conditions(play, who, [], ["surprised"])


def _skip(play: Play, fight: Fight, who: Character) -> None:
    play.update(fight, acted=(*play.now(fight).acted, who.id))
    _count_down(play, who)
    turn_begins.run(play, who)
    run_out(play, who, "turn_ends")


def _new_round(play: Play, fight: Fight) -> None:
    fight = play.update(fight, round=fight.round + 1, acted=(), jumping={})
    play.tell("round_begins", round=fight.round, audience=onlookers(play, fight))
    shake_off_surprise(play, fight)
    round_begins.run(play, fight)


@deed("count_down")
def _count_down(play: Play, whose: Character) -> None:
    for effect in play.all(Effect):
        if effect.whose == whose.id:
            play.update(effect, turns=effect.turns - 1)
    run_out(play, whose, "turn_begins")


@deed("run_out")
def run_out(play: Play, whose: Character, moment: str) -> None:
    """An effect from before the fight, which would have ended as time passed, ends with a turn instead."""
    moments = (moment, "time") if moment == "turn_ends" else (moment,)
    over = [each for each in play.all(Effect) if each.whose == whose.id and each.until in moments and each.turns <= 0]
    play.remove(*over)
    for holder, label, unseen in dict.fromkeys(
        (effect.holder, effect.label, is_unseen(play, effect)) for effect in over
    ):
        play.tell("effect_ended", who=play.by_id(holder), label=label, audience=NOBODY if unseen else None)
    for effect in over:
        effect_runs_out.run(play, effect)
