"""A screen that applies the differences it is sent holds what a fresh drawing gives."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from stakeout.web.difference import difference
from tests.following import assembled

PIECES = [
    "<",
    "<li>",
    "</li>",
    '<li class="a long enough class">',
    "🦇 and so on and on",
    "\n",
    "<td>7</td>" * 70,
    "x",
]
pages = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(pages, pages, pages, pages)
def test_any_text_is_put_together_again(head, was, now, tail):
    for old, new in ((was, now), (head + was + tail, head + now + tail), (head + was, was + head)):
        assert assembled(old, json.loads(json.dumps(difference(Markup(old), Markup(new))))) == new


def test_a_row_added_changed_moved_or_dropped_costs_about_that_row():
    rows = [f'<li data-id="{n}"><b>Clue {n}</b><p>The ledger is short by {n * 37}.</p></li>' for n in range(2000)]
    changed = [*rows[:900], rows[900].replace("short", "over"), *rows[901:]]
    for now in (["<li>New</li>", *rows[:-1]], changed, [rows[1500], *rows[:1500], *rows[1501:]], rows[:7] + rows[8:]):
        assert len(json.dumps(difference("".join(rows), "".join(now)))) < 120
