"""`stakeout play`."""

import io
import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer


def fail(message: str) -> NoReturn:
    typer.echo(f"stakeout: {message}", err=True)
    raise typer.Exit(1)


def print_any_text() -> None:
    """A name in any script prints on any terminal, and each line leaves at once for a bot that is waiting on it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = "utf-8" if sys.stdout.encoding == "ascii" else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace", line_buffering=True)


def play(
    file: Annotated[str, typer.Argument(help="A script of JSON commands or typed lines, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON reply per command, not the story.")] = False,
    keep_going: Annotated[bool, typer.Option("--keep-going", help="Carry on after a refusal.")] = False,
    campaign: Annotated[Path | None, typer.Option(help="Play on this campaign file, not in memory.")] = None,
    seed: Annotated[int | None, typer.Option(help="Make the dice repeatable, for tests.")] = None,
) -> None:
    """Play a script of commands. Exits with 1 if any was refused."""
    from stakeout.exchange.scripts import script_lines
    from stakeout.rules.kernel.refusal import Refusal
    from stakeout.table import CampaignFileError

    print_any_text()
    any_refused = False
    try:
        with _opened(file) as stream, _Reading(campaign, seed) as reading:
            for number, line in script_lines(stream):
                reply = reading.send(line)
                _print(reply, number, as_json)
                any_refused = any_refused or not reply["ok"]
                if any_refused and not keep_going:
                    break
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(1) from None
    except OSError as error:
        fail(f"{file} cannot be read: {error.strerror}.")
    except (CampaignFileError, Refusal) as error:
        fail(str(error))
    raise typer.Exit(any_refused)


def _opened(file: str) -> io.BufferedReader:
    return os.fdopen(0, "rb") if file == "-" else Path(file).open("rb")


def _print(reply: dict[str, Any], number: int, as_json: bool) -> None:
    if as_json:
        print(json.dumps(reply))
    elif not reply["ok"]:
        print(f"Line {number} is refused ({reply['error']['code']}): {reply['error']['message']}", file=sys.stderr)
    elif "story" not in reply["result"]:
        print(json.dumps(reply["result"], indent=2, ensure_ascii=False))
    elif reply["result"]["story"]:
        print(" ".join(reply["result"]["story"]))


class _Reading:
    """The table that a script is on. In memory, each `campaign.new` lays a fresh one."""

    def __init__(self, path: Path | None, seed: int | None) -> None:
        from stakeout.table import Table

        self._path, self._seed = path, seed
        self._table = Table.open(path, seed=seed) if path and path.exists() else Table.unbegun()

    def __enter__(self) -> "_Reading":
        return self

    def __exit__(self, *_: object) -> None:
        self._table.close()

    def send(self, line: str) -> dict[str, Any]:
        from stakeout.exchange.scripts import is_typed, read_command
        from stakeout.rules.kernel.refusal import Refusal
        from stakeout.table import CampaignFileError, Table
        from stakeout.table.table import refused

        try:
            typed = is_typed(line) and self._table.log.length
            command = self._table.play("parse", text=line)["command"] if typed else read_command(line)
            if isinstance(command, dict) and command.get("do") == "campaign.new" and not self._table.path:
                table = Table.unbegun(self._seed)
                reply = table.send(command)
                if reply["ok"]:
                    self._table.close()
                    self._table = table.saved_as(self._path) if self._path else table
                return reply
        except Refusal as refusal:
            return refused(refusal)
        reply = self._table.send(command)
        if self._path and not self._table.path and not reply["ok"]:
            raise CampaignFileError(f"There is no campaign at {self._path}. Begin the script with campaign.new.")
        return reply
