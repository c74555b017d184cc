"""Importing this registers every command, record, view and sentence."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec

from stakeout import views
from stakeout.rules import vocabulary as _rules  # noqa: F401
from stakeout.rules.command import VERBS, Command

for _module in pkgutil.walk_packages(views.__path__, f"{views.__name__}."):
    import_module(_module.name)
for _name in ("stakeout.odds.commands", "stakeout.table.chances"):
    if find_spec(_name):
        import_module(_name)


def command_models() -> dict[str, type[Command]]:
    """Each command's name, and the model of its fields."""
    return {name: VERBS[name].model for name in sorted(VERBS)}
