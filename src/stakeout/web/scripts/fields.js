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

/** The fields that the user has altered, along with the rest of their list or their group of radio buttons. */
function changed(fields) {
  const slot = (field) => `${field.name} ${field.dataset.key}`;
  const altered = (field) => {
    if (field.matches("select")) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
    return field.matches("[type=radio], [type=checkbox]") ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
  };
  const slots = new Set(fields.filter(altered).map(slot));
  return fields.filter((field) => slots.has(slot(field)));
}

/** The command that a form, a button or a lone field stands for. */
export function commandOf(element, submitter) {
  const carried = (holder) => JSON.parse(holder?.dataset.command ?? "{}");
  const command = { ...carried(element), ...carried(submitter) };
  const fields = element.matches("form") ? element.querySelectorAll("input, select, textarea") : [element];
  const wanted = element.hasAttribute("data-changed") ? changed([...fields]) : fields;
  for (const field of [...wanted, ...(submitter ? [submitter] : [])]) read(command, field);
  const { each } = element.dataset;
  if (!each || !Array.isArray(command[each])) return command;
  return { do: "batch", commands: command[each].map((one) => ({ ...command, [each]: one })) };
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
