import pytest

from stakeout import Table
from tests.playing import Game


def test_a_player_makes_a_contact_and_burns_it(game):
    game("contact.add", who="Mara", name="Anton", points=3, as_="Mara")
    game("contact.edit", who="Mara", name="Anton", points=1, as_="Mara")
    assert "Anton is burned." in game("test", who="Mara", contact="Anton", spend=4, as_="Mara")["story"]
    game("operation.end")
    assert (game.pool("Mara", "Network"), game.show("Mara")["contacts"]) == (11, {"Anton": 0})
    game.refused("not_allowed", "contact.edit", who="Mara", name="Anton", points=1)


def test_contacts_and_covers_that_cannot_be_had(game):
    game("cover.add", who="Mara", name="Eva Lind", points=3)
    game.refused("invalid", "cover.add", who="Mara", name="eva lind", points=1)
    game.refused("insufficient_pool", "cover.add", who="Mara", name="Ute", points=8)
    game.refused("forbidden", "cover.add", who="Mara", name="Ute", points=1, as_="Ilya")
    game.refused("forbidden", "cover.edit", who="Mara", name="Eva Lind", pool=9, as_="Mara")


def test_a_lost_solace_gives_no_refresh(game):
    assert game("source.mark", who="Mara", source="Solace", state="lost")["sources"] == {"solace": "lost"}
    game.refused("not_allowed", "refresh", who="Mara", preset="solace")
    assert game("source.mark", who="Mara", source="Solace", state="safe")["sources"] == {}


def test_a_tag_team_bonus_waits_for_one_roll_of_its_ability(game):
    game("tag_team", who="Mara", ability="Accounting", points=2, target="Ilya", helps="Athletics")
    game("scene.end")
    totals = [game("test", who="Ilya", ability=each, dice=[1])["total"] for each in ("Filch", "Athletics", "Athletics")]
    assert (totals, game.pool("Mara", "Accounting")) == ([1, 7, 1], 1)


def test_a_tag_team_refresh_is_not_wasted_on_a_full_pool(game):
    benefit = {"who": "Mara", "ability": "Notice", "target": "Ilya", "helps": "Athletics", "benefit": "refresh"}
    game.refused("not_allowed", "tag_team", **benefit)
    game("spend", who="Ilya", ability="Athletics", points=5)
    game("tag_team", **benefit)
    assert game.pool("Ilya", "Athletics") == 4


def test_an_agent_has_five_trust_to_place_in_the_others(game):
    game("trust.place", who="Mara", target="Ilya", points=3, as_="Mara")
    game.refused("insufficient_pool", "trust.place", who="Mara", target="Noor", points=3)
    game.refused("not_allowed", "trust.place", who="Mara", target="Mara")
    game("trust.reset")
    game("trust.place", who="Mara", target="Noor", points=5)


def test_trust_is_a_house_rule():
    game = Game()
    game.agent("Mara")
    game.agent("Ilya")
    game.refused("not_allowed", "trust.place", who="Mara", target="Ilya")


def test_trust_helps_the_next_roll_or_betrays_the_last(game):
    game("trust.place", who="Mara", target="Ilya", points=3)
    game("trust.help", who="Ilya", target="Mara", points=2, as_="Ilya")
    assert game("test", who="Mara", ability="Driving", dice=[3])["success"]
    game("trust.betray", who="Ilya", target="Mara", last_roll=True, as_="Ilya")
    (roll,) = game("log.show")["entries"][-1]["rolls"]
    assert (roll["total"], roll["success"]) == (2, False)
    game.refused("insufficient_pool", "trust.help", who="Ilya", target="Mara")


def test_the_last_roll_must_be_in_this_scene(game):
    game("trust.place", who="Mara", target="Ilya")
    game("test", who="Mara", ability="Driving")
    game("scene.end")
    game.refused("not_allowed", "trust.betray", who="Ilya", target="Mara", last_roll=True)


def test_the_victim_of_a_secret_betrayal_cannot_tell_who_did_it():
    def what_mara_gets(traitor):
        game = Game(trust=True)
        for name in ("Mara", "Ilya", "Noor"):
            game.agent(name)
        for friend in ("Ilya", "Noor"):
            game("trust.place", who="Mara", target=friend, points=2, as_="Mara")
        game("trust.betray", who=traitor, target="Mara", as_=traitor)
        roll = game("test", who="Mara", ability="Driving", dice=[5], as_="Mara")
        assert roll["total"] == 2
        return roll, game("table.show", as_="Mara"), game.log(as_="Mara")

    assert what_mara_gets("Ilya") == what_mara_gets("Noor")


def test_open_trust_names_the_betrayer(game):
    game("trust.place", who="Mara", target="Ilya", open=True)
    game("trust.betray", who="Ilya", target="Mara")
    assert "Ilya betrays Mara" in game.log(as_="Noor")[-1]


@pytest.mark.parametrize(
    ("mode", "house_rules"),
    [
        ("Burn", {"stability_cap": 12}),
        ("Dust", {"health_cap": 10, "general_points": 55, "mos": False, "thriller_options": False}),
        ("Mirror", {"trust": True}),
        ("Stakes", {}),
    ],
)
def test_a_mode_is_a_preset_of_house_rules(mode, house_rules):
    assert Table.create(game="nba", mode=mode).play("table.show")["campaign"]["house_rules"] == house_rules
