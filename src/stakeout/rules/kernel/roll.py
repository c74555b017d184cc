"""A roll keeps its inputs and the ruleset values that it used, so that it can be settled again."""

from dataclasses import field
from operator import attrgetter
from typing import Any

from stakeout.rules.kernel import arithmetic
from stakeout.rules.kernel.state import Copyable

_value = attrgetter("value")


class Part(Copyable):
    """One named term of a sum. A secret one is for the Director alone. A rule finds one by `key`, never by words."""

    reason: str
    value: int
    secret: bool = False
    key: str = ""


class Die(Copyable):
    face: int
    entered: bool = False


class Attempt(Copyable):
    """One character's die against one Difficulty.

    `pool` is the ability, or the id of the contact or cover, that paid the spend. Without a `base` there is no verdict.
    `open` lets players see the Difficulty, and `shown` an opponent's die and spend. A `real` die is waited for.
    With a `best_of` above 1, `die` is the best of those `thrown`.
    """

    who: str
    ability: str
    pool: str = ""
    spend: int = 0
    bonuses: tuple[Part, ...] = ()
    base: int | None = None
    base_reason: str = "Difficulty"
    modifiers: tuple[Part, ...] = ()
    die: Die | None = None
    automatic: bool = False
    real: bool = False
    open: bool = False
    shown: bool = False
    best_of: int = 1
    thrown: tuple[Die, ...] = ()

    @property
    def added(self) -> int:
        return self.spend + sum(map(_value, self.bonuses))

    @property
    def face(self) -> int:
        return self.die.face if self.die else 0

    @property
    def total(self) -> int | None:
        return self.face + self.added if self.die else None

    @property
    def difficulty(self) -> int | None:
        return None if self.base is None else self.base + sum(map(_value, self.modifiers))

    @property
    def margin(self) -> int | None:
        if self.automatic:
            return 0
        difficulty = self.difficulty
        return arithmetic.margin(self.face, self.added, difficulty) if self.die and difficulty is not None else None

    @property
    def success(self) -> bool | None:
        margin = self.margin
        return None if margin is None else arithmetic.succeeds(margin)


class Blow(Copyable):
    """One instance of damage that will land `when` the roll says so. `dice` are the names of its dice in the roll."""

    target: str
    dice: tuple[str, ...] = ()
    parts: tuple[Part, ...] = ()
    armor: int = 0
    susceptibility: str = "full"
    bane: int = 0
    when: str = "hit"


class Injury(Copyable):
    """What a roll did to one character: the blows as they fell, their sum before any defense, and the Health lost."""

    target: str
    blows: tuple[Blow, ...]
    rolled: int
    lost: int


class Figure(Copyable):
    """The Director's figure for the Health that one victim loses, in place of the dice of their first few `blows`."""

    lost: int
    blows: int


class Roll(Copyable):
    """`kind` names the function that settles it, and `label` is what the log calls it."""

    id: str
    kind: str
    label: str = ""
    attempts: tuple[Attempt, ...] = ()
    target: str = ""
    stakes: dict[str, Any] = field(default_factory=dict)
    blows: tuple[Blow, ...] = ()
    dice: dict[str, Die] = field(default_factory=dict)
    """The dice that follow from it, by name. One that an amendment made needless is kept, in case of another."""
    real: bool = False
    secret: bool = False
    boosted: int = 0
    boosted_others: dict[str, int] = field(default_factory=dict)
    """By victim, for those of a burst besides its target."""
    reduced: dict[str, int] = field(default_factory=dict)
    figures: dict[str, Figure] = field(default_factory=dict)
    """By victim."""
    corrections: int = 0

    waiting: bool = False
    injuries: tuple[Injury, ...] = ()
    results: dict[str, Any] = field(default_factory=dict)
    issued: tuple[str, ...] = ()
    audience: tuple[str, ...] = ()
    masks: dict[str, str] = field(default_factory=dict)

    @property
    def attempt(self) -> Attempt:
        return self.attempts[0]

    @property
    def characters(self) -> list[str]:
        ids = [*(each.who for each in self.attempts), self.target, *(blow.target for blow in self.blows)]
        ids += self.stakes.get("others", ())
        return [each for each in dict.fromkeys([*ids, *(injury.target for injury in self.injuries)]) if each]

    def boost_on(self, character_id: str) -> int:
        return self.boosted if character_id == self.target else self.boosted_others.get(character_id, 0)

    def injury_to(self, character_id: str) -> Injury | None:
        return next((injury for injury in self.injuries if injury.target == character_id), None)
