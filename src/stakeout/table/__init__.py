"""`Table`: the one way in, for the library, the command line and the server."""

from stakeout.store import CampaignFileError
from stakeout.table.table import Table
from stakeout.table.vocabulary import command_models

__all__ = ["CampaignFileError", "Table", "command_models"]
