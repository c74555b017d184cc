"""Roles: which of a game's abilities does each job that the rules know of."""

from pydantic import Field

from stakeout.rulesets.section import Section


class Roles(Section):
    """The rules ask for a role, and never name an ability. One that the game lacks is empty."""

    health: str = Field(description="Takes wounds")
    stability: str = Field("", description="Is shaken by horrors")
    athletics: str = Field("", description="Dodges, runs and flees")
    unarmed: str = Field("", description="Fights with bare hands")
    melee: str = Field("", description="Fights with a weapon in hand")
    firearms: str = Field("", description="Shoots")
    heal: str = Field("", description="Treats wounds")
    calm: str = Field("", description="Steadies the shaken")
    preparedness: str = Field("", description="Turns out to have the right gear")
    driving: str = Field("", description="Drives")
    piloting: str = Field("", description="Flies and sails")
    sneak: str = Field("", description="Gets past guards")
    notice: str = Field("", description="Spots an ambush")
    surveillance: str = Field("", description="Tails, and shakes a tail")
    contacts: str = Field("", description="Pays for contacts")
    covers: str = Field("", description="Pays for cover identities")
    timecraft: str = Field("", description="Buys a second die")
    paradox: str = Field("", description="Pays for helping oneself")
    powers: str = Field(description="Pays for powers")

    def filled(self, *roles: str) -> list[str]:
        """The abilities in these roles, each once."""
        return [ability for ability in dict.fromkeys(getattr(self, role) for role in roles) if ability]
