"""The campaign file: one SQLite database with an append-only log. `docs/campaign-file.md` describes the format."""

from stakeout.store.files import SUFFIX, CampaignFileError, Summary, peek

__all__ = ["SUFFIX", "CampaignFileError", "Summary", "peek"]
