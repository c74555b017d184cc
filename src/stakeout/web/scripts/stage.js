// Nobody scrolls the shared display. What it shows is made as large as will fit, and if that would be too small to read,
// it turns its own pages, or keeps to whoever has the turn. A large board is shown whole, and then part by part.

const SIZES = [1.5, 1.35, 1.2, 1.1, 1, 0.93, 0.86];
const A_PAGE = 14000;
const OVERLAP = 0.15;
// In the board's own units.
const [CLOSE_UP, A_PIN] = [950, 240];
const view = document.querySelector(".stage > main");
const scenery = view.querySelector(".scenery");
const count = document.querySelector(".leaf-count");
let page = 0;
let showing = null;
let turning = null;

const spare = () => view.scrollHeight - view.clientHeight;

function fit() {
  for (const size of scenery.querySelector(".filling, .poster") ? [1] : SIZES) {
    scenery.style.setProperty("--size", size);
    if (spare() <= 1 && view.scrollWidth <= view.clientWidth) break;
  }
  const subject = scenery.querySelector(".exhibit, .finding");
  if (subject !== showing || !turning) {
    [showing, page] = [subject, 0];
    clearInterval(turning);
    turning = setInterval(() => turnTo(page + 1), A_PAGE);
  }
  turnTo(page);
}

/** The viewBoxes that show a board: all of it, and if that is too small to read, each part that has pins. */
function partsOf(board) {
  const whole = board.dataset.frame;
  const [left, top, width, height] = whole.split(" ").map(Number);
  const [across, down] = [(CLOSE_UP * board.clientWidth) / board.clientHeight, CLOSE_UP];
  if (width < across * 1.25 && height < down * 1.25) return [whole];
  const starts = (from, length, size) => {
    const steps = Math.max(0, Math.ceil((length - size) / (size - A_PIN)));
    return Array.from({ length: steps + 1 }, (_, step) => from + (length - size) * (steps ? step / steps : 0.5));
  };
  const tacks = [...board.querySelectorAll(".tack")].map((tack) => tack.transform.baseVal.getItem(0).matrix);
  const parts = starts(top, height, down).flatMap((y) => starts(left, width, across).map((x) => [x, y]));
  const hasPins = ([x, y]) => tacks.some(({ e, f }) => e > x && e < x + across && f > y && f < y + down);
  return [whole, ...parts.filter(hasPins).map((corner) => [...corner, across, down].join(" "))];
}

function turnTo(wanted) {
  const board = scenery.querySelector("[data-frame]");
  const parts = board && partsOf(board);
  const current = [...scenery.querySelectorAll("[aria-current]")].find((each) => each.getClientRects().length);
  const step = view.clientHeight * (1 - OVERLAP);
  const pages = parts?.length ?? (spare() > 1 && !current ? 1 + Math.ceil(spare() / step) : 1);
  page = wanted % pages;
  board?.setAttribute("viewBox", parts[page]);
  view.scrollTop = page * step;
  current?.scrollIntoView({ block: "center" });
  count.hidden = pages === 1;
  count.textContent = `${page + 1} of ${pages}`;
}

document.addEventListener("stakeout:changed", fit);
scenery.addEventListener("load", fit, true);
addEventListener("resize", fit);
fit();
