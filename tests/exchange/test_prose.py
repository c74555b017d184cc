"""Notes are shown as Markdown, and can do nothing else."""

import pytest

from stakeout.web.prose import markdown


def test_marks_become_emphasis_and_lines_stay_lines():
    assert "<strong>afraid</strong><br />\nof dogs" in markdown("She is **afraid**\nof dogs")


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x onerror=alert(1)>",
        "![pixel](https://example.org/a.png)",
        "[go](javascript:alert(1))",
        "[go](export/json)",
        '[[a"><img src=x>]]',
        "| a |\n|:-:|\n| b |",
    ],
)
def test_a_note_holds_no_picture_style_or_link_into_the_table(text):
    drawn = markdown(text, live=True)
    assert not any(piece in drawn for piece in ("<img", "<a ", "style="))


@pytest.mark.parametrize("written", ["Sense Trouble test (Difficulty 5)", "Difficulty 5 Sense Trouble test"])
def test_a_written_test_is_a_button_for_the_director(written):
    drawn = markdown(f"Ask for a {written}.", live=True)
    assert f">{written}</button>" in drawn
    assert "Sense Trouble&#34;, &#34;difficulty&#34;: 5" in drawn
    assert "<button" not in markdown(f"Ask for a {written}.")


def test_a_mention_shows_its_other_words():
    assert 'data-mention="The Lock">downriver<' in markdown("[[The Lock|downriver]]", live=True)
    assert "The Lock" not in markdown("[[The Lock|downriver]]")
