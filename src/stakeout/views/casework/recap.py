"""A game session retold from the log, as far as a seat heard it, and the few lines that open the next."""

import re
from typing import Annotated

from pydantic import Field

from stakeout.rules.casework.dossier import running_operation
from stakeout.rules.casework.leads import open_leads
from stakeout.rules.casework.sessions import last_played
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.names import listed, spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.casework.story import story_view
from stakeout.views.conspiracy.conspyramid import conspiracy_view

HEADINGS = {"met": "Met", "happened": "What happened", "learned": "Learned", "cost": "What it cost", "notes": "Notes"}
MOST_READ_OUT = {"met": 6, "learned": 5, "happened": 3}


class ShowRecap(Command):
    session: Annotated[int, Field(ge=1, le=2**31)] | None = None
    players: bool = False


@command("recap.show", query=True, players="session players")
def show_recap(play: Play, order: ShowRecap) -> View:
    """A game `session` (this one, if left out) retold, also as `markdown`. `players` keeps to what everyone heard.

    Each of its `scenes` has who was `met`, what `happened`, what was `learned` and what it `cost`. `open` is what is
    still to follow up, and `previously` is a few lines to read out.
    """
    recap = recap_view(play, order.session, order.players)
    return recap | {"markdown": _markdown(recap, play.rules.words.director)}


def _for_everyone(sight: Sight) -> Sight:
    return Sight(sight.state, DISPLAY, sight.past)


def recap_view(sight: Sight, session: int | None, for_players: bool) -> View:
    latest = sight.campaign.session
    require((session or 0) <= latest, f"The campaign has only reached game session {latest}.", "invalid")
    sight, session = _for_everyone(sight) if for_players else sight, session or latest
    story = story_view(sight, session)
    public = story if sight.seat == DISPLAY else story_view(_for_everyone(sight), session)
    return story | {
        "title": f"{sight.campaign.name}: game session {session}",
        "session": session,
        "sessions": latest,
        "version": "director" if sight.seat.directs else "players",
        "note": "",
        "open": _open(sight, session),
        "previously": _previously(_for_everyone(sight), session, public),
    }


def previously_view(sight: Sight, session: int | None = None) -> View:
    """A few `lines` that the whole table may hear, of the last game session that was played unless one is named."""
    everyone, session = _for_everyone(sight), session or last_played(sight)
    return {"session": session, "lines": _previously(everyone, session, story_view(everyone, session))}


def _previously(everyone: Sight, session: int, story: View) -> list[str]:
    met, learned, happened = (
        list(dict.fromkeys(line for scene in story["scenes"] for line in scene[key]))[-most:]
        for key, most in MOST_READ_OUT.items()
    )
    told = (line for scene in story["scenes"] for line in (*scene["happened"], *scene["learned"]))
    in_order = dict.fromkeys(line for line in told if line in (*learned, *happened))
    return [*([f"The team crossed paths with {listed(met)}."] if met else []), *in_order, *_open(everyone, session)]


def _open(sight: Sight, session: int) -> list[str]:
    """As things stand now, and so only for the latest game sessions. That a clue leads anywhere is a secret."""
    if session < sight.campaign.session - 1:
        return []
    operation = running_operation(sight) if sight.seat.directs else None
    leads = [scene.name for scene in open_leads(sight, operation.id)] if operation else []
    nodes = conspiracy_view(_for_everyone(sight))["nodes"] if sight.rules.conspiracy else []
    suspects = [node["name"] for node in nodes if node["state"] == "suspected"]
    hurt = [who for who in sight.agents() if who.wound in ("hurt", "seriously_wounded")]
    return [
        *([f"Leads not yet followed: {listed(leads)}."] if leads else []),
        *([f"Still only suspected: {listed(suspects)}."] if suspects else []),
        *(f"{who.name} is still {spoken(who.wound)}." for who in hurt),
    ]


def _escaped(text: str) -> str:
    """So that a name stays text when the Markdown is rendered."""
    inline = re.sub(r"[\\`*_\[\]<>&|~#]", r"\\\g<0>", text)
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", inline)


def _markdown(recap: View, director: str) -> str:
    """Markdown has no pages, so the Director's version is stamped under every heading."""
    stamp = [f"> **Secret: {director} only.**"] * (recap["version"] == "director")

    def part(heading: str, lines: list[str]) -> list[str]:
        return [heading, *stamp, "\n".join(f"- {_escaped(line)}" for line in lines)] if lines else []

    blocks = [f"# {_escaped(recap['title'])}", *stamp]
    for scene in recap["scenes"]:
        story = [block for key, heading in HEADINGS.items() for block in part(f"### {heading}", scene[key])]
        blocks += [f"## {_escaped(scene['title'])}", *stamp, *story] if story else []
    blocks += part("## Still open", recap["open"])
    for scene in recap["scenes"]:
        blocks += part(f"## Roll by roll: {_escaped(scene['title'])}", scene["lines"])
    return "\n\n".join(blocks) + "\n"
