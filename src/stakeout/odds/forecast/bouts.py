"""One fight after another, each played to its end by the commands that a Director would send."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from stakeout.odds.forecast.plan import Plan
from stakeout.odds.forecast.powers import seize_the_moment
from stakeout.odds.forecast.ring import Drafts, Ring
from stakeout.odds.forecast.tactics import Tactics
from stakeout.odds.forecast.turns import Turns, fights_on
from stakeout.odds.rolls import SIDES
from stakeout.rules.combat.fight import with_the_agents
from stakeout.rules.combat.turns import pass_turn
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.effects import Effect, is_unconscious
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.state import State

MOST_ROUNDS = 50
Ending = Literal["won", "lost", "undecided"]


@dataclass(frozen=True, slots=True)
class Fate:
    wound: str
    unconscious: bool
    pools: dict[str, int]
    dying: bool = False
    """Bleeding to death, on a field that the other side holds."""


@dataclass(frozen=True, slots=True)
class Result:
    ending: Ending
    rounds: int
    fates: tuple[Fate, ...]
    """One for each agent, in the order of the lineup."""


class Card:
    """The fight as it stands at the first turn, ready to be played again and again."""

    def __init__(self, lineup: State, plan: Plan) -> None:
        self.plan = plan
        self.opening = Play(lineup, lambda: 1)
        self.agents = [who.id for who in self.opening.agents()]
        run(self.opening, {"do": "encounter.start", "name": plan.encounter, "agents": self.agents})
        self.tactics = Tactics(self.opening, plan)
        self.drafts: Drafts = {}

    def require_an_answer(self) -> None:
        sight = self.opening
        sides = {who.id: with_the_agents(sight, who) for who in sight.all(Character) if fights_on(sight, who)}
        require(len(set(sides.values())) == 2, "One side has nobody who can fight.")
        pairs = [(sight.by_id(who), sight.by_id(foe)) for who in sides for foe in sides if sides[who] != sides[foe]]
        require(
            any(self.tactics.ways(sight, who, foe) or (who.monster and who.monster.powers) for who, foe in pairs),
            "Nobody in this fight can hurt anybody, so it would never end. Change a weapon or some armor.",
            "invalid",
        )


class Bout:
    def __init__(self, card: Card, number: int) -> None:
        self.card, chance = card, Random(f"{card.plan.seed}:{number}")
        self.ring = Ring(card.opening, lambda: int(chance.random() * SIDES) + 1, card.drafts)
        self.turns = Turns(self.ring, card.tactics, card.plan, chance)

    def fought(self) -> Result:
        ring, turns = self.ring, self.turns
        if self.card.plan.powers:
            self._open()
        while True:
            if ring.fight.turn in turns.standing:
                turns.take(ring.by_id(ring.fight.turn))
            sides = set(turns.standing.values())
            if len(sides) < 2:
                return self._result("won" if True in sides else "lost")
            lasting = Effect in ring.state.tables
            if pass_turn(ring, ring.fight).round > MOST_ROUNDS:
                return self._result("undecided")
            if lasting:
                turns.take_stock()

    def _open(self) -> None:
        """The agents see each sort of monster, and one that can act at once does."""
        monsters = [who for who in self.ring.all(Character) if who.monster and not who.is_agent]
        for who in {
            who.group or who.id: who for who in monsters if who.monster and who.monster.stability_loss
        }.values():
            self.ring.tries(do="monster.seen", who=who.id)
        if monsters:
            self.turns.take_stock()
        if any(who.id != self.ring.fight.turn and seize_the_moment(self.ring, who) for who in monsters):
            self.turns.take_stock()

    def _result(self, ending: Ending) -> Result:
        kept = (self.ring.rules.roles.health, *self.ring.rules.combat.abilities)
        fates = tuple(
            Fate(
                who.wound,
                is_unconscious(self.ring, who),
                {ability: who.pool(ability) for ability in kept},
                ending == "lost" and who.wound == "seriously_wounded" and not who.stabilized,
            )
            for who in map(self.ring.by_id, self.card.agents)
        )
        return Result(ending, min(self.ring.fight.round, MOST_ROUNDS), fates)


_cards: list[tuple[State, Card]] = []


def fight_bouts(lineup: State, plan: Plan, numbers: range) -> list[Result]:
    """Each fight's dice depend on the seed and its number alone, so it matters not who plays which."""
    if not (_cards and _cards[0][0] == lineup and _cards[0][1].plan == plan):
        _cards[:] = [(lineup, Card(lineup, plan))]
    return [Bout(_cards[0][1], number).fought() for number in numbers]
