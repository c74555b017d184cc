import json
import re
from pathlib import Path

import pytest

from stakeout import Table

EXAMPLES = re.findall(r"```jsonl\n(.*?)```", (Path(__file__).parents[2] / "docs/chases.md").read_text("utf-8"), re.S)


@pytest.mark.parametrize("index", [0, 1])
def test_the_manuals_examples_play(index):
    table = Table.unbegun(seed=1)
    for line in EXAMPLES[index].splitlines():
        reply = table.send(json.loads(line))
        assert reply["ok"], (line, reply)
