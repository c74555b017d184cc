"""A long casebook opens on the current operation."""

from stakeout.rules.kernel.seat import Seat
from stakeout.views.casework.casebook_page import casebook_page_view
from tests.playing import Game


def test_a_long_casebook_opens_on_the_current_operation_through_undo():
    game = Game()

    def give(*names):
        for name in names:
            game("handout.add", scene="Docks", name=name, text="Read me.")
            game("handout.give", name=name)

    def page(skip=0, older=False):
        view = casebook_page_view(game.table.sight(seat), skip, older=older)
        return [each["name"] for each in view["findings"]], view["has_older"], view["earlier"]

    seat = Seat("player", game("agent.add", name="Mara")["id"])
    game("operation.add", name="Cold")
    game("scene.add", operation="Cold", name="Docks")
    give(*(f"Old {number}" for number in range(30)))
    game("operation.end")
    assert page() == ([], True, None)
    game("undo")
    game("scene.end")
    give("Last")
    assert page()[0][:2] == ["Last", "Old 29"]
    game("operation.end")
    give("New 1", "New 2")
    assert page() == (["New 2", "New 1"], True, None)
    assert (page(older=True)[0][0], page(older=True)[2]) == ("Last", 25)
    assert page(25, older=True)[0] == [f"Old {number}" for number in range(5, -1, -1)]
