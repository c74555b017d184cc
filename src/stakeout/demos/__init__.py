"""A short campaign for each game: the play scripts in that game's folder, run in the order of their names."""

import json
from pathlib import Path
from typing import Any

from stakeout.table import Table


def commands(game: str) -> list[dict[str, Any]]:
    scripts = sorted((Path(__file__).parent / game).glob("*.jsonl"))
    lines = (line.strip() for script in scripts for line in script.read_text(encoding="utf-8").splitlines())
    return [json.loads(line) for line in lines if line and not line.startswith("#")]


def create(game: str, path: Path | None = None) -> Table:
    opening, *play = commands(game)
    table = Table.create(path, **{field: value for field, value in opening.items() if field != "do"})
    for command in play:
        reply = table.send(command)
        if not reply["ok"]:
            table.close()
            if path:
                path.unlink()
            raise ValueError(f"The {game} demo was refused at {command}: {reply['error']['message']}")
    return table
