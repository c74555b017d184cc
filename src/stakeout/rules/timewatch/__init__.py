"""TimeWatch's own rules: Stitches, time travel, paradox and stunning."""
