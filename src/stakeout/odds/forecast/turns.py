"""What each fighter does with a turn, and with the rolls that they come to owe. The engine says what is allowed."""

from random import Random

from stakeout.odds.forecast.plan import Plan
from stakeout.odds.forecast.powers import use_powers
from stakeout.odds.forecast.ring import Ring
from stakeout.odds.forecast.tactics import Tactics, safe_spend, strain_for
from stakeout.odds.forecast.ways import Way, hindrance
from stakeout.rules.combat.actions import attacks_a_turn
from stakeout.rules.combat.fight import can_take_turn, turn_so_far, with_the_agents
from stakeout.rules.condition.fitness import has_mastery, is_down
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.harm.care import medic_can_restore
from stakeout.rules.harm.consciousness import depth_below_zero
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import Effect, conditions, row_of
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.attempts import has_mos

BREAKS = 1 / 3
"""The chance that a mook runs, in each turn that its side is losing."""
FLOURISHES = ("technothriller", "martial_arts")
STRONG = 4
"""An Extra Attack is made only with more Health and Stability than this."""


def fights_on(sight: Sight, who: Character) -> bool:
    return not is_down(sight, who) and (who.wound != "seriously_wounded" or sight.rules.harm.wounded_may_attack)


class Turns:
    def __init__(self, ring: Ring, tactics: Tactics, plan: Plan, chance: Random) -> None:
        self.ring, self.tactics, self.plan, self.chance = ring, tactics, plan, chance
        self.sides: dict[str, bool] = {}
        """Whether each who has been in the fight is with the agents. Those still in it are `standing`."""
        self.standing: dict[str, bool] = {}
        self._summoned: set[tuple[str, str]] = set()
        self._flourished: set[tuple[str, str]] = set()
        self.take_stock()

    def take_stock(self, *changed: str) -> None:
        """Make the rolls that are owed, and see who is still fighting: among these, or among everyone."""
        ring = self.ring
        while owed := next(iter(ring.all(Owed)), None):
            if not self._answer(owed):
                ring.remove(owed)
            changed = ()
        for who in map(ring.by_id, changed or ring.fight.order):
            if who.id not in self.sides:
                self.sides[who.id] = with_the_agents(ring, who)
            if fights_on(ring, who):
                self.standing[who.id] = self.sides[who.id]
            else:
                self.standing.pop(who.id, None)

    def _answer(self, owed: Owed) -> bool:
        ring, who = self.ring, self.ring.by_id(owed.who)
        difficulty = (owed.difficulty or 0) + hindrance(ring, who)
        if owed.kind in ("consciousness", "stun"):
            difficulty = difficulty if owed.kind == "stun" else depth_below_zero(who, who.health_ability)
            return ring.tries(do=owed.command, who=who.id, strain=strain_for(who, difficulty))
        spend = self._spend_on(who, owed.ability, difficulty)
        return ring.tries(do="test", who=who.id, ability=owed.ability, spend=spend) and not ring.get(Owed, owed.id)

    def _spend_on(self, who: Character, ability: str, difficulty: int) -> int:
        spends = self.tactics.habits(who).options or not who.is_agent
        return max(0, min(safe_spend(difficulty), who.pool(ability) - (ability in self.ring.rules.vitals))) * spends

    def _side(self, side: bool) -> list[Character]:
        return [self.ring.by_id(each) for each, theirs in self.standing.items() if theirs == side]

    def take(self, who: Character) -> None:
        ring, options, side = self.ring, self.tactics.habits(who).options, self.standing[who.id]
        if self.plan.mooks_break and self._breaks(who):
            return
        if Effect in ring.state.tables and (self._struggles(who) or not can_take_turn(ring, who)):
            return
        wields = who.monster and (options if who.is_agent else self.plan.powers)
        if wields and use_powers(ring, who, self._side(not side), self.chance, self._summoned):
            self.take_stock()
        if options and self._gives_first_aid(ring.now(who)):
            return
        for attack in range(attacks_a_turn(ring, who) if who.monster else 1):
            if who.id not in self.standing or ((attack or wields) and not can_take_turn(ring, ring.now(who))):
                return
            if target := self.tactics.target(ring, who, self._side(not side), self.chance):
                (self._attack_with_options if options else self._attack)(ring.now(who), target)

    def _breaks(self, who: Character) -> bool:
        """A side is losing once half of it is down, or all its leaders are."""
        if who.kind != "mook" or self.sides[who.id]:
            return False
        band = [self.ring.by_id(each) for each, side in self.sides.items() if not side]
        leaders = [each.id in self.standing for each in band if each.kind != "mook"]
        losing = 2 * len(self._side(False)) <= len(band) or (leaders and not any(leaders))
        if not losing or self.chance.random() >= BREAKS:
            return False
        del self.standing[who.id]
        self.ring.update(self.ring.fight, order=tuple(each for each in self.ring.fight.order if each != who.id))
        return True

    def _struggles(self, who: Character) -> bool:
        """Take the way out of a condition that hurts. Whether that has used the turn."""
        for name in conditions(self.ring, who):
            row = row_of(self.ring, name)
            if row.way_out and (row.each_turn or row.cannot_act):
                spend = self._spend_on(who, row.way_out.test, row.way_out.difficulty) if row.way_out.test else 0
                if self.ring.tries(do="condition.escape", who=who.id, name=name, spend=spend):
                    self.take_stock()
                    return bool(row.way_out.test)
        return False

    def _gives_first_aid(self, who: Character) -> bool:
        """To the worst hurt of those who are at 0 or less, if it would put them back above 0."""
        ring, harm = self.ring, self.ring.rules.harm
        pool = can_spend(ring, who, harm.medic) if harm.medic else 0
        friends = (each for each in ring.agents() if each.wound == "hurt") if pool else ()
        for friend in sorted(friends, key=lambda each: each.health):
            each = harm.medic_heals_self if friend.id == who.id else harm.medic_heals
            points = min(pool, -(-medic_can_restore(ring, friend) // max(each, 1)))
            if friend.health + points * each > 0 and ring.tries(do="heal", who=who.id, target=friend.id, points=points):
                self.take_stock(friend.id)
                return True
        return False

    def _attack(self, who: Character, target: Character) -> None:
        harder = hindrance(self.ring, who)
        way, spend = self.tactics.attack(self.ring, who, target, harder)
        if spend:
            self._top_up(who, way.ability, spend)
            spend = min(spend, can_spend(self.ring, who, way.ability))
        self.ring.attack(who, target, way.weapon, spend, harder)
        self.take_stock(*(() if who.own_attacks else (target.id,)))

    def _top_up(self, who: Character, ability: str, wanted: int) -> None:
        if who.stitches and can_spend(self.ring, who, ability) < wanted <= who.rating(ability):
            self.ring.tries(do="stitch.refresh", who=who.id, ability=ability)

    def _attack_with_options(self, who: Character, target: Character) -> None:
        ring, cunning = self.ring, self.tactics.habits(who).cunning
        self._refresh(who, max(self.tactics.ways(ring, who, target), key=lambda way: who.rating(way.ability)).ability)
        way, spend = self.tactics.attack(ring, ring.now(who), target, hindrance(ring, who))
        sure = [each for each in self.tactics.ways(ring, who, target) if each.ability == who.mos]
        if cunning and sure and target.kind != "mook" and has_mos(ring, who):
            way = max(sure, key=lambda each: each.worth)
            self._strike(who, target, way, mos=True)
        elif not self._strike(who, target, way, spend=spend, autofire=self._burst(who, target, way, spend or 0)):
            self._strike(who, target, way, spend=spend)
        if cunning and target.id in self.standing and way.called_shot and ring.now(target).wound == "hurt":
            ring.tries(do="finish", who=who.id, target=target.id)
            self.take_stock(target.id)
        self._refresh(ring.now(who), way.ability)
        self._attack_again(ring.now(who), target, way)

    def _strike(self, who: Character, target: Character, way: Way, **more: object) -> bool:
        fields = {"who": who.id, "target": target.id, "weapon": way.weapon, "called_shot": way.called_shot}
        struck = self.ring.tries(do="attack", **fields, **more)
        self.take_stock()
        return struck

    def _burst(self, who: Character, target: Character, way: Way, spend: int) -> tuple[str, ...]:
        """One more instance, on the target if it will take it, or else on a mook beside it."""
        option = self.ring.rules.combat.options.get("autofire")
        if not option or not way.automatic or can_spend(self.ring, who, way.ability) < spend + option.numbers["cost"]:
            return ()
        mooks = [each.id for each in self._side(False) if each.kind == "mook" and each.id != target.id]
        return (target.id,) if target.health > way.worth else tuple(mooks[:1])

    def _attack_again(self, who: Character, target: Character, way: Way) -> None:
        """One Extra Attack, on a target who is still up, for what the pool can spare beyond its price."""
        ring, rules = self.ring, self.ring.rules
        option = rules.combat.options.get("extra_shooting" if way.ability == rules.roles.firearms else "extra_melee")
        fit = who.id in self.standing and all(who.pool(each) > STRONG for each in rules.vitals[:2])
        if not (option and fit and target.id in self.standing and turn_so_far(ring, who).last_hit):
            return
        if has_mastery(ring, who, way.ability) and self.tactics.ways(ring, who, target):
            harder = hindrance(ring, who)
            again, spend = self.tactics.attack(ring, who, ring.now(target), harder, kept=option.numbers["cost"])
            if again.ability == way.ability and again.needed + harder - (spend or 0) <= 2:
                self._strike(who, target, again, spend=spend, extra=True)

    def _refresh(self, who: Character, ability: str) -> None:
        """By a Stitch, or by a flourish once all of it would count."""
        self._top_up(who, ability, self.plan.spend)
        for kind in FLOURISHES:
            option = self.ring.rules.combat.options.get(kind)
            fits = (
                option
                and ability in option.needs
                and who.rating(ability) - who.pool(ability) >= option.numbers["points"]
            )
            if fits and (who.id, kind) not in self._flourished:
                self._flourished.add((who.id, kind))
                self.ring.tries(do="flourish", who=who.id, kind=kind, ability=ability, phrase="…")
