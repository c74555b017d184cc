"""The types that the library promises are those of what it takes and gives."""

import os
import re
import subprocess
import sys
from functools import cache

import pytest
from pydantic import TypeAdapter, ValidationError

from stakeout import Table
from stakeout.rules.kernel.command import VERBS
from stakeout.rules.kernel.seat import Seat
from stakeout.table.result_types import result_type
from stakeout.web.api import description
from tests.fixtures.campaigns import GAMES
from tests.properties.random_play import RandomPlay, cast
from tests.properties.test_every_command import SCRIPTS, commands_in
from tests.typed.stub import STUB, up_to_date

adapter = cache(TypeAdapter)
MISTAKES = [
    'table.play("atack", who="Ada", target="Bo")',
    'table.play("attack", who="Ada", target="Bo", spnd=2)',
    'table.play("attack", who="Ada", target="Bo", spend="2")',
    'table.play("attack", who="Ada", target="Bo", range="nearby")',
    'table.play("attack", who="Ada")',
    'table.play("attack", who="Ada", target="Bo")["damge"]',
    'table.play("show", who="Ada")["pools"]["Health"].upper()',
    'table.play("chase.start", runner={"woh": "Ada"}, pursuer={"who": "Bo"})',
    "table.play(input())",
]


def misfits(command, reply):
    try:
        if reply["ok"]:
            adapter(result_type(command["do"])).validate_python(reply["result"], strict=True, extra="forbid")
    except ValidationError as error:
        faults = [
            (".".join(step for step in each["loc"] if isinstance(step, str)), each["type"]) for each in error.errors()
        ]
        return {f"{command['do']}: {path} ({kind})" for path, kind in faults}
    return set()


def test_the_stub_is_current():
    assert STUB.read_text(encoding="utf-8") == up_to_date(), "Run: python -m tests.typed.stub"


def test_every_result_has_its_declared_type():
    found = set()
    for paths in SCRIPTS.values():
        table = Table.unbegun(seed=1)
        for command in commands_in(paths):
            found |= misfits(command, table.send(command))
            verb = VERBS[command["do"]]
            for agent in table.sight().agents()[: verb.query]:
                asked = {key: value for key, value in command.items() if key in verb.open_fields}
                found |= misfits(command, table.send(asked, Seat("player", agent.id)))
        found |= misfits({"do": "table.show"}, table.send({"do": "table.show"}))
    for game in GAMES:
        table = Table.create(game=game, seed=1)
        assert all(table.send(command)["ok"] for command in cast(game))
        play = RandomPlay(table, 1)
        for seat, command in (play.next() for _ in range(400)):
            found |= misfits(command, table.send(command, seat))
    assert not found, "\n".join(["Declare these in src/stakeout/results/:", *sorted(found)])


def test_a_type_checker_passes_every_script_and_finds_each_mistake(tmp_path):
    shapes = {}
    for command in (command for paths in SCRIPTS.values() for command in commands_in(paths)):
        fields = ", ".join(
            f"{'as_' if key == 'as' else key}={value!r}" for key, value in command.items() if key != "do"
        )
        shapes[command["do"], *sorted((key, str(type(value))) for key, value in command.items())] = fields
    lines = ["from stakeout import Table", 'table = Table.create(game="nba")', *MISTAKES]
    lines += [f"table.play({do!r}, {fields})" for (do, *_), fields in shapes.items()]
    (tmp_path / "program.py").write_text("\n".join(lines), encoding="utf-8")
    checker = [sys.executable, "-m", "mypy", "--follow-imports=silent", str(tmp_path / "program.py")]
    source = {"MYPYPATH": str(STUB.parents[2])}
    said = subprocess.run(checker, cwd=STUB.parents[3], env=os.environ | source, capture_output=True, text=True).stdout
    wrong = sorted({int(number) for number in re.findall(r"program.py:(\d+): error", said)})
    assert [lines[number - 1] for number in wrong] == MISTAKES, "\n".join(lines[each - 1] for each in wrong)


@pytest.mark.parametrize(("command", "key"), [("attack", "damage"), ("show", "pools"), ("odds.chase", "escape")])
def test_openapi_gives_each_command_its_result(command, key):
    schemas = description()["components"]["schemas"]
    assert key in schemas[schemas[f"do.{command}"]["x-result"]["$ref"].rpartition("/")[2]]["properties"]
    assert set(re.findall(r"#/components/schemas/([\w.-]+)", str(description()))) <= schemas.keys()
