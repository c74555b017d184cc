"""Steps in words and in the editor, and what the stat block, the lookup and the log give to whom."""

import json

import pytest

from stakeout.rules.kernel.seat import Seat
from stakeout.rulesets import GAMES
from stakeout.rulesets.steps import KINDS, Dice, Step
from stakeout.views.campaign.printing import agent_sheets
from stakeout.views.steps.editor import step_forms_view
from stakeout.views.steps.library import traits_view
from stakeout.views.steps.stat_block import conditions_view, powers_view, stat_block_view
from stakeout.views.steps.wording import steps_text
from tests.steps.crypt import Crypt


def test_the_editor_has_a_field_for_all_that_a_step_can_say(game):
    forms = step_forms_view(game.table.sight())["forms"]
    for kind, model in KINDS.items():
        own = {field.alias or name for name, field in model.model_fields.items() if name not in Step.model_fields}
        gaps = {part["path"] for part in forms[kind]["parts"] if isinstance(part, dict)}
        assert own | {"on"} <= gaps | {*forms[kind]["fixed"], *forms[kind]["branches"]}, kind
    gaps = {part["path"] for part in forms["harm.dice"]["parts"] if isinstance(part, dict)}
    assert gaps == {"on", *(f"harm.{name}" for name in Dice.model_fields)}


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({"harm": {"dice": 2, "modifier": -1, "kind": "fire"}}, "the target takes 2d6 −1 fire damage"),
        ({"harm": {}, "on": "user"}, "it takes 1d6 damage"),
        ({"drain": 2, "into": "Aberrance"}, "the target is drained of 2 Health, which refills Aberrance"),
        ({"refresh": 2}, "it refreshes 2 Aberrance"),
        ({"harms": {"all": "half", "fire": "full"}}, "it takes full damage from fire, half from any other harm"),
        ({"attacks": 2, "lasts": "scene"}, "it makes 2 more attacks for the scene"),
        ({"condition": "{on} [x] (s)"}, "the target becomes {on} [x] (s)"),
        (
            {"test": "Health", "loss": 2, "fail": [{"skip": 1}]},
            "the target tests Health at Difficulty 4, or loses 2 (on a failure, the target misses 1 turn)",
        ),
    ],
)
def test_a_step_in_words(game, step, words):
    assert steps_text(game.table.sight().rules, [step]) == words


@pytest.mark.parametrize("rules", GAMES)
def test_every_entry_has_a_stat_block_and_players_can_look_up_none(rules):
    game = Crypt(rules)
    for entry in game("library.show", kind="opponent")["entries"]:
        game("npc.reuse", saved=entry["name"], name=f"My {entry['name']}")
        sight = game.table.sight()
        assert stat_block_view(sight, sight.character(f"My {entry['name']}"))["attacks"], entry["name"]
    for kind in ("power", "weakness"):
        listed = [each["name"] for each in traits_view(game.table.sight(), kind)]
        assert sorted(listed) == sorted(each["name"] for each in game("library.show", kind=kind)["entries"])
    assert game("search", text="shadow attack")["hits"][0]["kind"] == "power"
    assert "Shadow Attack" not in json.dumps(game("search", text="shadow attack", as_="Mara")) + game.told_to("Mara")


def test_a_players_own_powers_and_conditions_leave_hidden_ones_unnamed(game):
    game.define(Marked={"hidden": True}, Itch={"each_turn": [{"condition": "Marked"}, {"harm": 1}]})
    game.give({"test": "Health", "fail": [{"condition": "Marked"}]}, who="Mara")
    game.give({"heal": 1})
    game("condition", who="Mara", add=["Itch", "Marked"])
    game("npc.reveal", who="Countess")
    sight = game.table.sight(Seat("player", game.show("Mara")["id"]))
    mara = sight.character("Mara")
    seen = [*powers_view(sight, mara), *conditions_view(sight, mara), *powers_view(sight, sight.character("Countess"))]
    assert [each["name"] for each in seen] == ["Gift", "Itch"]
    assert "Marked" not in json.dumps(seen) + game.told_to("Mara")


def test_a_mobs_attack_has_a_gist_in_the_names_that_each_seat_knows(game):
    game("npc.reuse", saved="Militia", alias="Hunter")
    game("npc.copy", who="Militia", count=2)
    mob = ["Militia", "Militia 2", "Militia 3"]
    game("mob.attack", who=mob, targets=["Mara"], dice=[6, 1, 1, 1])
    lost = game.show("Mara")["ratings"]["Health"] - game.health("Mara")
    for seat, name in (({}, "Militia"), ({"as_": "Mara"}, "Hunter")):
        assert game("log.show", **seat)["entries"][-1]["gist"][0] == f"{name}, 3 attacks: 1 hit on Mara, for {lost}."


def test_an_agent_with_an_own_attack_can_be_printed(game):
    game("monster.edit", who="Mara", weapons=[{"name": "cursed sabre", "damage": 2}])
    assert "cursed sabre" in json.dumps(agent_sheets(game.table.sight(), False, "Mara")).lower()


def test_what_has_left_the_sheet_can_still_be_ended(game):
    game("monster.edit", who="Countess", powers=["Mist Form"], weaknesses=["Sunlight"])
    game("monster.power", who="Countess", name="Mist Form")
    game("monster.expose", who="Countess", name="Sunlight")
    game("monster.edit", who="Countess", drop_power="Mist Form", drop_weakness="Sunlight")

    def card():
        sight = game.table.sight()
        return stat_block_view(sight, sight.character("Countess"))

    assert len(card()["effects"]) == 2
    for each in card()["left_over"]:
        game(each["command"], who="Countess", name=each["name"], end=True)
    assert card()["effects"] == []
