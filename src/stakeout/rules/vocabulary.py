"""Importing this registers every command, record and hook: each module under `rules/`."""

import pkgutil
from importlib import import_module

from stakeout import rules

for _module in pkgutil.walk_packages(rules.__path__, f"{rules.__name__}."):
    import_module(_module.name)
