"""Attacks and other actions in a chase or a contest, and the two flourishes that belong to chases."""

from functools import partial

from stakeout.rules.chase.chase import Chase, chase_rules, running_chase
from stakeout.rules.chase.contest import running_contest
from stakeout.rules.chase.contesting import busy_effect, do_something_else
from stakeout.rules.chase.moves import use_action
from stakeout.rules.combat.actions import action_outside_a_fight
from stakeout.rules.combat.attack import Attack, closing_steps
from stakeout.rules.combat.fight import TurnSoFar, fight_of
from stakeout.rules.combat.options.flourish import FLOURISHES, Flourish
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.moments import roll_made
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Part, Roll
from stakeout.rules.kernel.sight import Sight


def attack_costs(sight: Sight, chase: Chase, who: Character) -> list[tuple[str, int]]:
    """Nothing for a passenger, or for a leader who has handed over the wheel."""
    side = chase.runner if who.id in chase.runner.members else chase.pursuer
    free = who.id in side.passengers or (who.id == side.who and side.wheel_given)
    return [] if free else [(side.ability, chase_rules(sight).attack_cost)]


@closing_steps
def _from_a_chase(play: Play, attack: Attack) -> None:
    if chase := running_chase(play, attack.who):
        attack.modifiers.append(Part("in a chase", chase_rules(play).attack_threshold))
        if attack.is_action:
            attack.costs = [*attack.costs, *attack_costs(play, chase, attack.who)]


def _must_declare(sight: Sight, who: Character) -> bool:
    """Whoever acts in a contest is doing something else, even without having said so."""
    return not sight.get(Effect, busy_effect(who).id)


@closing_steps
def _from_a_contest(play: Play, attack: Attack) -> None:
    who = attack.who
    if _must_declare(play, who) and running_contest(play, who) and not fight_of(play, who):
        effect = busy_effect(who)
        attack.modifiers.append(Part(effect.label, effect.difficulty))
        attack.uses_up.append(effect)


@action_outside_a_fight
def _act_on_the_move(play: Play, who: Character) -> bool:
    chase, contest = running_chase(play, who), running_contest(play, who)
    if chase:
        use_action(play, chase, who)
    if contest and _must_declare(play, who):
        do_something_else(play, contest, who)
    return bool(chase or contest)


@roll_made
def _a_new_round_is_a_new_turn(play: Play, roll: Roll) -> None:
    """So a hit in one round buys no Extra Attack in the next."""
    if roll.kind == "chase_round" and (chase := play.get(Chase, roll.stakes["of"])):
        for each in chase.members:
            if (so_far := play.get(TurnSoFar, each)) and not fight_of(play, play.by_id(each)):
                play.remove(so_far)


def flourish_mark(who: Character, label: str) -> str:
    return f"{who.id}:{label}"


def flourish_for(sight: Sight, ability: str) -> tuple[str, str]:
    """The kind and the name of the flourish that refreshes this ability in a chase. Both are empty if none does."""
    kinds = CHASE_FLOURISHES.items()
    return next(
        ((kind, label) for kind, (label, roles) in kinds if ability in sight.rules.roles.filled(*roles)), ("", "")
    )


def _flourish(label: str, roles: tuple[str, ...], play: Play) -> Flourish:
    abilities = play.rules.roles.filled(*roles)
    require(abilities, f"{play.rules.words.title} has no {label}.")

    def use_up(who: Character) -> None:
        chase, mark = running_chase(play, who), flourish_mark(who, label)
        if chase is None:
            raise Refusal("not_allowed", f"{label} is for a thriller chase, and {who.name} is not in one.")
        riding = who.id in (*chase.runner.passengers, *chase.pursuer.passengers)
        require(not riding, f"{who.name} is a passenger, and {label} is not for passengers.")
        require(mark not in chase.flourishes, f"{who.name} has used {label} in this chase.")
        play.update(chase, flourishes=(*chase.flourishes, mark))

    return Flourish(label, abilities, chase_rules(play).refresh, use_up)


CHASE_FLOURISHES = {"gear_devil": ("Gear Devil", ("driving", "piloting")), "parkour": ("Parkour", ("athletics",))}
"""Each with its name, and the roles of the abilities that it refreshes."""
for _kind, _terms in CHASE_FLOURISHES.items():
    FLOURISHES.add(_kind, partial(_flourish, *_terms))
