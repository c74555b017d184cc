"""The Director's correction of a roll, and a real die given to one that waits for it."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from stakeout.rules.condition.assets import Asset
from stakeout.rules.condition.bowl import STITCHES
from stakeout.rules.harm.stability import may_have_a_loss
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Difficulty, Face, Modifier, Name, Points, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.owed import Owed, must_answer
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Die, Figure, Part, Roll
from stakeout.rules.kernel.state import State
from stakeout.rules.rolls.amending import amend, recall

CORRECTION = "correction"


class Amend(Command):
    entry: Annotated[int, Field(ge=1, le=2**53)] | None = None
    roll: Name | None = None
    who: Name | None = None
    difficulty: Difficulty | None = None
    spend: Points | None = None
    modifier: Modifier | None = None
    die: Face | None = None
    loss: Points | None = None
    damage: Points | None = None


@command("amend")
def correct(play: Play, order: Amend) -> Roll:
    """Correct a roll. Pools and states become what they would be had it been so all along; later rolls stand.

    Name it by log `entry`, or by `roll` id where an entry has several; `who` picks one side of a roll with two, or
    one of several victims. `difficulty` is before penalties, `modifier` adds to the roll, and `damage` is the Health
    that the victim loses.
    """
    roll = was = recall(play, order.roll or _first_roll(play, order.entry))
    of_an_attempt = any(order.given(field) for field in ("difficulty", "spend", "modifier", "die"))
    require(
        of_an_attempt or order.given("loss") or order.given("damage"),
        "Say what to change: difficulty, spend, modifier, die, loss or damage.",
        "invalid",
    )
    if of_an_attempt:
        roll = _with_attempt_corrected(play, roll, order)
    if order.loss is not None:
        require(may_have_a_loss(play, roll), "That roll has no loss at stake.")
        if "loss" not in roll.stakes:
            roll = roll.but(kind="mind", stakes=roll.stakes | {"scene_cap": play.rules.mind.scene_cap})
        roll = replace(roll, stakes=roll.stakes | {"loss": order.loss})
    if order.damage is not None:
        require(roll.blows or roll.injuries, "That roll deals no damage.")
        roll = _with_figure(roll, play.character(order.who).id if order.who else "", order.damage)
    had_verdict = all(attempt.base is not None for attempt in was.attempts)
    told, present = len(play.events), play.state
    roll = amend(play, roll.but(corrections=roll.corrections + had_verdict), "amended" if had_verdict else "judged")
    _tell_pools(play, present, roll)
    if _looks_the_same(play, was, roll):
        play.events[told:] = [replace(event, audience=NOBODY) for event in play.events[told:]]
    return roll


def _with_figure(roll: Roll, named: str, lost: int) -> Roll:
    victims = [blow.target for blow in roll.blows] + [each.target for each in roll.injuries]
    require(named in ("", *roll.characters), "That character had no part in that roll.")
    victim = next(each for each in (named, roll.target, victims[0]) if each in victims)
    injury = roll.injury_to(victim)
    return roll.but(
        figures=roll.figures | {victim: Figure(lost, len(injury.blows) if injury else victims.count(victim))}
    )


def _tell_pools(play: Play, present: State, roll: Roll) -> None:
    for before in present.all(Character):
        who = play.now(before)
        moved = {name: [before.pool(name), pool] for name, pool in who.pools.items() if pool != before.pool(name)}
        moved |= {STITCHES: [before.stitches, who.stitches]} if who.stitches != before.stitches else {}
        for asset in present.all(Asset) if who.is_agent else ():
            if asset.owner == who.id and play.now(asset).pool != asset.pool:
                moved[asset.name] = [asset.pool, play.now(asset).pool]
        audience = sheet_readers(who) if roll.audience else NOBODY
        if moved:
            play.tell("pools_corrected", who=who, moved=moved, audience=audience)
        if who.hospital_minutes != before.hospital_minutes:
            play.tell("stay_corrected", who=who, minutes=who.hospital_minutes, audience=audience)


def _first_roll(play: Play, number: int | None) -> str:
    require(number, "Say which log entry to correct.", "invalid", field="entry")
    entry = play.past.entry(number or 0)
    if entry is None:
        raise Refusal("unknown_name", f"The log has no entry {number}.")
    require(entry.rolls, f"Entry {number} has no roll to correct. Undo it, or set the pool.")
    return entry.rolls[0].id


def _with_attempt_corrected(play: Play, roll: Roll, order: Amend) -> Roll:
    who = play.character(order.who).id if order.who else None
    index = next((n for n, attempt in enumerate(roll.attempts) if who in (None, attempt.who)), None)
    if index is None:
        raise Refusal("not_allowed", "Nobody tested an ability there, so only the damage can be corrected.")
    attempt = roll.attempts[index]
    if order.difficulty is not None:
        attempt = replace(attempt, base=order.difficulty)
    if order.die is not None:
        attempt = replace(attempt, die=Die(order.die, entered=True), automatic=False, thrown=())
    if order.modifier is not None:
        kept = tuple(part for part in attempt.bonuses if part.key != CORRECTION)
        added = Part("correction", order.modifier, key=CORRECTION)
        attempt = replace(attempt, bonuses=(*kept, added) if order.modifier else kept)
    if order.spend is not None:
        require(attempt.pool, "Nothing is spent beforehand on that roll.")
        attempt = replace(attempt, spend=order.spend)
    return replace(roll, attempts=(*roll.attempts[:index], attempt, *roll.attempts[index + 1 :]))


def _looks_the_same(play: Play, old: Roll, new: Roll) -> bool:
    """Whether only secrets changed: a hidden Difficulty, or an opponent's numbers, with the same outcome."""

    def outward(roll: Roll) -> list[object]:
        seen: list[object] = [{key: value for key, value in roll.results.items() if key != "damage"}]
        for attempt in roll.attempts:
            numbers = play.by_id(attempt.who).is_agent or attempt.shown
            seen += [attempt.success, numbers and attempt.total, numbers and attempt.open and attempt.difficulty]
        return seen + [injury.lost for injury in roll.injuries if play.by_id(injury.target).is_agent]

    return outward(old) == outward(new)


@command("die", players="who")
def enter_die(play: Play, order: About) -> Roll:
    """Give, in `dice`, a real die that a roll is waiting for. Without one, the table rolls it."""
    owed = must_answer(play, play.character(order.who), "die", "die", "damage")
    return (
        amend(play, recall(play, owed.stakes["roll"]), "die_entered") if order.dice else let_the_table_roll(play, owed)
    )


def let_the_table_roll(play: Play, owed: Owed) -> Roll:
    play.remove(owed)
    roll = recall(play, owed.stakes["roll"])
    attempts = tuple(replace(each, real=each.real and each.who != owed.who) for each in roll.attempts)
    return amend(play, replace(roll, real=False, attempts=attempts), "die_entered")
