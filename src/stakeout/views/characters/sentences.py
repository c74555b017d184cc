"""Sentences about guests, the size of the team and saved opponents."""

from stakeout.views.core.telling import Telling, counted, tells


def _planned(told: Telling) -> str:
    team = f"a team of {counted(told['players'], 'player')}" if told["players"] else "however many there are"
    return told.sight.rules.say(f"New agents are budgeted for {team}.")


tells("guest_invited", "{guest} is invited to build an agent.")
tells("agent_proposed", "{guest} proposes an agent: {name}.")
tells("proposal_sent_back", "{name} goes back to {guest} for changes.")
tells("guest_dismissed", "The invitation to {guest} is withdrawn.")
tells("team_planned", _planned)
tells("opponent_saved", "{saved} is saved for later.")
tells("opponent_forgotten", "{saved} is no longer saved.")
tells("staged", lambda told: f"{'Off' if told['off'] else 'On'} stage: {told['who']}.")
tells("went_away", "{who} is away.")
tells("came_back", "{who} is with the team again.")
tells("caught_up", "{who} has caught up.")
tells("session_started", lambda told: f"Game session {told['number']} {'goes on' if told['again'] else 'begins'}.")
tells("equipped", "{who} now carries: {gear}.")
