"""Clues: preparing them, who can find them, and giving them."""

from dataclasses import dataclass
from typing import Any

from stakeout.rules.casework.casebook import Finding, hand_over, readers
from stakeout.rules.casework.dossier import Clue, Scene, find_piece, require_room
from stakeout.rules.casework.operations import Named, note
from stakeout.rules.condition.fitness import incapacity, is_alive, require_able
from stakeout.rules.conspiracy.conspyramid import node_id
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, Names, OptionalName, Points, Text, command
from stakeout.rules.kernel.events import TABLE, Audience
from stakeout.rules.kernel.moments import roll_amended, scene_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import take_spotlight
from stakeout.rules.testing.spends import spend_points, spotlight

TITLE_LENGTH = 60


class ClueFields(Command):
    text: Text = ""
    ability: OptionalName = ""
    cost: Points = 0
    leads_to: OptionalName = ""
    node: OptionalName = ""


def _written(play: Play, clue: Clue, order: ClueFields) -> Clue:
    fields: dict[str, Any] = {
        "text": order.text,
        "cost": order.cost,
        "ability": order.ability and play.ability(order.ability),
        "leads_to": order.leads_to and find_piece(play, Scene, order.leads_to).id,
        "node": node_id(play, order.node),
    }
    clue = clue.but(**{field: value for field, value in fields.items() if order.given(field)})
    require(
        clue.ability or not clue.cost,
        "A benefit with a cost needs the ability that pays it.",
        "invalid",
        field="ability",
    )
    return play.put(clue)


def _first_words(text: str) -> str:
    """For a title. Text with no spaces to break at, as in Japanese, is cut where it reaches the length."""
    words = " ".join(text.split())
    return words if len(words) <= TITLE_LENGTH else f"{words[:TITLE_LENGTH].rsplit(' ', 1)[0]}…"


class AddClue(ClueFields):
    scene: Name
    name: Name | None = None


@command("clue.add")
def add_clue(play: Play, order: AddClue) -> Clue:
    """Put a clue in a `scene`: core, or a benefit with a `cost`. It `leads_to` another scene, or to a `node`.

    Players get its `name` and `text` when it is given. The name defaults to the text's first words.
    """
    require_room(play, Clue)
    name = order.name or _first_words(order.text)
    require(name, "A clue needs a name or some text.", "invalid", field="text")
    clue = _written(play, Clue(play.new_id("clue"), name, find_piece(play, Scene, order.scene).id), order)
    note(play, clue, "is planted")
    return clue


class EditClue(Named, ClueFields):
    rename: Name | None = None
    scene: Name | None = None


@command("clue.edit")
def edit_clue(play: Play, order: EditClue) -> Clue:
    """Change the fields given, `rename` a clue, or move it to another `scene`. Players keep their copy."""
    clue = find_piece(play, Clue, order.name)
    scene = find_piece(play, Scene, order.scene).id if order.scene else clue.scene
    name = order.rename or clue.name
    if name == clue.name == _first_words(clue.text):
        name = _first_words(order.text) or name
    note(play, clue, "is revised")
    return _written(play, clue.but(name=name, scene=scene), order)


@command("clue.remove")
def remove_clue(play: Play, order: Named) -> None:
    """Erase a clue."""
    clue = find_piece(play, Clue, order.name)
    note(play, clue, "is erased")
    play.remove(clue)


def finders(sight: Sight, clue: Clue) -> list[Character]:
    """The living agents who have the clue's ability, or all of them if it needs none: the first in line first."""
    able = [
        each for each in sight.agents() if is_alive(sight, each) and (not clue.ability or each.rating(clue.ability))
    ]
    first = spotlight(sight, clue.ability)
    return sorted(able, key=lambda each: (each not in first, -each.pool(clue.ability)))


def hindrance(sight: Sight, clue: Clue, who: Character) -> str:
    """The refusal that this agent would meet in paying for the clue now, if any."""
    if not clue.cost:
        return ""
    try:
        trial = Play.rehearsal(sight)
        spend_points(trial, require_able(trial, who), clue.ability, clue.cost)
    except Refusal as refusal:
        return refusal.message
    return ""


@dataclass(frozen=True)
class ClueAtStake(Record, stored_as="clue_at_stake"):
    """A benefit that waits on a fading roll, in case a real die or a correction makes it a success."""

    finding: Finding


class GiveClue(Named):
    who: Name | None = None
    to: Name | Names = []
    free: bool = False
    strain: Points = 0


@command("clue.give")
def give_clue(play: Play, order: GiveClue) -> tuple[object, ...]:
    """Give a clue `to` some agents, or to the table. `who` finds it and pays for a benefit, unless it is `free`.

    Left out, the finder is the first in line among those who get it. A benefit is paid for only once.
    """
    clue, audience = find_piece(play, Clue, order.name), readers(play, order.to)
    paid = order.free or any(each.original == clue.id for each in play.all(Finding))
    finder = play.agent(order.who) if order.who else _first_in_line(play, clue.but(cost=0) if paid else clue, audience)
    finding = Finding(
        "", "clue", clue.id, clue.name, clue.text, "", clue.ability, finder.id if finder else "", audience
    )
    roll = None
    if clue.cost and not paid:
        if finder is None:
            raise Refusal(
                "insufficient_pool", f"None of them has {clue.ability} to pay with. It can be given free.", field="free"
            )
        roll = spend_points(play, require_able(play, finder), clue.ability, clue.cost, order.strain)
    elif finder:
        take_spotlight(play, finder)
    if roll and not roll.attempt.success:
        play.put(ClueAtStake(f"{roll.id}.clue", finding))
        return roll, {"given": False}
    hand_over(play, finding)
    return roll, {"given": True, "who": finder and finder.name}


def _first_in_line(play: Play, clue: Clue, audience: Audience) -> Character | None:
    candidates = [each for each in finders(play, clue) if clue.ability and not incapacity(play, each)]
    candidates = [each for each in candidates if each.id in audience or audience == TABLE]
    return min(candidates, key=lambda each: bool(hindrance(play, clue, each)), default=None)


@roll_amended
def _found_after_all(play: Play, _was: Roll, roll: Roll) -> None:
    if (stake := play.get(ClueAtStake, f"{roll.id}.clue")) and roll.attempt.success:
        play.remove(stake)
        hand_over(play, stake.finding)


@scene_ends
def _stakes_lapse(play: Play) -> None:
    play.remove(*play.all(ClueAtStake))
