"""One module per feature. Each has a `PANEL`, which says what the feature puts on which screen."""
