"""What a screen's WebSocket is sent, and when."""

import re
from contextlib import ExitStack, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from stakeout.web.live import CROWDED_OUT, REVOKED
from stakeout.web.pace import MOST_SCREENS
from tests.following import Following


@contextmanager
def screen(server, token, **options):
    page, cookie = server.join(token)
    seen = re.search(r'data-seen="(\w+)"', server.http.get(page, headers=cookie).text)[1]
    with connect(f"ws{page[4:]}live?seen={seen}", additional_headers=cookie, proxy=None, **options) as socket:
        socket.following = Following()
        assert news(socket) == {}
        yield socket


def news(socket):
    """Every region that the screen is sent up to now."""
    socket.send("1")
    regions = {}
    while "synced" not in (message := socket.following.read(socket.recv(20))):
        regions |= message.get("regions", {})
    return regions


def test_a_roll_reaches_every_screen_and_only_the_regions_that_it_changed(server):
    with screen(server, server.token) as director, screen(server, server.invite("Ilya")) as ilya:
        news(director)
        server.do("test", who="Mara", ability="Athletics", spend=1)
        for socket in (director, ilya):
            regions = socket.following.read(socket.recv(20))["regions"]
            assert "Athletics" in "".join(regions.values())
            assert "nav" not in regions


def test_a_seat_whose_view_has_not_changed_is_sent_nothing(server):
    with screen(server, server.invite("Mara")) as mara:
        server.do("roll", secret=True)
        server.do("npc.add", name="Renfield")
        server.do("harm", who="The Count", amount=3)
        assert news(mara) == {}


def test_revoking_a_link_closes_its_socket(server):
    token = server.invite("Mara")
    with screen(server, token) as mara:
        server.do("seat.revoke", who="Mara")
        with pytest.raises(ConnectionClosed) as closed:
            mara.recv(20)
    assert closed.value.rcvd.code == REVOKED
    assert server.post({"do": "table.show"}, token).status_code == 401


def test_a_socket_with_no_token_is_sent_nothing(server):
    page, _ = server.join(server.token)
    with connect(page.replace("http", "ws") + "live", proxy=None) as socket, pytest.raises(ConnectionClosed):
        socket.recv(20)


def test_another_website_cannot_open_a_socket_with_the_browsers_cookie(server):
    with pytest.raises(InvalidStatus, match="403"), screen(server, server.token, origin="http://elsewhere.test"):
        pass


def test_a_screen_that_stops_reading_holds_up_nobody_and_catches_up(server):
    with screen(server, server.token, max_queue=1) as stalled, screen(server, server.invite("Ilya")) as ilya:
        for number in range(300):
            server.do("pool.set", who="Ilya", ability="Medic", to=number % 2)
        server.do("harm", who="Ilya", amount=7)
        assert "Hurt" in "".join(news(ilya).values())
        assert "Hurt" in "".join(news(stalled).values())


def test_past_the_limit_of_screens_the_longest_silent_makes_way(server):
    token = server.do("seat.invite", role="display")["token"]
    with ExitStack() as screens:
        awake, asleep, *_ = (screens.enter_context(screen(server, token)) for _ in range(MOST_SCREENS))
        news(awake)
        screens.enter_context(screen(server, token))
        with pytest.raises(ConnectionClosed) as closed:
            asleep.recv(20)
        assert closed.value.rcvd.code == CROWDED_OUT
        assert news(awake) == {}
