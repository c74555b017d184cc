"""A list of hundreds of names is drawn in part, and any of them can still be picked."""

from playwright.sync_api import expect

CROWD = [{"do": "npc.add", "name": f"Witness {number}", "ratings": {"Driving": 4}} for number in range(160)]


def test_someone_far_down_a_long_list_is_found_and_stays_ticked(open_table):
    table = open_table("nba", [{"do": "agent.add", "name": "Mara", "ratings": {"Driving": 8}}, *CROWD])
    director = table.director()
    director.page.evaluate("""async () => {
        const script = document.querySelector("script[src*='stakeout.js']").src;
        await (await import(script)).openDialog("encounter", {});
    }""")
    far = director.dialog.locator("details[data-id='opponents[]']")
    far.locator("summary").click()
    assert far.get_by_role("checkbox").count() < 60
    far.get_by_role("searchbox").fill("witness 120")
    far.get_by_role("searchbox").press("Enter")
    table.do("harm", who="Mara", amount=1)
    director.catch_up()
    expect(far.get_by_role("checkbox", name="Witness 120")).to_be_checked()
    director.tap("Show all", far)
    assert far.get_by_role("checkbox").count() > 140
    director.screenshot("long-list")
    director.dialog.locator("form[data-command*='encounter.save'] [name=name]").fill("The quay")
    director.tap("Save the encounter")
    assert table.do("table.show")["encounters"][0]["opponents"] == ["Witness 120"]
