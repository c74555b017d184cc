"""The ways in which one fighter can attack another, as the engine drafts them."""

from dataclasses import dataclass

from stakeout.odds.blows import damage_of, mean_of
from stakeout.odds.forecast.ring import bearing_on_either
from stakeout.odds.rolls import success_chance
from stakeout.rules.characters.roster import make_whole
from stakeout.rules.combat.attack import AttackOrder, attempt_of, blows_of, draft_attack
from stakeout.rules.combat.fight import stance_of
from stakeout.rules.combat.weapons import weapons_to_hand
from stakeout.rules.condition.fitness import penalties
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight


@dataclass(frozen=True, slots=True)
class Way:
    """One weapon against one target. `needed` is the threshold less the bonuses, before the attacker's penalties."""

    weapon: str
    ability: str
    needed: int
    worth: float
    """The mean damage of a hit; for a stunning weapon, the target's Health times its chance of being stunned."""
    called_shot: str | None = None
    automatic: bool = False


class Armory:
    """Ways are drafted once for each pair and the effects on them, with both as they were when they entered."""

    def __init__(self, opening: Sight, called_shots: bool) -> None:
        self._opening, self._called_shots = opening, called_shots
        self._ways: dict[object, list[Way]] = {}

    def ways(self, sight: Sight, who: Character, target: Character) -> list[Way]:
        """Those that can do the target any harm."""
        effects = bearing_on_either(sight, who, target)
        key = (who.id, who.name, target.id, target.name, *[repr(each.but(id="", turns=1)) for each in effects])
        if key not in self._ways:
            self._ways[key] = self._drafted(sight, who, target, effects)
        return self._ways[key]

    def _drafted(self, sight: Sight, who: Character, target: Character, effects: list[Effect]) -> list[Way]:
        trial = Play(self._opening.state.with_table(Effect, {}), lambda: 1)
        for summoned in (each for each in (who, target) if not trial.get(Character, each.id)):
            make_whole(trial, trial.put(summoned))
        for effect in effects:
            trial.put(effect)
        who, shots = trial.now(who), [None, *(_telling_shots(sight) if self._called_shots and who.is_agent else ())]
        drafted = (_way(trial, who, target, weapon, shot) for weapon in arms_of(trial, who) for shot in shots)
        return [way for way in drafted if way and way.worth]


def _telling_shots(sight: Sight) -> list[str]:
    """One of each sort that adds to the damage."""
    shots = sight.rules.combat.called_shots.items()
    return list({(it.threshold, it.armed, it.unarmed): name for name, it in shots if it.armed or it.unarmed}.values())


def _way(trial: Play, who: Character, target: Character, weapon: str, shot: str | None) -> Way | None:
    try:
        order = AttackOrder(do="attack", who=who.id, target=target.id, weapon=weapon, called_shot=shot)
        draft = draft_attack(trial, order)
    except Refusal:
        return None
    attempt = attempt_of(trial, draft)
    needed = (attempt.difficulty or 0) - attempt.added - hindrance(trial, draft.who)
    worth = mean_of(damage_of(blow for blow in blows_of(draft) if blow.when == "hit"))
    if stun := draft.riders.get("stun"):
        worth = max(1, draft.target.health) * (1 if stun["frail"] else 1 - success_chance(0, stun["rating"]))
    # A touch that drains or poisons is worth making, though it does no damage itself.
    worth += bool(draft.riders.get("on_hit"))
    return Way(weapon, attempt.ability, needed, worth, shot, "automatic" in draft.weapon.traits)


def arms_of(sight: Sight, who: Character) -> list[str]:
    """Someone with no weapons listed has the one in hand, or else a plain one for each ability they are rated in."""
    if who.weapons:
        return weapons_to_hand(sight, who)
    weapons, in_hand = sight.rules.combat.weapons, stance_of(sight, who).weapon
    plain = [key for key in ("knife", "pistol") if key in weapons and who.rating(weapons[key].ability)]
    return [key for key in dict.fromkeys([*([in_hand] if in_hand else plain), "fist"]) if key in weapons]


def hindrance(sight: Sight, who: Character) -> int:
    return sum(part.value for part in penalties(sight, who))
