"""Killing a server in mid-play and checking what is left. The tests do it 20 times, and the benchmark 500."""

import itertools
import random
import threading
import time

import httpx

from stakeout import Table
from tests.serving import Server

AGENTS = ("Petra", "Osei", "Yun")
MOST_COMMANDS = 2000


class Crashes:
    """Each command moves one count of two pools together, so a half-applied one would leave them apart."""

    def __init__(self, folder, seed=0):
        agents = [{"do": "agent.add", "name": name} for name in AGENTS]
        self.server = Server.of_new_campaign(folder, "nba", agents)
        self.path = self.server.folder / "campaign.stakeout"
        self.random, self.numbers = random.Random(seed), itertools.count(1)
        self.acknowledged = 0

    def once(self):
        """Play from three clients at once, kill the server at a random moment, check the file, and start again."""
        replies, in_flight = {}, {}
        clients = [threading.Thread(target=self._play, args=(name, replies, in_flight)) for name in AGENTS]
        for client in clients:
            client.start()
        while not replies and any(client.is_alive() for client in clients):
            time.sleep(0.005)
        time.sleep(self.random.uniform(0, 0.2))
        self.server.stop(kill=True)
        for client in clients:
            client.join()
        with Table.open(self.path) as table:
            self._check(table, replies, in_flight)
        self.acknowledged += len(replies)
        self.server.start()

    def _play(self, name, replies, in_flight):
        headers = {"Authorization": f"Bearer {self.server.token}"}
        with httpx.Client(trust_env=False, verify=False, headers=headers, timeout=30) as http:
            for number in itertools.islice(self.numbers, MOST_COMMANDS):
                steps = [
                    {"do": "pool.set", "who": name, "ability": each, "to": number % 999} for each in ("Law", "Filch")
                ]
                in_flight[name] = command = {"do": "batch", "commands": steps, "id": str(number)}
                try:
                    replies[command["id"]] = http.post(f"{self.server.url}/api/commands", json=command).json()
                except httpx.TransportError:
                    return

    @staticmethod
    def _check(table, replies, in_flight):
        for key, reply in replies.items():
            kept = table.log.sent_before("director", key)
            assert kept is not None, f"command {key} was acknowledged and is gone"
            assert reply == {"ok": True, "result": kept.reply}
        for name, command in in_flight.items():
            pools = table.play("show", who=name)["pools"]
            assert pools["Law"] == pools["Filch"], f"{name}'s last command is half applied"
            length, landed = table.log.length, table.log.sent_before("director", command["id"]) is not None
            assert table.send(command)["ok"]
            assert table.log.length == length + (not landed), "a retry did not count exactly once"
            assert table.play("show", who=name)["pools"]["Law"] == command["commands"][0]["to"]

    def close(self):
        self.server.close()
