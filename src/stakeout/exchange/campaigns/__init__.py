"""A whole campaign as JSON. docs/import-export.md describes the format."""

from stakeout.store.database import FORMAT_VERSION

FORMAT = "stakeout-campaign"
VERSION = FORMAT_VERSION
