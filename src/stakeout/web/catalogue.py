"""Every panel's declarations, gathered from the modules in panels/."""

import importlib
import pkgutil
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from stakeout.table.vocabulary import load_everything
from stakeout.web import panels
from stakeout.web.panel import Page, Panel, Region, Screen

# The slots that every page of a screen has, and those that a page has besides its own.
FRAME_SLOTS: dict[Screen, tuple[str, ...]] = {
    "director": ("brand", "nav", "header", "notices", "menu", "rail", "latest"),
    "phone": ("brand", "nav", "header", "menu", "now", "foot"),
    "display": ("brand", "header", "menu", "rail"),
    "guest": ("brand", "header", "menu"),
}
PAGE_SLOTS = {
    ("director", "table"): ("tools", "play", "strip", "scene", "beside"),
    ("phone", "table"): ("sheet", "team", "board", "latest"),
    ("display", "main"): ("play",),
}


class Catalogue:
    def __init__(self, found: Iterable[Panel]) -> None:
        self.panels = list(found)
        regions = sorted((r for panel in self.panels for r in panel.regions), key=lambda r: (r.order, r.name))
        fragments = [fragment for panel in self.panels for fragment in panel.fragments]
        for names in ([r.name for r in regions], [f.name for f in fragments]):
            if twice := [name for name, count in Counter(names).items() if count > 1]:
                raise ValueError(f"Two panels use the same name: {', '.join(twice)}.")
        self.fragments = {fragment.name: fragment for fragment in fragments}
        self.pages = sorted((page for panel in self.panels for page in panel.pages), key=lambda page: page.order)
        self.scripts = [script for panel in self.panels for script in panel.scripts]
        self.uploads = {path.strip("/"): size for panel in self.panels for path, size in panel.uploads.items()}
        self.extensions = defaultdict(list)
        for panel in self.panels:
            for extension in panel.extensions:
                self.extensions[extension.to].append(extension.view)
        self._by_slot = defaultdict(list)
        for region in regions:
            for slot in region.slots:
                self._by_slot[slot].append(region)

    def in_slot(self, slot: str) -> list[Region]:
        return self._by_slot.get(slot, [])

    def pages_of(self, screen: Screen) -> list[Page]:
        return [page for page in self.pages if page.screen == screen]

    def regions_of(self, page: Page) -> list[Region]:
        slots = [*FRAME_SLOTS[page.screen], *PAGE_SLOTS.get((page.screen, page.name), ()), page.name]
        if page.wide:
            slots = [slot for slot in slots if slot not in ("rail", "latest")]
        return list({r.name: r for slot in slots for r in self.in_slot(f"{page.screen}.{slot}")}.values())

    def on_home(self, place: str) -> list[str]:
        return [panel.home[place] for panel in self.panels if place in panel.home]


@cache
def catalogue() -> Catalogue:
    load_everything()
    modules = [importlib.import_module(it.name) for it in pkgutil.walk_packages(panels.__path__, f"{panels.__name__}.")]
    return Catalogue(module.PANEL for module in modules if hasattr(module, "PANEL"))
