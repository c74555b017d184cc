"""Who and what the server turns away."""

import pytest

from stakeout.web.guards import MOST_BYTES
from stakeout.web.pace import PLAYERS_PACE, Pace


def refusal(response, status):
    assert response.status_code == status
    reply = response.json()
    assert reply["ok"] is False
    return reply["error"]


def post(server, content, **headers):
    headers = {"Authorization": f"Bearer {server.token}", **headers}
    return server.http.post(f"{server.url}/api/commands", content=content, headers=headers)


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer nonsense", "Basic abc", "Bearer {id}.wrong", "Bearer {home}"])
def test_no_token_no_data(server, header):
    header = header.format(id=server.token.partition(".")[0], home=server.ready["home_url"].partition("#")[2])
    assert refusal(post(server, '{"do": "table.show"}', Authorization=header), 401)["code"] == "forbidden"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not JSON"),
        (b'{"do": ', "not JSON"),
        (b"\xff\xfe\xfa", "not JSON"),
        (b"[1, 2]", "one JSON object"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"do": "roll", "count": ' + b"9" * 5000 + b"}", "not JSON"),
        (b'{"do": "dance"}', "dance"),
        (b'{"do": "roll", "count": NaN}', "whole number"),
        (b'{"do": "test", "who": "Mara", "ability": "Athletics", "spend": -1}', "spend"),
    ],
    ids=range(9),
)
def test_bad_input_is_refused_with_its_cause_and_changes_nothing(server, body, cause):
    before = server.do("table.show")
    error = refusal(post(server, body), 400)
    assert error["code"] == "invalid"
    assert cause in error["message"]
    assert server.do("table.show") == before


def test_a_request_past_the_size_limit_is_refused_whether_or_not_it_states_its_size(server):
    body = b" " * (MOST_BYTES + 1)
    assert "1,000,000 bytes" in refusal(post(server, body), 413)["message"]
    assert "1,000,000 bytes" in refusal(post(server, iter([body[:9], body[9:]])), 413)["message"]


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
def test_another_website_cannot_act(server, origin):
    assert "another website" in refusal(post(server, '{"do": "roll"}', Origin=origin), 403)["message"]


def test_the_tables_own_pages_can(server):
    assert post(server, '{"do": "roll"}', Origin=server.url).status_code == 200


def test_a_name_that_someone_else_pointed_at_this_machine_is_refused(server):
    assert "host name" in refusal(post(server, '{"do": "roll"}', Host="elsewhere.test"), 403)["message"]


def test_a_seats_cookie_opens_its_own_path_and_no_other(server):
    directors_page, directors_cookie = server.join(server.token)
    maras_page, maras_cookie = server.join(server.invite("Mara"))
    assert "The Count" in server.http.get(directors_page, headers=directors_cookie).text
    assert "The Count" not in server.http.get(maras_page, headers=maras_cookie).text
    refusal(server.http.get(directors_page), 401)
    refusal(server.http.get(directors_page, headers=maras_cookie), 401)
    refusal(server.http.get(f"{server.url}/home/", headers=directors_cookie), 401)
    refusal(server.http.post(f"{maras_page}fragments/invite", json={}, headers=maras_cookie), 403)
    refusal(server.http.post(f"{maras_page}phones", json={"open": False}, headers=maras_cookie), 403)


def test_a_token_is_kept_from_scripts_and_from_other_paths(server):
    joined = server.http.post(f"{server.url}/join", json={"token": server.token})
    server.http.cookies.clear()
    path = joined.json()["result"]["go"]
    assert {"HttpOnly", f"Path={path}", "SameSite=lax"} <= set(joined.headers["set-cookie"].split("; "))
    assert server.token.partition(".")[2] not in path


def test_pages_run_under_a_strict_policy(server):
    page, cookie = server.join(server.token)
    response = server.http.get(page, headers=cookie)
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert response.headers["cache-control"] == "no-store"


def test_a_seat_that_asks_too_fast_is_told_to_wait_and_others_are_not(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("stakeout.web.pace.time.monotonic", lambda: now[0])
    pace = Pace()
    for _ in range(PLAYERS_PACE[0]):
        pace.count("mara", "player")
    with pytest.raises(Exception, match="429: Too many requests"):
        pace.count("mara", "player")
    pace.count("ilya", "player")
    now[0] += 1
    pace.count("mara", "player")
