"""A rule is loaded when it is first used, and plays just as it does when everything has been loaded."""

import json
import subprocess
import sys
from graphlib import TopologicalSorter

import grimp
import pytest

from stakeout import Table
from tests.core import contents
from tests.properties.test_every_command import SCRIPTS, TIMES, commands_in

SHORT_SCRIPT = """
import sys
from stakeout import Table
game = Table.create(game="nba")
game.play("agent.add", name="Mara", ratings={"Athletics": 8})
game.play("test", who="Mara", ability="Athletics")
print(*sys.modules)
"""
PLAYING = """
import json, sys
from stakeout import Table
table = Table.unbegun(seed=1)
print(json.dumps([table.send(each) for each in json.load(sys.stdin)]))
"""


def test_the_contents_are_up_to_date():
    assert contents.PATH.read_text(encoding="utf-8") == contents.as_it_should_be(), "python -m tests.core.contents"


def test_a_short_script_loads_only_what_it_plays():
    loaded = subprocess.check_output([sys.executable, "-c", SHORT_SCRIPT], text=True).split()
    unplayed = ("stakeout.odds", "stakeout.rules.chase.", "stakeout.rules.board.", "stakeout.views.finding.", "numpy")
    assert [name for name in loaded if name.startswith(unplayed)] == []


def test_any_module_can_be_the_first_to_be_imported():
    graph = grimp.build_graph("stakeout", cache_dir=None, exclude_type_checking_imports=True)
    inner = [name for name in graph.modules if name.startswith(("stakeout.rules.", "stakeout.views."))]
    assert list(
        TopologicalSorter({name: graph.find_modules_directly_imported_by(name) for name in inner}).static_order()
    )


@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_a_new_process_gives_the_same_replies(game):
    commands, table = [*commands_in(SCRIPTS[game]), {"do": "table.show"}], Table.unbegun(seed=1)
    fresh = subprocess.check_output([sys.executable, "-c", PLAYING], input=json.dumps(commands), text=True)
    assert TIMES.sub("", fresh.strip()) == TIMES.sub("", json.dumps([table.send(each) for each in commands]))
