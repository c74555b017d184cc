"""Starting the server, and the addresses that it answers on."""

import asyncio
import os
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest
from starlette.responses import Response

from stakeout.table import command_models
from stakeout.web.network import Network, NetworkError, local_addresses
from tests.serving import SECOND_LOOPBACK, STAKEOUT, Server


def complaint(folder, *arguments):
    """The one line that `stakeout serve` prints when it cannot start."""
    ran = subprocess.run(
        [STAKEOUT, "serve", "--no-browser", *map(str, arguments)],
        env={**os.environ, "STAKEOUT_HOME": str(folder)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (ran.returncode, ran.stdout) == (1, "")
    (line,) = ran.stderr.splitlines()
    return line


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint(tmp_path, "--port", port)


def test_a_file_that_is_missing_locked_or_not_a_campaign(server, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy garlic.")
    paths = [tmp_path / "nowhere.stakeout", server.folder / "campaign.stakeout", tmp_path / "notes.txt"]
    lines = [complaint(tmp_path, path, "--port", 0) for path in paths]
    assert all(path.name in line for path, line in zip(paths, lines, strict=True))
    assert (tmp_path / "notes.txt").read_text() == "Buy garlic."
    assert not paths[0].exists()


def test_a_refusal_has_a_4xx_status_and_an_invitation_has_a_link(server):
    assert server.post({"do": "show", "who": "Nobody"}).status_code == 404
    assert server.post({"do": "spend", "who": "Mara", "ability": "Notice", "points": 9}).status_code == 409
    assert server.post({"do": "campaign.new", "game": "nba", "name": "Another"}).is_client_error
    invitation = server.do("seat.invite", who="Mara")
    assert invitation["url"] == f"{server.url}/join#{invitation['token']}"
    assert server.post({"do": "harm", "who": "Ilya", "amount": 1}, invitation["token"]).status_code == 403


def test_the_openapi_description_covers_every_command_that_the_api_takes(server):
    document = server.http.get(f"{server.url}/api/openapi.json").json()
    body = document["paths"]["/api/commands"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert set(body["discriminator"]["mapping"]) == set(command_models()) - {"campaign.new"}
    assert {"do", "who", "spend", "dice"} <= set(document["components"]["schemas"]["do.test"]["properties"])


def test_the_table_opens_to_phones_and_closes_again(server):
    page, cookie = server.join(server.token)
    second = str(httpx.URL(server.url).copy_with(host=SECOND_LOOPBACK))
    with pytest.raises(httpx.ConnectError):
        server.http.get(second)
    server.http.post(f"{page}phones", json={"open": True}, headers=cookie).raise_for_status()
    assert server.http.get(second).status_code == 200
    assert server.do("seat.invite", who="Mara")["url"].startswith(second)
    server.http.post(f"{page}phones", json={"open": False}, headers=cookie).raise_for_status()
    with pytest.raises(httpx.ConnectError):
        httpx.get(second, trust_env=False)


def test_the_wifi_is_offered_to_phones_before_any_virtual_network(monkeypatch):
    adapters = {
        "lo": ["127.0.0.1"],
        "docker0": ["172.17.0.1"],
        "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
        "Hyper-V Virtual Ethernet Adapter": ["172.28.0.1"],
        "eth0": ["169.254.3.4"],
        "wlan0": ["10.0.0.7", ("::1",)],
    }
    found = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip) for ip in ips]) for n, ips in adapters.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert list(local_addresses()) == ["10.0.0.7", "192.168.56.1", "172.17.0.1", "172.28.0.1"]


def test_behind_a_tls_proxy_links_and_cookies_are_for_the_public_address(tmp_path):
    public = "https://table.example"
    server = Server.of_new_campaign(tmp_path, "nba", (), "--public-url", public)
    invitation = server.do("seat.invite", role="display")
    assert invitation["url"].startswith(f"{public}/join#")
    # Some proxies pass the public name on, and some put their target's in its place.
    for host in ({"Host": "table.example"}, {}):
        joined = server.http.post(f"{server.url}/join", json=invitation, headers={"Origin": public, **host})
        assert "Secure" in joined.headers["set-cookie"]
    server.close()


@pytest.mark.parametrize("address", ["table.example", "ftp://table.example", "https://table.example/stakeout"])
def test_a_public_address_must_be_a_whole_origin(address):
    with pytest.raises(NetworkError, match="--public-url"):
        Network(1, public_url=address)


def test_links_work_after_a_restart_with_no_campaign_named(tmp_path):
    server = Server(tmp_path, "demo", "timewatch")
    token = server.invite("Batu")
    server.stop()
    server.command[1:] = ["demo", "nba"]
    server.start()
    assert server.do("show", who="Batu", token=token)["name"] == "Batu"
    assert server.post({"do": "show", "who": "Mara Voss"}, token).status_code == 404
    server.close()


def test_the_table_moves_to_another_of_its_own_addresses_and_to_no_other(monkeypatch):
    monkeypatch.setattr("stakeout.web.network.local_addresses", lambda: {"127.0.0.1": "one", SECOND_LOOPBACK: "two"})

    async def choose():
        network, app = Network(0), Response()
        await network.open_to_phones(app)
        opened = [network.open_at]
        await network.open_to_phones(app, SECOND_LOOPBACK)
        with pytest.raises(NetworkError, match="no longer has"):
            await network.open_to_phones(app, "127.0.0.9")
        await network.close_to_phones()
        await network.open_to_phones(app)
        opened.append(network.open_at)
        await network.stop()
        return opened

    with ThreadPoolExecutor() as apart:  # the browser tests leave an event loop running in this thread
        assert apart.submit(asyncio.run, choose()).result() == ["127.0.0.1", SECOND_LOOPBACK]
