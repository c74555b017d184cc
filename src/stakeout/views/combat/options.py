"""What a character may do in a fight now, at what cost, and why not the rest."""

from stakeout.rules.combat.choices import FOLLOW_UPS, SAMPLES, Sample, qualify
from stakeout.rules.combat.fight import turn_so_far
from stakeout.rules.combat.options.grab import GRABBED, holds_of
from stakeout.rules.combat.options.mook_shield import shield_of
from stakeout.rules.combat.weapons import dropped
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, command
from stakeout.rules.kernel.effects import Effect, conditions, held_by, row_of
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.seat import Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.preview import cost_view, rehearse
from stakeout.views.core.remembering import remembered


@command("options", query=True, players="who", roles=("player",))
def show_options(play: Play, order: About) -> View:
    """Each combat option: if `available`, its least `cost` and a `command` that would work; if not, the `reason`.

    `moves` are what the situation adds: a line of fire to cross, a gun to reload, a grab to break.
    """
    who = play.character(order.who)
    return {"options": options_view(play, who), "moves": moves_view(play, who)}


def moves_view(sight: Sight, who: Character) -> list[View]:
    shooters = (sight.by_id(each.holder) for each in sight.all(Effect) if each.kind == "line")
    lines = [sight.name(each) for each in shooters if sight.knows_of(each)]
    moves = {f"Cross {name}'s line of fire": {"do": "cross", "line": name} for name in lines}
    if held_by(sight, who, "empty"):
        moves["Reload"] = {"do": "reload"}
    if shield_of(sight, who):
        moves["Drop the shield"] = {"do": "mook_shield.drop"}
    if dropped(sight, who):
        moves["Get the weapon back"] = {"do": "rearm"}
    if held_by(sight, who, GRABBED):
        moves["Break free"] = {"do": "grab.break"}
    if holds_of(sight, who):
        moves["Let go"] = {"do": "grab.release"}
    for name in conditions(sight, who) if sight.seat.directs else ():
        if (way_out := row_of(sight, name).way_out) and way_out.test:
            moves[f"Get free of {spoken(name)}"] = {"do": "condition.escape", "name": name}
    offered: list[View] = [
        {"label": label, "command": {"who": sight.name(who), **move}} for label, move in moves.items()
    ]
    return [each for each in offered if price_of(sight, each["command"]) is not None]


def price_of(sight: Sight, raw: View) -> list[View] | None:
    """What a command would cost, or None if it would be refused."""
    try:
        return cost_view(rehearse(sight, raw))
    except Refusal:
        return None


def follow_ups_view(sight: Sight, who: Character) -> list[View]:
    """What the hit that this character has just scored allows. For an agent, it is what its player is offered."""
    sight = sight.seen_from(Seat("player", who.id)) if who.is_agent else sight
    names = [name for name in sight.rules.combat.options if name in FOLLOW_UPS and turn_so_far(sight, who).last_hit]
    return [view for name in names if (view := option_view(sight, who, name))["available"]]


def options_view(sight: Sight, who: Character) -> list[View]:
    return [option_view(sight, who, name) for name in sight.rules.combat.options]


def option_view(sight: Sight, who: Character, name: str) -> View:
    """`qualifies` is whether the option is on and its rating is met. A `passive` one is never chosen."""
    return _option(sight, who.id, name)


@remembered
def _option(sight: Sight, character_id: str, name: str) -> View:
    who, option = sight.by_id(character_id), sight.rules.combat.options[name]
    view: View = {"option": name, "label": option.label, "explanation": option.explanation}
    view |= {"passive": name not in SAMPLES, "follow_up": name in FOLLOW_UPS, "qualifies": False, "available": False}
    try:
        qualify(sight, who, name)
        view["qualifies"] = True
        if name in SAMPLES:
            sample = {"who": sight.name(who), **SAMPLES[name](Sample(sight, who))}
            sample |= {"spend": 0} if sample["do"] == "attack" else {}
            view |= {"cost": cost_view(rehearse(sight, sample)), "command": sample}
    except Refusal as refusal:
        return view | {"code": refusal.code, "reason": refusal.message}
    return view | {"available": True}
