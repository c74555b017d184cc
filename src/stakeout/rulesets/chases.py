"""The data behind chases."""

from stakeout.rulesets.section import Section


class Chases(Section):
    pass
