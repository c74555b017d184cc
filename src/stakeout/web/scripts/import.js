// The import dialog: texts that can be put right, beside a preview. And restoring an export from the home page.

import { newId } from "./requests.js";
import { listen } from "./bringing.js";
import { base, caughtUp, closeDialog, forget, morph, notify, openDialog, post, setParams, whileBusy } from "./stakeout.js";

const COPIED_UP_TO = 20_000_000;
const PAUSE = 200;
const ENOUGH_TO_KNOW_A_PICTURE = 64;
const held = new WeakMap();
let latest = null;

const formOf = (event) => event.target.closest?.("#import-form");
const isPicture = (file) => file.type.startsWith("image/");
const isWriting = (form) => "editing" in form.dataset || "writing" in form.dataset;
const boxesOf = (form) => [...form.querySelectorAll(".import-text")];

/** `others` are the files with no text: pictures, workbooks and exports. */
function stateOf(form) {
  if (!held.has(form)) held.set(form, { others: [], kind: "writing" in form.dataset ? "operation" : "" });
  return held.get(form);
}

function sent(files, pairs) {
  const query = new URLSearchParams([...files.map(([name, blob]) => ["file", `${blob.size}:${name}`]), ...pairs.filter(([, it]) => it)]);
  return [query, new Blob(files.map(([, blob]) => blob))];
}

const written = (form) => boxesOf(form).filter((box) => box.querySelector("textarea").value.trim());

function request(form, { whole = false, then = "" } = {}) {
  const { others, kind } = stateOf(form);
  const texts = written(form).map((box) => [box.dataset.name, new Blob([box.querySelector("textarea").value])]);
  const files = others.map((file) => [file.name, isPicture(file) && !whole ? file.slice(0, ENOUGH_TO_KNOW_A_PICTURE) : file]);
  const fields = new FormData(form);
  const skips = [...form.querySelectorAll("[name=pick]:not(:checked, :disabled)")].map((box) => box.value).join(",");
  const { editing, shelved, seen } = form.dataset;
  const choices = Object.entries({ skips, kind, editing, shelved, then, seen: whole ? fields.get("seen") : seen });
  return sent([...texts, ...files], [...choices, ...fields.getAll("read_as").map((pair) => ["read_as", pair])]);
}

/** Behind each text lies a copy of it, which gives it its height and carries the marks. */
function mark(box, marks = box.marks ?? {}) {
  box.marks = marks;
  const kinds = new Map(Object.entries(marks).flatMap(([kind, lines]) => lines.map((line) => [line, kind])));
  const runs = [];
  for (const [at, line] of box.querySelector("textarea").value.split("\n").entries()) {
    const kind = kinds.get(at + 1) ?? "";
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, lines: [] });
    runs.at(-1).lines.push(line);
  }
  const drawn = document.createDocumentFragment();
  for (const { kind, lines } of runs) drawn.append(Object.assign(document.createElement("div"), { className: kind, textContent: `${lines.join("\n")}\n` }));
  box.querySelector(".import-marks").replaceChildren(drawn);
}

function showLine(form, { line, file }) {
  const box = boxesOf(form).find((each) => each.dataset.name === file) ?? written(form)[0];
  const field = box.querySelector("textarea");
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  field.focus({ preventScroll: true });
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  let before = 0;
  const run = [...box.querySelector(".import-marks").children].find((each) => (before += each.textContent.length) > start);
  if (!run) return;
  const range = document.createRange();
  range.setStart(run.firstChild, start - before + run.textContent.length);
  range.setEnd(run.firstChild, range.startOffset + 1);
  const scroller = box.parentElement;
  scroller.scrollTop += range.getBoundingClientRect().top - scroller.getBoundingClientRect().top - scroller.clientHeight / 3;
}

/** The preview keeps to the scene that is being written. */
function follow(form, field) {
  if (written(form).length > 1 || !field.matches("textarea")) return;
  const line = field.value.slice(0, field.selectionStart).split("\n").length;
  const scene = [...form.querySelectorAll("[data-from]")].findLast((each) => each.dataset.from <= line);
  if (scene && matchMedia("(min-width: 761px)").matches) scene.scrollIntoView({ block: "nearest" });
}

function showProblem(form, message) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: message });
  problem.setAttribute("role", "alert");
  form.querySelector("#import-preview").replaceChildren(problem);
}

function preview(form, pause = 0) {
  const mine = (latest = Symbol("preview"));
  // Until the new preview arrives, the old one's buttons would import something that nobody has seen.
  for (const button of form.querySelectorAll(".import-confirm button")) button.disabled = true;
  return whileBusy(async () => {
    await new Promise((resume) => setTimeout(resume, pause));
    if (mine !== latest) return;
    const [query, body] = request(form);
    const reply = body.size ? await post(`import/preview?${query}`, body) : { ok: true, html: "", marks: [] };
    if (mine !== latest) return;
    written(form).forEach((box, at) => mark(box, reply.marks?.[at] ?? {}));
    if (reply.ok) morph(form.querySelector("#import-preview"), reply.html);
    else showProblem(form, reply.error.message);
  });
}

function showTexts(form, texts) {
  const [model] = boxesOf(form);
  const boxes = (texts.length ? texts : [["", ""]]).map(([name, text], at) => {
    const box = model.cloneNode(true);
    box.querySelector(".draft-note")?.remove();
    Object.assign(box.dataset, { name, id: `brought ${name}` });
    Object.assign(box.querySelector("b"), { textContent: name, hidden: !name });
    const field = Object.assign(box.querySelector("textarea"), { id: `import-text-${at}`, defaultValue: text, value: text });
    field.setAttribute("aria-label", name || "Or paste it here");
    return box;
  });
  model.parentElement.replaceChildren(...boxes);
  form.querySelector("#import-preview").replaceChildren();
  delete form.dataset.shelved;
  boxes.forEach((box) => mark(box, {}));
}

/** The texts of some files. A PDF's pages are counted off as they are read. */
async function opened(form, files, folder) {
  const bar = form.querySelector("progress");
  bar.removeAttribute("value");
  bar.hidden = false;
  try {
    const [query, body] = sent(files.map((file) => [file.name, file]), [["folder", folder]]);
    const response = await fetch(new URL(`import/open?${query}`, location.origin + base), { method: "POST", body });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let piece; !(piece = await reader.read()).done; ) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop();
      const step = lines.length && JSON.parse(lines.at(-1));
      if (step) Object.assign(bar, { max: step.pages, value: step.page });
    }
    return JSON.parse(rest);
  } catch {
    return { ok: false, error: { message: "That could not be read. It may be past the limit: 5 MB of text, or a PDF of 150 MB." } };
  } finally {
    bar.hidden = true;
  }
}

function insert(form, text) {
  const field = form.querySelector("textarea");
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// A copy, so that what is imported is what was previewed even if the file is saved again meanwhile.
const copyOf = async (file) => (file.size > COPIED_UP_TO ? file : new File([await file.arrayBuffer()], file.name, { type: file.type }));

function take({ files = [], text = "", folder = "" }) {
  return whileBusy(async () => {
    if (!document.getElementById("import-form")) await openDialog("import");
    const form = document.getElementById("import-form");
    if (!form) return;
    const state = stateOf(form);
    const reply = files.length ? await opened(form, files, folder) : { ok: true, texts: [["", text]], others: [] };
    if (!reply.ok) return isWriting(form) ? notify(reply.error.message, "refusal") : showProblem(form, reply.error.message);
    const others = await Promise.all(reply.others.map((at) => copyOf(files[at])));
    const pictures = others.filter(isPicture);
    if (isWriting(form) || (pictures.length === files.length && !text && written(form).length)) {
      state.others.push(...pictures);
      const named = (file) => written(form).some((box) => [file.name, encodeURI(file.name)].some((it) => box.querySelector("textarea").value.includes(it)));
      const added = [...reply.texts.map(([, each]) => each), ...pictures.filter((file) => !named(file)).map((file) => `![[${file.name}]]`)];
      if (isWriting(form) && added.length) insert(form, `${added.join("\n\n")}\n`);
    } else {
      Object.assign(state, { others, kind: "" });
      showTexts(form, reply.texts);
    }
    await preview(form);
  });
}

if (document.querySelector("[data-screen=director]")) listen(take);

document.addEventListener("stakeout:drawn", () => {
  const form = document.getElementById("import-form");
  if (!form || form.begun) return;
  form.begun = true;
  boxesOf(form).forEach((box) => mark(box));
  if (written(form).length) preview(form);
});

document.addEventListener("input", (event) => {
  const form = formOf(event);
  if (!form || !event.target.matches("textarea")) return;
  mark(event.target.closest(".import-text"));
  preview(form, PAUSE).then(() => follow(form, event.target));
});

document.addEventListener("change", (event) => {
  const [form, { target }] = [formOf(event), event];
  if (target.matches("#export-to-restore")) restore(target);
  else if (form && target.matches("[type=file]") && target.files.length) take({ files: [...target.files] });
  else if (form && target.matches("[name=pick], [name=read_as]")) preview(form);
});

document.addEventListener("click", (event) => {
  const [form, { target }] = [formOf(event), event];
  // Choosing the same file again, once it has been corrected, must count as a change.
  if (target.matches("#import-file")) target.value = "";
  if (target.closest("[data-choose-export]")) document.getElementById("export-to-restore").click();
  if (!form) return;
  follow(form, target);
  const { line, tick, kind } = target.dataset;
  if (line) showLine(form, target.dataset);
  if (kind) stateOf(form).kind = kind;
  if (tick || kind) {
    for (const box of form.querySelectorAll("[name=pick]:not(:disabled)")) box.checked = tick !== "none";
    preview(form);
  }
});

document.addEventListener("submit", (event) => {
  const form = formOf(event);
  if (!form) return;
  event.preventDefault();
  const then = event.submitter?.value ?? "";
  const buttons = [...form.querySelectorAll(".import-confirm button:enabled")];
  if (!buttons.includes(event.submitter)) return;
  buttons.forEach((button) => (button.disabled = true));
  whileBusy(async () => {
    const [query, body] = request(form, { whole: true, then });
    const reply = await post(`import?${query}`, body);
    buttons.forEach((button) => (button.disabled = false));
    if (!reply.ok) return notify(reply.error.message, "refusal"), preview(form);
    if (then === "library") return notify(reply.result.said);
    form.querySelectorAll("textarea").forEach(forget);
    await caughtUp();
    closeDialog();
    notify(reply.result.said);
    await turnTo(form.dataset.editing ? null : reply.result.operation, then);
  });
});

function turnTo(operation, then) {
  const here = document.body.dataset.page;
  if (operation && here === "operation") return setParams({ operation, scene: "" });
  const address = operation ? `operation?operation=${operation}` : then === "fight" && here !== "table" ? "table" : "";
  return address && new Promise(() => location.assign(base + address));
}

function restore(input) {
  const [file] = input.files;
  if (!file) return;
  whileBusy(async () => {
    notify(`Checking ${file.name}…`);
    const [bar, watched] = [document.getElementById("restore-progress"), newId()];
    bar.removeAttribute("value");
    bar.hidden = false;
    const watching = setInterval(async () => {
      const { result } = await post(`restore-progress?watched=${watched}`, {});
      if (result) Object.assign(bar, { max: result.max, value: result.value });
    }, 300);
    const reply = await post(`restore-export?watched=${watched}`, file);
    clearInterval(watching);
    bar.hidden = true;
    input.value = "";
    if (reply.ok) location.assign(reply.result.go);
    else notify(reply.error.message, "refusal");
  });
}
