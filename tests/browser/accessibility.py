"""axe, run once on each shape of markup. Most of a screen is the same from one test to the next."""

from axe_playwright_python.sync_playwright import Axe

# A part is the dialog, a region, or the frame around them. Its shape is the kinds of element in it, each with its
# ancestors, its classes, and which of its attributes and text are filled in.
SHAPES = """() => {
  const top = document.querySelector("dialog[open]") ?? document.documentElement;
  window.parts = top.matches("dialog") ? [top] : [top, ...top.querySelectorAll(".region:not(.region .region)")];
  const look = `${innerWidth} ${document.documentElement.dataset.game}`;
  const walk = (element, path, kinds) => {
    if (!element.checkVisibility() && getComputedStyle(element).display !== "contents") return kinds;
    const marks = [...element.attributes].filter(({ name }) => !/^data-(busy|theme|link)$/.test(name)).map(
      ({ name, value }) => (/^(class|role|type|aria-(pressed|current))$/.test(name) ? value : name + !value),
    );
    const kind = `${path}>${element.tagName} ${marks} ${element.checked} ${!element.textContent.trim()}`;
    kinds.add(kind.replace(/\\d+\\b/g, ""));
    for (const child of element.children) if (!parts.includes(child)) walk(child, kind, kinds);
    return kinds;
  };
  return parts.map((part) => [...walk(part, `${look} ${part.id} ${part.dataset.name}`, new Set())]);
}"""
VIOLATIONS = """async (fresh) => {
  const context = fresh.includes(0)
    ? { include: [parts[0]], exclude: parts.filter((_, index) => !fresh.includes(index)) }
    : { include: fresh.map((index) => parts[index]) };
  const found = [];
  for (const [theme, rules] of [["light", { runOnly: ["color-contrast", "link-in-text-block"] }], ["dark", {}]]) {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run(context, { ...rules, resultTypes: ["violations"], preload: false });
    for (const { id, nodes } of violations.filter(({ impact }) => ["serious", "critical"].includes(impact))) {
      found.push(...nodes.slice(0, 3).map((node) => [theme, id, node.html.slice(0, 200), node.failureSummary]));
    }
  }
  return found;
}"""
_passed = set()


def check_accessible(page):
    shapes = [set(map(hash, kinds)) for kinds in page.evaluate(SHAPES)]
    if fresh := [index for index, kinds in enumerate(shapes) if not kinds <= _passed]:
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)
        serious = page.evaluate(VIOLATIONS, fresh)
        assert not serious, serious
        _passed.update(*shapes)
