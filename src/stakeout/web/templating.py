"""Jinja, set up for views: autoescaped, strict about missing values, and remembering what it has drawn."""

import html
import re
from collections.abc import Callable, Iterable, Mapping, MutableMapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NoReturn
from zlib import crc32

import jinja2
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from markupsafe import Markup
from pydantic_core import from_json, to_json

from stakeout.rulesets.wording import REWORDED
from stakeout.views.core.percent import percent
from stakeout.views.core.telling import plain, signed
from stakeout.web import assets
from stakeout.web.prose import markdown
from stakeout.web.rewording import VOICE, Rewording, Voice, say, say_markup

LONG_LIST, SHORT_LIST = 120, 40
FOLDER = Path(__file__).with_name("templates")
_READS_ME = re.compile(r"\b(me|include|extends|with context)\b")
_METHODS_OF_A_DICT = frozenset(dir(dict))


class Absent(jinja2.Undefined):
    """A field that this seat's view lacks: it may be tested or looped over, but printing it is a mistake."""

    def __str__(self) -> NoReturn:
        self._fail_with_undefined_error()


class PlainCalls(Context):
    """Nothing that a template calls asks for the context, and finding that out takes longer than most calls do."""

    def call(__self, __obj: Callable[..., Any], *args: Any, _loop_vars: object = None, **kwargs: Any) -> Any:
        kwargs.pop("_block_vars", None)
        return __obj(*args, **kwargs)


class Templates(jinja2.Environment):
    context_class = PlainCalls

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Views are dicts, so `x.items` is the field of that name if there is one."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        if type(obj) is dict and attribute not in _METHODS_OF_A_DICT:
            return Absent(obj=obj, name=attribute)
        return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every render copies these, and Jinja's own ChainMap makes that a large part of drawing a small template."""
        return self.globals


def as_json(value: object) -> str:
    return to_json(value).decode()


def _json_attribute(name: str, value: object) -> str:
    text = as_json(value).replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;").replace(">", "&gt;")
    return f"{name}='{text}'"


def does(command: str | Mapping[str, Any], /, **fields: Any) -> Markup:
    """The attribute that makes a button, a form or a field send a command. Fields that are None are left out."""
    whole = {**({"do": command} if isinstance(command, str) else command), **fields}
    return Markup(_json_attribute("data-command", {key: value for key, value in whole.items() if value is not None}))


def opens(fragment: str, /, **arguments: Any) -> Markup:
    """The attributes that make a button open a fragment in the dialog."""
    given = {key: value for key, value in arguments.items() if value is not None}
    opening = f'data-open="{html.escape(fragment)}"'
    return Markup(f"{opening} {_json_attribute('data-args', given)}" if given else opening)


def look(of: Mapping[str, str]) -> Markup:
    """The attributes that give an element a game's look."""
    accent = ' data-accent="{accent}"' if of["accent"] != "usual" else ""
    return Markup('data-look="{style}"' + accent).format_map(of)


def label(name: str) -> str:
    """`seriously_wounded` as people write it."""
    return name[:1].upper() + name[1:].replace("_", " ")


def option(given: Any) -> tuple[Any, Any, Any]:
    """The value, label and note of one option of a list or a set of keys."""
    if isinstance(given, Mapping):
        return given["id"], given["name"], given.get("note", "")
    if isinstance(given, list | tuple):
        return given[0], given[1], given[2] if len(given) > 2 else ""
    return given, label(str(given)), ""


def shortlist(options: Iterable[Any], chosen: Any) -> tuple[list[Any], Markup]:
    """Of a long list of names: those to draw, and a button that holds the rest for scripts/long_lists.js."""
    options = list(options)
    if len(options) <= LONG_LIST:
        return options, Markup()
    kept, drawn, rest = chosen if isinstance(chosen, list | tuple) else [chosen], options[:SHORT_LIST], []
    for each in options[SHORT_LIST:]:
        value, text, note = option(each)
        if value in kept or value != text or note:
            drawn.append(each)
        else:
            rest.append(value)
    button = f'<button type="button" class="small quiet" {_json_attribute("data-rest", rest)}>Show all</button>'
    return drawn, Markup(button if rest else "")


@lru_cache(maxsize=64)
def qr_code(link: str) -> Markup:
    import segno

    return Markup(segno.make(link, error="l").svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr"))


def render(template: str, data: Mapping[str, Any]) -> Markup:
    """In the words of the seat in `me`; or without one, of the template that this is a part of."""
    me = data.get("me")
    return _render(template, data, Voice.of(me) if me else VOICE.get())


def _render(template: str, data: Mapping[str, Any], voice: Voice) -> Markup:
    before = VOICE.set(voice)
    try:
        return Markup(templates.get_template(template).render(data).strip())
    finally:
        VOICE.reset(before)


class Me:
    """A seat's `me`, made ready once for all the regions that are drawn with it."""

    def __init__(self, view: bytes) -> None:
        self.view = from_json(view)
        self.voice = Voice.of(self.view)


@lru_cache(maxsize=768)
def _remembered(template: str, data: bytes, voice: Voice) -> Markup:
    fields = from_json(data)
    return _render(template, fields, Voice.of(fields["me"]) if fields.get("me") else voice)


def part(template: str, /, **data: Any) -> Markup:
    """A template rendered from JSON data alone, and so only once for the same data."""
    return _remembered(template, to_json(data), VOICE.get())


def region_for(me: Me, template: str, data: bytes) -> Markup:
    """One whose template never looks at `me` is rendered once for all the seats that have the same data."""
    return _for_one_seat(me, template, data) if _may_read_me(template) else _remembered(template, data, me.voice)


@lru_cache(maxsize=128)
def _for_one_seat(me: Me, template: str, data: bytes) -> Markup:
    return _render(template, {**from_json(data), "me": me.view}, me.voice)


@cache
def _may_read_me(template: str) -> bool:
    return bool(_READS_ME.search((FOLDER / template).read_text("utf-8")))


def _drawn_once(macro: Callable[..., str]) -> Callable[..., str]:
    """For a small component that is drawn over and over from a few plain values."""
    kept = lru_cache(maxsize=512, typed=True)(lambda voice, *values, **named: macro(*values, **named))
    return lambda *values, **named: kept(VOICE.get(), *values, **named)


def compile_all() -> None:
    """Otherwise the first fight of an evening would wait for its templates."""
    for name in templates.list_templates():
        templates.get_template(name)


class Compiled(jinja2.FileSystemBytecodeCache):
    """Compiled templates, in Jinja's private folder among the temporary files. A full disk only makes it slower."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _compiled_before() -> Compiled | None:
    try:
        return Compiled(pattern=f"stakeout-{crc32(repr(REWORDED).encode())}-%s.cache")
    except (OSError, RuntimeError):
        return None


templates = Templates(
    loader=jinja2.FileSystemLoader(FOLDER),
    autoescape=True,
    extensions=[Rewording],
    undefined=Absent,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    cache_size=-1,
    bytecode_cache=_compiled_before(),
)
templates.filters.update(signed=signed, minus=plain, percent=percent, label=label, option=option, qr_code=qr_code)
templates.filters.update(markdown=markdown, named=lambda name: {"id": name, "name": name})
templates.filters.update(say=say, say_markup=say_markup)
templates.globals.update(does=does, opens=opens, part=part, look=look, shortlist=shortlist, asset=assets.address)
templates.globals["ui"] = _ui = templates.get_template("ui.html").module
for _name in ("pips", "pool", "die", "icon", "tag", "stamp", "key"):
    setattr(_ui, _name, _drawn_once(getattr(_ui, _name)))
