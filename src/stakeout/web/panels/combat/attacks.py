"""Attacking, the combat options, and what a character fights with."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.sheets import character_view
from stakeout.views.combat.attack_form import attack_form_view, own_character, weapon_choices
from stakeout.views.combat.option_form import option_form_view
from stakeout.views.combat.options import moves_view, option_view, options_view
from stakeout.views.combat.tracker import own_turn, powers_in_hand, turn_id_of
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.panels.combat.fight import scenery
from stakeout.web.visit import Visit


def attack(
    visit: Visit,
    who: str,
    target: str = "",
    start: Data | None = None,
    answers: str | None = None,
    command: Data | None = None,
) -> Data:
    """`start` has the fields that the form opens with, and `command` those that it has now."""
    form = attack_form_view(visit.sight, who, command or {"target": target, **(start or {})})
    return form | scenery(visit.sight) | {"answers": answers, "start": start or {}}


def option(
    visit: Visit, start: Data, name: str = "", title: str = "", answers: str | None = None, command: Data | None = None
) -> Data:
    known = visit.sight.rules.combat.options.get(name)
    heading = {"title": known.label if known else title, "explanation": known.explanation if known else ""}
    return option_form_view(visit.sight, start, command or {}) | heading | {"answers": answers, "start": start}


def all_options(visit: Visit, who: str) -> Data:
    sight = visit.sight
    found = own_character(sight, who)
    listed = {"who": found.name, "options": options_view(sight, found), "moves": moves_view(sight, found)}
    return listed | powers_in_hand(sight, found) | {"answers": turn_id_of(sight, found)}


def options_on_my_turn(sight: Sight) -> Data | None:
    turn = own_turn(sight)
    return turn and {"options": options_view(sight, turn[0]), "answers": turn[1]}


def buttons(sight: Sight, who: str) -> Data:
    return {"who": sight.character(who).name}


def training(sight: Sight, who: str = "") -> Data | None:
    if not (who and sight.rules.combat.is_on("weapon_training")):
        return None
    agent = own_character(sight, who)
    return {"option": option_view(sight, agent, "weapon_training"), "trained": character_view(sight, agent)["trained"]}


def kit(visit: Visit, who: str) -> Data:
    sight = visit.sight
    found = sight.character(who)
    choices = weapon_choices(sight, found)
    carried = [each for each in choices if each[0] in found.weapons]
    return {
        "sheet": character_view(sight, found),
        "weapons": carried + sorted(each for each in choices if each not in carried),
        "kinds": sight.rules.harm.kinds,
        "mind": next(iter(sight.rules.at_stake), ""),
    }


PANEL = Panel(
    regions=[
        Region("fight-options", "phone.now", "combat/my_options.html", options_on_my_turn, order=26, slow=True),
        Region("fight-buttons", "dialog.character", "combat/buttons.html", buttons, order=10, params=["who"]),
        Region("fight-training", "dialog.advancement", "combat/training.html", training, params=["who"]),
    ],
    fragments=[
        Fragment("attack", "combat/attack.html", attack, AT_THE_TABLE),
        Fragment("combat-option", "combat/option.html", option, AT_THE_TABLE),
        Fragment("combat-options", "combat/options.html", all_options, AT_THE_TABLE),
        Fragment("kit", "combat/kit.html", kit),
        Fragment("monster", "combat/monster.html", kit),
    ],
)
