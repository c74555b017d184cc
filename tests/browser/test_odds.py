"""Odds on the spend keys, in a chase, and on the forecast page."""

import re

from playwright.sync_api import expect

from tests.browser.harness import SMALL_LAPTOP
from tests.odds.raid import prepare_raid

VERA = {"do": "agent.add", "name": "Vera", "ratings": {"Athletics": 7, "Shooting": 8, "Health": 8, "Stability": 8}}
TAIL = {"do": "npc.add", "name": "Tail", "ratings": {"Athletics": 6, "Health": 7}}
CHASE = {"do": "chase.start", "runner": {"who": "Vera"}, "pursuer": {"who": "Tail"}}


def chance_on(screen, spend):
    return screen.front.locator(f"[data-spend='{spend}'] .chance").filter(visible=True).first


def test_each_key_shows_its_chance_and_a_secret_difficulty_stays_secret(open_table):
    table = open_table("nba", [VERA])
    phone = table.phone("Vera")
    table.do("test.call", who="Vera", ability="Athletics", difficulty=7)
    expect(chance_on(phone, 1)).to_have_text("2–7")
    phone.tap("Spend 2")
    expect(phone.page.locator(".odds-across:visible")).to_contain_text(re.compile(r"100%\s*83%\s*67%\s*50%\s*17%"))
    phone.check_accessible()
    phone.screenshot("odds-secret")

    table.do("test.withdraw", who="Vera")
    table.do("test.call", who="Vera", ability="Stability", difficulty=5, loss=7, secret=False)
    expect(chance_on(phone, 1)).to_have_text("50%")
    phone.sees("Spending 4 is cheapest")
    table.do("condition", who="Vera", add=["surprised"])
    expect(chance_on(phone, 1)).to_have_text("17%")


def test_an_attack_shows_likely_thresholds_to_a_player_and_the_true_odds_to_the_director(open_table):
    fight = {"do": "fight.start", "order": ["Vera", "Tail"]}
    table = open_table("nba", [VERA | {"weapons": ["rifle"]}, TAIL | {"hit_threshold": 5, "armor": 1}, fight])
    phone, director = table.phone("Vera"), table.director(SMALL_LAPTOP)
    for screen in (phone, director):
        screen.tap(screen.page.locator("[data-open=attack]").filter(visible=True).first)
    expect(chance_on(phone, 0)).to_have_text("1–6")
    phone.sees("A hit does 4.5 damage on average, before armor.")
    expect(chance_on(director, 0)).to_have_text("33%")
    director.tap("Spend 4")
    director.sees("4.1 damage on average; drops the target 10%.")
    phone.screenshot("odds-attack-phone")
    director.screenshot("odds-attack-director")


def test_a_house_rule_leaves_a_players_keys_bare(open_table):
    table = open_table("nba", [VERA, TAIL, CHASE], house_rules={"player_odds": False})
    phone, director = table.phone("Vera"), table.director()
    director.sees("that Vera escapes")
    phone.never_got("that Vera escapes")
    expect(chance_on(phone, 1)).to_have_count(0)


def test_a_phone_has_no_figure_for_a_hidden_pool_and_the_opponent_answers_by_the_solver(open_table):
    table = open_table("nba", [VERA, TAIL, CHASE])
    phone, director = table.phone("Vera"), table.director()
    expect(chance_on(phone, 2)).to_have_text("83%")

    director.tap("Ruthless")
    phone.sees("Tail has sealed a bid")
    phone.tap("Seal the bid")
    director.sees("Chase, round 2")
    director.tap("Answer every bid: capable")
    phone.tap("Seal the bid")
    director.sees("Chase, round 3")
    expect(director.page.locator(".odds-history circle")).to_have_count(3)
    table.do("undo")
    director.sees("The last answer was undone")
    table.do("undo")
    phone.tap("Seal the bid")
    director.sees("Chase, round 3")
    phone.never_got("that Vera escapes")
    director.check_accessible()
    director.screenshot("odds-chase-director")


def test_the_director_forecasts_a_fight_and_adds_a_mook(open_table):
    commands = []
    prepare_raid(lambda do, **fields: commands.append({"do": do, **fields}))
    table = open_table("nba", commands)
    director, log = table.director(), table.do("log.show")
    director.tap("Forecast")
    director.tap("Tactics and dice")
    director.fill("Fights", 100_000)
    start = director.page.get_by_role("button", name="Forecast")
    director.tap(start)
    assert table.do("roll")["dice"]  # the table answers meanwhile
    table.do("undo")
    director.tap("Cancel")
    director.sees("The forecast was cancelled")

    director.fill("Fights", 60)
    director.fill("Mooks", 10)
    director.tap(start)
    director.sees("10 mooks, 60 fights")
    director.tap("One more")
    director.sees("with 10 mooks")
    expect(director.page.locator(".forecast-compared tbody tr")).to_have_count(2)
    director.check_accessible()
    director.screenshot("forecast")
    assert table.do("log.show") == log


def test_the_director_learns_what_decides_a_fight_and_balances_it_in_two_clicks(open_table):
    commands = []
    prepare_raid(lambda do, **fields: commands.append({"do": do, **fields}))
    table = open_table("nba", commands)
    director = table.director()
    director.tap("Forecast")
    director.tap("Tactics and dice")
    director.fill("Fights", 60)
    director.fill("Mooks", 12)
    director.tap(director.page.get_by_role("button", name="Forecast"))
    director.sees("Without the mooks, they win")
    director.count_taps()
    director.tap("Someone may die", director.page.get_by_role("group", name="By the number of mooks"))
    director.sees("Someone may die:")
    director.screenshot("forecast-balanced")
    director.check_accessible()
    director.tap("Apply")
    assert director.count_taps() == 2
    director.sees("The fight has changed since it was balanced")
    assert len(table.do("table.show")["encounters"][0]["opponents"]) > 7
