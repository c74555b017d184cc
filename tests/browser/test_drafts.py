"""What is typed is not lost, and is not saved over someone else's work."""

from playwright.sync_api import expect

from tests.browser.harness import SMALL_LAPTOP

CAST = [
    {"do": "agent.add", "name": "Mara", "ratings": {"Athletics": 8}, "gear": ["Torch"]},
    {"do": "node.add", "name": "Gang", "level": 1},
    {"do": "operation.add", "name": "Cold Harbour"},
    {"do": "scene.add", "name": "The quay", "notes": "Fog"},
    {"do": "handout.add", "scene": "The quay", "name": "Map"},
]
LONG = "The crane swings. " * 170
PIXEL = bytes.fromhex(
    "47494638396101000100800000000000ffffff21f90401000000002c00000000010001000002024401003b",
)


def go(screen, page):
    screen.page.goto(screen.page.evaluate("(page) => new URL(page, location.href).href", page))
    screen.settle()


def open_dialog(screen, name):
    screen.page.locator(f"[data-open={name}]").filter(visible=True).last.click()
    screen.settle()


def edit(screen, kind, record):
    screen.tap(screen.page.locator(f"""[data-open=edit-{kind}][data-args*='"name":"{record}"']""").first)


def field(screen, name):
    return screen.front.locator(f"[name={name}]")


def stored(table, text):
    return text in str(table.do("operation.show"))


def reload(screen):
    screen.page.reload()
    screen.settle()


def test_scene_notes_outlive_a_stray_click_a_reload_and_another_tab(open_table):
    table = open_table("nba", CAST)
    director = table.director(SMALL_LAPTOP)
    go(director, "operation")
    edit(director, "scene", "scene1")
    field(director, "notes").fill(LONG)
    director.page.mouse.click(5, 400)
    expect(director.dialog).to_have_count(0)
    reload(director)
    table.do("scene.edit", name="The quay", notes="From the other tab")
    edit(director, "scene", "scene1")
    expect(field(director, "notes")).to_have_value(LONG)
    director.tap("Save")
    director.sees("From the other tab", director.dialog)
    assert stored(table, "From the other tab")
    director.screenshot("dispute")
    director.check_accessible()
    director.tap("Keep both")
    director.tap("Save")
    assert stored(table, f"From the other tab\\n{LONG}")

    # The draft has gone. The next is still listed once its scene is erased, and the scene can be put back.
    edit(director, "scene", "scene1")
    expect(director.dialog.locator(".draft-note")).to_have_count(0)
    field(director, "notes").fill("An orphan")
    director.tap("Erase it")
    table.do("test", who="Mara", ability="Athletics")
    director.tap("Menu")
    director.tap("Unsaved drafts…")
    director.sees("An orphan")
    director.tap("Discard it")
    director.sees("has been saved")
    director.press("Escape")
    director.tap("Menu")
    director.tap("Erased and undone…")
    director.screenshot("erased")
    director.check_accessible()
    director.tap("Put back The quay")
    assert stored(table, "The crane swings")


def test_a_nodes_notes_outlive_a_refusal_and_a_reload_under_the_cursor(open_table):
    table = open_table("nba", CAST)
    director = table.director(SMALL_LAPTOP)
    go(director, "conspyramid?node=node1")
    notes = director.page.locator("#node-notes")
    notes.fill("x" * 10_001)
    director.press("Tab")
    director.sees("This draft is not saved yet.")
    expect(notes).to_have_value("x" * 10_001)
    notes.fill("They meet at the customs house")
    director.page.route("**/commands", lambda route: route.abort("connectionfailed"))
    reload(director)
    director.page.unroute("**/commands")
    expect(notes).to_have_value("They meet at the customs house")
    director.screenshot("node-draft")
    director.tap("Save it")
    assert "customs house" in str(table.do("conspiracy.show"))
    expect(director.page.locator(".draft-note")).to_have_count(0)

    director.page.locator("[data-name=Gang]").first.focus()
    director.press("Backspace")
    assert "Gang" not in str(table.do("conspiracy.show"))


def test_a_stale_dialog_sends_only_what_was_changed_and_is_stopped_if_that_has_changed_too(open_table):
    table = open_table("nba", CAST)
    director = table.director(SMALL_LAPTOP)
    go(director, "operation")
    edit(director, "handout", "handout1")
    address, cookie = table.server.join(table.server.token)
    image = table.server.http.post(f"{address}pictures", content=PIXEL, headers=cookie).json()["result"]["image"]

    def behind_its_back(do, **fields):
        """Between the press of Save and its arrival."""
        director.page.route("**/commands", lambda route: (table.do(do, **fields), route.continue_()), times=1)

    behind_its_back("handout.edit", name="Map", image=image)
    field(director, "text").fill("North is down")
    director.tap("Save")
    assert stored(table, image)
    assert stored(table, "North is down")

    go(director, "team")
    director.tap(director.page.locator("[data-open=agent-builder][data-args*=Mara]"))
    behind_its_back("character.edit", who="Mara", gear=["Torch", "Rope"])
    director.fill("Player", "Jo")
    director.tap("Save")
    assert table.do("show", who="Mara")["gear"] == ["Torch", "Rope"]

    director.tap(director.page.locator("[data-open=agent-builder][data-args*=Mara]"))
    behind_its_back("character.edit", who="Mara", gear=["Torch", "Rope", "Garlic"])
    field(director, "gear").fill("Torch\nRope\nStake")
    director.tap("Save")
    director.tap("Keep both")
    director.tap("Save")
    assert table.do("show", who="Mara")["gear"] == ["Torch", "Rope", "Garlic", "Stake"]


def test_a_roll_whose_reply_is_dropped_counts_once_and_undo_spares_a_roll_just_made(open_table):
    table = open_table("nba", CAST)
    director, token = table.director(SMALL_LAPTOP), table.server.invite("Mara")
    phone = table.phone_with(token)
    phone.tap(phone.page.locator("[data-open][data-args*=Athletics]").first)
    phone.tap("Spend 2")
    tries = []

    def drop_the_reply(route):
        tries.append(table.server.post(route.request.post_data_json, token))
        route.abort("connectionfailed")

    phone.page.route("**/commands", drop_the_reply)
    phone.tap("Roll")
    phone.sees("did not answer")
    phone.page.unroute("**/commands")
    phone.tap("Roll")
    assert len(tries) > 1
    assert table.do("show", who="Mara")["pools"]["Athletics"] == 6

    # The press comes in the very moment that the button changes.
    director.page.evaluate(
        "document.addEventListener('stakeout:changed', () => document.querySelector('.undo').click(), {once: true})"
    )
    table.do("test", token=token, who="Mara", ability="Athletics", spend=1)
    director.sees("Nothing was undone")
    assert table.do("show", who="Mara")["pools"]["Athletics"] == 5
    director.tap("Undo")
    assert table.do("show", who="Mara")["pools"]["Athletics"] == 6


def test_a_phone_with_no_socket_keeps_up_keeps_its_notes_and_comes_back_with_its_agent(open_table):
    table = open_table("nba", CAST)
    phone = table.phone("Mara")
    phone.page.route_web_socket("**/live*", lambda socket: socket.close())
    reload(phone)
    expect(phone.page.locator("html")).to_have_attribute("data-link", "polled")
    table.do("test.call", who="Mara", ability="Athletics")
    phone.tap("Roll")
    phone.sees("Mara, Athletics test")

    open_dialog(phone, "notes")
    field(phone, "notes").fill("Trust nobody")
    phone.press("Escape")
    table.do("character.retire", who="Mara")
    phone.sees("revoked")
    table.do("character.restore", who="Mara")
    open_dialog(phone, "notes")
    expect(field(phone, "notes")).to_have_value("Trust nobody")
    phone.screenshot("phone-draft")
