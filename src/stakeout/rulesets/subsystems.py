"""The parts of our games that another game may borrow, or do without."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Subsystem:
    """Its data is at `paths` in the `source` game, and a game has it if it has the first of them.

    `rulings` are the topics or files of its rulings. `roles` are the abilities that come with it, and `off` is what
    stands at a path without it.
    """

    label: str
    help: str
    source: str
    paths: tuple[str, ...]
    rulings: tuple[str, ...]
    roles: tuple[str, ...] = ()
    off: dict[str, Any] = field(default_factory=dict)

    def paths_in(self, source: dict[str, Any]) -> list[str]:
        if "combat.thriller_options" not in self.paths:
            return list(self.paths)
        options = source["combat"]["options"]
        return [*self.paths, *(f"combat.options.{key}" for key in options if options[key].get("thriller", True))]


SOURCES_OF_STABILITY = ("symbol", "solace", "safety")

SUBSYSTEMS = {
    "thriller_combat": Subsystem(
        "Thriller combat",
        "Feints, autofire, Extra Attacks and the rest",
        "nba",
        ("combat.thriller_options", "combat.ranges.extended"),
        ("Combat options",),
    ),
    "thriller_chases": Subsystem(
        "Thriller chases", "A Lead, sealed bids, Swerves and rams", "nba", ("chases",), ("nba/chases",)
    ),
    "conspiracy": Subsystem(
        "The conspiracy",
        "Two pyramids, Heat, contacts, covers and Trust",
        "nba",
        (
            *("conspiracy", "tests.mos", "modes"),
            *(f"{table}.{key}" for table in ("build.details", "refresh.presets") for key in SOURCES_OF_STABILITY),
        ),
        ("nba/conspiracy",),
        ("contacts", "covers"),
        {"tests.mos": False},
    ),
    "stitches": Subsystem(
        "Stitches", "Tokens that buy refreshes, Teamwork and damage", "timewatch", ("stitches",), ("Stitches",)
    ),
    "time_travel": Subsystem(
        "Time travel",
        "Trips, years and Paradox tests",
        "timewatch",
        ("time_travel",),
        ("Paradox", "Years"),
        ("timecraft", "paradox"),
    ),
    "stunning": Subsystem("Stunning", "Weapons that knock out", "timewatch", ("stun",), ("Stunning",)),
}
