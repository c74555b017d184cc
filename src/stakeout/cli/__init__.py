"""The `stakeout` command."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from stakeout.cli import exchange, odds, play, serve, simulate

app = typer.Typer(
    help="A rules engine and live game table for GUMSHOE games. New here? Try: stakeout demo",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.demo)
app.command()(serve.serve)
app.command()(play.play)
app.command("import")(exchange.import_file)
app.command("export")(exchange.export_file)
app.command("library")(exchange.show_library)
app.add_typer(odds.app, name="odds")
app.command()(simulate.simulate)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"stakeout {version('stakeout-rpg')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # Loading makes many objects and no garbage, and the process ends without any need to sweep up.
    gc.set_threshold(500_000)
    # Pydantic would read the metadata of every installed package, to look for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # A pipe on Windows has a narrow encoding, and any name may be printed.
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding != "utf-8":
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="stakeout")
    finally:
        gc.freeze()
