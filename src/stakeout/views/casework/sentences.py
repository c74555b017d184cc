"""Sentences about preparation, clues and handouts."""

from stakeout.rules.kernel.names import listed
from stakeout.views.casework.notes import reader_name
from stakeout.views.core.telling import Telling, tells
from stakeout.views.harm.sentences import duration


def _clue(telling: Telling) -> str:
    how = f" ({telling['ability']})" if telling["ability"] else ""
    opening = f"{telling['finder']} finds a clue{how}" if telling["finder"] else "A clue"
    private = f", for {telling['to']} alone" if telling["to"] else ""
    return f"{opening}{private}: {' '.join(telling['text'].split()) or telling['name']}"


def _noted(told: Telling) -> str:
    to = listed([*told.names("to"), *(reader_name(told.sight, each) for each in told["others"])])
    writer = told["who"] or f"The {told.sight.rules.words.director}"
    return f"{writer} {f'writes to {to}' if to else 'notes'}: {' '.join(told['text'].split())}"


tells("noted", _noted)
tells("note_struck_out", "A note is struck out.")
tells("clue_set_going", lambda told: f"“{told['name']}” is under way, and due in {duration(told['minutes'])}.")
tells("prepared", "“{what}” {how}.")
tells("clue_given", _clue)
tells("handout_given", lambda told: f"A handout for {told['to'] or 'the table'}: {told['name']}.")
tells("finding_shared", "{who} shows the others.")
tells("scene_begun", "The scene is {scene}.")
tells("put_on_display", "{what} is on the shared display.")
tells("display_cleared", "The shared display is cleared.")
