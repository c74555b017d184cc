"""A player acts once, on their own turn. The Director may act for anyone at any time."""

from collections.abc import Callable

from stakeout.rules.combat.fight import fight_of, turn_so_far
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import held_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.sight import Sight

MORE_ATTACKS = "attacks"

OtherAction = Callable[[Play, Character], bool]
_OUTSIDE_A_FIGHT: Register[OtherAction] = Register("action outside a fight")


def action_outside_a_fight(take: OtherAction) -> OtherAction:
    """Register another setting in which characters act, such as a chase.

    The function returns False if the character is not in it. Otherwise it uses up their action there, or refuses.
    """
    return _OUTSIDE_A_FIGHT.joins(take)


def require_turn(sight: Sight, who: Character) -> None:
    if not sight.seat.directs:
        fight = fight_of(sight, who)
        require(fight, f"{who.name} is not in a fight. Ask the {sight.rules.words.director} to start one.")
        require(fight and fight.turn == who.id, f"It is not {who.name}'s turn.")


def require_start_of_turn(sight: Sight, who: Character) -> None:
    require_turn(sight, who)
    require(sight.seat.directs or not turn_so_far(sight, who).actions, f"{who.name} has already acted this turn.")


def attacks_a_turn(sight: Sight, who: Character) -> int:
    more = sum(each.data["attacks"] for each in held_by(sight, who, MORE_ATTACKS))
    return int((who.monster.attacks if who.monster else 1) + more)


def take_action(play: Play, who: Character, *, attacking: bool = False) -> None:
    """Outside a fight there are no turns, so each action starts afresh."""
    if attacking and fight_of(play, who) and turn_so_far(play, who).actions < attacks_a_turn(play, who):
        require_turn(play, who)
    elif fight_of(play, who):
        require_start_of_turn(play, who)
    else:
        if not any(take(play, who) for take in _OUTSIDE_A_FIGHT.values()):
            require_turn(play, who)
        play.remove(turn_so_far(play, who))
    so_far = turn_so_far(play, who)
    play.put(so_far.but(actions=so_far.actions + 1))


def follow_up(play: Play, who: Character) -> None:
    """For what comes after an action and is not one itself."""
    if fight_of(play, who):
        require_turn(play, who)
