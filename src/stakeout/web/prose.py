"""Notes shown as Markdown. HTML stays text, and no picture is fetched from anywhere."""

import json
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from stakeout import rulesets
from stakeout.web.rewording import VOICE

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_MENTION = re.compile(r"(!?)\[\[([^\[\]|\n]{1,200}?)(?:\\?\|([^\[\]\n]{1,200}))?\]\]")
_CALLOUT = re.compile(r"^(> ?)\[![\w-]+\][+-]? *", re.MULTILINE)
_WEB_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)


def markdown(text: str, live: bool = False) -> Markup:
    """`live` is for the Director's screen: `[[Name]]` becomes a link, and a test that is written out a button."""
    return _drawn(text, live, VOICE.get().abilities if live else ()) if text else Markup()


@lru_cache(maxsize=512)
def _drawn(text: str, live: bool, abilities: tuple[str, ...]) -> Markup:
    drawn = _parser().render(_CALLOUT.sub(r"\1", text), {"live": live, "abilities": abilities})
    return Markup(f'<div class="prose">{drawn}</div>')


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    parser.disable(["code", "reference"])
    parser.inline.ruler.before("link", "mention", _read_mention)
    drawers = {"mention": _mention, "text": _text, "image": _picture, "link_open": _link, "link_close": _link_end}
    drawers |= dict.fromkeys(("heading_open", "heading_close"), _heading) | dict.fromkeys(("th_open", "td_open"), _cell)
    for kind, draw in drawers.items():
        parser.add_render_rule(kind, draw)
    return parser


def _read_mention(state: "StateInline", silent: bool) -> bool:
    match = _MENTION.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        token = state.push("mention", "", 0)
        token.content = match[3] or match[2].lstrip("#")
        token.meta = {"name": "" if match[1] else match[2].rpartition("#")[2].strip()}
    state.pos = match.end()
    return True


def _mention(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: dict[str, Any]) -> str:
    token = tokens[index]
    if not (env["live"] and token.meta["name"]):
        return str(escape(token.content))
    return f'<button type="button" data-mention="{escape(token.meta["name"])}">{escape(token.content)}</button>'


@lru_cache(maxsize=8)
def _written_test(own: tuple[str, ...]) -> re.Pattern[str]:
    """One of the campaign's `own` abilities or of any of our games, or else one capitalised word."""
    names = {*own, *(name for game in rulesets.GAMES for name in rulesets.load(game).abilities.all_general)}
    ability = "|".join([*map(re.escape, sorted(names, key=lambda it: (-len(it), it))), "(?-i:[A-Z][a-z]{2,20})"])
    level = r"(?:difficulty|diff\.?):? ?(\d\d?)"
    test = "(?:test|roll|check)"
    return re.compile(
        rf"\b(?:{level} ({ability}) {test}\b|({ability}) {test},? (?:\({level}\)|(?:at |against |vs\.? )?{level}\b))",
        re.IGNORECASE,
    )


def _text(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: dict[str, Any]) -> str:
    text, pieces, done = tokens[index].content, [], 0
    for test in _written_test(env["abilities"]).finditer(text) if env["live"] else ():
        call = json.dumps({"ability": test[2] or test[3], "difficulty": int(test[1] or test[4] or test[5])})
        button = f'<button type="button" data-open="call" data-args="{escape(call)}">{escape(test[0])}</button>'
        pieces += [str(escape(text[done : test.start()])), button]
        done = test.end()
    return "".join([*pieces, str(escape(text[done:]))])


def _picture(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: dict[str, Any]) -> str:
    return f"<i>{escape(tokens[index].content or 'A picture')}</i>"


def _link(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: dict[str, Any]) -> str:
    """Only a link to the web is one, so that nobody's notes can point at one of the table's own routes."""
    address = str(tokens[index].attrGet("href"))
    env["link"] = "a" if _WEB_LINK.match(address) else "span"
    return f'<a href="{escape(address)}" target="_blank" rel="noopener noreferrer">' if env["link"] == "a" else "<span>"


def _link_end(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: dict[str, Any]) -> str:
    return f"</{env['link']}>"


def _heading(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: dict[str, Any]) -> str:
    """A note's headings are no part of the page's outline."""
    return '<p class="prose-heading">' if tokens[index].nesting > 0 else "</p>"


def _cell(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: dict[str, Any]) -> str:
    """Without its alignment, which would be a style attribute."""
    return f"<{tokens[index].tag}>"
