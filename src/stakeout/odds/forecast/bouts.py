"""One fight after another, each played to its end by the commands that a Director would send."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Literal

from stakeout.odds.forecast.plan import Plan
from stakeout.odds.forecast.tactics import Tactics, hindrance, strain_for
from stakeout.rules import vocabulary  # noqa: F401
from stakeout.rules.combat.actions import attacks_a_turn
from stakeout.rules.combat.fight import Fight, can_take_turn, with_the_agents
from stakeout.rules.condition.fitness import is_down
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.harm.consciousness import depth_below_zero
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Verb
from stakeout.rules.kernel.dispatch import perform, read
from stakeout.rules.kernel.effects import Effect, is_unconscious
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.seat import DIRECTOR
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


@lru_cache(maxsize=4096)
def _order(**fields: object) -> tuple[Verb, Command]:
    return read(fields, DIRECTOR)


class Ring:
    """The fight as it stands at the first turn, ready to be played again and again."""

    def __init__(self, lineup: State, plan: Plan) -> None:
        self.plan = plan
        self.opening = Play(lineup, lambda: 1)
        everyone = list(self.opening.all(Character))
        self.agents = [who.id for who in everyone if who.is_agent]
        start = {"do": "encounter.start", "name": plan.encounter, "agents": [w.name for w in everyone if w.is_agent]}
        perform(self.opening, *read(start, DIRECTOR))
        self.sides = {who.id: with_the_agents(self.opening, who) for who in everyone}
        self.tactics = Tactics(self.opening, plan)

    def require_an_answer(self) -> None:
        fit = [who for who in self.opening.all(Character) if _fights_on(self.opening, who)]
        require(len({self.sides[who.id] for who in fit}) == 2, "One side has nobody who can fight.")
        pairs = [(who, foe) for who in fit for foe in fit if self.sides[who.id] != self.sides[foe.id]]
        require(
            any(self.tactics.ways(who, foe) for who, foe in pairs),
            "Nobody in this fight can hurt anybody, so it would never end. Change a weapon or some armor.",
            "invalid",
        )


def _fights_on(play: Play, who: Character) -> bool:
    return not is_down(play, who) and (who.wound != "seriously_wounded" or play.rules.harm.wounded_may_attack)


class Bout:
    def __init__(self, ring: Ring, number: int) -> None:
        self.ring = ring
        self.chance = Random(f"{ring.plan.seed}:{number}")
        self.play = Play(ring.opening.state, lambda: self.chance.choice(FACES), tallies=ring.opening.tallies)
        self.standing = {who.id: ring.sides[who.id] for who in self.play.all(Character) if _fights_on(self.play, who)}

    def send(self, **fields: object) -> None:
        perform(self.play, *_order(**fields))

    @property
    def fight(self) -> Fight:
        return next(iter(self.play.all(Fight)))

    def fought(self) -> Result:
        while True:
            if self.fight.turn in self.standing:
                self._take_turn(self.play.by_id(self.fight.turn))
            sides = set(self.standing.values())
            if len(sides) < 2:
                return self._result("won" if True in sides else "lost")
            lasting = bool(self.play.all(Effect))
            self.send(do="turn.next")
            if lasting:
                self._take_stock(*self.standing)
            if self.fight.round > MOST_ROUNDS:
                return self._result("undecided")

    def _take_turn(self, who: Character) -> None:
        play, tactics = self.play, self.ring.tactics
        for _ in range(attacks_a_turn(play, who)):
            if who.id not in self.standing or not can_take_turn(play, who):
                return
            foes = [play.by_id(each) for each, side in self.standing.items() if side != self.standing[who.id]]
            target = tactics.target(who, foes, self.chance)
            if target is None:
                return
            way, spend = tactics.attack(play, play.now(who), target)
            if spend:
                if spend > can_spend(play, who, way.ability) and who.stitches and who.rating(way.ability) >= spend:
                    self.send(do="stitch.refresh", who=who.name, ability=way.ability)
                spend = min(spend, can_spend(play, who, way.ability))
            self.send(do="attack", who=who.name, target=target.name, weapon=way.weapon, spend=spend)
            self._take_stock(target.id, *([who.id] if who.own_attacks else ()))

    def _take_stock(self, *struck: str) -> None:
        self._answer_owed_rolls()
        for each in struck:
            if not _fights_on(self.play, self.play.by_id(each)):
                del self.standing[each]

    def _answer_owed_rolls(self) -> None:
        play = self.play
        while owed := next((each for each in play.all(Owed) if each.kind in ("consciousness", "stun", "test")), None):
            who = play.by_id(owed.who)
            if owed.kind == "test":
                self.send(do="test", who=who.name, ability=owed.ability)
                continue
            stunning = (owed.difficulty or 0) + hindrance(play, who)
            difficulty = stunning if owed.kind == "stun" else depth_below_zero(who, self.play.rules.roles.health)
            self.send(do=owed.command, who=who.name, strain=strain_for(who, difficulty))

    def _result(self, ending: Ending) -> Result:
        kept = (self.play.rules.roles.health, *self.play.rules.combat.abilities)
        fates = tuple(
            Fate(
                who.wound,
                is_unconscious(self.play, who),
                {ability: who.pool(ability) for ability in kept},
                ending == "lost" and who.wound == "seriously_wounded" and not who.stabilized,
            )
            for who in map(self.play.by_id, self.ring.agents)
        )
        return Result(ending, min(self.fight.round, MOST_ROUNDS), fates)


_rings: list[tuple[State, Ring]] = []


def fight_bouts(lineup: State, plan: Plan, numbers: range) -> list[Result]:
    """Each fight's dice depend on the seed and its number alone, so it matters not who plays which."""
    if not (_rings and _rings[0][0] == lineup and _rings[0][1].plan == plan):
        _rings[:] = [(lineup, Ring(lineup, plan))]
    return [Bout(_rings[0][1], number).fought() for number in numbers]
