// Telling the user: brief notices on the screen, and announcements for screen readers.

export function notify(text, kind = "news") {
  const notice = document.createElement("p");
  notice.className = `notice ${kind}`;
  notice.textContent = text;
  const holder = document.querySelector("dialog[open] .notices") ?? document.getElementById("notices");
  holder.replaceChildren(notice);
  if (kind === "refusal") notice.setAttribute("role", "alert");
  setTimeout(() => notice.remove(), kind === "refusal" ? 8000 : 3500);
}

const marked = () => [...document.querySelectorAll("[data-announce]")];
let announced = new Set(marked().map((element) => element.dataset.announce));

/** Read out each element whose data-announce key is new on the page. */
export function announceNews() {
  const news = marked().filter((element) => !announced.has(element.dataset.announce));
  announced = new Set(marked().map((element) => element.dataset.announce));
  if (!news.length) return;
  const holder = document.querySelector("dialog[open] .announcer") ?? document.getElementById("announcer");
  holder.textContent = [...new Set(news.map((element) => element.textContent.replace(/\s+/g, " ").trim()))].join(" ");
  if (news.some((element) => element.hasAttribute("data-buzz")) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(120);
  }
}

// A live update never scrolls the page, so something urgent that is out of view gets a button that leads to it.
const summons = document.getElementById("summons");
if (summons) {
  let wanted = null;
  const look = () => {
    wanted = [...document.querySelectorAll("main [data-buzz]")].find((element) => element.getBoundingClientRect().bottom < 60);
    summons.hidden = !wanted;
    if (wanted) summons.textContent = `↑ ${wanted.textContent.trim()}`;
  };
  summons.addEventListener("click", () => wanted?.scrollIntoView());
  addEventListener("scroll", look, { passive: true });
  document.addEventListener("stakeout:changed", look);
}
