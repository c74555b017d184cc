"""Edits from a screen, and regions fetched without a socket."""

import pytest


def post(server, token, route, body):
    address, cookie = server.join(token)
    return server.http.post(address + route, json=body, headers=cookie).json()


def test_an_edit_is_held_back_only_if_what_it_replaces_has_changed(server):
    token, edit = server.invite("Mara"), {"do": "character.edit", "who": "Mara"}
    mine = edit | {"notes": "Mine", "former": edit | {"notes": "First"}, "id": "edit"}
    server.do("character.edit", who="Mara", notes="Theirs")
    assert post(server, token, "commands", mine)["overtaken"]
    assert server.do("show", who="Mara")["notes"] == "Theirs"
    server.do("character.edit", who="Mara", notes="First", gear=["Rope"])
    assert post(server, token, "commands", mine)["ok"]
    assert post(server, token, "commands", mine)["again"]


@pytest.mark.parametrize(
    "former", [None, 3, {"do": "undo"}, {"do": "character.edit", "who": "Ilya", "notes": "A guess"}, {"do": []}]
)
def test_former_values_that_the_seat_could_not_send_tell_it_nothing(server, former):
    edit = {"do": "character.edit", "who": "Mara", "notes": "Mine", "former": former}
    assert post(server, server.invite("Mara"), "commands", edit)["ok"]


def test_a_screen_without_a_socket_is_sent_only_what_has_changed(server):
    token = server.invite("Ilya")
    shown = post(server, token, "regions", {})["shown"]
    server.do("harm", who="The Count", amount=1)
    assert post(server, token, "regions", shown)["regions"] == {}
    server.do("harm", who="Ilya", amount=7)
    assert "Hurt" in "".join(post(server, token, "regions", shown)["regions"].values())
