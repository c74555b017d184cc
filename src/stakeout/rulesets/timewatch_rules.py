"""The data behind Stitches, time travel and stunning."""

from stakeout.rulesets.section import Section


class Stitches(Section):
    per_player: int
    start: int
    limit: int
    refresh_points: int
    teamwork_cost: int
    teamwork_bonus: int


class Paradox(Section):
    label: str
    difficulty: int
    loss: int
    prevention: int = 0


class TimeTravel(Section):
    travel: Paradox
    paradoxes: dict[str, Paradox]
    prevention_ability: str
    overlap: int
    foreign_timeline: int
    craft_ability: str
    craft_cost: int


class Stun(Section):
    minutes_per_pip: int
    wake_difficulty: int
    frail_health: int
    penalties: bool
