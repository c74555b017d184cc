"""The libraries, for the Director."""

from typing import Literal

from stakeout.rules.characters.library import entries
from stakeout.rules.kernel.command import Command, Line, command
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View


class ShowLibrary(Command):
    search: Line = ""
    kind: Literal["opponent", "power", "weakness", "background", "operation"] | None = None


def library_view(sight: Sight, kind: str | None = None, search: str = "") -> list[View]:
    """Every word sought must be there. Those with a word in their names come first."""
    words = [name_key(word) for word in search.split()]
    found = [
        each
        for each in (entries(sight, kind) if sight.seat.directs else ())
        if all(word in name_key(" ".join([each.name, *each.also, each.group, each.summary])) for word in words)
    ]
    found.sort(key=lambda each: -sum(word in name_key(each.name) for word in words))
    return [
        {key: getattr(each, key) for key in ("name", "kind", "group", "summary", "source")} | {"also": list(each.also)}
        for each in found
    ]


@command("library.show", query=True)
def show_library(play: Play, order: ShowLibrary) -> View:
    """What the libraries hold, of one `kind` or all, narrowed by the words in `search`."""
    return {"entries": library_view(play, order.kind, order.search)}
