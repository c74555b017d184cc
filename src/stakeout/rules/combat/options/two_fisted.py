"""Two-fisted firearms."""

from typing import Annotated, Any

from pydantic import Field

from stakeout.rules.combat.attack import PLAYERS_SITUATION, AttackOrder, Situation, draft_attack, strike
from stakeout.rules.combat.choices import Sample, offer, qualify
from stakeout.rules.combat.fight import fight_of, turn_so_far
from stakeout.rules.combat.mobs import Volley
from stakeout.rules.combat.options.mook_shield import shield_of
from stakeout.rules.combat.weapons import take_up, weapon_label
from stakeout.rules.condition.spending import require_points
from stakeout.rules.kernel.command import Name, Points, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part


def _sample(it: Sample) -> dict[str, Any]:
    pistol = it.weapon("pistol")
    return {"do": "two_fisted", "weapon": pistol, "range": it.range(pistol), "targets": [it.foe(), it.foe()]}


offer("two_fisted", _sample)

Pair = Field(min_length=2, max_length=2)


class TwoFisted(Situation):
    targets: Annotated[list[Name], Pair]
    spends: Annotated[list[Points], Pair] = [0, 0]


@command("two_fisted", players=f"{PLAYERS_SITUATION} targets spends")
def two_fisted(play: Play, order: TwoFisted) -> Volley:
    """Fire a pistol in each hand, at two `targets` named first. Again in the same turn, it costs triple."""
    who = play.character(order.who)
    numbers = qualify(play, who, "two_fisted")
    key, weapon = take_up(play, who, order.weapon)
    require("pistol" in weapon.traits, f"This needs a pistol in each hand, not the {weapon_label(play, key)}.")
    require(order.drop_shield or not shield_of(play, who), f"{who.name} has a hand on a mook shield. Drop it first.")
    volleys = turn_so_far(play, who).volleys if fight_of(play, who) else 0
    times = numbers["again"] if volleys else 1
    costs = [
        (play.rules.roles.firearms, numbers["cost"] * times),
        (play.rules.roles.athletics, numbers["athletics"] * times),
    ]
    situation = {name: getattr(order, name) for name in Situation.model_fields.keys() - {"as_"}}
    first, second = (
        AttackOrder(**situation, target=each, spend=n) for each, n in zip(order.targets, order.spends, strict=True)
    )
    label = "two-fisted shot"
    opening = draft_attack(
        play, first, label=label, is_action=not volleys, costs=costs, turn_notes={"volleys": volleys + 1}
    )
    apart = opening.target.id != play.character(second.target).id
    require_points(play, who, play.rules.roles.firearms, costs[0][1] + sum(order.spends))
    shots = [strike(play, opening)]
    modifiers = [Part("a second target", numbers["second"] * apart)]
    return Volley([*shots, strike(play, draft_attack(play, second, label=label, is_action=False, modifiers=modifiers))])
