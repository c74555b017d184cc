"""The team's board by touch, mouse and keyboard; notes and portraits on the phone; and the display as a stage."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.cast import CAST

KNOWN = [
    {"do": "node.add", "name": "Pawnshop", "level": 1},
    {"do": "node.reveal", "name": "Pawnshop"},
    {"do": "npc.add", "name": "Varga", "alias": "The tall man"},
    {"do": "npc.tell", "who": "Varga", "text": "Casts no shadow."},
]
# Whether all of the stage is on the screen, and the size in pixels of its smallest text.
STAGED = """() => {
  const main = document.querySelector("main");
  const texts = [...main.querySelectorAll("*")].filter((each) => each.checkVisibility() && !each.closest(".unseen")
    && [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()));
  const sizes = texts.map((each) => parseFloat(getComputedStyle(each).fontSize) * each.currentCSSZoom);
  const fits = main.scrollHeight <= main.clientHeight + 1 && document.documentElement.scrollHeight <= innerHeight;
  return [fits, Math.min(...sizes)];
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(screen, *steps):
    """Each step is where each finger is."""
    session = screen.context.new_cdp_session(screen.page)
    for kind, fingers in [("touchStart", steps[0]), *(("touchMove", each) for each in steps[1:]), ("touchEnd", [])]:
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.settle()


def test_the_board_is_worked_together_by_touch_mouse_and_keyboard(open_table):
    table = open_table("nba", [*(each for each in CAST if each["do"] == "agent.add"), *KNOWN])
    phone, director = table.phone("Mara"), table.director()

    def pin(name):
        return next(each for each in table.do("board.show")["pins"] if each["name"] == name)

    for screen in (phone, director):
        screen.tap("Board")
    phone.count_taps()
    phone.tap("Pin")
    phone.tap("The tall man")
    assert phone.count_taps() == 2
    phone.tap("Card")
    phone.fill("On the card", "A bank <b>")
    phone.tap("Only a guess")
    phone.tap("Pin it")

    was, (x, y) = pin("The tall man"), middle(phone.control("The tall man"))
    touch(phone, [(x, y)], [(x, y - 20)], [(x, y - 90)])
    assert (pin("The tall man")["x"], pin("The tall man")["y"] < was["y"] - 60) == (was["x"], True)
    assert not phone.dialog.count()
    wide, (x, y) = phone.control("Pawnshop").bounding_box()["width"], middle(phone.page.locator(".wall"))
    touch(phone, [(x - 90, y), (x + 90, y)], [(x - 80, y), (x + 80, y)], [(x - 60, y), (x + 60, y)])
    assert phone.control("Pawnshop").bounding_box()["width"] < 0.8 * wide
    for name in ("String", "Pawnshop", "A bank <b>"):
        phone.control(name).tap()
    phone.settle()
    phone.fill("Label", "pays")
    phone.tap("Only a guess")
    phone.tap("Tie it")
    director.sees("pays?")
    phone.check_accessible()

    mouse = director.page.mouse
    mouse.move(*middle(director.page.locator(f"#{was['id']}-tack")))
    mouse.down()
    mouse.move(*middle(director.control("Pawnshop")), steps=3)
    mouse.up()
    director.settle()
    director.tap("Tie it")
    assert len(table.do("board.show")["strings"]) == 2

    director.control("Pawnshop").focus()
    x = pin("Pawnshop")["x"]
    for key in ("ArrowLeft", "Shift+ArrowLeft"):
        director.press(key)
    expect(phone.control("Pawnshop")).to_have_attribute("transform", f"translate({x - 120} {pin('Pawnshop')['y']})")
    director.control("The tall man").focus()
    director.press("t")
    director.control("A bank <b>").focus()
    director.press("Enter")
    director.press("Enter")
    assert len(table.do("board.show")["strings"]) == 3
    director.control("The tall man").focus()
    director.press("Delete")
    expect(phone.control("The tall man")).to_have_count(0)
    expect(director.control("Undo")).to_contain_text("Casts no shadow.")

    director.tap("A bank <b>")
    director.fill("The node's name", "Orlau")
    director.tap("Make it a node")
    director.tap("String from Pawnshop to Orlau: pays?")
    director.tap("Pawnshop reports to Orlau")
    phone.sees("reports to", phone.region("board"))
    director.check_accessible()
    phone.never_got("Varga")


def test_notes_are_marked_until_read_and_a_player_chooses_a_portrait(open_table):
    table = open_table("timewatch", [{"do": "agent.add", "name": name} for name in ("Ada", "Batu")] + KNOWN[2:])
    ada, director = table.phone("Ada"), table.director()
    table.do("note.add", text="Batu is late.", to="Ada")
    expect(ada.region("nav").locator(".badge").first).to_contain_text("1")
    ada.page.goto(ada.page.url + "notes")
    expect(ada.region("nav").locator(".badge")).to_have_count(0)
    ada.sees("New", ada.page.locator(".whisper"))
    ada.tap("Reply to the GM")
    ada.fill("Note", "I follow him.")
    ada.tap("Send")
    director.sees("I follow him.", director.region("unread-notes"))
    director.tap("Reply to Ada")
    expect(director.control("Ada")).to_be_checked()
    expect(director.region("unread-notes")).to_be_empty()
    director.tap("The team's notebook")
    director.tap("New page")
    director.fill("Title", "Dates")
    director.tap("Save")
    expect(director.control("Undo")).to_contain_text("I follow him.")
    ada.tap("Notebook 1 unread")
    ada.tap("Dates")
    ada.fill("Text", "The fire is on *Tuesday*.")
    table.do("notebook.edit", page="Dates", text="It is on Monday.")
    ada.tap("Save")
    ada.sees("It is on Monday.", ada.dialog)
    assert table.do("notebook.show")["pages"][0]["text"] == "It is on Monday."
    ada.tap("Keep mine")
    ada.tap("Save")
    ada.check_accessible()
    assert table.do("notebook.show")["pages"][0]["text"] == "The fire is on *Tuesday*."
    assert table.do("note.show", token=table.server.invite("Batu"))["notes"] == []

    ada.page.goto(ada.page.url.replace("notes?book=1", "people"))
    ada.settle()
    Image.new("RGB", (900, 600), "teal").save(photo := BytesIO(), "JPEG")
    chosen = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    ada.page.get_by_label("Choose my portrait").set_input_files(chosen)
    expect(ada.region("people").locator("img")).to_have_js_property("naturalWidth", 512)
    ada.check_accessible()
    ada.tap("The tall man")
    ada.sees("Casts no shadow.", ada.dialog)


def test_the_display_is_one_screenful_in_large_type_even_with_thirty_in_a_fight(open_table):
    table = open_table(demo="nba")
    director, display = table.director(), table.display()

    def is_a_stage():
        display.catch_up()
        fits, smallest = display.page.evaluate(STAGED)
        assert fits
        assert smallest >= 22

    is_a_stage()
    for name, shown in (("The recap", "Previously"), ("The bill of lading", "The bill of lading"), ("Mara Voss",) * 2):
        director.tap("The display")
        director.tap(name)
        display.sees(shown, display.page.locator(".exhibit"))
        is_a_stage()
    table.do("display.put", board=True)
    display.sees("unloads for?")
    agents = [each["name"] for each in table.do("table.show")["agents"]]
    thugs = [each["name"] for each in table.do("npc.add", name="Enforcer", kind="mook", count=26)["characters"]]
    table.do("fight.start", order=agents + thugs)
    table.do("harm", targets=thugs[::3], amount=9)
    display.sees("Enforcer 26")
    is_a_stage()
    table.do("fight.end")
    display.sees("unloads for?")
    table.do("chase.launch", name="The coast road")
    is_a_stage()
    display.check_accessible()


def test_a_phones_first_page_is_light(open_table):
    phone = open_table(demo="nba").phone("Mara Voss")
    weigh = (
        "['navigation', 'resource'].flatMap((it) => performance.getEntriesByType(it)).map((it) => it.encodedBodySize)"
    )
    assert 30_000 < sum(phone.page.evaluate(weigh)) < 150_000
