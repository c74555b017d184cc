"""An invited player builds an agent, and the Director has the last word."""

import pytest

from tests.playing import Game

VERA = {"do": "agent.propose", "name": "Vera", "ratings": {"shooting": 9, "Law": 2}, "details": {"Drive": "Revenge"}}


class Guest:
    def __init__(self, game, name):
        game("guest.invite", name=name)
        self.table, self.token = game.table, game("seat.invite", who=name, role="guest")["token"]

    @property
    def seat(self):
        return self.table.seat_for(self.token)

    def send(self, command):
        return self.table.send(command, self.seat)


@pytest.fixture
def game():
    return Game()


@pytest.fixture
def sam(game):
    return Guest(game, "Sam")


def test_an_accepted_guest_becomes_that_agents_player(game, sam):
    assert sam.send(VERA)["ok"]
    assert game("table.show")["agents"] == []
    vera = game("guest.accept", who="sam")
    assert (vera["player"], vera["ratings"]["Shooting"], vera["details"]["drive"]) == ("Sam", 9, "Revenge")
    assert sam.send({"do": "test", "who": "Vera", "ability": "Shooting", "spend": 1})["ok"]
    assert game("table.show")["guests"] == []


def test_undoing_the_acceptance_makes_them_a_guest_again(game, sam):
    sam.send(VERA)
    game("guest.accept", who="Sam")
    game("undo")
    assert sam.seat.role == "guest"
    assert game("table.show")["guests"][0]["waiting"]


def test_the_director_changes_a_proposal_while_accepting_it(game, sam):
    sam.send(VERA)
    vera = game(
        "guest.accept", who="Sam", name="Vera Lind", ratings={"SHOOTING": 8}, details={"Drive": "Duty"}, armor=1
    )
    assert (vera["name"], vera["ratings"]["Shooting"], vera["ratings"]["Law"]) == ("Vera Lind", 8, 2)
    assert (vera["details"]["drive"], vera["armor"]) == ("Duty", {"all": 1})


def test_a_proposal_is_sent_back_and_replaced(game, sam):
    game.refused("not_allowed", "guest.accept", who="Sam")
    sam.send(VERA)
    game("guest.send_back", who="Sam", note="We need a driver")
    [guest] = game("table.show")["guests"]
    assert (guest["waiting"], guest["note"]) == (False, "We need a driver")
    sam.send(VERA | {"ratings": {"Driving": 9}})
    ratings = game("guest.accept", who="Sam")["ratings"]
    assert (ratings["Driving"], ratings["Shooting"]) == (9, 0)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (VERA | {"build_points": 50}, "forbidden"),
        (VERA | {"armor": 9}, "forbidden"),
        (VERA | {"guest": "Kim"}, "forbidden"),
        (VERA | {"do": "agent.add"}, "forbidden"),
        ({"do": "guest.accept", "who": "Sam"}, "forbidden"),
        ({"do": "table.show"}, "forbidden"),
        (VERA | {"ratings": {"Shoting": 3}}, "unknown_name"),
        (VERA | {"ratings": {"Aberrance": 3}}, "not_allowed"),
    ],
)
def test_what_a_guest_may_not_send(sam, command, code):
    assert sam.send(command)["error"]["code"] == code


def test_a_proposal_cannot_probe_for_hidden_opponents(game, sam):
    game.opponent("Vera")
    assert sam.send(VERA)["ok"]
    assert "in use" in game.refused("invalid", "guest.accept", who="Sam")
    assert game("guest.accept", who="Sam", name="Vera Lind")["name"] == "Vera Lind"


def test_players_do_not_see_a_proposal(game, sam):
    game.agent("Mara")
    sam.send(VERA)
    assert "Vera" not in str([game("table.show", as_="Mara"), game.log(as_="Mara")])


def test_a_proposal_outlives_a_weapon_that_it_names(game, sam):
    sam.send(VERA | {"weapons": ["sword", "pistol"]})
    game("house_rules.set", rules={"weapons": {"sword": False}})
    assert game("guest.accept", who="Sam")["weapons"] == ["pistol"]


def test_the_director_proposes_for_a_guest(game, sam):
    game.refused("invalid", "agent.propose", name="Vera")
    game.refused("invalid", "agent.propose", name="Vera", guest="Sam", armor=2)
    game("agent.propose", name="Vera", guest="Sam")
    assert game("guest.accept", who="Sam")["player"] == "Sam"


def test_a_dismissed_guest_has_no_seat(game, sam):
    game.refused("invalid", "guest.invite", name="SAM")
    game("guest.dismiss", who="Sam")
    assert sam.seat is None
