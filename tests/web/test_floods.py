"""A flood from one seat is cut short, and the others play on. A moved pin is sent by itself."""

import json

import pytest

from stakeout.web.pace import NOTES, STROKES, WRITING_PACE
from tests.web.test_live import news, screen


def test_a_moved_pin_is_sent_without_the_rest_of_the_board(server):
    for number in range(40):
        server.do("board.pin", card=f"Card\u2028{number}")
    server.do("board.tie", pin="Card 1", to="Card 2")
    server.do("display.put", board=True)
    pin = server.do("board.show")["pins"][1]
    with screen(server, server.do("seat.invite", role="display")["token"]) as display:
        news(display)
        server.do("board.move", pin=pin["id"], x=pin["x"] + 10, y=pin["y"])
        sent = display.recv(20)
    assert len(json.loads(sent)["regions"]) == 1
    assert len(sent) < 1500


@pytest.mark.parametrize(
    ("what", "command"),
    [(NOTES, {"do": "note.add", "text": "Hey", "to": "table"}), (STROKES, {"do": "board.pin", "person": "Mara"})],
)
def test_a_flood_is_limited_for_its_own_seat_and_its_own_kind(server, what, command):
    mara, ilya, burst = server.invite("Mara"), server.invite("Ilya"), WRITING_PACE[what][0]
    assert server.post({"do": "batch", "commands": [command] * (burst + 1)}, mara).status_code == 429
    replies = (server.post(command, mara) for _ in range(5 * burst))
    sent, refusal = next((number, reply) for number, reply in enumerate(replies) if reply.status_code != 200)
    assert sent >= burst
    assert (refusal.status_code, what in refusal.json()["error"]["message"]) == (429, True)
    server.do("roll", token=mara)
    assert server.post(command, ilya).status_code == 200
