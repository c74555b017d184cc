"""Stakeout: a rules engine and live game table for two GUMSHOE games.

The library is the names below, and those in `stakeout.odds` and `stakeout.results`. Every other module is Stakeout's
own, and may change.
"""

import gc
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stakeout.rules.kernel.refusal import Refusal
    from stakeout.table import CampaignFileError, Table

__all__ = ["CampaignFileError", "Refusal", "Table"]

_HOMES = {"CampaignFileError": "stakeout.table", "Refusal": "stakeout.rules.kernel.refusal", "Table": "stakeout.table"}


def __getattr__(name: str) -> object:
    """Import on first use, so that `stakeout --help` does not load the engine."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    # Loading makes many objects and no garbage, so sweeping them over and over would only take time.
    sweeping = gc.isenabled()
    gc.disable()
    try:
        import_module("stakeout.exchange")  # It brings the Director's own library.
        return getattr(import_module(_HOMES[name]), name)
    finally:
        if sweeping:
            gc.enable()
