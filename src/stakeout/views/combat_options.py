"""What a character may do in a fight now, at what cost, and why not the rest."""

from stakeout.rules.characters.character import Character
from stakeout.rules.combat.choices import SAMPLES, Sample, qualify
from stakeout.rules.command import About, command
from stakeout.rules.play import Play
from stakeout.rules.refusal import Refusal
from stakeout.rules.sight import Sight
from stakeout.views import View
from stakeout.views.preview import cost_view, rehearse


@command("options", query=True, players="who", roles=("player",))
def show_options(play: Play, order: About) -> View:
    """Each combat option: if `available`, its least `cost` and a `command` that would work; if not, the `reason`."""
    return {"options": options_view(play, play.character(order.who))}


def options_view(sight: Sight, who: Character) -> list[View]:
    return [option_view(sight, who, name) for name in sight.rules.combat.options]


def option_view(sight: Sight, who: Character, name: str) -> View:
    """`qualifies` is whether the option is on and its rating is met. A `passive` one is never chosen."""
    option = sight.rules.combat.options[name]
    view: View = {"option": name, "label": option.label, "explanation": option.explanation}
    view |= {"passive": name not in SAMPLES, "qualifies": False, "available": False}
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
