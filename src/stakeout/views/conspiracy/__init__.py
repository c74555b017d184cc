"""Views of the conspiracy and the agents' lives."""
