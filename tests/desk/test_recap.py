def test_a_recap_covers_one_game_session(game):
    game("contact.add", who="Mara", name="Anton", points=1)
    game("session.end")
    game("contact.add", who="Mara", name="Berta", points=1)
    game("session.end", secret=True)
    game("contact.add", who="Mara", name="Cosimo", points=1)
    for session, name in enumerate(("Anton", "Berta", "Cosimo"), 1):
        text = game("recap.show", session=session, as_="Ilya")["markdown"]
        assert [each for each in ("Anton", "Berta", "Cosimo") if each in text] == [name]
    game.refused("invalid", "recap.show", session=4)


def test_each_version_holds_only_what_its_readers_heard(game):
    game("operation.add", name="Cold Cargo")
    game("scene.add", name="The ambush")
    game("scene.begin", name="The ambush")
    game("clue.add", scene="The ambush", text="Noor is lying")
    game("clue.give", name="Noor is lying", to="Mara")
    game("response.fire", name="Frame Agent", target="Ilya")

    def holds(**seat):
        recap = str(game("recap.show", **seat))
        return [secret in recap for secret in ("The ambush", "Frame Agent", "Noor is lying")]

    assert holds() == [True, True, True]
    assert holds(as_="Mara") == [False, False, True]
    assert holds(as_="Noor") == holds(players=True) == [False, False, False]


def test_what_was_undone_is_not_retold(game):
    game("contact.add", who="Mara", name="Anton", points=1)
    game("undo")
    assert "Anton" not in game("recap.show")["markdown"]


def test_markup_in_a_name_stays_text_in_markdown(game):
    game.agent("- <img src=x> [me](http://x) *now*")
    assert r"- \- \<img src=x\> \[me\](http://x) \*now\* joins the team." in game("recap.show")["markdown"]


def test_a_scene_tells_who_was_met_what_was_learned_and_what_it_cost(game):
    game.opponent("Kessler", alias="The man in grey")
    game("operation.add", name="Cold Cargo")
    for name in ("Quay", "Office"):
        game("scene.add", name=name)
    game("clue.add", scene="Quay", text="Twelve crates", ability="Accounting", cost=1, leads_to="Office")
    game("scene.end")
    game("session.end")
    game("harm", who="Ilya", amount=1)
    game("scene.begin", name="Quay")
    game("npc.reveal", who="Kessler")
    game("clue.give", name="Twelve crates")
    roll = game("test", who="Mara", ability="Driving", spend=3)["roll"]
    game("scene.end")
    game("amend", roll=roll, spend=2)
    game("session.end")
    recap = game("recap.show", session=2)
    before, quay = recap["scenes"][:2]
    assert (before["title"], quay["title"]) == ("Between scenes", "Scene 3: Quay")
    assert (quay["met"], quay["cost"]) == (["Kessler"], ["Mara: 1 Accounting and 2 Driving."])
    assert quay["learned"] == ["Twelve crates"]
    assert "Leads not yet followed: Office." in recap["open"]
    assert recap["previously"][:2] == ["The team crossed paths with The man in grey.", *quay["learned"]]
    told = game("recap.show", session=2, as_="Noor")
    assert [scene["title"] for scene in told["scenes"]] == ["Scene 3"]
    assert "Office" not in str(told)


def test_a_heat_roll_names_its_city(game):
    game("city.add", name="Varna")
    game("city.enter", name="Varna")
    game("heat.roll", who="Mara", ability="Driving", dice=[6])
    assert "The authorities in Varna look elsewhere." in game("recap.show")["scenes"][0]["happened"]
