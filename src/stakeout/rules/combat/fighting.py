"""Starting a fight, changing who is in it and how they stand, and ending it."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.fight import (
    Fight,
    Stance,
    TurnSoFar,
    combatants,
    fight_of,
    find_fight,
    require_fight,
    stance_of,
)
from stakeout.rules.combat.hit_threshold import base_threshold
from stakeout.rules.combat.turns import InFight, onlookers, pass_turn, shake_off_surprise
from stakeout.rules.combat.weapons import Range, take_up
from stakeout.rules.condition.conditions import change_conditions
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, Names, OptionalName, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.moments import character_leaves, scene_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight

Cover = Literal["exposed", "partial", "full"]
Darkness = Literal["none", "night", "dark", "pitch_black"]


class StartFight(Command):
    name: OptionalName = ""
    order: Names = []
    combatants: Names = []
    using: dict[Name, Name] = {}
    hidden: Names = []
    surprised: Names = []
    darkness: Darkness | None = None


@command("fight.start")
def start_fight(play: Play, order: StartFight) -> Fight:
    """Start a fight in the `order` given, or have the `combatants` ordered by the ability that each is `using`.

    Those `hidden` are in it too, but out of the players' view until they strike or are struck.
    """
    require(
        bool(order.order) != bool(order.combatants),
        "Say who is in the fight, either in order or to be put in order.",
        "invalid",
        field="combatants",
    )
    fighters = play.characters(order.order or order.combatants)
    hidden = play.characters(order.hidden)
    fighters += [who for who in hidden if who not in fighters]
    lie_in_wait(play, hidden)
    take_by_surprise(play, play.characters(order.surprised))
    using = {play.character(name).id: play.general_ability(ability) for name, ability in order.using.items()}
    fighters = fighters if order.order else in_turn_order(play, fighters, using)
    return begin_fight(play, fighters, order.name, order.darkness)


def in_turn_order(
    sight: Sight, fighters: Iterable[Character], using: Mapping[str, str] | None = None
) -> list[Character]:
    combat, using = sight.rules.combat, using or {}

    def precedence(who: Character) -> tuple[int, int, bool]:
        armed = [weapon.ability for key, weapon in arms(sight, who).items() if key in who.weapons]
        abilities = [using[who.id]] if who.id in using else armed or combat.abilities
        chosen = abilities if who.id in using or armed else [each for each in abilities if who.rating(each)]
        for place, ability in enumerate(combat.first):
            if ability in chosen:
                return place, -who.rating(ability), not who.is_agent
        return len(combat.first), -max(map(who.rating, abilities), default=0), not who.is_agent

    return sorted(fighters, key=precedence) if combat.order == "rating" else list(fighters)


def lie_in_wait(play: Play, opponents: Iterable[Character]) -> None:
    for who in opponents:
        require(not who.is_agent, f"{who.name} is an agent, and cannot be hidden from the players.")
        play.update(who, presence="lurking")


def take_by_surprise(play: Play, characters: Iterable[Character]) -> None:
    for who in characters:
        change_conditions(play, who, ["surprised"], [])


def begin_fight(play: Play, fighters: list[Character], name: str = "", darkness: str | None = None) -> Fight:
    """The fighters act in the order given."""
    fighters = [_step_in(play, who) for who in fighters]
    prefix = "fight" if any(who.in_play for who in fighters) else "unseen_fight"
    order = tuple(who.id for who in fighters)
    fight = play.put(Fight(play.new_id(prefix), name, order, darkness=_darkness(play, darkness)))
    play.tell("fight_begins", who=fighters)
    return pass_turn(play, fight)


def _step_in(play: Play, who: Character) -> Character:
    require(not fight_of(play, who), f"{who.name} is already in a fight. End it, or take them out of it.")
    return come_into_play(play, who)


def _darkness(play: Play, darkness: str | None) -> str | None:
    if darkness in (None, "none"):
        return darkness and ""
    require(play.rules.combat.darkness, f"{play.rules.words.title} has no darkness modifiers.")
    return darkness


class JoinFight(InFight):
    who: Names | Name
    hidden: bool = False


@command("fight.join")
def join_fight(play: Play, order: JoinFight) -> Fight:
    """Add latecomers to the end of the order; with `hidden`, unseen until they strike."""
    fight = find_fight(play, order.fight)
    latecomers = play.characters([order.who] if isinstance(order.who, str) else order.who)
    require(latecomers, "Choose who joins the fight.", "invalid", field="who")
    return bring_in(play, fight, latecomers, hidden=order.hidden)


def bring_in(play: Play, fight: Fight, latecomers: list[Character], *, hidden: bool = False) -> Fight:
    lie_in_wait(play, latecomers if hidden else ())
    latecomers = [_step_in(play, who) for who in latecomers]
    play.tell("fight_joined", who=latecomers)
    return play.update(fight, order=(*fight.order, *(who.id for who in latecomers)))


class LeaveFight(Command):
    who: Name


@command("fight.leave")
def leave_fight(play: Play, order: LeaveFight) -> None:
    """Take someone out of a fight, with no test."""
    who = play.character(order.who)
    require_fight(play, who)
    play.tell("fight_left", who=who)
    step_out(play, who)


@character_leaves
def step_out(play: Play, who: Character) -> None:
    fight = fight_of(play, who)
    if fight is None:
        return
    if len(fight.order) == 1:
        close_fight(play, fight)
        return
    _drop_effects(play, [who.id])
    fight = play.update(fight, order=tuple(each for each in fight.order if each != who.id))
    if fight.turn == who.id:
        pass_turn(play, fight)


class SetFight(InFight):
    order: Names = []
    darkness: Darkness | None = None
    line_difficulty: Annotated[int, Field(ge=3, le=6)] | None = None


@command("fight.set")
def set_fight(play: Play, order: SetFight) -> Fight:
    """Reorder a fight, give it its own `darkness`, or set the Difficulty of players' suppressive fire there."""
    fight = find_fight(play, order.fight, *order.order[:1])
    if order.order:
        reordered = tuple(who.id for who in play.characters(order.order))
        require(
            set(reordered) == set(fight.order),
            "The order must name everyone in the fight, once.",
            "invalid",
            field="order",
        )
        fight = play.update(fight, order=reordered)
    if order.darkness:
        fight = play.update(fight, darkness=_darkness(play, order.darkness))
    if order.line_difficulty:
        fight = play.update(fight, line_difficulty=order.line_difficulty)
    changed = [field for field in ("order", "darkness", "line_difficulty") if getattr(order, field)]
    require(changed, "Change the order, the light or the Difficulty of suppressive fire.", "invalid", field="order")
    play.tell("fight_changed", fields=changed, audience=NOBODY)
    return fight


class SetDarkness(Command):
    darkness: Darkness


@command("scene.darkness")
def set_darkness(play: Play, order: SetDarkness) -> None:
    """Set how dark the scene is, for every attack in it that does not say otherwise."""
    play.update(play.campaign, darkness=_darkness(play, order.darkness))
    for fight in play.all(Fight):
        play.update(fight, darkness=None)
    play.tell("darkness_set", darkness=order.darkness)


class SetStance(Command):
    who: Names | Name
    cover: Cover | None = None
    weapon: Name | None = None
    range: Range | None = None
    turned: bool | None = None
    bane: OptionalName | None = None


@command("stance")
def set_stance(play: Play, order: SetStance) -> None:
    """Set combatants' `cover` for the scene, their usual `weapon` and `range`, or that they have `turned` sides.

    With a `bane`, their attacks count as that against monsters, until it is set to "".
    """
    named = play.characters([order.who] if isinstance(order.who, str) else order.who)
    changes = {field: getattr(order, field) for field in ("cover", "range", "turned", "bane") if order.given(field)}
    require(named and (changes or order.weapon), "Choose someone, and a cover, weapon, range, side or bane.", "invalid")
    require(order.range in (None, *play.rules.combat.ranges), f"{play.rules.words.title} has no such range.")
    for who in named:
        weapon = {"weapon": take_up(play, who, order.weapon)[0]} if order.weapon else {}
        stance = stance_of(play, who)
        if weapon and stance.range == "point_blank" and stance.weapon != weapon["weapon"]:
            stance = stance.but(range="")
        play.put(stance.but(**changes, **weapon))
    play.tell("stance_set", who=named, cover=order.cover, audience=None if order.cover else NOBODY)


@command("fight.rebalance")
def rebalance(play: Play, order: InFight) -> Fight:
    """Lower every Hit Threshold in a fight by the same amount, so that the lowest is 3."""
    fight = find_fight(play, order.fight)
    standing = [who for who in combatants(play, fight) if not incapacity(play, who)]
    thresholds = [base_threshold(play, who).value + sum(part.value for part in who.modifiers) for who in standing]
    lowered = max(0, min(thresholds, default=0) - play.rules.combat.threshold)
    play.tell("rebalanced", lowered=lowered, audience=NOBODY)
    return play.update(fight, lowered=lowered)


@command("fight.end")
def end_fight(play: Play, order: InFight) -> Fight:
    """End a fight, and the effects that were counted in its turns."""
    fight = find_fight(play, order.fight)
    close_fight(play, fight)
    return fight


def close_fight(play: Play, fight: Fight) -> None:
    play.tell("fight_ends", rounds=fight.round, audience=onlookers(play, fight))
    shake_off_surprise(play, fight)
    _drop_effects(play, list(fight.order))
    play.remove(fight, *(each for each in play.all(TurnSoFar) if each.id in fight.order))


@deed("leave_fight")
def _drop_effects(play: Play, leavers: list[str]) -> None:
    passing = (each for each in play.all(Effect) if each.until in ("turn_begins", "turn_ends", "fight"))
    play.remove(*(each for each in passing if each.holder in leavers or each.whose in leavers))


@scene_ends
def _fights_end(play: Play) -> None:
    for fight in play.all(Fight):
        close_fight(play, fight)
    play.remove(*play.all(Stance), *play.all(TurnSoFar))
