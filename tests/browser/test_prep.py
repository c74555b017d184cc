from playwright.sync_api import expect

from tests.exchange.layouts import LOW_TIDE, SEXTON
from tests.exchange.paper import pdf_of
from tests.exchange.test_operations import picture

VERA = {"do": "agent.add", "name": "Vera", "ratings": {"Notice": 1, "Shooting": 6}}
BRING = """([type, text, files]) => {
  const data = new DataTransfer();
  if (text) data.setData("text/plain", text);
  for (const [name, type, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name, { type }));
  const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
  document.activeElement.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
}"""


def paste(screen, text):
    screen.page.evaluate(BRING, ["paste", text, []])
    screen.settle()


def drop(screen, files):
    kinds = {"png": "image/png"}
    screen.page.evaluate(
        BRING, ["drop", "", [[name, kinds.get(name[-3:], ""), list(it)] for name, it in files.items()]]
    )
    screen.settle()


def rewrite(screen, old, new):
    field = screen.dialog.locator("textarea").first
    field.fill(field.input_value().replace(old, new))
    screen.settle()


def test_a_pasted_vampire_is_put_right_in_the_preview_and_is_in_a_fight_in_one_click(open_table):
    table = open_table("nba", [VERA])
    director = table.director()
    paste(director, SEXTON["a blog"].replace("Health 11", "Health 9/11") + "\nPorter\nAbilities: Health 3, Weapons 2")
    director.sees("gives two numbers for Health", director.dialog)
    director.sees("1 of 2 will be added")
    expect(director.dialog.locator(".import-marks .doubtful")).to_contain_text("Health 9/11")
    director.screenshot("prep-doubt")
    rewrite(director, "9/11", "11")
    director.tap("None")
    expect(director.control("Import")).to_be_disabled()
    director.tap("All")
    director.screenshot("prep-paste")
    director.check_accessible()
    director.count_taps()
    director.tap("Import and fight")
    assert director.count_taps() == 1
    assert table.do("fight.show")["order"] == ["The Sexton", "Vera", "Porter"]
    director.press("Control+z")
    assert table.do("table.show")["opponents"] == []

    drop(director, {"book.pdf": pdf_of([[["Prose."]], [SEXTON["a book"].split("\n")]])})
    director.sees("Found on page 2", director.dialog)
    director.tap("Keep in my library")
    director.sees("Kept in your library")
    assert table.do("npc.reuse", saved="The Sexton")["characters"][0]["ratings"]["Aberrance"] == 9


def test_a_dropped_operation_is_mapped_edited_as_text_printed_and_kept(open_table):
    table = open_table("nba", [VERA])
    director = table.director()
    text = LOW_TIDE["plain Markdown"].replace("of *ice*.", "of *ice*.\n![[crate.png]]") + "\n## The Attic\nDust."
    text = text.replace("Scene Type: Alternate", "Scene Type: Alternate\n- Law: A lien. -> The Vault")
    drop(director, {"Low Tide.md": text.encode("utf-16"), "crate.png": picture()})
    director.sees("Nothing leads to The Attic.", director.dialog)
    director.screenshot("prep-operation")
    director.tap("Import")
    director.sees("Gulls, and diesel.")
    assert table.do("operation.show")["scenes"][0]["handouts"][0]["image"]
    table.do("scene.begin", name="The Quay")
    table.do("clue.give", name="The crates are wet inside.")
    director.catch_up()
    director.screenshot("prep-page")
    director.tap("Map")
    for card in ("The Quay: In play", "The Vault: Open lead", "The Attic: Unreachable"):
        expect(director.control(card)).to_be_visible()
    director.sees("Nobody on the team can find")
    director.screenshot("prep-map")
    director.check_accessible()

    director.tap("Edit as text")
    rewrite(director, "Dust.", "Dust, and **bats**.")
    table.do("clue.add", scene="The Attic", text="Added meanwhile.")
    director.tap("Save")
    director.sees("The clue “Added meanwhile.” is not in this text", director.dialog)
    director.screenshot("prep-editor")
    director.tap("Save")
    director.tap("The Attic: Unreachable")
    expect(director.region("dossier").locator("strong")).to_have_text("bats")
    assert table.do("operation.show")["scenes"][0]["handouts"][0]["image"]

    director.tap("Add a clue")
    director.fill("What they learn", "A rope ladder.")
    director.fill("Or to a new scene", "The Roof")
    director.tap("Add")
    assert table.do("operation.show")["scenes"][-1]["name"] == "The Roof"

    director.tap("Keep in my library")
    table.do("operation.remove", name="Low Tide")
    director.catch_up()
    director.tap("From your library…")
    director.screenshot("prep-library")
    director.tap("Use Low Tide")
    director.tap("Import")
    director.tap("Booklet")
    director.sees("Porter 3, Porter 4")
    expect(director.page.get_by_alt_text("The manifest")).to_be_visible()
    director.screenshot("prep-booklet", full_page=True)
    director.check_accessible()


def test_off_the_script_a_person_takes_three_clicks_and_a_mob_four(open_table):
    table = open_table("nba", [VERA, {"do": "city.add", "name": "Łódź"}, {"do": "city.enter", "name": "Łódź"}])
    director = table.director()
    director.tap("Off the script")
    expect(director.dialog.get_by_label("Names from")).to_have_value("Poland")
    name = director.dialog.locator("[name=name]:checked").input_value()
    director.tap("Bartender")
    director.screenshot("prep-off-script")
    director.tap("Put on stage")
    assert director.count_taps() == 3
    person = table.do("show", who=name)
    assert (person["role"], person["on_stage"], person["presence"]) == ("Bartender", True, "waiting")
    for control in ("Off the script", "Thug", "3", "Into a fight"):
        director.tap(control)
    assert sorted(table.do("fight.show")["order"]) == ["Thug 1", "Thug 2", "Thug 3", "Vera"]
