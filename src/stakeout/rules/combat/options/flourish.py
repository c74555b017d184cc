"""Flourishes: a descriptive phrase that refreshes a pool. Fights have two, and chases add their own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from stakeout.rules.combat.choices import offer, option_in_force
from stakeout.rules.combat.fight import require_fight
from stakeout.rules.condition.fitness import actor, has_mastery, require_mastery
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Line, Name, command
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.register import Register
from stakeout.rules.time.refreshes import refresh_and_tell


@dataclass(frozen=True, slots=True)
class Flourish:
    """`use_up` refuses if this is not the place for it, or it has been used there; otherwise it marks it used."""

    label: str
    abilities: list[str]
    points: int
    use_up: Callable[[Character], None]


FLOURISHES: Register[Callable[[Play], Flourish]] = Register("flourish")
"""By kind. The function refuses if the game lacks the flourish."""


class Describe(About):
    kind: Literal["martial_arts", "technothriller", "gear_devil", "parkour"]
    ability: Name | None = None
    phrase: Line
    fight: Name | None = None
    chase: Name | None = None


@command("flourish", players="who kind ability phrase fight chase")
def flourish(play: Play, order: Describe) -> None:
    """Refresh a pool rated 8+ with a descriptive `phrase`, once per fight or chase."""
    who, kind = actor(play, order.who), FLOURISHES[order.kind](play)
    require(order.phrase, "Describe it in a phrase.", "invalid", field="phrase")
    neediest = max(kind.abilities, key=lambda each: (has_mastery(play, who, each), who.rating(each) - who.pool(each)))
    ability = play.ability(order.ability) if order.ability else neediest
    require(ability in kind.abilities, f"{kind.label} refreshes {listed(kind.abilities, 'or')}.")
    require_mastery(play, who, kind.label, *([ability] if order.ability else kind.abilities))
    kind.use_up(who)
    play.tell("flourished", who=who, label=kind.label, phrase=order.phrase)
    refresh_and_tell(play, who, [ability], kind.points, "")


def _in_a_fight(name: str, play: Play) -> Flourish:
    option = option_in_force(play, name)

    def use_up(who: Character) -> None:
        fight, mark = require_fight(play, who), f"{who.id}:{name}"
        require(mark not in fight.flourishes, f"{who.name} has used {option.label} in this fight.")
        play.update(fight, flourishes=(*fight.flourishes, mark))

    return Flourish(option.label, option.needs, option.numbers["points"], use_up)


for _kind in ("martial_arts", "technothriller"):
    FLOURISHES.add(_kind, partial(_in_a_fight, _kind))
offer("martial_arts", lambda it: {"do": "flourish", "kind": "martial_arts", "phrase": "…"})
offer("technothriller", lambda it: {"do": "flourish", "kind": "technothriller", "phrase": "…"})
