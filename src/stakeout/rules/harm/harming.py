"""Harm that comes from no attack: an amount, dice, or a hazard."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.condition.damage import hazard_blows
from stakeout.rules.harm.hazards import call_to_avoid, expose, hazard_stakes
from stakeout.rules.kernel.command import Command, Difficulty, Modifier, Name, Names, OptionalName, Points, command
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Blow, Part, Roll
from stakeout.rules.rolls.settling import make_roll


class Harm(Command):
    who: Name | None = None
    targets: Names = []
    amount: Points | None = None
    count: Annotated[int, Field(ge=0, le=20)] | None = None
    modifier: Modifier = 0
    kind: OptionalName = ""
    preset: Name | None = None
    delay: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    avoid: Name | None = None
    difficulty: Difficulty | None = None


@command("harm")
def harm(play: Play, order: Harm) -> Roll | list[Owed]:
    """Take a fixed `amount` of Health, whatever the armor; or roll `count` dice plus `modifier` for each of `targets`.

    Armor and a monster's nature count against the dice, by the `kind` of harm. A `preset` is a hazard, which may take
    a `modifier` and wait a `delay` in minutes. With an ability to `avoid` it, that test is called first.
    """
    targets = play.characters([*([order.who] if order.who else []), *order.targets])
    require(targets, "Choose who is harmed.", "invalid", field="targets")
    if order.preset:
        own = order.given("amount") or order.given("count") or order.kind
        require(not own, "A hazard has its own harm. Give it a modifier, or nothing.", "invalid", field="preset")
        stakes = hazard_stakes(play, order.preset, order.modifier, order.delay)
        if order.avoid:
            return call_to_avoid(play, stakes, targets, play.general_ability(order.avoid), order.difficulty)
        require(order.difficulty is None, "Say which ability avoids it.", "invalid", field="avoid")
        return expose(play, stakes, targets)
    for_a_hazard = order.delay or order.avoid or order.given("difficulty")
    require(not for_a_hazard, "Only a hazard can be delayed or avoided. Choose one.", "invalid", field="preset")
    fixed = order.given("amount") or (order.who and not order.given("count") and not order.given("modifier"))
    require(
        not (fixed and (order.count or order.modifier)), "Give an amount or dice, not both.", "invalid", field="amount"
    )
    if fixed:
        blows = tuple(Blow(target.id, parts=(Part("harm", order.amount or 0),)) for target in targets)
    else:
        count = 1 if order.count is None else order.count
        blows = hazard_blows(play, targets, count, Part(order.kind or "modifier", order.modifier), order.kind)
    return make_roll(play, "harm", order.kind or "harm", blows=blows, target=targets[0].id)
