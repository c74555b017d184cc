"""What a command is, who may send it, and the register of them all."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.seat import Role

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def _one_line(text: str) -> str:
    """Text of which nothing would be seen, such as a zero-width space, is empty."""
    tidy = " ".join(text.split())
    if any(unicodedata.category(letter) == "Cc" for letter in tidy):
        raise ValueError("it must not hold control characters")
    seen = any(unicodedata.category(letter)[0] not in "CZM" and letter not in _BLANK_LETTERS for letter in tidy)
    return tidy if seen else ""


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("it must not be blank")
    return text


MOST_IN_A_LIST = 100

Line = Annotated[str, Field(max_length=300), AfterValidator(_one_line)]
OptionalName = Annotated[str, Field(max_length=80), AfterValidator(_one_line)]
Name = Annotated[OptionalName, AfterValidator(_not_blank)]
Names = Annotated[list[Name], Field(max_length=MOST_IN_A_LIST)]
Text = Annotated[str, Field(max_length=10_000)]
Picture = Annotated[str, Field(pattern="^([0-9a-f]{64})?$")]
"""The SHA-256 of one that has been uploaded."""
Points = Annotated[int, Field(ge=0, le=999)]
SomePoints = Annotated[int, Field(ge=1, le=999)]
Modifier = Annotated[int, Field(ge=-99, le=99)]
Difficulty = Annotated[int, Field(ge=0, le=99)]
Face = Annotated[int, Field(ge=1, le=6)]


class Fields(BaseModel):
    """A group of fields: a command, or an object inside one."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)

    def given(self, field: str) -> bool:
        return field in self.model_fields_set and getattr(self, field) is not None


class Command(Fields):
    do: str
    as_: Name | None = Field(default=None, alias="as", description="Use the rights and view of this agent's player.")
    dice: list[Face] = Field(
        default=[], max_length=200, description="Real dice, in the order that the rule rolls them."
    )
    answers: Name | None = Field(
        default=None, description="The id of the owed roll, turn or round that it is meant for."
    )
    secret: bool = Field(default=False, description="Players hear nothing of it.")
    id: str | None = Field(default=None, max_length=1000, description="Sent again with the same id, it counts once.")


class About(Command):
    """A command about one character."""

    who: Name


ANYONES_FIELDS = frozenset({"do", "dice", "answers", "id"})


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    model: type[Command]
    handler: Callable[[Play, Any], object]
    query: bool
    roles: frozenset[Role]
    open_fields: frozenset[str]
    own: bool
    needs_campaign: bool
    alone: bool
    aside: bool

    @property
    def summary(self) -> str:
        return " ".join((self.handler.__doc__ or "").split())


VERBS: Register[Verb] = Register("command")
Handler = TypeVar("Handler", bound=Callable[[Play, Any], object])


def command(
    name: str,
    *,
    players: str | None = None,
    query: bool = False,
    roles: tuple[Role, ...] = (),
    anyone_as_who: bool = False,
    needs_campaign: bool = True,
    alone: bool = False,
    aside: bool = False,
) -> Callable[[Handler], Handler]:
    """Register `handler(play, order)`. The annotation on `order` is the command's model; the docstring is its manual.

    It is the Director's alone unless `players` lists, with spaces between, the fields that a player may send. Their
    `who` must then be their own agent. A query changes nothing, is not logged, and is open to the shared display too.
    One that stands `alone` cannot be previewed, or be part of a batch. An `aside` is stored, but is no part of play:
    it tells nothing, and undo and redo pass over it.
    """

    def register(handler: Handler) -> Handler:
        others: set[Role] = set(roles)
        if players is not None and not roles:
            others = {"player", "display"} if query else {"player"}
        fields = ANYONES_FIELDS | set((players or "").split())
        model = handler.__annotations__["order"]
        own = "who" in fields and not anyone_as_who
        rights = (frozenset(others), fields, own)
        VERBS.add(name, Verb(name, model, handler, query, *rights, needs_campaign, alone or query, aside))
        return handler

    return register
