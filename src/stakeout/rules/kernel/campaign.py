"""The campaign itself: its game, its house rules, and where play has got to."""

from dataclasses import field
from typing import Any

from stakeout.rules.kernel.state import Record

CAMPAIGN = "campaign"


class Campaign(Record, stored_as="campaign"):
    game: str
    name: str
    mode: str = ""
    house_rules: dict[str, Any] = field(default_factory=dict)
    minutes: int = 0
    scene: int = 1
    session: int = 1
    operation: int = 1
    session_played: bool = False
    session_paid: bool = False
    darkness: str = ""
    game_file: dict[str, Any] = field(default_factory=dict)
    """The campaign's own copy of the file that describes its game, if it has one. That starts from `game`."""

    @property
    def plays(self) -> str | dict[str, Any]:
        """Its game, as `rulesets.load` takes it."""
        return self.game_file or self.game
