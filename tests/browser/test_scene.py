"""A scene played by a Director and two phones, on a real server."""

from playwright.sync_api import expect

from tests.browser.cast import CAST, pool
from tests.serving import PHONE_HOST


def test_a_scene_from_joining_to_a_restart(open_table):
    table = open_table("nba", CAST)
    director = table.director()

    # Each player joins by the link on the Director's screen, from an origin that is not secure.
    director.tap("Invite")
    links = []
    for who in ("Mara", "Ilya"):
        director.tap(f"{who} Not joined")
        links.append(director.dialog.get_by_label(f"Link for {who}").input_value())
    director.tap("Close")
    mara, ilya = (table.phone_with(link.partition("#")[2]) for link in links)
    assert PHONE_HOST in mara.page.url
    assert "#" not in mara.page.url
    assert mara.page.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]

    # A test against a secret Difficulty appears by itself.
    director.count_taps()
    for control in ("Call for a test", "Mara", "Infiltration", "6 Very Hard", "Call"):
        director.tap(control)
    assert director.count_taps() == 5
    mara.sees("is secret")
    mara.tap("Spend 5")
    mara.tap("Roll")
    assert mara.count_taps() == 2
    mara.sees("Success")
    director.sees("against 6")
    ilya.sees("Mara, Infiltration test")
    for secret in ("against 6", "Difficulty 6", "Orsk", "tall man", "salt"):
        mara.never_got(secret)

    # A test that nobody called, and an Investigative spend: three taps each.
    for control in ("Athletics", "Spend 2", "Roll"):
        ilya.tap(control)
    assert ilya.count_taps() == 3
    director.tap("3 Easy")
    ilya.sees("The verdict is in")
    for control in ("Streetwise", "Points 2", "Spend"):
        ilya.tap(control)
    assert ilya.count_taps() == 3
    expect(director.page.get_by_label("Ilya, Streetwise pool")).to_have_value("1")

    # A wound brings a Consciousness roll, which Ilya fails with a real die.
    director.tap("Harm")
    director.tap("Ilya")
    director.fill("Another amount", 9)
    director.tap("Deal the harm")
    ilya.sees("Consciousness roll", ilya.region("owed"))
    ilya.sees("+1 to Difficulties")
    ilya.screenshot("scene-consciousness")
    for control in ("Enter a real die", "Die: 1", "Roll"):
        ilya.tap(control)
    ilya.sees("Unconscious", ilya.region("state"))
    director.sees("real die 1")

    # Undo says what it will take back, and the roll is owed again.
    expect(director.control("Undo")).to_contain_text("Consciousness roll")
    director.page.wait_for_timeout(1500)  # A press sooner than this is taken to be meant for what it said before.
    director.tap("Undo")
    ilya.sees("Consciousness roll", ilya.region("owed"))
    expect(ilya.region("state")).not_to_contain_text("Unconscious")

    # The server is killed. Every screen says so, then finds it again with nothing lost.
    table.server.stop(kill=True)
    for screen in (director, mara, ilya):
        screen.sees("Reconnecting")
    table.server.start()
    table.do("harm", who="Mara", amount=3)
    expect(mara.region("state")).to_contain_text("5/ of 8")
    expect(mara.page.get_by_text("Reconnecting")).to_be_hidden()
    ilya.page.reload()
    ilya.settle()
    ilya.tap("Strain 2")
    ilya.tap("Roll")
    director.sees("Ilya, Consciousness roll")
    assert [pool(table, "Ilya", ability) for ability in ("Health", "Athletics", "Streetwise")] == [-5, 4, 1]
    assert pool(table, "Mara", "Infiltration") == 1
