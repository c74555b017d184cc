"""Every command is played in twin campaigns whose true names and private notes differ, and players see no difference.

To cover a new command, have it accepted in a script under `scripts/`: one file for a subject, starting with
`campaign.new`. Aim it at an opponent if it can be. A query is also put from a player's seat and from the display.
"""

import json
from pathlib import Path

import pytest

from stakeout import Table
from stakeout.rules.kernel.command import VERBS
from stakeout.rules.kernel.seat import DIRECTOR, DISPLAY, Seat
from stakeout.web.catalogue import catalogue
from stakeout.web.drawing import draw_regions
from stakeout.web.network import Network
from stakeout.web.panel import SCREEN_OF_ROLE
from stakeout.web.visit import Visit
from tests.fixtures.campaigns import FIXTURES, GAMES
from tests.properties.disguises import Disguiser, handed_over
from tests.properties.random_play import RandomPlay, cast
from tests.properties.test_secrets import PETRA, SEEDS, TIMES, first_difference

MARKS = ("Quillon", "Zarathule")
SECRET_NOTES = ("node", "response", "scene", "operation", "encounter")
SCRIPTS = {game: sorted((FIXTURES / "play" / game).glob("*.jsonl")) for game in GAMES}
SCRIPTS |= {path.stem: [path] for path in sorted(Path(__file__).with_name("scripts").glob("*.jsonl"))}


def commands_in(paths):
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    return [json.loads(line) for line in lines if line.startswith("{")]


def test_every_command_is_in_a_script():
    played = {command["do"] for paths in SCRIPTS.values() for command in commands_in(paths)}
    assert sorted(VERBS.keys() - played) == [], "Play these in a script under tests/properties/scripts/."


def seen(table, command, *, screens):
    sent, verb = {}, VERBS[command["do"]]
    queries = [{"do": "table.show"}, {"do": "log.show", "limit": 2}]
    queries += [{key: value for key, value in command.items() if key in verb.open_fields}] * verb.query
    for seat in [Seat("player", agent.id) for agent in table.sight().agents()[:1]] + [DISPLAY]:
        sent |= {(seat.role, query["do"]): json.dumps(table.send(query, seat)) for query in queries}
        visit = Visit(table, seat, "token", Network(0))
        for page in catalogue().pages_of(SCREEN_OF_ROLE[seat.role]) if screens else ():
            if page.when(visit.sight):
                drawn = draw_regions(catalogue().regions_of(page), visit, {"page": page.name})
                sent |= {(seat.role, name): html for name, html in drawn.items()}
    return sent


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_script_tells_players_no_secret(script, caplog):
    twins = [Disguiser(Table.unbegun(seed=1), mark) for mark in MARKS]
    commands = commands_in(SCRIPTS[script])
    for left, command in zip(reversed(range(len(commands))), commands, strict=True):
        views = []
        for twin in twins:
            subject, fields = command["do"].partition(".")[0], VERBS[command["do"]].model.model_fields
            private = subject in SECRET_NOTES and "notes" in fields
            sent = command if "as" in command else twin.reworded(command) | ({"notes": twin.mark} if private else {})
            reply = twin.table.send(sent)
            assert reply["ok"], (command, reply)
            twin.disguise()
            view = seen(twin.table, command, screens=left % 10 == 0)
            view |= {"reply": json.dumps(reply)} if "as" in command else {}
            view |= handed_over(twin.table) if left % 40 == 0 else {}
            views.append({key: TIMES.sub("", text) for key, text in view.items()})
        for key, text in views[0].items():
            assert text == views[1][key], (command, key, *first_difference(text, views[1][key]))
    assert not caplog.records


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_random_play_never_tells_a_true_name(game, seed):
    table = Table.create(game=game, seed=seed)
    for command in cast(game):
        assert table.send(command)["ok"]
    disguiser, play = Disguiser(table, MARKS[0]), RandomPlay(table, seed, leave_out=("character.edit",))
    for _ in range(250):
        disguiser.disguise()
        seat, command = play.next()
        reply = table.send(command, seat)
        told = [table.send({"do": "table.show"}, PETRA), table.send({"do": "log.show", "limit": 1}, PETRA)]
        told += [reply] * (seat != DIRECTOR and MARKS[0] not in str(command))
        assert MARKS[0] not in str(told), command
    assert MARKS[0] not in str(handed_over(table))
