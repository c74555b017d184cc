"""The library: finding an opponent in it, reading its stat block, and adding it."""

from typing import Literal

from stakeout.rules.characters.saved_opponents import SavedOpponent
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.library import library_view
from stakeout.views.core.preview import rehearse
from stakeout.views.steps.library import traits_view
from stakeout.views.steps.stat_block import stat_block_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.panels.conspiracy.conspyramid import has_conspiracy, node_names
from stakeout.web.visit import Visit


def _as_it_would_be(sight: Sight, order: Data) -> Data:
    try:
        trial = rehearse(sight, {"do": "npc.reuse", "saved": order["saved"], "node": order.get("node")})
    except Refusal as refusal:
        return {"problem": refusal.message}
    who = next(each for each in trial.all(Character) if not sight.get(Character, each.id))
    return {"block": stat_block_view(trial, who), "notes": who.notes, "its_kind": who.kind}


def library(
    visit: Visit,
    kind: Literal["opponent", "power", "weakness"] = "opponent",
    saved: str = "",
    command: Data | None = None,
) -> Data:
    """It opens at the opponent named in `saved`. `command` is the form as it stands."""
    sight = visit.sight
    if kind != "opponent":
        return {"kind": kind, "traits": traits_view(sight, kind)}
    order: Data = {"saved": saved, **(command or {})}
    kept = [{"name": each.name, "group": "Saved in this campaign"} for each in sight.all(SavedOpponent)]
    shadowed = {each["name"].casefold() for each in kept}
    offered: list[Data] = [*kept, *(it for it in library_view(sight, kind) if it["name"].casefold() not in shadowed)]
    groups: dict[str, list[Data]] = {}
    for entry in offered:
        groups.setdefault(entry["group"] or entry["source"], []).append(entry)
    wanted = str(order.get("saved", "")).casefold()
    named = (each for each in offered if wanted in map(str.casefold, [each["name"], *each.get("also", ())]))
    chosen = next(named, None)
    order |= {"saved": chosen["name"]} if chosen else {}
    return {
        "kind": kind,
        "groups": groups,
        "chosen": chosen,
        "nodes": node_names(sight) if has_conspiracy(sight) else [],
        **(_as_it_would_be(sight, order) if wanted else {}),
    }


PANEL = Panel(
    regions=[Region("library-tool", "director.tools", "steps/library_button.html", lambda _: {}, order=75)],
    fragments=[Fragment("library", "steps/library.html", library)],
)
