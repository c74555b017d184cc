"""An open thing never carries a secret one out with it."""

import random

import pytest

from stakeout.views.combat.tracker import trackers_view
from tests.playing import Game


def a_team():
    game = Game(trust=True)
    for name in ("Mara", "Ivo", "Doc"):
        game.agent(name)
    return game


@pytest.mark.parametrize("seed", range(10))
def test_secret_trust_beside_open_trust_looks_like_none(seed):
    def seen_by_doc(secret):
        game, pick = a_team(), random.Random(seed)
        placements = [(1, True), (1, True), (secret, False)]
        for points, open in pick.sample(placements, 3):
            if points:
                game("trust.place", who="Mara", target="Ivo", points=points, open=open)
        if secret:
            game("trust.betray", who="Ivo", target="Mara", points=pick.randint(1, secret + 2), as_="Ivo")
        return game("trust.show", as_="Doc"), [line for line in game.log(as_="Doc") if "Ivo" in line]

    assert seen_by_doc(0) == seen_by_doc(1 + seed % 3)


def test_open_trust_can_be_spent_openly_while_secret_trust_is_held():
    game = a_team()
    game("trust.place", who="Mara", target="Ivo", points=3)
    game("trust.place", who="Mara", target="Ivo", open=True)
    game.refused("insufficient_pool", "trust.help", who="Ivo", target="Mara", points=2, open=True)
    game("trust.help", who="Ivo", target="Mara", open=True)
    assert "Ivo helps Mara" in game.log(as_="Doc")[-1]
    assert [each["left"] for each in game("trust.show", as_="Ivo")["placed"]] == [3, 0]


def test_of_two_handouts_with_one_title_the_chosen_one_is_shown():
    game = a_team()
    game("operation.add", name="Cold Cargo")
    game("scene.add", name="Docks")
    for text in ("Her brother", "The ship"):
        game("handout.give", name=game("handout.add", scene="Docks", name="Photograph", text=text)["id"], to="Mara")
    game.refused("invalid", "casebook.share", who="Mara", name="Photograph", as_="Mara")
    game("casebook.share", who="Mara", name=game("casebook.show", as_="Mara")["findings"][1]["id"], as_="Mara")
    assert [each["text"] for each in game("casebook.show", as_="Doc")["findings"]] == ["The ship"]


def test_a_mob_attacks_without_its_hidden_members():
    game = a_team()
    game("mob.add", name="Thug", count=3)
    game("npc.hide", who="Thug 3", until_it_strikes=True)
    game("fight.start", order=["Thug 1", "Thug 2", "Thug 3", "Mara"])
    assert trackers_view(game.table.sight())[0]["hand"]["mob"] == ["Thug 1", "Thug 2"]


def test_a_guest_cannot_find_a_true_name_by_proposing_it():
    game = a_team()
    game.opponent("Kessler", alias="The man in grey")
    game("npc.reveal", who="Kessler")
    game("guest.invite", name="Sam")
    guest = game.table.seat_for(game("seat.invite", who="Sam", role="guest")["token"])
    proposals = ({"do": "agent.propose", "name": name} for name in ("Kessler", "The man in grey"))
    assert [game.table.send(each, guest)["ok"] for each in proposals] == [True, False]
