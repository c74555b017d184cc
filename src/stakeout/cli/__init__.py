"""The `stakeout` command."""

import gc
import io
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

COMMANDS = {
    "demo": "serve.demo",
    "serve": "serve.serve",
    "play": "play.play",
    "import": "exchange.import_file",
    "export": "exchange.export_file",
    "library": "exchange.show_library",
    "odds": "odds.app",
    "simulate": "simulate.simulate",
}


def app_with(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        help="A rules engine and live game table for GUMSHOE games. New here? Try: stakeout demo",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        callback=_options,
    )
    for name in names:
        module, _, attribute = COMMANDS[name].partition(".")
        command = getattr(import_module(f"{__name__}.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"stakeout {version('stakeout-rpg')}")
        raise typer.Exit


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
        app_with(COMMANDS.keys() & sys.argv[1:2] or COMMANDS)(prog_name="stakeout")
    finally:
        gc.freeze()
