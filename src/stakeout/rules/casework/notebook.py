"""The team's notebook: pages that anyone at the table may write in. They are asides, so undo passes over them."""

from stakeout.rules.kernel.command import Command, Name, Text, command
from stakeout.rules.kernel.names import find, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

MOST_PAGES = 100
"""For each seat, so that no one can fill the notebook against the others."""
TORN_KEPT = 20


class NotebookPage(Record, stored_as="notebook_page", aside=True):
    """`revision` counts the changes to the whole notebook, up to this page's last, which was its `editor`'s."""

    title: str
    text: str = ""
    by: str = ""
    editor: str = ""
    revision: int = 0
    torn: bool = False


def pages(sight: Sight) -> list[NotebookPage]:
    """The one last written in comes first. Those torn out are among them."""
    return sorted(sight.all(NotebookPage), key=lambda page: -page.revision)


def _find(sight: Sight, name: str) -> NotebookPage:
    named = ((page.title, page) for page in sorted(pages(sight), key=lambda page: page.torn))
    return sight.get(NotebookPage, name) or find(name, named, "page")


def _write(play: Play, page: NotebookPage) -> NotebookPage:
    if page == play.get(NotebookPage, page.id):
        return page
    others = [each for each in pages(play) if each.id != page.id and not each.torn]
    if not page.torn:
        require_unused(page.title, (each.title for each in others))
        begun = sum(each.by == page.by for each in others)
        require(begun < MOST_PAGES, f"One writer may begin {MOST_PAGES} pages. Tear some out.")
    revision = max((each.revision for each in play.all(NotebookPage)), default=0) + 1
    return play.put(page.but(editor=play.seat.key, revision=revision))


class AddPage(Command):
    title: Name
    text: Text = ""


@command("notebook.add", players="title text", aside=True)
def add_page(play: Play, order: AddPage) -> NotebookPage:
    """Begin a page of the notebook that the whole table shares."""
    return _write(play, NotebookPage(play.new_id("page"), order.title, order.text, play.seat.key))


class AboutPage(Command):
    page: Name


class EditPage(AboutPage):
    title: Name | None = None
    text: Text = ""


@command("notebook.edit", players="page title text", aside=True)
def edit_page(play: Play, order: EditPage) -> NotebookPage:
    """Change the `title` or `text` of a `page`, given by its id or title. One that was torn out is put back."""
    fields = {field: getattr(order, field) for field in ("title", "text") if order.given(field)}
    return _write(play, _find(play, order.page).but(torn=False, **fields))


@command("notebook.remove", players="page", aside=True)
def tear_out(play: Play, order: AboutPage) -> None:
    """Tear out a `page`. The last 20 of each writer's can be put back."""
    torn = _write(play, _find(play, order.page).but(torn=True))
    play.remove(*[page for page in pages(play) if page.torn and page.by == torn.by][TORN_KEPT:])
