// What this browser remembers for its user: the theme, and the paths of the seats that it has joined.

export function recall(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(name)) ?? fallback;
  } catch {
    return fallback;
  }
}

function store(name, text) {
  try {
    localStorage.setItem(name, text);
  } catch {
    // Storage is switched off or full; nothing here is needed to play.
  }
}

export const remember = (name, value) => store(name, JSON.stringify(value));

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-switch-theme]")) return;
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "light" ? "dark" : "light";
  store("theme", dataset.theme);
});

const { base, seat } = document.body.dataset;
if (seat) remember("seats", { ...recall("seats", {}), [base]: seat });
