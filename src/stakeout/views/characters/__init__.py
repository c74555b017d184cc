"""Views of agents and opponents."""
