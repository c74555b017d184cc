"""The Conspyramid: nodes on six levels, the lines between them, and the numbers that a level gives."""

from typing import Annotated, Literal

from pydantic import Field

from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Copyable, Record
from stakeout.rulesets.conspiracy import Conspiracy

LEVELS = 6
Level = Annotated[int, Field(ge=1, le=LEVELS)]
Place = Annotated[int, Field(ge=1, le=999)]
Exposure = Literal["unknown", "suspected", "exposed"]
LinkKind = Literal["command", "trail"]


class Node(Record, stored_as="node"):
    """`place` orders it within its level for the Director, and `found` for players, by when they learned of it."""

    name: str
    level: int
    place: int = 0
    notes: str = ""
    summary: str = ""
    """What the agents know of it, once it is revealed."""
    city: str = ""
    exposure: Exposure = "unknown"
    found: int = 0
    taken_down: bool = False
    unavenged: bool = False
    """Taken down, and the conspiracy has yet to respond."""
    guise: str = ""
    """The last name that it took while hidden, after which players cannot tell that it is the same node."""

    @property
    def revealed(self) -> bool:
        return self.exposure != "unknown"

    @property
    def state(self) -> str:
        return "taken_down" if self.taken_down else self.exposure


class Link(Record, stored_as="link"):
    """`source` reports to `target` along a line of command, or holds a trail of clues that leads there."""

    kind: LinkKind
    source: str
    target: str
    revealed: bool = False


class Strength(Copyable):
    obstacle_difficulty: int
    opfor_ability: int
    alertness: int
    stealth: int


def conspiracy_rules(sight: Sight, what: str = "conspiracy") -> Conspiracy:
    if sight.rules.conspiracy is None:
        raise Refusal("not_allowed", f"{sight.rules.words.title} has no {what}.")
    return sight.rules.conspiracy


def strength_at(sight: Sight, level: int) -> Strength:
    rules = conspiracy_rules(sight).nodes
    modifier = level // rules.levels_per_modifier
    ability = (level + rules.ability_over_level) * rules.ability_multiplier
    return Strength(level + rules.difficulty_over_level, ability, modifier, modifier)


def find_node(sight: Sight, name: str) -> Node:
    conspiracy_rules(sight)
    return find(name, ((node.name, node) for node in sight.all(Node) if sight.seat.directs or node.revealed), "node")


def node_id(sight: Sight, name: str | None) -> str:
    """For a field that may be left blank."""
    return find_node(sight, name).id if name else ""


def on_level(sight: Sight, level: int) -> list[Node]:
    return sorted((node for node in sight.all(Node) if node.level == level), key=lambda node: node.place)
