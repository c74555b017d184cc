"""What a game file says, what follows from it, and what is said of its mistakes."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from stakeout import Refusal, Table, rulesets
from stakeout.cli import app_with
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.exporting import exported
from stakeout.exchange.files import read_file
from stakeout.exchange.games.form import form_of, settings_of, with_lists
from stakeout.exchange.games.library import games_folder, keep, kept_games
from stakeout.exchange.games.lists import read_actor, read_list
from stakeout.exchange.house_rule_files import read_game_file, read_house_rules, write_house_rules
from stakeout.exchange.importing import bring_in
from stakeout.exchange.loading import read_export
from stakeout.rulesets.subsystems import SUBSYSTEMS
from stakeout.views.core.screens import seat_view
from stakeout.web.rewording import VOICE, Voice
from stakeout.web.templating import templates
from tests.games.invented import invented
from tests.playing import Game

FILE = (Path(__file__).parent / "deep-survey.toml").read_text(encoding="utf-8")
DEEP_SURVEY = read_game_file(FILE.encode())[0]


def test_the_plain_game_has_the_common_rules_and_no_subsystem():
    rules = rulesets.load("gumshoe")
    assert (len(rules.abilities.general), len(rules.abilities.all_investigative)) == (13, 40)
    assert (rules.build.free, rules.build.general_points) == ({"Health": 1, "Stability": 1}, 70)
    assert (set(rules.combat.options), rules.chases, rules.conspiracy) == (
        {"flee", "grab", "grenade", "called_shot", "finish", "disarm"},
        None,
        None,
    )
    assert {weapon.ability for weapon in rules.combat.weapons.values()} == {"Scuffling", "Shooting"}


def test_rows_follow_their_roles_or_are_dropped():
    weapons = rulesets.load(DEEP_SURVEY).combat.weapons
    assert (weapons["fist"].ability, weapons["knife"].ability) == ("Grappling", "Spearing")
    assert not weapons.keys() & {"pistol", "sword"}
    game = Game(DEEP_SURVEY)
    thug = game("npc.reuse", saved="Thug")["characters"][0]
    assert [thug["ratings"][each] for each in ("Vigor", "Grappling", "Spearing")] == [4, 5, 4]
    assert game("house_rules.show")["rules"]["general_points"]["default"] == 40


@pytest.mark.parametrize("borrowed", SUBSYSTEMS)
def test_a_subsystem_is_borrowed_alone(borrowed):
    game = Game(
        {"name": "Mix", "borrow": [borrowed]},
        **({"weapons": {"dart": {"ability": "Shooting", "stun": 5}}} if borrowed == "stunning" else {}),
    )
    game.agent("Ada", dict.fromkeys(game.table.sight().rules.abilities.all_general, 8))
    game.opponent("Foe", {"Health": 8})
    tries = {
        "thriller_combat": {"do": "feint", "who": "Ada", "target": "Foe", "steps": 1},
        "thriller_chases": {
            "do": "chase.start",
            "runner": {"who": "Ada", "vehicle": "Sedan"},
            "pursuer": {"who": "Foe"},
        },
        "conspiracy": {"do": "contact.add", "who": "Ada", "name": "Pia", "points": 2},
        "stitches": {"do": "stitch.give", "target": "Ada"},
        "time_travel": {"do": "travel", "who": "Ada"},
        "stunning": {"do": "attack", "who": "Ada", "target": "Foe", "weapon": "dart"},
    }
    assert [name for name, command in tries.items() if game.table.send(command)["ok"]] == [borrowed]


def test_a_track_is_tested_lost_corrected_and_kept():
    game = Game(DEEP_SURVEY)
    assert game.agent("Wren")["tracks"] == {}
    first = game("test", who="Wren", ability="Dread", loss=2, dice=[1])
    assert (first["lost"], game.show("Wren")["tracks"]) == (2, {"Dread": "uneasy"})
    game("test.call", ability="Air", loss=7)
    assert game("test", who="Wren", ability="Air", spend=1, dice=[1])["lost"] == 7
    assert game("test", who="Wren", ability="Dread", loss=4, dice=[1])["lost"] == 2, "a scene costs its worst"
    assert (game.show("Wren")["tracks"], game.pool("Wren", "Air")) == ({"Air": "drowning", "Dread": "marked"}, -2)
    assert "Only a test of Air or Dread" in game.refused("invalid", "test", who="Wren", ability="Diving", loss=1)
    game.refused("not_allowed", "stability.test", who="Wren", loss=1)
    game.refused("not_allowed", "stitch.refresh", who="Wren", ability="Air")
    game("operation.end")
    assert (game.show("Wren")["tracks"], game.show("Wren")["mind"]) == ({"Dread": "marked"}, "steady")
    last = game("test", who="Wren", ability="Air", loss=5, dice=[1])
    game("amend", entry=last["entry"], die=6)
    assert "Wren is no longer marked." in game("refresh", who="Wren", abilities=["Dread"], points=9)["story"]
    assert game.show("Wren")["tracks"] == {}


@pytest.mark.parametrize(
    ("turns", "order"),
    [
        ({}, ["Brawler", "Gunner"]),
        ({"first": ["shooting"]}, ["Gunner", "Brawler"]),
        ({"order": "passed"}, ["Gunner", "Brawler"]),
    ],
)
def test_the_order_of_turns(turns, order):
    game = Game({"turns": turns})
    game.agent("Gunner", {"Shooting": 2}, weapons=["pistol"])
    game.agent("Brawler", {"Scuffling": 9, "Shooting": 9}, weapons=["knife"])
    assert game("fight.start", combatants=["Gunner", "Brawler"])["order"] == order
    assert game.table.send({"do": "turn.next", "to": order[1]})["ok"] == ("order" in turns)


def test_refusals_are_in_the_games_words_and_names_stay_as_they_are():
    game = Game(DEEP_SURVEY)
    game.opponent("The Director")
    said = game.refused("not_allowed", "build.spend", who="the director", ability="Air")
    assert said == "The Director is not a diver, and this is for divers."


def test_a_campaign_and_its_exports_keep_the_game(tmp_path):
    with Table.create(tmp_path / "it.stakeout", game=DEEP_SURVEY, house_rules={"head_shot": 3}) as table:
        rules = table.sight().rules
    with (
        Table.open(tmp_path / "it.stakeout") as table,
        Restored(read_export(b"".join(exported(table, "json")))) as copy,
    ):
        assert table.sight().rules == copy.table.sight().rules == rules
        shared = write_house_rules(table.sight().campaign).encode()
    again = rulesets.load(read_game_file(shared)[0])
    assert (again.combat, again.build, again.tracks) == (rules.combat, rules.build, rules.tracks)
    assert read_house_rules(shared, DEEP_SURVEY)["head_shot"] == 3
    with pytest.raises(Refusal, match="Start a new campaign"):
        read_house_rules(shared, "gumshoe")


def test_a_hidden_condition_in_a_game_file_is_kept_from_players():
    game = Game({"name": "Mix", "house_rules": {"conditions": {"tainted": {"penalty": 1, "hidden": True}}}})
    game.agent("Ada")
    assert "tainted" in str(game("house_rules.show"))
    assert "tainted" not in str([game(query, as_="Ada") for query in ("house_rules.show", "rules.show", "table.show")])


@pytest.mark.parametrize("row", [True, {}, "Familiar cities", {"label": "Familiar cities"}])
def test_any_campaign_adds_a_personal_detail(row):
    game = Game("timewatch")
    game("house_rules.set", rules={"details": {"Familiar cities": row}})
    assert game.agent("Ada", details={"familiar cities": "Oslo"})["details"]["Familiar cities"] == "Oslo"
    assert "Ada has" in game.refused("not_allowed", "house_rules.set", reset=["details"])


@pytest.mark.parametrize(
    "typed",
    [
        FILE.encode("utf-16"),
        FILE.replace("\n", "\r\n").encode("utf-8-sig"),
        FILE.replace("Air = 6", 'Air = "6"').replace("refreshes = false", 'Refreshes = "no"').encode(),
        FILE.replace('"gumshoe"', '"GUMSHOE"').replace("[words]", "[Words]").replace("director", "Director").encode(),
        FILE.replace('health = "Vigor"', 'Health = "vigor"').replace('"stitches"', '"Stitches"').encode(),
    ],
)
def test_a_file_as_people_type_it_is_the_same_game(typed):
    read, clean = (rulesets.load(each).model_dump(exclude={"key"}) for each in (read_game_file(typed)[0], DEEP_SURVEY))
    assert read == clean


@pytest.mark.parametrize(
    ("was", "now", "said"),
    [
        ('"gumshoe"', '"cthulhu"', "at game: .* nba, timewatch, gumshoe"),
        ('"stitches"', '"stiches"', "at borrow: .* Did you mean stitches"),
        ('"stitches"', '"time_travel"', "at borrow: time travel .* roles.stability"),
        ("details =", "detials =", "at detials: .* Did you mean details"),
        ("director =", "referee =", "at words.referee: .* director, agent"),
        ('heal = "Patching"', 'heal = "Patchng"', "at roles.heal: .* Did you mean Patching"),
        ('heal = "Patching"', 'heal = "Charts"', "at roles.heal: .* General"),
        ("heal =", "healer =", "at roles.healer: .* Did you mean heal"),
        ('health = "Vigor"', "", "at general: .* roles.health"),
        ("Air = 6", "Aire = 6", "at free.Aire: .* Did you mean Air"),
        ("Air = 6", "Air = -1", "at free.Air: it must be 0 or more"),
        ('"Haggling"', '"rigging"', "at investigative.Ashore: rigging is already in general"),
        ('ability = "Air"', 'ability = "Vigor"', "at tracks.ability: Vigor is a track already"),
        ('ability = "Air"', 'ability = "Charts"', "at tracks.ability: .* General"),
        ("gasping = 2", 'gasping = "low"', "at tracks.states.gasping: it must be a whole number"),
        ('order = "passed"', 'order = "random"', "at turns.order: .* rating, passed"),
        ('order = "passed"', 'order = "passed"\nfirst = ["Air"]', "at turns.first"),
        ('ability = "Spearing"', 'ability = "Shooting"', "at weapons.harpoon.ability: .* Use one of"),
        ("damage = 2", "damage = 99", "at weapons.harpoon.damage"),
        ("damage = 2", "dmg = 2", "at weapons.harpoon.dmg"),
        ("general_points = 40", "general_points = 999", "at general_points: .* from 0 to 200"),
        ("general_points = 40", "chase_goal = 8", "at chase_goal"),
        ('details = ["Home port", "Debt"]', 'details = "Debt"', "at details: it must be a list"),
        ("[words]", "[words", "not TOML: .* line 11"),
    ],
)
def test_a_mistake_is_refused_with_its_key_and_what_would_work(was, now, said):
    assert FILE.count(was) == 1
    with pytest.raises(Refusal, match=said):
        read_game_file(FILE.replace(was, now).encode())


@pytest.mark.parametrize("wrong", [None, 1.5, True, "", [[]], {"": {}}, [{"ability": 3}], {"weapons": {"x": 1}}])
def test_any_key_of_any_wrong_shape_is_refused_or_played(wrong):
    for key in DEEP_SURVEY:
        reply = Table.unbegun().send({"do": "campaign.new", "game": DEEP_SURVEY | {key: wrong}})
        assert reply["ok"] or reply["error"]["code"] == "invalid"


@pytest.mark.parametrize("settings", [DEEP_SURVEY, *map(invented, range(7)), *({"game": it} for it in rulesets.GAMES)])
def test_the_form_gives_back_the_game_that_it_was_filled_from(settings):
    again, first = (rulesets.load(each) for each in (settings_of(form_of(settings)), settings))
    assert again.model_dump(exclude={"key", "wording", "rulings"}) == first.model_dump(
        exclude={"key", "wording", "rulings"}
    )


@pytest.mark.parametrize(
    "text",
    [
        "General: Firearms, Health, Sanity\nAcademic: Law, History (Ancient)",
        "## General Abilities\n* Firearms 8\n* Health: 10\n* Sanity\n\nACADEMIC\nLaw\nHistory (Ancient)\n",
        "Investigative\nLaw (Academic)\nHistory (Ancient)\n**General abilities:**\nFirearms; Health;\tSanity.",
    ],
)
def test_a_list_is_read_as_it_is_printed(text):
    expected = {"General": ["Firearms", "Health", "Sanity"], "Academic": ["Law", "History (Ancient)"]}
    assert read_list(text).groups == expected


def test_a_bare_list_is_sorted_and_says_what_it_could_not_place():
    lists = read_list("First Aid, Cop Talk, Whittling")
    assert lists.groups == {"General": ["First Aid"], "Interpersonal": ["Cop Talk"], "Investigative": ["Whittling"]}
    assert "Whittling" in lists.remarks[0]


def test_an_actor_gives_abilities_roles_and_tracks():
    general = {"Firearms": 0, "Health": -12, "Stability": -12, "Sanity": -12}
    items = [{"name": name, "type": "generalAbility", "data": {"min": least}} for name, least in general.items()]
    rules = rulesets.load(settings_of(with_lists(form_of({}), read_actor({"items": items}))))
    assert (rules.roles.firearms, rules.vitals) == ("Firearms", ["Health", "Stability", "Sanity"])


def test_the_library_never_writes_over_another_game():
    file = keep(DEEP_SURVEY)
    (games_folder() / "broken.toml").write_text("name = 3", encoding="utf-8")
    with pytest.raises(Refusal, match="already has a game"):
        keep(DEEP_SURVEY | {"name": "deep survey"})
    assert keep(DEEP_SURVEY | {"name": "Renamed"}, replaces=file) == file
    assert keep(DEEP_SURVEY) == "deep-survey-2.toml"
    assert [bool(each.problem) for each in kept_games()] == [True, False, False]


def test_the_manuals_example_is_a_game():
    page = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
    rules = rulesets.load(read_game_file(page.split("```toml")[1].split("```")[0].encode())[0])
    assert (rules.chases.vehicles["Skiff"].ability, rules.combat.first) == ("Boating", ["Guns"])


def test_the_command_line_starts_a_campaign_from_the_file(tmp_path):
    def run(text, campaign, *more):
        (tmp_path / "game.toml").write_text(text, encoding="utf-8")
        return CliRunner().invoke(
            app_with(), ["import", f"{tmp_path}/game.toml", *more, "--campaign", f"{tmp_path}/{campaign}"]
        )

    (tmp_path / "eel.txt").write_text("Eel\nAbilities: Athletics 6, Health 4, Brawling 7\nHit Threshold: 3", "utf-8")
    assert "at roles.heal" in run(FILE.replace('heal = "Patching"', 'heal = "Glue"'), "bad").output
    assert "Would start a campaign of Deep Survey" in run(FILE, "dry", "--dry-run").output
    assert "Started a campaign of Deep Survey" in run(FILE, "good", f"{tmp_path}/eel.txt").output
    assert run('game = "nba"\nhead_shot = 3', "plain").exit_code == 0
    assert "Start a new campaign" in run(FILE, "plain").output
    assert not [name for name in ("bad", "dry") if (tmp_path / name).exists()]
    with Table.open(tmp_path / "good") as good, Table.open(tmp_path / "plain") as plain:
        assert [good.play("show", who="Eel")["ratings"][it] for it in ("Diving", "Vigor", "Grappling")] == [6, 4, 7]
        assert plain.sight().campaign.house_rules == {"head_shot": 3}


def test_a_sheet_from_one_of_our_games_is_read_by_role():
    table = Table.create(game=DEEP_SURVEY | {"roles": DEEP_SURVEY["roles"] | {"melee": "Grappling"}})
    sheet = b"Name,Health,Athletics,Hand-to-Hand,Weapons,Air\nWren,5/8,7,6,3,5"
    report = bring_in(table, read_file(table.sight(), sheet))
    ratings = table.play("show", who="Wren")["ratings"]
    assert [ratings[each] for each in ("Vigor", "Diving", "Grappling", "Weapons")] == [8, 7, 6, 3]
    assert "“Health” is read as Vigor." in report["remarks"]


def test_a_written_test_of_the_games_own_ability_is_a_button():
    me = seat_view(Table.create(game={"general": ["Health", "Deep Diving"]}).sight())
    drawn = templates.from_string("{{ text|markdown(live=true) }}")
    before = VOICE.set(Voice.of(me))
    try:
        assert ">Deep Diving test (Difficulty 5)<" in drawn.render(text="A Deep Diving test (Difficulty 5) gets in.")
    finally:
        VOICE.reset(before)
