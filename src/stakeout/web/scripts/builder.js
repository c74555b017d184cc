// The agent builder's steppers and specialities.

const fieldsOf = (form) => [...form.querySelectorAll("input[name], select[name], textarea[name]")];

function mark(form) {
  for (const row of form.querySelectorAll(".rating")) {
    const rating = Number(row.querySelector("input").value);
    row.classList.toggle("rated", rating > 0);
    row.classList.toggle("mastered", rating >= Number(form.dataset.mastery));
  }
  const picked = form.querySelector("[data-add-speciality]").value;
  for (const label of form.querySelectorAll("[data-speciality]")) {
    if (label.dataset.id === picked || label.querySelector("input").value) label.hidden = false;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".builder [data-step]");
  if (!button) return;
  const field = button.parentElement.querySelector("input");
  field.stepUp(Number(button.dataset.step));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("input", ({ target }) => {
  const form = target.closest("form.builder");
  if (form) mark(form);
});

document.addEventListener("focusin", ({ target }) => target.matches(".builder .rating input") && target.select());

// Enter moves on, so that a half-built agent is not sent by mistake. Ctrl+Enter sends it.
document.addEventListener("keydown", (event) => {
  const form = event.target.closest("form.builder");
  if (!form || event.key !== "Enter") return;
  if (event.ctrlKey || event.metaKey) form.requestSubmit();
  else if (event.target.matches("input")) {
    const stops = [...fieldsOf(form), form.querySelector(".builder-foot button")].filter((each) => each.offsetParent);
    stops[stops.indexOf(event.target) + 1]?.focus();
  } else return;
  event.preventDefault();
});

const changed = (form) => form.querySelector("[name=name]").dispatchEvent(new Event("input", { bubbles: true }));
const markAll = () => document.querySelectorAll("form.builder").forEach(mark);

markAll();
document.addEventListener("stakeout:drawn", markAll);

document.addEventListener("click", (event) => {
  const form = event.target.closest(".builder [type=reset]")?.form;
  if (!form) return;
  event.preventDefault();
  if (!confirm("Throw away your changes?")) return;
  form.reset();
  changed(form);
});

document.addEventListener("stakeout:sent", ({ detail }) => {
  if (detail.command.do === "agent.propose") scrollTo(0, 0);
});
