"""Making a roll and settling its direct results."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import SETTLE
from stakeout.rules.kernel.events import NOBODY, TABLE, Deed
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.moments import roll_made
from stakeout.rules.kernel.owed import Owed, owe
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.roll import Attempt, Die, Injury, Roll


class DieNeeded(Exception):
    def __init__(self, name: str, who: str, victim: str = "") -> None:
        self.name, self.who, self.victim = name, who, victim


class Settling:
    """What a settling function works with: the roll, the dice that follow from it, and a place for its results."""

    def __init__(self, play: Play, roll: Roll) -> None:
        self.play = play
        self.roll = roll
        self.before = play.state
        self.dice = dict(roll.dice)
        self.injuries: list[Injury] = []
        self.results: dict[str, Any] = {}

    @property
    def who(self) -> Character:
        return self.play.by_id(self.roll.attempt.who)

    @property
    def target(self) -> Character:
        return self.play.by_id(self.roll.target)

    def die(self, name: str, victim: str = "") -> int:
        """The die with this name: the same one each time that the roll is settled."""
        if name not in self.dice:
            die = _next_die(self.play, self.roll.real)
            if die is None:
                owner = victim if victim and self.roll.kind != "attack" else self.roll.characters[0]
                raise DieNeeded(name, owner, victim)
            self.dice[name] = die
        return self.dice[name].face


Settle = Callable[[Settling], None]
SETTLERS: Register[Settle] = Register("settler")
roll_settled: Hook[[Settling]] = Hook("roll_settled")
"""After the settler, for direct results that any kind of roll may have."""


def settles(kind: str) -> Callable[[Settle], Settle]:
    """Register what follows from a kind of roll.

    It runs again whenever this roll or an earlier one is amended. So it takes its numbers from the roll and not the
    ruleset, pays for nothing but what depends on the die, and passes over a fight or chase that is gone.
    """
    return SETTLERS.adds(kind)


def masks_of(characters: Iterable[Character]) -> dict[str, str]:
    return {each.id: each.mask for each in characters if not each.is_agent}


def make_roll(play: Play, kind: str, label: str, *attempts: Attempt, quiet: bool = False, **fields: Any) -> Roll:
    """Roll, settle and tell. Spends and costs are paid before this. Give `masks` for any bystander that it names.

    Players do not hear a `quiet` roll, though they may hear what follows from it.
    """
    draft = Roll("", kind, label, attempts, secret=play.secret, **{"real": play.seat.real_dice, **fields})
    characters = [play.by_id(each) for each in draft.characters]
    rollers = [play.by_id(attempt.who) for attempt in attempts] or characters
    heard = not (play.secret or quiet) and (
        not characters or any(each.in_play for each in rollers) or any(each.is_agent for each in characters)
    )
    prefix = f"{attempts[0].who}.roll" if attempts and heard else "roll"
    draft = draft.but(
        id=play.new_id(prefix),
        audience=TABLE if heard else NOBODY,
        masks=draft.masks | masks_of(characters),
    )
    roll = settle_and_tell(play, draft, "roll")
    if heard:
        for roller in rollers if attempts else ():
            take_spotlight(play, roller)
    roll_made.run(play, roll)
    return roll


def settle_and_tell(play: Play, roll: Roll, event: str) -> Roll:
    """Settle a roll on the state as it is, and tell it ahead of what followed from it."""
    told = len(play.events)
    roll, needed = settle(play, roll)
    if not play.doing:
        play.deeds.append(Deed(SETTLE, tuple(roll.characters), {"roll": roll.id}, play.part))
    return tell_roll(play, roll, needed, event, told)


def settle(play: Play, roll: Roll) -> tuple[Roll, DieNeeded | None]:
    """A roll that must wait for a real die has no results yet."""
    before, told, paid, doing = play.state, len(play.events), len(play.paid), play.doing
    spare = play.to_reissue
    play.to_reissue, play.issued, play.doing = list(roll.issued), [], True
    settling, missing = Settling(play, roll), None
    try:
        _throw(settling)
        SETTLERS[roll.kind](settling)
        roll_settled.run(settling)
        outcome: dict[str, Any] = {
            "waiting": False,
            "injuries": tuple(settling.injuries),
            "results": settling.results,
            "issued": (*play.issued, *play.to_reissue),
        }
        play.events[told:] = [replace(event, of=roll.id) for event in play.events[told:]]
    except DieNeeded as needed:
        # Its traceback would hold this frame, and so the whole state, until the next full sweep of the garbage.
        play.state, missing, outcome = before, needed.with_traceback(None), {"waiting": True}
        del play.events[told:], play.paid[paid:]
    finally:
        play.to_reissue, play.doing = spare, doing
    roll = settling.roll.but(dice=settling.dice, **outcome)
    roll = roll.but(masks=masks_of(map(play.by_id, roll.characters)) | roll.masks)
    return roll, missing


def tell_roll(play: Play, roll: Roll, needed: DieNeeded | None, event: str, place: int, **details: Any) -> Roll:
    """Tell a roll at this place among the events, and ask for the die that it waits for."""
    play.remove(*(owed for owed in play.all(Owed) if owed.command == "die" and owed.stakes["roll"] == roll.id))
    if needed:
        _ask_for(play, roll, needed)
    play.settled[roll.id] = roll
    play.tell(event, audience=roll.audience, roll=roll, **details)
    play.events.insert(place, play.events.pop())
    return roll


def take_spotlight(play: Play, character: Character) -> None:
    if not character.is_agent or play.secret or play.rehearsing:
        return
    play.update(character, spotlight=max(agent.spotlight for agent in (character, *play.agents())) + 1)
    if not play.campaign.session_played:
        play.update(play.campaign, session_played=True)


def _throw(settling: Settling) -> None:
    attempts = list(settling.roll.attempts)
    for index, attempt in enumerate(attempts):
        if attempt.die is None and not attempt.automatic:
            attempts[index] = _with_die(settling.play, attempt)
    settling.roll = settling.roll.but(attempts=tuple(attempts))
    for attempt in attempts:
        if attempt.die is None and not attempt.automatic:
            raise DieNeeded("", attempt.who)


def _with_die(play: Play, attempt: Attempt) -> Attempt:
    if attempt.best_of == 1:
        return attempt.but(die=_next_die(play, attempt.real))
    thrown = list(attempt.thrown)
    while len(thrown) < attempt.best_of and (die := _next_die(play, attempt.real)):
        thrown.append(die)
    best = max(thrown, key=lambda die: die.face) if len(thrown) == attempt.best_of else None
    return attempt.but(thrown=tuple(thrown), die=best)


def _next_die(play: Play, real: bool) -> Die | None:
    if play.entered_dice:
        return Die(play.entered_dice.pop(0), entered=True)
    return None if real or play.rehearsing else Die(play.roll_die())


def _ask_for(play: Play, roll: Roll, needed: DieNeeded) -> None:
    kind = "damage" if needed.victim or (needed.name and roll.blows) else "die"
    label = f"{needed.name.capitalize()} die" if needed.name else f"Die for {roll.label}"
    if needed.victim:
        label = "Damage die" if roll.label == "harm" else f"Damage die for {roll.label}"
    target = play.get(Character, needed.victim or roll.target)
    if target and target.id != needed.who and target.in_play:
        label += f" on {target.public_name}"
    owe(
        play,
        play.by_id(needed.who),
        kind,
        label,
        "die",
        lapses=False,
        secret=not roll.audience,
        stakes={"roll": roll.id},
    )
