// The editor of steps: adding, moving and removing them, and gathering them into the form's hidden field.

const stepsIn = (holder) => [...holder.querySelector(":scope > .step-list").children];

function valueOf(field) {
  if (field.matches("select")) return JSON.parse(field.value);
  return field.type === "number" && field.value !== "" ? Number(field.value) : field.value.trim();
}

function read(item) {
  const step = JSON.parse(item.dataset.step);
  for (const field of item.querySelectorAll(":scope > .step-line [data-path]")) {
    const [value, { path, entry }] = [valueOf(field), field.dataset];
    const [outer, inner] = entry === undefined ? path.split(".") : [path, entry];
    if (inner !== undefined) step[outer] ??= {};
    if (value === "") continue;
    if (inner === undefined) step[outer] = value;
    else step[outer][inner] = value;
  }
  for (const branch of item.querySelectorAll(":scope > [data-branch]")) step[branch.dataset.branch] = stepsIn(branch).map(read);
  return step;
}

function gather(editor) {
  editor.querySelector(":scope > [type=hidden]").value = JSON.stringify(stepsIn(editor).map(read));
}

const depthOf = (element) => {
  const branch = element.parentElement.closest("[data-branch]");
  return branch ? 1 + depthOf(branch) : 0;
};

function add(picker) {
  const editor = picker.closest("[data-steps]");
  const item = editor.querySelector(`template[data-shape="${picker.value}"]`).content.firstElementChild.cloneNode(true);
  picker.previousElementSibling.append(item);
  picker.value = "";
  if (depthOf(item) >= Number(editor.dataset.deepest)) item.querySelectorAll("[data-branch]").forEach((branch) => branch.remove());
  (item.querySelector("input") ?? item.querySelector("select, button")).focus();
}

document.addEventListener("change", ({ target }) => target.matches("[data-step-add]") && target.value && add(target));

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step-up], [data-step-drop]");
  const item = button?.closest(".step");
  if (button?.matches("[data-step-up]")) item.previousElementSibling && item.after(item.previousElementSibling);
  else if (button) {
    item.parentElement.nextElementSibling.focus();
    item.remove();
  }
});

document.addEventListener("submit", ({ target }) => target.querySelectorAll("[data-steps]").forEach(gather), true);
