"""Importing this registers every command, record, view and sentence."""

import pkgutil
from importlib import import_module

from stakeout import views
from stakeout.odds import commands as _odds  # noqa: F401
from stakeout.rules import vocabulary as _rules  # noqa: F401
from stakeout.rules.kernel.command import VERBS, Command
from stakeout.table import chances, chase_chances  # noqa: F401

for _module in pkgutil.walk_packages(views.__path__, f"{views.__name__}."):
    import_module(_module.name)


def command_models() -> dict[str, type[Command]]:
    """Each command's name, and the model of its fields."""
    return {name: VERBS[name].model for name in sorted(VERBS)}
