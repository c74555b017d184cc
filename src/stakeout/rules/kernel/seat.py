"""Who is sending a command, or looking at the table."""

from typing import Literal, NamedTuple

Role = Literal["director", "player", "display", "guest"]


class Seat(NamedTuple):
    """A guest has been invited to build an agent, and `agent` is then the id that the agent will have."""

    role: Role
    agent: str | None = None
    real_dice: bool = False
    strict: bool = False
    """For the Director: whoever they act for must make a roll that comes first, as a player must."""

    @property
    def directs(self) -> bool:
        return self.role == "director"

    @property
    def key(self) -> str:
        return self.agent or self.role


DIRECTOR = Seat("director")
DISPLAY = Seat("display")
