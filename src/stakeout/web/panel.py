"""What a feature declares to appear on the screens. docs/screens.md has the worked example."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from fastapi import APIRouter

from stakeout.rules.kernel.sight import Sight

Data = dict[str, Any]
Screen = Literal["director", "phone", "display", "guest"]

SCREEN_OF_ROLE: dict[str, Screen] = {"director": "director", "player": "phone", "display": "display", "guest": "guest"}
DIRECTOR_ONLY = ("director",)
AT_THE_TABLE = ("director", "player")
EVERYONE = ("director", "player", "display", "guest")


@dataclass(frozen=True)
class Region:
    """A piece of a screen that is redrawn whenever its data changes.

    `view(sight)` gives the template's variables, or None to show nothing. Those of `params` that are in the
    page's query string (or, in a `dialog.*` slot, among the dialog's arguments) are passed as keywords.
    A `slow` region is computed on a thread and sent after the others.
    """

    name: str
    slot: str | Sequence[str]
    template: str
    view: Callable[..., Mapping[str, Any] | None]
    order: int = 50
    params: Sequence[str] = ()
    slow: bool = False

    @property
    def slots(self) -> Sequence[str]:
        return (self.slot,) if isinstance(self.slot, str) else self.slot


@dataclass(frozen=True)
class Page:
    """A page of the Director's screen or a tab of the phone. Its regions go in the slot `SCREEN.NAME`.

    `title` may use the game's words, as in "{Operation}". A `wide` page has no log beside it.
    """

    screen: Screen
    name: str
    title: str
    order: int = 50
    when: Callable[[Sight], bool] = lambda sight: True
    in_nav: bool = True
    wide: bool = False
    scripts: Sequence[str] = ()
    in_play: bool = False
    """Whether the Director's tab stands with those used at the table, and not with what is prepared."""
    badge: Callable[[Sight], int] = lambda sight: 0
    """How many unread things its tab counts."""


@dataclass(frozen=True)
class Fragment:
    """HTML fetched on demand: the body of a dialog, or the live preview of a form.

    `view(visit, **arguments)` runs on a thread. Its arguments come from the browser and are checked against
    its annotations; it may raise a Refusal, and returns None to close the dialog.
    """

    name: str
    template: str
    view: Callable[..., Mapping[str, Any] | None]
    roles: Sequence[str] = DIRECTOR_ONLY


@dataclass(frozen=True)
class Extension:
    """More variables for another panel's region or fragment: `view(sight, data)` returns the keys to set."""

    to: str
    view: Callable[[Sight, Data], Mapping[str, Any] | None]


@dataclass(frozen=True)
class Panel:
    regions: Sequence[Region] = ()
    pages: Sequence[Page] = ()
    fragments: Sequence[Fragment] = ()
    extensions: Sequence[Extension] = ()
    scripts: Sequence[str] = ()
    """ES modules in scripts/ for every screen."""
    routes: APIRouter | None = None
    """Routes under a seat's own path."""
    home_routes: APIRouter | None = None
    """Routes under /home/, for whoever started the server."""
    home: Mapping[str, str] = field(default_factory=dict)
    """Templates for the home page, by place: `tools`, `new` (in the form) or `campaign` (on each card)."""
    uploads: Mapping[str, int] = field(default_factory=dict)
    """The most bytes that a route accepts, by its path, where that is more than a command may have."""
