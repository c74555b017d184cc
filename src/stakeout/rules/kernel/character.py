"""An agent or an opponent, and the states that follow from its pools."""

from dataclasses import field
from typing import Literal

from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.state import Copyable, Record
from stakeout.rulesets.steps import Json, Susceptibility

FIRST_BAND, SECOND_BAND, LAST_BAND = 0, -6, -12
"""Health and Stability share three bands, each starting at one of these."""

Kind = Literal["agent", "named", "mook", "monster"]
Presence = Literal["waiting", "in_play", "hidden", "lurking"]
"""One who waits comes into play on joining a fight; one who lurks, on striking or being struck; one hidden, never."""
Wound = Literal["unhurt", "hurt", "seriously_wounded", "dead", "out"]
WeaknessKind = Literal["bane", "block", "dread", "compulsion", "requirement"]
_WOUNDS: tuple[Wound, ...] = ("unhurt", "hurt", "seriously_wounded", "dead")


def band(pool: int) -> int:
    """0 above zero, then 1, 2 and 3 as the pool falls."""
    return (pool <= FIRST_BAND) + (pool <= SECOND_BAND) + (pool <= LAST_BAND)


class Power(Copyable):
    """A modifier is added to the monster's own Hit Threshold (`defense`), or to those of its targets."""

    name: str
    text: str = ""
    cost: int = 0
    modifier: int = 0
    defense: bool = True
    lasts: Literal["round", "scene", "until_removed"] | int = "round"
    pool: str = ""
    per_target: bool = False
    does: tuple[Json, ...] = ()


class Weakness(Copyable):
    """A bane's extra damage is in `Monster.banes`."""

    name: str
    kind: WeaknessKind
    text: str = ""
    difficulty: int = 6
    does: tuple[Json, ...] = ()
    ongoing: bool = False


class Monster(Copyable):
    """Anyone may have its powers, banes and weaknesses. The rest is a monster's nature."""

    drops_at: int = 0
    harms: dict[str, Susceptibility] = field(default_factory=dict)
    banes: dict[str, int] = field(default_factory=dict)
    regeneration: int = 0
    attacks: int = 1
    stability_loss: int = 0
    powers: tuple[Power, ...] = ()
    weaknesses: tuple[Weakness, ...] = ()


class Character(Record, stored_as="character"):
    name: str
    kind: Kind
    ratings: dict[str, int] = field(default_factory=dict)
    pools: dict[str, int] = field(default_factory=dict)
    health_ability: str = "Health"
    """What the game calls the pool that takes wounds."""
    beheaded: bool = False
    retired: bool = False

    player: str = ""
    details: dict[str, str] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    """A Symbol, Solace or Safety that is "threatened" or "lost"."""
    specialities: dict[str, tuple[str, ...]] = field(default_factory=dict)
    notes: str = ""
    """An opponent's are the Director's secret; an agent's are between its player and the Director."""
    mos: str = ""
    build_points: int = 0
    unpaid_sessions: int = 0
    used_this_session: tuple[str, ...] = ()
    used_this_operation: tuple[str, ...] = ()
    away: bool = False
    missed_pay: bool = False
    """Whether this game session's build points were paid while the agent was away."""
    spotlight: int = 0
    stitches: int = 0

    alias: str = ""
    group: str = ""
    presence: Presence = "in_play"
    node: str = ""
    alertness: int = 0
    stealth: int = 0
    monster: Monster | None = None

    hit_threshold: int | None = None
    armor: dict[str, int] = field(default_factory=dict)
    """By kind of harm, with "all" for the kinds not listed."""
    modifiers: tuple[Part, ...] = ()
    """Named modifiers to this character's Hit Threshold."""
    weapons: tuple[str, ...] = ()
    own_attacks: tuple[Json, ...] = ()
    """Those of the `weapons` that are this character's alone."""
    gear: tuple[str, ...] = ()
    trained: tuple[str, ...] = ()
    attack_bonus: int = 0
    damage_bonus: int = 0
    attack_pattern: tuple[int, ...] = ()

    injury_scene: int = 0
    before_injury: int | None = None
    lowest_health: int = 0
    stabilized: bool = False
    hospital_minutes: int | None = None
    """How long the stay has still to run, counting the last day at half Health."""
    hospital_left: int = 0
    """What was left of a stay that was broken off."""
    stunned_minutes: int = 0
    bled_minutes: int = 0
    mended_minutes: int = 0
    rested_minutes: int = 0
    unspent_minutes: dict[str, int] = field(default_factory=dict)
    mind_lost: int = 0
    """What this scene's failed Stability tests have cost."""
    tracks_lost: dict[str, int] = field(default_factory=dict)
    """The same, for each further track."""
    subsumed: bool = False

    def rating(self, ability: str) -> int:
        return self.ratings.get(ability, 0)

    def pool(self, ability: str) -> int:
        return self.pools.get(ability, 0)

    @property
    def is_agent(self) -> bool:
        return self.kind == "agent"

    @property
    def in_play(self) -> bool:
        return self.presence == "in_play"

    @property
    def public_name(self) -> str:
        return self.alias or self.name

    @property
    def mask(self) -> str:
        """What the log keeps so that players go on seeing this moment as they saw it: see `Event.masks`."""
        return self.public_name if self.in_play else ""

    @property
    def health(self) -> int:
        return self.pools.get(self.health_ability, 0)

    @property
    def wound(self) -> Wound:
        if self.kind in ("agent", "named"):
            return _WOUNDS[band(self.health)]
        drops_at = self.monster.drops_at if self.monster else 0
        return "out" if self.health <= drops_at or self.beheaded else "unhurt"
