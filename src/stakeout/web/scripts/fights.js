// The fight forms: pointing at the figure, ticking a whole group, and lists of rows.

const cellValue = (field) => (field.type === "number" ? Number(field.value) : field.value.trim());

/** Write a list's rows into its hidden field. A row whose first column is blank is left out. */
function gather(list) {
  const rows = [...list.querySelectorAll("[data-row]")]
    .map((row) => [...row.querySelectorAll("[data-column]")].map((field) => [field.dataset.column, cellValue(field)]))
    .filter((cells) => cells[0][1] !== "");
  list.querySelector("[type=hidden]").value = JSON.stringify(rows.map(Object.fromEntries));
}

function addRow(list) {
  const last = [...list.querySelectorAll("[data-row]")].pop();
  const row = last.cloneNode(true);
  for (const field of row.querySelectorAll("input")) field.value = "";
  last.after(row);
  row.querySelector("input").focus();
}

function pickAll(boxes) {
  const wanted = boxes.some((box) => !box.checked);
  for (const box of boxes) box.checked = wanted;
}

for (const type of ["input", "submit"]) {
  document.addEventListener(type, ({ target }) => target.closest("form")?.querySelectorAll("[data-rows]").forEach(gather), true);
}

// Point-Blank was chosen for one target, and is not carried over to the next.
document.addEventListener("input", ({ target }) => {
  const near = target.matches(".fight-form [name=target]") && target.form.querySelector("[name=range][value=point_blank]");
  if (near) near.checked = false;
}, true);

document.addEventListener("click", ({ target }) => {
  const { spot } = target.dataset;
  if (spot) target.closest("fieldset").querySelector(`input[value="${spot}"]`)?.click();
  else if (target.closest("[data-add-row]")) addRow(target.closest("[data-rows]"));
  else if (target.closest("[data-pick-all]")) pickAll([...target.closest(".fight-muster").querySelectorAll("input")]);
});
