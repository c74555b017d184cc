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
