"""The data behind the conspiracy and the agents' lives."""

from stakeout.rulesets.section import Section


class Conspiracy(Section):
    pass
