"""A whole campaign as JSON. docs/import-export.md describes the format."""

FORMAT = "stakeout-campaign"
VERSION = 1
