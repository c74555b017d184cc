"""Every entry of the built-in library is played in a fight, and copies keep all of it."""

import pytest

from stakeout.rulesets import GAMES, load
from stakeout.rulesets.library.fitted import library_of
from tests.steps.crypt import Crypt


def answer_everything(game):
    while owed := game("table.show")["owed"]:
        ability = {"ability": owed[0]["ability"]} if owed[0]["command"] == "test" else {}
        game(owed[0]["command"], who=owed[0]["who"], dice=[1], **ability)


def play_out(game, who):
    sheet = game.show(who)
    monster = sheet["monster"] or {"powers": [], "banes": {}, "weaknesses": []}
    acts = [{"do": "attack", "target": "Orsk", "weapon": weapon, "dice": [6]} for weapon in sheet["weapons"]]
    acts += [{"do": "monster.power", "name": each["name"], "targets": ["Orsk"]} for each in monster["powers"]]
    names = [*monster["banes"], *(each["name"] for each in monster["weaknesses"])]
    acts += [{"do": "monster.expose", "name": name, "dice": [1]} for name in names]
    for act in acts:
        game.fight("Orsk", who)
        game(who=who, **act)
        answer_everything(game)
        game.turns(2)
        game("scene.end")
        for each in (who, "Orsk"):
            game("refresh", who=each)
            if held := game.conditions(each):
                game("condition", who=each, remove=held)
    assert acts
    return [*names, *(each["name"] for each in monster["powers"])]


@pytest.mark.parametrize("rules", GAMES)
def test_every_opponent_fights(rules):
    for entry in (each for each in library_of(rules) if each.kind == "opponent"):
        game = Crypt(rules)
        game("npc.reuse", saved=entry.name, name="It")
        secrets, told = play_out(game, "It"), str(game("log.show", as_="Mara"))
        assert not [name for name in secrets if name in told], entry.name


@pytest.mark.parametrize("rules", GAMES)
def test_every_power_and_weakness_is_played(rules):
    for kind, field in (("power", "powers"), ("weakness", "weaknesses")):
        game = Crypt(rules)
        names = [each["name"] for each in game("library.show", kind=kind)["entries"]]
        game("monster.edit", who="Countess", **{field: names})
        assert len(play_out(game, "Countess")) == len(names)


def test_every_creature_of_the_vampyramid_is_there(game):
    for creature in {each.creature for each in load("nba").conspiracy.responses} - {""}:
        assert game("npc.reuse", saved=creature)["characters"][0]["monster"]["powers"]


def test_a_saved_opponent_comes_before_the_library_and_keeps_everything(game):
    game("npc.reuse", saved="Gothic vampire", name="Old one")
    game("npc.save", who="Old one", name="Strix")
    game("npc.reuse", saved="Strix")
    game("npc.copy", who="Strix")
    kept = ("monster", "weapons", "own_attacks", "ratings")
    original, copy = ({key: game.show(who)[key] for key in kept} for who in ("Old one", "Strix 2"))
    assert copy == original
    game("character.edit", who="Strix 2", monster=copy["monster"], weapons=copy["weapons"])
    assert {key: game.show("Strix 2")[key] for key in kept} == original
    assert game.show("Strix")["group"] == game.show("Strix 2")["group"] == "Strix"


def test_stock_people_scale_to_a_node(game):
    node = game("node.add", name="Bank", level=4)
    guard = game("npc.reuse", saved="Security guard", node="Bank")["characters"][0]
    assert (guard["pools"]["Shooting"], guard["weapons"]) == (node["opfor_ability"], ["baton", "pistol"])


def test_a_search_puts_names_first(game):
    assert game("library.show", search="VAMPIRE lord")["entries"][0]["name"] == "Vampire Lord"
    assert game("library.show", search="no such thing anywhere")["entries"] == []


def test_a_line_in_the_file_puts_her_in_play_and_a_rumor_looks_the_same(game):
    game("npc.tell", who="Countess", text="She fears the sun.", about="Sunlight")
    game("npc.tell", who="Countess", text="She fears cats.")
    assert game.show("Countess", as_="Mara")["file"] == ["She fears the sun.", "She fears cats."]
    assert "Sunlight" not in game.told_to("Mara")
