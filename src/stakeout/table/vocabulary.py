"""Everything that can be played or asked."""

import pkgutil
from functools import cache
from importlib import import_module

from stakeout import rules, views
from stakeout.rules.kernel.command import VERBS, Command

_ELSEWHERE = ("odds.commands", "table.chances", "table.chase_chances", "table.housekeeping")


@cache
def load_everything() -> None:
    """For a server, which should not make its first fight wait. Otherwise each part is loaded when it is first used."""
    for package in (rules, views):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    for name in _ELSEWHERE:
        import_module(f"stakeout.{name}")


def command_models() -> dict[str, type[Command]]:
    """Each command's name, and the model of its fields."""
    return {name: VERBS[name].model for name in sorted(VERBS)}
