"""Importing this registers all that play needs. The odds, finding and reference are loaded when first asked."""

import pkgutil
from functools import cache
from importlib import import_module

from stakeout import views
from stakeout.rules import vocabulary as _rules  # noqa: F401
from stakeout.rules.kernel.command import VERBS, Command, Verb
from stakeout.rules.kernel.dispatch import before_reading

LATER = (
    "stakeout.odds.commands",
    "stakeout.table.chances",
    "stakeout.table.chase_chances",
    "stakeout.views.board.sources",
    "stakeout.views.campaign.house_rules",
    "stakeout.views.campaign.printing",
    "stakeout.views.campaign.settings",
    "stakeout.views.characters.builder_form",
    "stakeout.views.finding",
    "stakeout.views.reference",
    "stakeout.views.steps.editor",
    "stakeout.views.steps.library",
)
"""These register nothing but queries, and what those queries look through."""

_VIEWS = [module.name for module in pkgutil.walk_packages(views.__path__, f"{views.__name__}.")]
for _name in _VIEWS:
    if not _name.startswith(LATER):
        import_module(_name)


@cache
def load_the_rest() -> None:
    for name in (*LATER, *_VIEWS):
        import_module(name)


@before_reading
def _load_if_needed(verb: Verb | None) -> None:
    if verb is None or verb.handler.__module__.startswith(LATER):
        load_the_rest()


def command_models() -> dict[str, type[Command]]:
    """Each command's name, and the model of its fields."""
    load_the_rest()
    return {name: VERBS[name].model for name in sorted(VERBS)}
