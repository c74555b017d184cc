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
