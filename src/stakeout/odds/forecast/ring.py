"""The engine as a forecast drives it: the same rules, with nothing kept for a log that nobody will read."""

from functools import lru_cache
from typing import Any

from stakeout.rules.combat.attack import AttackOrder, attempt_of, blows_of, draft_attack
from stakeout.rules.combat.fight import Fight
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Verb
from stakeout.rules.kernel.dispatch import read
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.events import NOBODY, Audience, Event
from stakeout.rules.kernel.play import Play, RollDie
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.roll import Die, Roll
from stakeout.rules.kernel.seat import DIRECTOR
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import SETTLERS, Settling

_DICE = {face: Die(face) for face in FACES}
_PLAIN_RIDERS = {"critical_hit", "stun"}
_UNTOLD = Event("untold", NOBODY, {}, {}, {}, {}, None)
Drafts = dict[tuple[object, ...], Roll | None]
"""Plain attacks up to their dice, kept from fight to fight. None is for one that is not plain after all."""


@lru_cache(maxsize=8192)
def _order(**fields: object) -> tuple[Verb, Command]:
    return read({key: list(each) if isinstance(each, tuple) else each for key, each in fields.items()}, DIRECTOR)


class Ring(Play):
    """One fight. Its commands name characters by id, and give lists as tuples."""

    def __init__(self, opening: Play, roll_die: RollDie, drafts: Drafts) -> None:
        super().__init__(opening.state, roll_die, tallies=opening.tallies)
        self._drafts = drafts
        self._rules, self.doing = opening.rules, True

    @property
    def fight(self) -> Fight:
        return next(iter(self.all(Fight)))

    def character(self, name: str) -> Character:
        return self.state.tables[Character].get(name) or super().character(name)

    def tell(self, kind: str, *, audience: Audience | None = None, roll: Roll | None = None, **details: Any) -> Event:
        self.events.append(_UNTOLD)
        return _UNTOLD

    def send(self, **fields: object) -> object:
        verb, order = _order(**fields)
        self.events.clear()
        return verb.handler(self, order)

    def tries(self, **fields: object) -> bool:
        """Whether the rules allowed it. If not, nothing has changed."""
        before = self.state
        try:
            self.send(**fields)
        except Refusal:
            self.state = before
            return False
        return True

    def attack(self, who: Character, target: Character, weapon: str, spend: int | None, hindrance: int) -> None:
        """An attack that no effect bears on is drafted once. After that it is only paid for and settled."""
        roll = None
        if spend is not None and not bearing_on_either(self, who, target):
            key = (who.id, who.name, target.id, target.name, who.in_play and target.in_play, weapon, spend, hindrance)
            if key not in self._drafts:
                self._drafts[key] = self._drafted(who, target, weapon, spend)
            roll = self._drafts[key]
        if roll is None:
            self.send(do="attack", who=who.id, target=target.id, weapon=weapon, spend=spend)
            return
        attempt = roll.attempt
        pay(self, who, attempt.ability, attempt.spend)
        thrown = attempt.but(die=_DICE[self.roll_die()])
        SETTLERS[roll.kind](Settling(self, roll.but(attempts=(thrown,))))

    def _drafted(self, who: Character, target: Character, weapon: str, spend: int) -> Roll | None:
        draft = draft_attack(self, AttackOrder(do="attack", who=who.id, target=target.id, weapon=weapon))
        if draft.costs or draft.riders.keys() - _PLAIN_RIDERS or not (who.in_play and target.in_play):
            return None
        attempt, stakes = attempt_of(self, draft, spend), {"riders": draft.riders}
        return Roll("", "attack", draft.label, (attempt,), target=target.id, stakes=stakes, blows=blows_of(draft))


def bearing_on_either(sight: Sight, one: Character, other: Character) -> list[Effect]:
    pair = (one.id, other.id)
    return [each for each in sight.all(Effect) if each.holder in pair or each.target in pair]
