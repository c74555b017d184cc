"""The libraries, for the Director."""

from typing import Literal

from stakeout.rules.characters.library import entries
from stakeout.rules.kernel.command import Command, Line, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.finding.engine import Doc, index_of, words


class ShowLibrary(Command):
    search: Line = ""
    kind: Literal["opponent", "power", "weakness", "background", "operation"] | None = None


def library_view(sight: Sight, kind: str | None = None, search: str = "") -> list[View]:
    """With a `search`, the best matches first."""
    found = list(entries(sight, kind)) if sight.seat.directs else []
    if words(search):
        docs = (
            Doc(it.kind, it.name, f"{it.group} {it.summary}", " ".join(it.also), str(at)) for at, it in enumerate(found)
        )
        found = [found[int(doc.key)] for doc in index_of(tuple(docs)).search(search)]
    return [
        {key: getattr(each, key) for key in ("name", "kind", "group", "summary", "source")} | {"also": list(each.also)}
        for each in found
    ]


@command("library.show", query=True)
def show_library(play: Play, order: ShowLibrary) -> View:
    """What the libraries hold, of one `kind` or all, narrowed by the words in `search`."""
    return {"entries": library_view(play, order.kind, order.search)}
