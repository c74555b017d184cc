"""What is loaded only when it is asked for takes no part in play."""

import subprocess
import sys

SCRIPT = """
import sys
from stakeout import Table
from stakeout.rules.kernel.command import VERBS
from stakeout.rules.kernel.state import KINDS
from stakeout.table.vocabulary import load_the_rest
from stakeout.views.core import replies, table, telling
from stakeout.views.rolls import roll, sentences

def registered():
    registers = (KINDS, telling.SENTENCES, table.SECTIONS, replies.reply.registry, roll._DETAILS, sentences._HEADLINES)
    return [set(each) for each in registers], {name for name, verb in VERBS.items() if not verb.query}

game = Table.create(game="nba")
game.play("agent.add", name="Mara", ratings={"Athletics": 8})
game.play("test", who="Mara", ability="Athletics")
game.play("table.show")
early = [name for name in sys.modules if name.startswith(("stakeout.odds", "stakeout.views.reference.", "numpy"))]
assert not early, early
before = registered()
assert game.play("search", text="mara")["hits"][0]["kind"] == "agent"
load_the_rest()
assert registered() == before
"""


def test_play_needs_nothing_that_is_loaded_later():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert not run.returncode, run.stderr
