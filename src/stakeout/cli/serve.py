"""`stakeout serve` and `stakeout demo`."""

import json
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stakeout.rulesets import Game

if TYPE_CHECKING:
    from stakeout.table import Table
    from stakeout.web.shelf import Shelf

USUAL_PORT = 8727

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")]
Lan = Annotated[bool, typer.Option("--lan", help="Start open to phones on the local network.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
AsJson = Annotated[bool, typer.Option("--json", help="When ready, print one line of JSON with the address and token.")]
PublicUrl = Annotated[
    str, typer.Option(metavar="URL", help="The address of a TLS proxy or tunnel in front of the table.")
]
AllowHost = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Another host name to answer to. Repeatable.")
]
LanAddress = Annotated[str, typer.Option(metavar="IP", help="Which of this computer's addresses to open to phones.")]


def serve(
    path: Annotated[Path | None, typer.Argument(help="A campaign file. Without one, start at the home page.")] = None,
    port: Port = USUAL_PORT,
    lan: Lan = False,
    no_browser: NoBrowser = False,
    as_json: AsJson = False,
    public_url: PublicUrl = "",
    allow_host: AllowHost = None,
    lan_address: LanAddress = "",
) -> None:
    """Run the table for the Director's browser and the players' phones."""

    def choose(shelf: "Shelf") -> "Table | None":
        return shelf.open_path(path) if path else None

    _host(choose, port, lan, no_browser, as_json, public_url, allow_host or [], lan_address)


def demo(
    game: Annotated[Game, typer.Argument(help="Whose demo to open. The others are on the home page.")] = "nba",
    fresh: Annotated[bool, typer.Option("--fresh", help="Start a new copy, and keep the one played before.")] = False,
    port: Port = USUAL_PORT,
    lan: Lan = False,
    no_browser: NoBrowser = False,
    as_json: AsJson = False,
    public_url: PublicUrl = "",
    allow_host: AllowHost = None,
    lan_address: LanAddress = "",
) -> None:
    """Run the table with a short campaign that is ready to play."""

    def choose(shelf: "Shelf") -> "Table":
        return shelf.open_demo(game, fresh=fresh)

    _host(choose, port, lan, no_browser, as_json, public_url, allow_host or [], lan_address)


def _host(
    choose: Callable[["Shelf"], "Table | None"],
    port: int,
    lan: bool,
    no_browser: bool,
    as_json: bool,
    public_url: str,
    allowed_hosts: list[str],
    lan_address: str,
) -> None:
    import webbrowser

    from stakeout.store.home import data_folder
    from stakeout.table import CampaignFileError
    from stakeout.web import server
    from stakeout.web.network import LOOPBACK, Network, NetworkError, bind
    from stakeout.web.shelf import Shelf

    def announce() -> None:
        home_url = f"{network.local_url}/join#{shelf.home_token}"
        table = chosen or (shelf.open_latest() if as_json else None)
        token = table.director_token() if table else None
        director_url = f"{network.local_url}/join#{token}" if token else None
        if as_json:
            ready = {"url": network.local_url, "director_token": token, "director_url": director_url}
            typer.echo(json.dumps({**ready, "home_url": home_url}))
        else:
            shared = network.shared_url != network.local_url
            typer.echo("Stakeout is running. Ctrl+C stops it; everything is saved as you play.")
            if director_url:
                typer.echo(f"  Director's screen  {director_url}")
            typer.echo(f"  All campaigns      {home_url}")
            typer.echo(f"  Phones             {network.shared_url if shared else 'closed'} (see Invite on the screen)")
        if not no_browser:
            first = f"{home_url}+{token}" if chosen else home_url
            threading.Thread(target=webbrowser.open, args=[first], daemon=True).start()

    try:
        with bind(LOOPBACK, port) as listener, closing(Shelf(data_folder())) as shelf:
            port = listener.getsockname()[1]
            network = Network(port, public_url=public_url, allowed_hosts=allowed_hosts, lan_address=lan_address)
            chosen = choose(shelf)
            server.run(shelf, network, listener, lan=lan, on_ready=announce)
    except (CampaignFileError, NetworkError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None
