from playwright.sync_api import expect

from tests.exchange.bringing import FILES, IN_ROWS


def open_from_menu(director, name):
    director.tap("Menu")
    director.tap(name, within=director.page.locator("#menu"))


def choose(screen, label, path):
    screen.page.get_by_label(label, exact=True).set_input_files(path)
    screen.settle()


def agents(table):
    return [agent["name"] for agent in table.do("table.show")["agents"]]


def test_a_sheet_is_previewed_and_imported_without_those_already_here_or_unticked(open_table):
    table = open_table("nba", [{"do": "agent.add", "name": "Vera Koss"}])
    director = table.director()
    open_from_menu(director, "Import…")
    director.screenshot("import-empty")
    choose(director, "File", FILES / "team-in-columns.csv")
    director.sees("Already here", director.dialog)
    director.sees("Zoë Lindqvist (3)", director.dialog)
    director.sees("2 of 3 will be added")
    director.screenshot("import-preview")
    director.check_accessible()
    assert agents(table) == ["Vera Koss"]

    director.tap("Sunniva Berg")
    table.do("roll")
    director.catch_up()
    director.sees("1 of 3 will be added")
    director.tap("Import")
    director.sees("Imported Émile Daou.")
    assert agents(table) == ["Vera Koss", "Émile Daou"]
    director.press("Control+z")
    assert agents(table) == ["Vera Koss"]


def test_pasted_cells_show_their_fault_until_it_is_mended_and_markup_stays_text(open_table):
    table = open_table("nba")
    director = table.director((390, 844))
    open_from_menu(director, "Import…")
    pasted = IN_ROWS.replace(",", "\t").replace("Dee", "&lt;img src=x&gt;")
    director.fill("Or paste it here", pasted.replace("6/9", "9-Jun"))
    expect(director.dialog.get_by_role("alert")).to_contain_text("Cell D2 (Vera Koss, Health)")
    expect(director.control("Import")).to_have_count(0)
    director.fill("Or paste it here", pasted)
    director.sees("<img src=x>", director.dialog)
    director.screenshot("import-narrow")
    director.check_accessible()
    director.tap("Import")
    assert table.do("show", who="Vera Koss")["pools"]["Health"] == 6


def test_a_campaign_is_downloaded_and_restored_from_the_home_page(open_table, tmp_path):
    table = open_table("nba")
    director = table.director()
    open_from_menu(director, "Import…")
    choose(director, "File", FILES / "foundry-agent.json")
    director.sees("The nearest known name is Surveillance.")
    director.fill("Read “Surveilance” as", "Surveillance")
    expect(director.dialog).not_to_contain_text("The nearest known name is Surveillance.")
    director.screenshot("import-foundry")
    director.tap("Import")
    assert table.do("show", who="Odile Marsh")["ratings"]["Surveillance"] == 5
    open_from_menu(director, "Export…")
    director.screenshot("export")
    director.check_accessible()
    with director.page.expect_download() as download:
        director.tap("Campaign as JSON")
    assert download.value.suggested_filename.startswith("Night Work 20")
    download.value.save_as(tmp_path / "export.json")

    home = table.home()
    choose(home, "Export to restore", FILES / "team-in-rows.csv")
    home.sees("This is not a campaign that Stakeout exported.")
    home.screenshot("restore")
    with home.page.expect_file_chooser() as chooser:
        home.tap("Restore an export…")
    chooser.value.set_files(tmp_path / "export.json")
    home.page.wait_for_url("**/s/**")
    home.sees("Odile Marsh")
    assert home.page.url != director.page.url
