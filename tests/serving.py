"""A real Stakeout server in its own process, on loopback, for tests to play against."""

import atexit
import json
import os
import subprocess
import sys
from pathlib import Path

import httpx

from stakeout.table import Table
from tests.forking import Forked

STAKEOUT = str(Path(sys.executable).with_name("stakeout"))
# The browser tests map this name to loopback. A page from it is not a secure context, and nor is a phone's.
PHONE_HOST = "table.test"
# Stands in for the local network's address, so that "Open to phones" is tested without leaving this machine.
SECOND_LOOPBACK = "127.0.0.2" if sys.platform != "darwin" else "::1"


class Server:
    """`stakeout ARGUMENTS`, with its data in `folder`. It is running once this has been made.

    The tests fork it, unless they name a `program`. A benchmark starts it as a user does.
    """

    forks = False

    def __init__(self, folder, *arguments, program=None):
        self.forks = self.forks and not program
        self.folder = Path(folder)
        self.home = self.folder / "home"
        self.command = [program or STAKEOUT, *map(str, arguments)]
        self.errors = self.folder / "server-errors.txt"
        self.port = 0
        self.http = httpx.Client(trust_env=False, verify=False, timeout=60)
        self.start()

    @classmethod
    def of_new_campaign(cls, folder, game="nba", commands=(), *arguments, **settings):
        path = Path(folder) / "campaign.stakeout"
        table = Table.create(path, game=game, **{"name": "Night Work", **settings})
        try:
            for command in commands:
                reply = table.send(command)
                assert reply["ok"], (command, reply)
        finally:
            table.close()
        return cls(folder, "serve", path, *arguments)

    def start(self):
        flags = ["--port", str(self.port), "--no-browser", "--json", "--allow-host", PHONE_HOST]
        command = [*self.command, *flags, "--lan-address", SECOND_LOOPBACK]
        environment = {**os.environ, "STAKEOUT_HOME": str(self.home)}
        with self.errors.open("a") as errors:
            if self.forks:
                self.process = Forked(command[1:], self.folder, environment, self.errors)
            else:
                self.process = subprocess.Popen(
                    command, cwd=self.folder, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True
                )
        atexit.register(self.process.kill)  # For a test that fails before it has closed its server.
        line = self.process.stdout.readline()
        assert line, f"The server did not start:\n{self.errors.read_text()}"
        self.ready = json.loads(line)
        self.url, self.token = self.ready["url"], self.ready["director_token"]
        self.port = int(self.url.rpartition(":")[2])

    def stop(self, *, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(timeout=20)
        self.process.stdout.close()

    def restart(self, *, kill=False):
        self.stop(kill=kill)
        self.start()

    def close(self):
        """Stop, and fail if the server complained of anything."""
        self.http.close()
        self.stop()
        assert not self.errors.read_text(), self.errors.read_text()

    def post(self, command, token=None):
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return self.http.post(f"{self.url}/api/commands", json=command, headers=headers)

    def do(self, do, /, *, token=None, **fields):
        """Run a command that must be accepted, as the Director unless a token is given. Gives its result."""
        reply = self.post({"do": do, **fields}, token).json()
        assert reply["ok"], reply
        return reply["result"]

    def invite(self, who):
        return self.do("seat.invite", who=who)["token"]

    def join(self, token):
        """What a browser would hold after opening the token's link: the seat's address and its Cookie header."""
        path = self.http.post(f"{self.url}/join", json={"token": token}).json()["result"]["go"]
        self.http.cookies.clear()
        return self.url + path, {"Cookie": f"stakeout={token}"}
