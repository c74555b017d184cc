"""A game session retold from the log, as far as a seat heard it."""

import re
from itertools import islice
from typing import Annotated

from pydantic import Field

from stakeout.rules.casework.sessions import entries_of
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.events import Event
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import hears, lines_of
from stakeout.views.rolls.final import final_events
from stakeout.views.rolls.log import viewer

MOST_ENTRIES = 5000
HIGHLIGHTS = {
    "What came to light": ("clue_given", "handout_given", "unmasked"),
    "The conspiracy": ("node_revealed", "node_taken_down", "node_restored", "response_fired"),
    "Fights and chases": ("fight_begins", "chase_started", "chase_ended", "contest_started", "contest_decided"),
    "Time travel": ("trip_started",),
    "Heat": ("city_entered", "heat_changed", "heat_rolled"),
    "The agents": ("asset_added", "asset_spent", "source_marked", "trust_spent", "rating_lost", "build_points_earned"),
    "Wounds and shocks": ("wound_changed", "mind_changed"),
}
HOUSEKEEPING = {
    *("campaign_begun", "house_rules_changed", "edited", "asset_noted", "scene_begun", "scene_ended"),
    *(
        "prepared",
        "opponents_added",
        "opponent_saved",
        "opponent_forgotten",
        "encounter_saved",
        "encounter_removed",
        "response_changed",
    ),
    *("chase_saved", "chase_forgotten", "chase_bid_sealed", "chase_bid_changed", "turn_begins", "effect_ended"),
    *("node_added", "node_edited", "node_removed", "node_hidden", "nodes_unlinked"),
    *("guest_invited", "guest_dismissed", "agent_proposed", "proposal_sent_back", "team_planned"),
}


class ShowRecap(Command):
    session: Annotated[int, Field(ge=1, le=2**31)] | None = None
    players: bool = False


@command("recap.show", query=True, players="session players")
def show_recap(play: Play, order: ShowRecap) -> View:
    """A game `session` (this one, if left out) retold, also as `markdown`. `players` keeps to what everyone heard."""
    recap = recap_view(play, order.session, order.players)
    return recap | {"markdown": _markdown(recap, play.rules.words.director)}


def recap_view(sight: Sight, session: int | None, for_players: bool) -> View:
    latest = sight.campaign.session
    require((session or 0) <= latest, f"The campaign has only reached game session {latest}.", "invalid")
    return _recap(Sight(sight.state, DISPLAY, sight.past) if for_players else sight, session or latest)


def _recap(sight: Sight, session: int) -> View:
    highlights: dict[str, list[str]] = {title: [] for title in HIGHLIGHTS}
    scenes: list[View] = [{"name": "", "lines": []}]
    entries = list(islice(entries_of(sight, viewer(sight), session), MOST_ENTRIES + 1))
    date = entries[0].at[:10] if entries else ""
    heard = (event for entry in reversed(entries[:MOST_ENTRIES]) for event in entry.events if hears(sight, event))
    for event in final_events(heard):
        lines = lines_of(sight, event)
        if not lines:
            continue
        if event.kind == "scene_begun":
            scenes[-1]["name"] = event.names[event.cast["scene"][0]]
        if _is_story(event):
            scenes[-1]["lines"].append(" ".join(lines))
        if event.kind in ("scene_ended", "operation_ended"):
            scenes.append({"name": "", "lines": []})
        for title, kinds in HIGHLIGHTS.items():
            highlights[title] += lines if event.kind in kinds else []
    played = [scene for scene in scenes if scene["lines"]]
    return {
        "title": f"{sight.campaign.name}: game session {session}",
        "session": session,
        "sessions": sight.campaign.session,
        "version": "director" if sight.seat.directs else "players",
        "date": date,
        "note": f"Only the last {MOST_ENTRIES:,} entries of the log are retold." * (len(entries) > MOST_ENTRIES),
        "highlights": [{"title": title, "lines": lines} for title, lines in highlights.items() if lines],
        "scenes": [
            {"title": f"Scene {number}{': ' * bool(scene['name'])}{scene['name']}", "lines": scene["lines"]}
            for number, scene in enumerate(played, 1)
        ],
    }


def _is_story(event: Event) -> bool:
    unseen_line = event.kind == "nodes_linked" and not event.audience
    return event.kind not in HOUSEKEEPING and not unseen_line


def _escaped(text: str) -> str:
    """So that a name stays text when the Markdown is rendered."""
    inline = re.sub(r"[\\`*_\[\]<>&|~#]", r"\\\g<0>", text)
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", inline)


def _markdown(recap: View, director: str) -> str:
    """Markdown has no pages, so the Director's version is stamped under every heading."""
    stamp = [f"> **Secret: {director} only.**"] * (recap["version"] == "director")
    blocks = [f"# {_escaped(recap['title'])}", *stamp, *filter(None, [recap["note"]])]
    for part in (*recap["highlights"], *recap["scenes"]):
        blocks += [f"## {_escaped(part['title'])}", *stamp, "\n".join(f"- {_escaped(line)}" for line in part["lines"])]
    return "\n\n".join(blocks) + "\n"
