"""The rules in force, in words: one module per subject, each writing its articles from the ruleset."""
