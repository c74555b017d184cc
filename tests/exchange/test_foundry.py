import json

import pytest

from stakeout.exchange.sheets.writing import tracking_sheet
from tests.exchange.bringing import FILES, Imported, refusal_of, sheets

AGENT = (FILES / "foundry-agent.json").read_text()


def actor(kind="pc", items=(), **system):
    return json.dumps({"name": "Karl", "type": kind, "system": system, "items": list(items)})


def item(name, kind, **system):
    return {"name": name, "type": kind, "system": system}


def test_an_agent_comes_with_ratings_pools_details_and_gear():
    game = Imported(AGENT)
    odile = game.show("Odile Marsh")
    assert game.points("Odile Marsh", "Athletics") == (4, 9)
    assert game.points("Odile Marsh", "Languages") == (3, 2)
    assert (odile["wound"], odile["pending"]) == ("hurt", [])
    assert odile["specialities"] == {"Languages": ["Dutch", "Czech"]}
    assert [odile["details"][key] for key in ("background", "drive", "previous_patron")] == [
        "Bagman",
        "Mystery",
        "AIVD",
    ]
    assert (odile["build_points"], odile["armor"]) == (3, {"all": 1})
    assert odile["gear"] == ["Rosary: Ash & silver"]


def test_long_notes_become_covers_and_contacts_where_they_have_points_and_notes_where_not():
    odile = Imported(AGENT).show("Odile Marsh")
    assert odile["covers"] == {"Greta Sand, tour guide": 2}
    assert odile["contacts"] == {"The night porter": 4}
    assert odile["notes"] == "Contacts: A nun in Ghent\nTrust: Two in Vera"


def test_invented_abilities_keep_their_kind_and_are_reported():
    game = Imported(AGENT)
    assert game("table.show")["campaign"]["house_rules"]["abilities"] == {
        "Surveilance": {"kind": "general"},
        "Heraldry": {"kind": "investigative", "group": "Academic"},
    }
    assert "nearest known name is Surveillance" in game.remarks


def test_a_weapon_of_its_own_keeps_its_damage_and_reach_and_gets_the_point_blank_bonus_once():
    game = Imported(AGENT)
    game.opponent("Guard", {"Health": 30})
    shot = {"who": "Odile Marsh", "target": "Guard", "weapon": "Target pistol", "spend": 1, "dice": [5, 4]}
    assert game.show("Odile Marsh")["weapons"] == ["Target pistol", "knife"]
    assert game("attack", **shot, range="near")["damage"] == 3
    assert game("attack", **shot, range="point_blank")["damage"] == 5
    game.refused("not_allowed", "attack", **shot, range="long")


def test_a_weapon_with_one_of_our_names_and_other_numbers_leaves_ours_alone():
    knife = item("Knife", "weapon", ability="Weapons", damage=0, pointBlankDamage=1, isPointBlank=True)
    game = Imported(actor(items=[knife]))
    weapons = game.table.sight().rules.combat.weapons
    assert game.show("Karl")["weapons"] == ["Knife 2"]
    assert (weapons["knife"].damage, weapons["Knife 2"].damage, weapons["Knife 2"].harm) == (-1, 1, "blade")


def test_damage_that_changes_with_range_is_noted():
    ranges = {"isPointBlank": True, "isCloseRange": True, "isNearRange": True}
    shotgun = item("Shotgun", "weapon", ability="Shooting", pointBlankDamage=3, closeRangeDamage=1, **ranges)
    assert "+3 at Point-Blank, +1 at Close" in Imported(actor(items=[shotgun])).show("Karl")["notes"]


def test_a_hit_threshold_that_athletics_explains_goes_on_following_athletics():
    game = Imported(AGENT)
    game("character.edit", who="Odile Marsh", ratings={"Athletics": 7})
    assert game.show("Odile Marsh")["hit_threshold"] == 3


def test_an_export_from_foundry_9_reads_the_same():
    assert sheets(Imported(AGENT.replace('"system"', '"data"'))) == sheets(Imported(AGENT))


def test_details_from_before_they_were_items_and_health_from_the_token_bar():
    game = Imported(actor(occupation="Mule", shortNotes=["Revenge"], resources={"health": {"max": 7, "value": "2"}}))
    assert [game.show("Karl")["details"][key] for key in ("background", "drive")] == ["Mule", "Revenge"]
    assert game.points("Karl", "Health") == (2, 7)


def test_an_opponent_keeps_its_stats_and_its_secrets():
    stats = {"hitThreshold": 5, "armor": -2, "alertness": 2, "stealth": -1}
    notes = {"notes": "<p>Limps.</p>", "gmNotes": {"source": "Serves @UUID[Actor.x1]{the Baron}", "html": ""}}
    game = Imported(actor("npc", stats=stats, combatBonus=2, damageBonus=1, **notes))
    karl = game.show("Karl")
    assert (karl["kind"], karl["hit_threshold"], karl["armor"]) == ("named", 5, {"all": 2})
    assert [karl[key] for key in ("alertness", "stealth", "attack_bonus", "damage_bonus")] == [2, -1, 2, 1]
    assert karl["notes"] == "Limps.\nServes the Baron"
    game.agent("Vera")
    assert "Karl" not in json.dumps([game("table.show", as_="Vera"), game.log(as_="Vera")])


def test_an_opponent_with_a_stability_loss_is_a_monster():
    karl = Imported(actor("npc", stats={"stabilityLoss": 3})).show("Karl")
    assert (karl["kind"], karl["monster"]["stability_loss"]) == ("monster", 3)


def test_an_item_of_a_type_that_we_lack_is_kept_in_the_notes():
    game = Imported(actor(items=[item("Black eye", "card", notes="<i>Fades</i> in a week")]))
    assert game.show("Karl")["notes"] == "Black eye: Fades in a week"
    assert "“card”" in game.remarks


def test_several_actors_may_share_a_file():
    assert list(sheets(Imported(f"[{AGENT}, {actor('npc')}]"))) == ["Odile Marsh", "Karl"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (actor("party"), "holds no character"),
        (actor("vehicle"), "type “vehicle”"),
        (actor(items=[item("Filch", "generalAbility", rating="high")]), "Karl's Filch, rating is “high”"),
        (actor(items=[item("Filch", "generalAbility", pool=2)]), "Karl's Filch has no rating"),
        (actor(items=[7]), "item 1 has no name"),
        (actor(stats="none"), "stats is “none”"),
        (actor(buildPoints=float("nan")), "buildPoints is “nan”"),
        (actor().replace('"Karl"', "null"), "no name"),
        ('{"do": "roll"}', "neither a Foundry actor nor"),
        (AGENT[:400], "not JSON"),
        (actor()[:-1] + ",}", "Take out the comma"),
    ],
    ids=lambda value: value if len(value) < 35 else "",
)
def test_a_faulty_actor_is_refused_with_the_cause(content, said):
    assert said in refusal_of(content)


def test_a_pool_that_cannot_be_negative_here_is_0_and_reported():
    game = Imported(actor(items=[item("Filch", "generalAbility", rating=4, pool=-1)]))
    assert game.points("Karl", "Filch") == (0, 4)
    assert "Filch is −1 in the file" in game.remarks


def test_unknown_abilities_that_are_not_rated_are_left_out_and_reported():
    game = Imported(actor(items=[item("Cthulhu Mythos", "investigativeAbility", rating=0, pool=0)]))
    assert "Cthulhu Mythos" not in game.show("Karl")["ratings"]
    assert "left out: “Cthulhu Mythos”" in game.remarks


def test_notes_past_the_limit_lose_their_end_and_say_so():
    filch = item("Filch", "generalAbility", rating=1, notes="Light fingers. " * 1000)
    game = Imported(actor("npc", items=[filch], gmNotes="The Baron's son"))
    assert game.show("Karl")["notes"].startswith("The Baron's son\nFilch: Light fingers.")
    assert "the last 5,022 are left out" in game.remarks


def test_an_opponents_weapons_are_its_own_with_the_bonuses_of_their_abilities():
    items = [
        item("Hand-to-Hand", "generalAbility", rating=6, combatBonus=2, damageBonus=1),
        item("Shooting", "generalAbility", rating=2, combatBonus=1),
        item("Fangs", "weapon", ability="Scuffling", damage=2),
    ]
    game = Imported(actor("npc", items=items))
    [fangs] = game.show("Karl")["own_attacks"]
    assert (fangs["ability"], fangs["bonus"], fangs["damage"]) == ("Hand-to-Hand", 2, 3)
    assert game.table.sight().campaign.house_rules == {}
    assert "Shooting bonuses: +1 to hit" in game.show("Karl")["notes"]


def test_what_foundry_gives_every_new_agent_is_not_taken_for_a_choice():
    items = [
        *(
            item(name, "generalAbility", rating=n, pool=0)
            for name, n in (("Athletics", 8), ("Cover", 10), ("Network", 9))
        ),
        item("Knife", "weapon", ability="Scuffling", damage=-1, isPointBlank=True),
        item("Pistol", "weapon", ability="Firearms", damage=0, isNearRange=True),
    ]
    karl = Imported(actor(items=items, buildPoints=28, stats={"hitThreshold": 3})).show("Karl")
    assert (karl["build_points"], karl["hit_threshold"], karl["weapons"]) == (0, 4, ["knife", "pistol"])
    assert [karl["pools"][name] for name in ("Athletics", "Cover", "Network")] == [0, 10, 0]


def test_an_agents_bonus_makes_an_own_attack_which_the_tracking_sheet_keeps():
    items = [item("Shooting", "generalAbility", rating=4, combatBonus=1), item("Pistol", "weapon", ability="Shooting")]
    game = Imported(actor(items=items))
    [pistol] = game.show("Karl")["own_attacks"]
    assert pistol["bonus"] == 1
    assert Imported(tracking_sheet(game.table.sight(), "csv")).show("Karl")["own_attacks"] == [pistol]
