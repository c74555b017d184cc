// Read a form's fields into a command. docs/screens.md lists how each kind of field is typed.

function valueOf(field) {
  const text = field.value;
  const type = field.dataset.type ?? (["number", "range"].includes(field.type) ? "number" : "");
  if (field.type === "checkbox" && !field.hasAttribute("value")) {
    return field.checked || field.defaultChecked || type === "boolean" ? field.checked : undefined;
  }
  if (["checkbox", "radio"].includes(field.type) && !field.checked) return undefined;
  if (type === "text") return text;
  if (type === "lines") return text.split("\n").map((line) => line.trim()).filter(Boolean);
  if (type === "words") return text.split(",").map((word) => word.trim()).filter(Boolean);
  if (text.trim() === "") return field.dataset.empty && JSON.parse(field.dataset.empty);
  // What is not a number is sent as typed, for the table to refuse by name.
  const number = (word) => (Number.isFinite(Number(word.replace("−", "-"))) ? Number(word.replace("−", "-")) : word);
  if (type === "number") return number(text);
  if (type === "numbers") return text.split(/[\s,]+/).filter(Boolean).map(number);
  if (type === "boolean") return text === "true";
  if (type === "json") return JSON.parse(text);
  return text;
}

function put(command, field, value) {
  const list = field.name.includes("[]");
  const path = field.name.replace(/\[\].*$/, "").split(".");
  if (field.dataset.key !== undefined) path.push(field.dataset.key);
  const last = path.pop();
  let holder = command;
  for (const step of path) holder = Object.hasOwn(holder, step) ? holder[step] : (holder[step] = {});
  if (!list) holder[last] = value;
  else holder[last] = [...(holder[last] ?? []), ...(value === undefined ? [] : [value])];
}

function read(command, field) {
  if (!field.name || field.matches(":disabled") || field.type === "file") return;
  const values = field.matches("select[multiple]") ? [...field.selectedOptions].map((o) => o.value) : [valueOf(field)];
  for (const value of values) {
    if (value !== undefined || field.hasAttribute("data-always")) put(command, field, value);
  }
}

export const fieldsOf = (holder) => (holder.matches("form") ? [...holder.querySelectorAll("input, select, textarea")] : [holder]);
export const carried = (holder) => JSON.parse(holder?.dataset.command ?? "{}");
const ticks = (field) => field.matches("[type=radio], [type=checkbox]");
const topOf = (field) => field.name.split(/[.[]/)[0];

/** What a field holds, and what the table last said that it holds. */
export const stateOf = (field) => (ticks(field) ? field.checked : field.value);

export function defaultOf(field) {
  if (field.matches("select")) return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? "";
  return ticks(field) ? field.defaultChecked : field.defaultValue;
}

export function setState(field, state) {
  field[ticks(field) ? "checked" : "value"] = state;
}

/** An edit changes something that exists, and that someone else may be changing too. */
export const isEdit = (holder) => holder.hasAttribute("data-changed") || /\.edit$/.test(carried(holder).do);

// A hidden field is written by a script, from the nameless fields beside it.
const altered = (field) =>
  field.type === "hidden"
    ? [...field.parentElement.querySelectorAll(":is(input, select, textarea):not([name])")].some(altered)
    : stateOf(field) !== defaultOf(field);

/** The fields that the user has altered, with the rest of their list, their radio buttons or their whole object. */
export function alteredIn(holder) {
  const wholes = carried(holder);
  const slot = (field) => (topOf(field) in wholes ? topOf(field) : `${field.name} ${field.dataset.key}`);
  const fields = fieldsOf(holder).filter((field) => field.name);
  const slots = new Set(fields.filter(altered).map(slot));
  return fields.filter((field) => slots.has(slot(field)));
}

function assemble(element, submitter, fields) {
  const command = { ...carried(element), ...carried(submitter) };
  for (const [name, value] of isEdit(element) ? Object.entries(command) : []) {
    const empty = value && typeof value === "object" && !Object.keys(value).length;
    if (empty && !fields.some((field) => topOf(field) === name)) delete command[name];
  }
  for (const field of [...fields, ...(submitter ? [submitter] : [])]) read(command, field);
  const { each } = element.dataset;
  if (!each || !Array.isArray(command[each])) return command;
  return { do: "batch", commands: command[each].map((one) => ({ ...command, [each]: one })) };
}

/** The command that a form, a button or a lone field stands for, as a preview wants it. */
export const commandOf = (element, submitter) =>
  assemble(element, submitter, element.hasAttribute("data-changed") ? alteredIn(element) : fieldsOf(element));

/** The command to send. An edit has only what was altered. */
export const actOf = (element, submitter) =>
  assemble(element, submitter, element.matches("form") && isEdit(element) ? alteredIn(element) : fieldsOf(element));

/** The same edit with the values that it replaces. It would change nothing, unless someone else has been there first. */
export function formerOf(element, submitter) {
  const fields = alteredIn(element);
  const unknown = fields.filter((field) => field.type === "hidden").map(topOf);
  const former = fields.filter((field) => !unknown.includes(topOf(field))).map((field) => {
    const copy = field.cloneNode(true);
    setState(copy, defaultOf(field));
    return copy;
  });
  return assemble(element, submitter, former);
}

// A row of keys may have a box beside it for some other number. Using either one clears the other.
document.addEventListener(
  "input",
  ({ target }) => {
    const other = { radio: "number", number: "radio" }[target.type];
    for (const field of target.form?.querySelectorAll(`input[type=${other}]`) ?? []) {
      if (field.name !== target.name) continue;
      if (other === "radio") field.checked = target.value === "" && field.defaultChecked;
      else field.value = "";
    }
  },
  true,
);
