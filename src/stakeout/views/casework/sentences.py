"""Sentences about preparation, clues and handouts."""

from stakeout.views.core.telling import Telling, tells


def _clue(telling: Telling) -> str:
    how = f" ({telling['ability']})" if telling["ability"] else ""
    opening = f"{telling['finder']} finds a clue{how}" if telling["finder"] else "A clue"
    private = f", for {telling['to']} alone" if telling["to"] else ""
    return f"{opening}{private}: {' '.join(telling['text'].split()) or telling['name']}"


tells("prepared", "“{what}” {how}.")
tells("clue_given", _clue)
tells("handout_given", lambda told: f"A handout for {told['to'] or 'the table'}: {told['name']}.")
tells("finding_shared", "{who} shows the others.")
tells("scene_begun", "The scene is {scene}.")
