"""The campaign tools of Night's Black Agents: the two pyramids, Heat, and the agents' lives."""
